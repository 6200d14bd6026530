#pragma once

#include "generator/pipeline/search/FewestClues.h"
#include "generator/validation/SolvabilityChecker.h"

#include <functional>

namespace runegrid::inline generator {

/// Adds cells of `allowed` to `given` until the clues are fair, then removes the redundant additions. The
/// board with every cell of `allowed` must be fair.
CellSet addCluesUntilSolvable(SolvabilityChecker& checker, const CellSet& given, const CellSet& allowed,
                              Random& random);

struct AdditionOptions {
    Ticks workBudget = 0;
    /// If set, the search also ends once it is decided whether this many clues suffice.
    std::optional<int> targetClueCount = {};
    std::uint64_t seed = 1;
    /// Called with each smaller clue set. May be empty.
    std::function<void(const CellSet&)> onPartialResult = {};
};

/// Like addCluesUntilSolvable(), but minimizes the additions. The lower bound applies to the fair supersets
/// of `given` within `allowed`.
FewestClues findFewestAdditions(SolvabilityChecker& checker, const CellSet& given, const CellSet& allowed,
                                const AdditionOptions& options);

} // namespace runegrid::inline generator
