#pragma once

#include "generator/validation/ConstraintEvaluator.h"

#include <functional>

namespace runegrid::inline generator {

/// Objective values, compared lexicographically. Lower is better, and none is negative.
using Rank = std::vector<int>;

struct Candidate {
    ClueSetMetrics metrics;
    Rank rank;

    bool satisfiesConstraints() const { return metrics.penalty == 0; }
    bool isBetterThan(const Candidate& other) const;
};

struct LocalSearchOptions {
    std::function<Rank(const ClueSetMetrics&)> computeRank;
    /// If set, half of the moves prefer changes that reduce the difference from these clues.
    std::optional<CellSet> anchor;
    Ticks workBudget = 0;
    /// The search ends after this many consecutive moves that do not improve on a board that satisfies the
    /// constraints.
    int maxIdleMoves = 100;
};

/// Local search over the fair boards of a table that respect the pins, bans and symmetry of the constraints.
/// Each move adds a few clues and removes some redundant ones, and is accepted unless the result is worse.
/// Returns the best board visited, at once if it satisfies the constraints with a rank of zeros. `start` need
/// not be fair, but the board with every allowed cell must be.
Candidate runLocalSearch(ConstraintEvaluator& evaluator, const CellSet& start, Random& random,
                         const LocalSearchOptions& options);

} // namespace runegrid::inline generator
