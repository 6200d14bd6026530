#pragma once

#include "generator/validation/ConstraintEvaluator.h"

namespace runegrid::inline generator {

struct NearestSearchResult {
    /// Clues that satisfy the constraints and are within `maxChanges` changes.
    std::optional<CellSet> clues;
    /// True if no such clues exist: every board within `maxChanges` was visited or pruned.
    bool isProvenInfeasible = false;
};

/// Exhaustively searches the clue sets within `maxChanges` additions and removals of `from`. Unlike the
/// hitting-set search it handles requirements that an additional clue can violate, such as a clue count, a
/// tier or an effort.
NearestSearchResult searchWithinDistance(ConstraintEvaluator& evaluator, const CellSet& from, int maxChanges,
                                         Ticks deadline);

} // namespace runegrid::inline generator
