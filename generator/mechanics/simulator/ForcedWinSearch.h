#pragma once

#include "generator/mechanics/simulator/Planner.h"
#include "generator/mechanics/simulator/StateTable.h"

namespace runegrid::mechanics::inline generator {

/// Decides whether the hero's side can win within the horizon against all legal replies: a depth-first
/// minimax search that stores, for each state, bounds on the number of turns needed.
class ForcedWinSearch {
public:
    /// `game` must outlive the search.
    explicit ForcedWinSearch(const Game& game, std::size_t maxBytes = fullSearchMaxBytes,
                             std::stop_token stop = {});

    /// Returns an upper bound on the turns in which the win can be forced from `state`; nullopt if it cannot
    /// be, or if isComplete() is false afterwards.
    std::optional<int> proveWin(const State& state);
    /// Like proveWin(), but returns the minimum unless the search runs out of memory first.
    std::optional<int> findWinDistance(const State& state);
    /// The strategy of a proof: returns the fastest win for the hero's side, and the longest defense for its
    /// opponents. proveWin() must have succeeded for `state`, or for an earlier state from which this
    /// strategy was followed, and the game must not be over.
    Action chooseAction(const State& state);
    /// Returns the actions from `state` to the win when both sides follow chooseAction().
    std::vector<Action> buildPrincipalVariation(State state);

    /// False once the search was stopped or exceeded `maxBytes`.
    bool isComplete() const { return m_isComplete; }
    std::int64_t simulatedTurnCount() const { return m_simulatedTurnCount; }

private:
    struct DistanceBounds {
        /// The win cannot be forced in `refuted` turns, and can be in `proven` turns.
        std::int16_t refuted = 0;
        std::int16_t proven = limits::horizon + 1;
    };

    std::optional<int> search(const State& state, int turnsLeft);
    std::optional<int> searchActions(const State& state, int turnsLeft);

    const Game& m_game;
    std::size_t m_maxBytes;
    std::stop_token m_stop;
    StateTable m_states;
    std::vector<DistanceBounds> m_bounds;
    Game::StateKey m_key;
    /// For each agent, its actions with the one that last decided a state first.
    std::vector<std::vector<Action>> m_orderedActions;
    /// One scratch turn, and one copy of the actor's `m_orderedActions`, for each turn number.
    std::vector<std::vector<Action>> m_turnActions;
    std::vector<Turn> m_turns;
    bool m_isComplete = true;
    std::int64_t m_simulatedTurnCount = 0;
};

} // namespace runegrid::mechanics::inline generator
