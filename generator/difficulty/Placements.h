#pragma once

#include "generator/difficulty/PlayerPosition.h"

// The conditions under which each technique fills a cell. The solution only selects the value to test: every
// condition implies that value from the visible cells. The conditions are unpredictable, so they are combined
// arithmetically; branches depend only on what rarely changes.
namespace runegrid::inline generator {

/// Returns `rate` if all `conditions` are true, and otherwise 0, without a branch.
template <typename... Conditions>
constexpr Rate getRateIf(Rate rate, Conditions... conditions)
{
    return rate & -(Rate{conditions} & ...);
}

/// Calls visit(technique, rate, variant) for each placement of the blank cell at the row-major `index`. The
/// rate of a placement that is not open is 0.
template <typename Visit>
[[gnu::always_inline]] inline void PlayerPosition::forEachPlacement(int index, Visit&& visit) const
{
    const WidePosition& grid = position();
    const CellState& cell = m_state.cells[index];
    const int row = cell.row;
    const int column = cell.column;
    const int value = cell.value;
    const auto [otherRows, otherColumns, otherValues] = cell.alternatives;
    const int rowBlankCount = std::popcount(grid.openMask(RowAxis, ColumnAxis, row));
    const int columnBlankCount = std::popcount(grid.openMask(ColumnAxis, RowAxis, column));
    // A single pairs two of the cell's row, column and value, and is found from the one with fewer blanks.
    // Size 0 stands for the last cell of a line.
    const int valueBlankCount = std::popcount(grid.openMask(ValueAxis, RowAxis, value));
    const int rowSize = std::min(rowBlankCount, valueBlankCount) - (rowBlankCount == 1 ? 1 : 0);
    const int columnSize = std::min(columnBlankCount, valueBlankCount) - (columnBlankCount == 1 ? 1 : 0);
    visit(rowSize == 0 ? Technique::LastCell : Technique::OnlyCellInRow,
          getRateIf(m_sizeRates[rowSize].onlyCellInRow, otherColumns == 0), 0);
    visit(columnSize == 0 ? Technique::LastCell : Technique::OnlyCellInColumn,
          getRateIf(m_sizeRates[columnSize].onlyCellInColumn, otherRows == 0), 1);
    visit(Technique::OnlyRune,
          getRateIf(m_sizeRates[std::min(rowBlankCount, columnBlankCount)].onlyRune, otherValues == 0), 0);
    if (m_patterns.empty())
        return;

    const auto visitPattern = [&](Technique pattern, auto... conditions) {
        visit(pattern, getRateIf(m_patternRates[pattern], conditions...), 0);
    };
    const bool isMirrorFilled = !grid.isBlank(column, row);
    visitPattern(Technique::FirstLineMirror, isMirrorFilled, row * column == 0);
    visitPattern(Technique::FullMirror, isMirrorFilled);
    visitPattern(Technique::IdentityMirror, isMirrorFilled, value == m_state.knownIdentityValue);
    if (m_state.visibleDiagonalValues == m_diagonalValues)
        visitPattern(Technique::DiagonalSet, row == column, (otherValues & m_diagonalValues) == 0);
    if (m_blockSize > 0) {
        const Mask visibleValues = m_state.blockValues[cell.blockIndex];
        const bool isCosetKnown = (visibleValues & m_state.knownCosetValues) != 0;
        const bool isOnlyRune = ((otherValues & m_blockCosets[cell.blockIndex]) | Mask{!isCosetKnown}) == 0;
        // Each line of a block holds every value of the block once.
        const bool isValueInBlock = (visibleValues & (m_state.knownCosetValues | bit(value))) != 0;
        const bool isOnlyInRow = (otherColumns & m_blockLines[column]) == 0;
        const bool isOnlyInColumn = (otherRows & m_blockLines[row]) == 0;
        const int blankCount =
            std::min(std::popcount(grid.openMask(RowAxis, ColumnAxis, row) & m_blockLines[column]),
                     std::popcount(grid.openMask(ColumnAxis, RowAxis, column) & m_blockLines[row]));
        const CosetDeduction lineDeduction =
            isOnlyInRow ? CosetDeduction::OnlyCellInRow : CosetDeduction::OnlyCellInColumn;
        visit(Technique::CosetBlock,
              getRateIf(m_sizeRates[blankCount].cosetBlock, isValueInBlock,
                        isOnlyRune + isOnlyInRow + isOnlyInColumn > 0),
              static_cast<int>(isOnlyRune ? CosetDeduction::OnlyRune : lineDeduction));
    }
    if (m_rectangles) {
        const int rectangleCount = std::max(1, (m_order - rowBlankCount) * (m_order - columnBlankCount));
        visit(
            Technique::Rectangle,
            getRateIf(m_rateTable.getRate(Technique::Rectangle, rectangleCount), m_rectangles->isOpen(index)),
            0);
    }
    if (m_hasHeaders) {
        const int identity = m_state.knownIdentityValue;
        const bool isInIdentityLine = (row - identity) * (column - identity) == 0;
        visitPattern(Technique::Inverse, isMirrorFilled, value == identity);
        visitPattern(Technique::IdentityLine, isInIdentityLine);
        visitPattern(Technique::Associativity, !isInIdentityLine,
                     m_state.associativityCells.contains({row, column}));
    }
}

} // namespace runegrid::inline generator
