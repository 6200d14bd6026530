#pragma once

#include "generator/mechanics/search/WorkBudget.h"
#include "generator/mechanics/simulator/Planner.h"

namespace runegrid::mechanics::inline generator {

/// Decides, within quickSearchMaxBytes, whether the hero of `game` has a winning plan.
PlanSearchResult searchAnyPlan(const Game& game, bool hasPassiveOpponents, WorkBudget& budget);

/// Plays proposed sets of mechanics quickly, and passes the ones that win to the caller for verification.
class SetEvaluator {
public:
    struct Callbacks {
        /// Returns the cost to beat, or null.
        std::function<const PriorityTotals*()> getBestCost;
        /// Returns whether `mechanics`, and so any extension of them, may not be an answer.
        std::function<bool(const Mechanics& mechanics)> isExcluded;
        /// Called for each set that wins every level; the caller verifies the rest. `origins` is as in
        /// Answer. Returning false ends the search.
        std::function<bool(const Mechanics& mechanics, const std::vector<std::optional<int>>& origins)>
            onCandidate;
    };

    enum class Verdict : std::uint8_t {
        /// The set is no answer, whatever preconditions are added to it.
        Infeasible,
        Failed,
        Passed,
    };

    using CompiledSet = std::span<const CompiledMechanic* const>;

    /// Every set begins with `keptMechanics`, which come from the domain's mechanics at `origins`. `domain`
    /// must outlive the evaluator.
    SetEvaluator(const Domain& domain, Mechanics keptMechanics, std::vector<std::optional<int>> origins,
                 Callbacks callbacks);

    /// Returns whether a set with these totals could beat the best answer.
    bool canImprove(int mechanicCount, int atomCount, int referenceCount) const;
    bool isExcluded(const Mechanics& mechanics) const { return m_callbacks.isExcluded(mechanics); }

    /// Without `isRefinable`, Failed and Infeasible need not be told apart, which is faster.
    Verdict evaluateSet(CompiledSet set, bool isRefinable, WorkBudget& budget);
    void submitSet(const Mechanics& mechanics, WorkBudget& budget);
    /// Returns whether Callbacks::onCandidate has ended the search.
    bool isEnded() const { return m_isEnded; }
    /// Returns whether the memory limit has kept a set from being decided.
    bool hasUndecidedSet() const { return m_hasUndecidedSet; }

    /// Calls `visit` for every state that `set` can reach with any added preconditions, with all the history
    /// that those can test. Returns false if there are too many to visit them all.
    bool visitStates(CompiledSet set, const std::function<void(const Game&, const State&)>& visit,
                     WorkBudget& budget);

private:
    Verdict playGames(std::vector<Game>& games, CompiledSet set, WorkBudget& budget);
    Verdict checkProgression(const std::vector<Game>& games, WorkBudget& budget) const;

    const Domain& m_domain;
    std::vector<std::optional<int>> m_origins;
    Callbacks m_callbacks;
    bool m_requiresForcedWin;
    /// One game per required plan, the player's first and in the order of the levels.
    std::vector<Game> m_games;
    /// The same games with free passes, in which a precondition can only remove plans.
    std::vector<Game> m_relaxedGames;
    /// The level that refuted the last set, which is the most likely to refute the next.
    std::size_t m_firstLevel = 0;
    bool m_hasUndecidedSet = false;
    bool m_isEnded = false;
};

} // namespace runegrid::mechanics::inline generator
