#pragma once

#include "model/puzzle/Grid.h"
#include "model/puzzle/Technique.h"

#include <optional>
#include <stop_token>

namespace runegrid::inline generator {

/// A value in a cell: placed, assumed or eliminated.
struct Entry {
    Cell cell;
    int value = 0;

    bool operator==(const Entry&) const = default;
};

/// How Technique::CosetBlock determines a value.
enum class CosetDeduction : std::uint8_t { OnlyRune, OnlyCellInRow, OnlyCellInColumn };

/// One move of a player. It fills a cell or rules candidates out.
struct SolveStep {
    Technique technique = Technique::LastCell;
    std::optional<Entry> placed;
    std::vector<Entry> ruledOut;

    /// The cells to highlight as evidence.
    CellSet evidence;
    /// Technique-specific arguments for narrateStep():
    /// - LastCell: {0 for a row or 1 for a column}
    /// - IdentityLine, Inverse, IdentityMirror: {the identity}
    /// - DiagonalSet: `values` are the diagonal's values
    /// - CosetBlock: {a CosetDeduction, the block size}; `values` are the block's known values
    /// - Associativity: {a, b, c}
    /// - RowSet, ColumnSet: {the line}; the cells in `evidence` hold only `values`
    /// - RuneSet: {the value}; in the rows in `values` it fits only in the columns of `evidence`
    /// - IdentityCandidate: {the element that is not the identity}
    std::array<int, 3> subject{};
    Mask values = 0;
    /// Chain: one of these two must hold. Either the first leads to a contradiction and the second is
    /// `placed`, or both lead to `ruledOut`. The cells that they force are the evidence.
    std::array<Entry, 2> branches{};

    /// The number of cells with an open move, or else the number of open eliminations. 1 is a bottleneck.
    int availableMoveCount = 1;
    /// The predicted time for this step. Set only by explainSolve().
    int milliseconds = 0;
};

/// A sequence of moves from the clues.
struct Solve {
    std::vector<SolveStep> steps;
    bool finished = false;
    /// The hardest tier among the steps. Only for solveStepByStep() is it also the tier of the board.
    Tier tier = Tier::Singles;
    TechniqueSet techniques;
};

struct SolveOptions {
    /// Default: all techniques that the rules allow.
    std::optional<TechniqueSet> techniques;
    /// If set, a stalled solve continues with a Technique::Search step that takes its value from this grid.
    const Grid* solution = nullptr;
    /// End once this cell is filled.
    std::optional<Cell> targetCell;
    /// End after this many cells are filled; 1 gives a hint.
    std::optional<int> maxPlacements;
    /// False leaves Solve::steps empty, which is much faster when only the statistics are needed.
    bool recordSteps = true;
    std::stop_token stop;
};

/// Always makes the easiest move that the rules justify, so it needs no solution and proves what a tier can
/// deduce. For the moves that a player is likely to make, see explainSolve().
Solve solveStepByStep(const Grid& puzzle, Rules rules, const SolveOptions& options = {});

} // namespace runegrid::inline generator
