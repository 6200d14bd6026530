#pragma once

#include "generator/pipeline/search/LocalSearch.h"

namespace runegrid::inline generator {

struct FeasibleSearchOptions {
    Ticks workBudget = 0;
    /// Returns the start of another local search. If empty, random cells are used.
    std::function<CellSet()> makeStart = {};
    /// Called after each local search. May be empty.
    std::function<void()> onProgress = {};
};

struct FeasibleSearchResult {
    /// The fair board with the lowest penalty.
    ClueSetMetrics nearest;
    /// No clue set on this table satisfies the constraints.
    bool isProvenInfeasible = false;
};

/// Searches for any clue set that satisfies the constraints, with every method in turn: local search from
/// `start`, the fewest-clues search if the clue count is too high, exhaustive search, and restarts. Requires
/// hasFairStart().
FeasibleSearchResult searchFeasibleClues(ConstraintEvaluator& evaluator, const CellSet& start, Random& random,
                                         const FeasibleSearchOptions& options);

/// Returns `count` random cells of a board of `order`.
CellSet drawRandomCells(int order, int count, Random& random);

/// Returns the budget of one local search among many that share `workBudget`.
Ticks computeRestartBudget(int order, Ticks workBudget);

} // namespace runegrid::inline generator
