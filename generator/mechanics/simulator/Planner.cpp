#include "generator/mechanics/simulator/Planner.h"

#include "generator/mechanics/simulator/StateTable.h"

#include <algorithm>
#include <cstdlib>
#include <queue>

namespace runegrid::mechanics::inline generator {

namespace {

/// Returns how far the values are from making `literal` true; at least 1.
int estimateDistance(const CompiledLevel& level, const Literal& literal, const std::vector<int>& values)
{
    if (literal.variable >= 0)
        return 1 + std::abs(values[literal.variable] - literal.value);
    if (literal.comparison != Comparison::Equal)
        return 1;
    const Position from = level.getPosition(literal.entity, values);
    const auto getDistance = [&](Position to) {
        return 1 + std::abs(to.x - from.x) + std::abs(to.y - from.y);
    };
    if (literal.location != Literal::anyGoalCell)
        return getDistance(level.getPosition(literal.location, values));
    int distance = limits::magnitude;
    for (const Position goal : level.map.goals)
        distance = std::min(distance, getDistance(goal));
    return distance;
}

/// Returns the sum of the distances from the hero's unmet goals.
int estimateGoalDistance(const Game& game, const std::vector<int>& values)
{
    const CompiledLevel& level = game.compiledLevel();
    int total = 0;
    for (const Clause& goal : level.agents[game.hero()].goals) {
        if (level.isMet(goal, values))
            continue;
        int distance = limits::magnitude;
        for (const Literal& literal : goal.literals)
            distance = std::min(distance, estimateDistance(level, literal, values));
        total += distance;
    }
    return total;
}

class Planner {
public:
    Planner(const Game& game, const PlanQuery& query) : m_game(game), m_query(query) {}

    PlanSearchResult run(const std::stop_token& stop)
    {
        State state = m_query.initialState ? *m_query.initialState : m_game.makeInitialState();
        visitState(state, {-1, waitAction, 0, state.turn});
        Turn turn;
        std::int64_t turnCount = 0;
        for (int count = 0; count < std::ssize(m_nodes) && !isFinished(); ++count) {
            if (stop.stop_requested() ||
                m_states.byteCount() + m_nodes.capacity() * sizeof(Node) > m_query.maxBytes)
                return {std::move(m_wins), false, turnCount};
            const int index = m_query.isBestFirst ? popBestNode() : count;
            const Selection used = m_nodes[index].used;
            m_game.decodeState(m_states.getKey(index), state);
            state.turn = m_nodes[index].turn;
            if (m_query.onState)
                m_query.onState(state);
            const int actor = m_game.getActorIndex(state.turn);
            const bool isPassive = m_query.hasPassiveOpponents && !m_game.isOnHeroSide(actor);
            // waitAction is last, so that of two equally short plans the one that acts earlier is returned.
            const std::vector<Action>& actions = m_game.getActions(actor);
            for (std::size_t choice = 0; choice < actions.size(); ++choice) {
                const Action action = actions[isPassive ? actions.size() - 1 - choice : choice];
                m_game.playTurn(state, action, turn);
                ++turnCount;
                if (turn.error || (turn.performed & ~m_query.allowed) != 0)
                    continue;
                visitState(turn.state, {index, action, used | turn.performed, turn.state.turn});
                if (isPassive && (!m_game.hasFreePasses() || (action == waitAction && !turn.isPass)))
                    break;
            }
        }
        // Best first, a state can be reached too late for the horizon, and then skipped when it comes
        // earlier.
        return {std::move(m_wins), !m_query.isBestFirst, turnCount};
    }

private:
    /// Has the same index as its state in m_states.
    struct Node {
        int parent;
        Action action;
        Selection used;
        int turn;
    };

    int popBestNode()
    {
        const int index = m_frontier.top().second;
        m_frontier.pop();
        return index;
    }

    bool isFinished() const
    {
        return !m_query.perMechanicSet && !m_wins.empty() &&
               std::ranges::all_of(m_wins.front().softGoalCost,
                                   [](const auto& total) { return total.second == 0; });
    }

    bool isTarget(const State& state, Outcome outcome) const
    {
        if (m_query.target != PlanTarget::Loss)
            return m_query.target == PlanTarget::Win && outcome == Outcome::Won;
        const CompiledLevel& level = m_game.compiledLevel();
        return outcome == Outcome::Lost && level.areAllMet(level.constraints, state.values);
    }

    void visitState(const State& state, const Node& node)
    {
        const Outcome outcome = m_game.evaluateOutcome(state);
        if (isTarget(state, outcome))
            recordWin(
                {reconstructActions(node), node.used,
                 m_query.target == PlanTarget::Win ? m_game.computeSoftGoalCost(state) : PriorityTotals()});
        if (outcome != Outcome::Playing || state.turn == m_game.level().horizon)
            return;
        m_game.encodeState(state, m_key);
        if (m_query.perMechanicSet)
            m_key.push_back(static_cast<std::int16_t>(node.used));
        if (!m_states.insert(m_key).second)
            return;
        constexpr int distanceWeight = 8;
        if (m_query.isBestFirst)
            m_frontier.emplace(state.turn + distanceWeight * estimateGoalDistance(m_game, state.values),
                               static_cast<int>(m_nodes.size()));
        m_nodes.push_back(node);
    }

    std::vector<Action> reconstructActions(Node node) const
    {
        std::vector<Action> actions;
        for (; node.parent >= 0; node = m_nodes[node.parent])
            actions.push_back(node.action);
        std::ranges::reverse(actions);
        return actions;
    }

    void recordWin(WinningPlan win)
    {
        const auto existing =
            m_query.perMechanicSet ? std::ranges::find(m_wins, win.used, &WinningPlan::used) : m_wins.begin();
        if (existing == m_wins.end())
            m_wins.push_back(std::move(win));
        else if (win.softGoalCost < existing->softGoalCost)
            *existing = std::move(win);
    }

    const Game& m_game;
    const PlanQuery& m_query;
    /// In a best-first search: the priority and index of each node that is not expanded yet.
    std::priority_queue<std::pair<int, int>, std::vector<std::pair<int, int>>, std::greater<>> m_frontier;
    StateTable m_states;
    std::vector<Node> m_nodes;
    Game::StateKey m_key;
    std::vector<WinningPlan> m_wins;
};

} // namespace

PlanSearchResult findWinningPlans(const Game& game, const PlanQuery& query, const std::stop_token& stop)
{
    PlanSearchResult result = Planner(game, query).run(stop);
    if (result.isComplete || !result.wins.empty() || query.target != PlanTarget::Win ||
        query.perMechanicSet || query.isBestFirst)
        return result;
    PlanQuery bestFirstQuery = query;
    bestFirstQuery.isBestFirst = true;
    PlanSearchResult bestFirstResult = Planner(game, bestFirstQuery).run(stop);
    bestFirstResult.simulatedTurnCount += result.simulatedTurnCount;
    return bestFirstResult;
}

std::optional<WinningPlan> replayActions(const Game& game, const std::vector<Action>& actions)
{
    State state = game.makeInitialState();
    Selection used = 0;
    for (const Action action : actions) {
        Turn turn = game.playTurn(state, action);
        if (game.evaluateOutcome(state) != Outcome::Playing || turn.error)
            return {};
        used |= turn.performed;
        state = std::move(turn.state);
    }
    if (game.evaluateOutcome(state) != Outcome::Won || state.turn > game.level().horizon)
        return {};
    return WinningPlan{actions, used, game.computeSoftGoalCost(state)};
}

} // namespace runegrid::mechanics::inline generator
