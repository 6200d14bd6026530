#pragma once

#include "model/puzzle/Grid.h"
#include "model/puzzle/Technique.h"

#include <optional>
#include <stop_token>

namespace runegrid::inline generator {

struct DeductionResult {
    /// The puzzle with every cell that the techniques fill.
    Grid grid;
    /// The techniques found a contradiction, so the puzzle has no solution.
    bool contradiction = false;

    bool isSolved() const { return !contradiction && grid.isFull(); }
};

/// Applies the techniques until none makes progress; the result does not depend on their order.
/// Pass only techniques that the rules offer. Technique::Search is ignored.
DeductionResult deduceCells(const Grid& puzzle, TechniqueSet techniques, const std::stop_token& stop = {});

struct GradeResult {
    DeductionResult deduction;
    std::optional<Tier> tier;
};

/// Applies the tiers in order until the board is full. The full board is not checked against the patterns.
GradeResult gradePuzzle(const Grid& puzzle, Rules rules, const std::stop_token& stop = {});

/// Returns the lowest tier below Tier::Search whose techniques fill the board, if any. Assumes that `puzzle`
/// has a solution, and does not prove uniqueness under assisted rules: see checkUniqueness().
std::optional<Tier> findDeducibleTier(const Grid& puzzle, Rules rules, const std::stop_token& stop = {});
/// Overload for the `clues` of `table`, which must be a group table unless `rules` is Rules::Latin.
std::optional<Tier> findDeducibleTier(const Grid& table, const CellSet& clues, Rules rules,
                                      const std::stop_token& stop = {});

} // namespace runegrid::inline generator
