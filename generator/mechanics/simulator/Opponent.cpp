#include "generator/mechanics/simulator/Opponent.h"

#include "generator/mechanics/simulator/ForcedWinSearch.h"

#include <algorithm>
#include <tuple>

namespace runegrid::mechanics::inline generator {

Action chooseOpponentAction(const Game& game, const State& state)
{
    constexpr std::size_t maxBytes = std::size_t{2} << 20;
    const int actor = game.getActorIndex(state.turn);
    std::vector<std::pair<Action, State>> options;
    for (const Action action : game.getActions(actor)) {
        if (Turn turn = game.playTurn(state, action); !turn.error)
            options.emplace_back(action, std::move(turn.state));
    }
    if (options.size() == 1)
        return options.front().first;

    const Game opponentGame = game.withHero(actor);
    const bool hasGoals = game.compiledLevel().agents[actor].hasGoals;
    const std::vector<WinningPlan> ownPlans =
        hasGoals ? findWinningPlans(opponentGame, {.maxBytes = maxBytes, .initialState = state}).wins
                 : std::vector<WinningPlan>();
    ForcedWinSearch heroSearch(game, maxBytes);
    ForcedWinSearch ownSearch(opponentGame, maxBytes);
    const auto computeRank = [&](Action action, const State& next) {
        constexpr int never = limits::horizon + 1;
        const Outcome outcome = game.evaluateOutcome(next);
        const bool followsOwnPlan = !ownPlans.empty() && !ownPlans.front().actions.empty() &&
                                    ownPlans.front().actions.front() == action;
        return std::tuple(outcome != Outcome::Lost, -heroSearch.findWinDistance(next).value_or(never),
                          hasGoals ? ownSearch.findWinDistance(next).value_or(never) : never, !followsOwnPlan,
                          game.computeSoftGoalCost(next));
    };
    std::vector<decltype(computeRank(waitAction, state))> ranks;
    ranks.reserve(options.size());
    for (const auto& [action, next] : options)
        ranks.push_back(computeRank(action, next));
    return options[std::ranges::min_element(ranks) - ranks.begin()].first;
}

} // namespace runegrid::mechanics::inline generator
