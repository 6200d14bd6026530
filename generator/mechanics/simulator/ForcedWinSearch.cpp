#include "generator/mechanics/simulator/ForcedWinSearch.h"

#include <algorithm>

namespace runegrid::mechanics::inline generator {

ForcedWinSearch::ForcedWinSearch(const Game& game, std::size_t maxBytes, std::stop_token stop)
    : m_game(game),
      m_maxBytes(maxBytes),
      m_stop(std::move(stop)),
      m_orderedActions(game.domain().agents.size()),
      m_turnActions(game.level().horizon),
      m_turns(game.level().horizon)
{
    for (int agent = 0; agent < std::ssize(m_orderedActions); ++agent)
        m_orderedActions[agent] = game.getActions(agent);
}

std::optional<int> ForcedWinSearch::search(const State& state, int turnsLeft)
{
    const Outcome outcome = m_game.evaluateOutcome(state);
    if (outcome != Outcome::Playing || turnsLeft == 0)
        return outcome == Outcome::Won ? std::optional(0) : std::nullopt;
    m_game.encodeState(state, m_key);
    m_isComplete = m_isComplete && !m_stop.stop_requested() &&
                   m_states.byteCount() + m_bounds.capacity() * sizeof(DistanceBounds) <= m_maxBytes;
    // An incomplete search still answers from its table, which holds the whole of every finished proof.
    const int index = m_isComplete ? m_states.insert(m_key).first : m_states.find(m_key);
    m_bounds.resize(m_states.size());
    if (index >= 0 && m_bounds[index].proven <= turnsLeft)
        return m_bounds[index].proven;
    if (!m_isComplete || m_bounds[index].refuted >= turnsLeft)
        return {};

    const std::optional<int> distance = searchActions(state, turnsLeft);
    DistanceBounds& bounds = m_bounds[index];
    if (distance)
        bounds.proven = std::min(bounds.proven, static_cast<std::int16_t>(*distance));
    else
        bounds.refuted = static_cast<std::int16_t>(turnsLeft);
    return distance ? std::optional<int>(bounds.proven) : std::nullopt;
}

std::optional<int> ForcedWinSearch::searchActions(const State& state, int turnsLeft)
{
    const int actor = m_game.getActorIndex(state.turn);
    const bool isHeroTurn = m_game.isOnHeroSide(actor);
    std::vector<Action>& orderedActions = m_orderedActions[actor];
    const std::vector<Action>& actions = m_turnActions[state.turn] = orderedActions;
    Turn& turn = m_turns[state.turn];
    std::optional<int> longestDefense;
    for (const Action action : actions) {
        m_game.playTurn(state, action, turn);
        ++m_simulatedTurnCount;
        if (turn.error)
            continue;
        const std::optional<int> distance = search(turn.state, turnsLeft - 1);
        if (isHeroTurn == distance.has_value()) {
            // The killer heuristic: what decides one state is likely to decide the next.
            const auto killer = std::ranges::find(orderedActions, action);
            if (action != waitAction)
                std::rotate(orderedActions.begin(), killer, killer + 1);
            return distance ? std::optional(*distance + 1) : std::nullopt;
        }
        if (distance)
            longestDefense = std::max(longestDefense.value_or(0), *distance + 1);
    }
    return longestDefense;
}

std::optional<int> ForcedWinSearch::proveWin(const State& state)
{
    return search(state, m_game.level().horizon - state.turn);
}

std::optional<int> ForcedWinSearch::findWinDistance(const State& state)
{
    std::optional<int> distance = proveWin(state);
    while (distance && *distance > 0) {
        const std::optional<int> shorter = search(state, *distance - 1);
        if (!shorter)
            break;
        distance = shorter;
    }
    return distance;
}

Action ForcedWinSearch::chooseAction(const State& state)
{
    const int actor = m_game.getActorIndex(state.turn);
    const bool isHeroTurn = m_game.isOnHeroSide(actor);
    const int distance = findWinDistance(state).value_or(1);
    Action bestAction = waitAction;
    int longestDefense = -1;
    for (const Action action : m_game.getActions(actor)) {
        const Turn turn = m_game.playTurn(state, action);
        if (turn.error)
            continue;
        if (isHeroTurn && search(turn.state, distance - 1))
            return action;
        const int defense = isHeroTurn ? -1 : findWinDistance(turn.state).value_or(limits::horizon);
        if (defense > longestDefense) {
            longestDefense = defense;
            bestAction = action;
        }
    }
    return bestAction;
}

std::vector<Action> ForcedWinSearch::buildPrincipalVariation(State state)
{
    std::vector<Action> actions;
    while (m_game.evaluateOutcome(state) == Outcome::Playing) {
        actions.push_back(chooseAction(state));
        state = m_game.playTurn(state, actions.back()).state;
    }
    return actions;
}

} // namespace runegrid::mechanics::inline generator
