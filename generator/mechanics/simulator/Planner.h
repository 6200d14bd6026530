#pragma once

#include "generator/mechanics/simulator/Game.h"

#include <functional>
#include <stop_token>

namespace runegrid::mechanics::inline generator {

/// An action sequence that wins a level.
struct WinningPlan {
    std::vector<Action> actions;
    /// Every mechanic that was performed.
    Selection used = 0;
    PriorityTotals softGoalCost;
};

/// The memory limits of a search whose result is required, and of an optional one.
constexpr std::size_t fullSearchMaxBytes = std::size_t{200} << 20;
constexpr std::size_t quickSearchMaxBytes = std::size_t{8} << 20;

/// What a plan must reach: the hero's win, its defeat, or nothing, so that every reachable state is visited.
enum class PlanTarget : std::uint8_t { Win, Loss, None };

struct PlanQuery {
    /// No other mechanic may be performed.
    Selection allowed = ~Selection{0};
    /// If true, finds one winning plan for each usable set of mechanics, rather than one in total.
    bool perMechanicSet = false;
    /// The approximate memory limit.
    std::size_t maxBytes = fullSearchMaxBytes;
    /// If set, replaces the level's initial state.
    std::optional<State> initialState = {};
    PlanTarget target = PlanTarget::Win;
    /// If true, each opponent has one reply: its last legal action, which is waiting where that is legal.
    /// With Game::hasFreePasses(), it is limited to waiting only where no precondition can take that reply
    /// away.
    bool hasPassiveOpponents = false;
    /// If true, states near the goals are expanded first. The plan need not be the shortest, and a failure
    /// proves nothing.
    bool isBestFirst = false;
    /// Called once for each state in which the game goes on.
    std::function<void(const State&)> onState = {};
};

struct PlanSearchResult {
    /// Each minimizes the opponents' soft goal cost first, and its length second.
    std::vector<WinningPlan> wins;
    /// False if the search was stopped or exceeded `maxBytes`; an empty `wins` then proves nothing.
    bool isComplete = true;
    std::int64_t simulatedTurnCount = 0;
};

/// Breadth-first search within the level's horizon. It chooses every agent's actions. If that runs out of
/// memory with no win, a best-first search follows.
PlanSearchResult findWinningPlans(const Game& game, const PlanQuery& query = {},
                                  const std::stop_token& stop = {});

/// Returns nullopt unless all `actions` are legal and the hero wins with the last one, within the horizon.
std::optional<WinningPlan> replayActions(const Game& game, const std::vector<Action>& actions);

} // namespace runegrid::mechanics::inline generator
