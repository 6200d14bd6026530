#include "generator/difficulty/OpenRectangles.h"

namespace runegrid::inline generator {

OpenRectangles::OpenRectangles(const Grid& solution, const CellSet& clues) : m_order(solution.order())
{
    std::array<std::array<char8_t, maxOrder>, maxOrder> valueRows;
    std::array<std::array<char8_t, maxOrder>, maxOrder> valueColumns;
    for (int row = 0; row < m_order; ++row) {
        for (int column = 0; column < m_order; ++column) {
            valueRows[column][solution.at(row, column)] = static_cast<char8_t>(row);
            valueColumns[row][solution.at(row, column)] = static_cast<char8_t>(column);
        }
    }
    // The image of row 0 determines a translation.
    for (int firstRowImage = 0; firstRowImage < m_order; ++firstRowImage) {
        auto& rows = m_rowImages[m_translationCount];
        auto& columns = m_columnImages[m_translationCount];
        for (int line = 0; line < m_order; ++line) {
            columns[line] = valueColumns[firstRowImage][solution.at(0, line)];
            rows[line] = valueRows[columns[0]][solution.at(line, 0)];
        }
        int difference = 0;
        for (int row = 1; row < m_order; ++row) {
            for (int column = 1; column < m_order; ++column)
                difference |= solution.at(rows[row], columns[column]) ^ solution.at(row, column);
        }
        m_translationCount += difference == 0 ? 1 : 0;
    }
    for (int first = 0; first < m_translationCount; ++first) {
        for (int second = 0; second < m_translationCount; ++second)
            m_inverseBits[first] |= m_rowImages[second][m_rowImages[first][0]] == 0 ? bit(second) : 0;
    }

    m_state.filledMasks.resize(m_order * m_order);
    for (const Cell cell : clues)
        setCellBits(m_state.filledMasks, cell);
    m_state.knownMasks = m_state.filledMasks;
    m_state.filledCells = clues;
    m_state.unknownCount = m_order * m_order - clues.size();
    m_openedIndices.reserve(m_state.unknownCount);
    for (const Cell cell : clues)
        openRectanglesThrough(cell);
    m_startState = m_state;
}

std::span<const int> OpenRectangles::fill(Cell cell)
{
    if (m_state.unknownCount == 0)
        return {};
    m_openedIndices.clear();
    if (!isOpen(cell.row * m_order + cell.column))
        markKnown(cell);
    setCellBits(m_state.filledMasks, cell);
    m_state.filledCells.insert(cell);
    openRectanglesThrough(cell);
    return m_openedIndices;
}

void OpenRectangles::setCellBits(std::vector<Mask>& masks, Cell cell) const
{
    for (int translation = 0, count = m_translationCount; translation < count; ++translation)
        masks[translateCell(cell, translation)] |= m_inverseBits[translation];
}

void OpenRectangles::markKnown(Cell cell)
{
    setCellBits(m_state.knownMasks, cell);
    --m_state.unknownCount;
}

void OpenRectangles::openRectanglesThrough(Cell cell)
{
    const Mask* filledInRow = &m_state.filledMasks[cell.row * m_order];
    const Mask* knownInRow = &m_state.knownMasks[cell.row * m_order];
    const Mask rowColumns = m_state.filledCells.row(cell.row);
    for (int otherRow = 0; otherRow < m_order && m_state.unknownCount > 0; ++otherRow) {
        const Mask* filledInOtherRow = &m_state.filledMasks[otherRow * m_order];
        const Mask* knownInOtherRow = &m_state.knownMasks[otherRow * m_order];
        const Mask bothInColumn = filledInRow[cell.column] & filledInOtherRow[cell.column];
        const Mask eitherInColumn = filledInRow[cell.column] | filledInOtherRow[cell.column];
        // A rectangle through `cell` changes nothing unless three of its corners are filled.
        const Mask otherRowColumns = m_state.filledCells.row(otherRow);
        const Mask otherColumns =
            (rowColumns & otherRowColumns) | ((rowColumns ^ otherRowColumns) & -(bothInColumn & 1));
        for (const int otherColumn : SetBits(otherRow == cell.row ? 0 : otherColumns & ~bit(cell.column))) {
            const Mask both = filledInRow[otherColumn] & filledInOtherRow[otherColumn];
            const Mask either = filledInRow[otherColumn] | filledInOtherRow[otherColumn];
            const Mask allKnown = knownInRow[cell.column] & knownInOtherRow[cell.column] &
                                  knownInRow[otherColumn] & knownInOtherRow[otherColumn];
            const Mask threeFilled = (bothInColumn & either) | (eitherInColumn & both);
            const Mask hasCompleteMatch = -Mask{(bothInColumn & both) != 0};
            for (const int translation : SetBits(threeFilled & ~allKnown & hasCompleteMatch)) {
                for (const int row : {cell.row, otherRow}) {
                    for (const int column : {cell.column, otherColumn}) {
                        if (const int index = translateCell({row, column}, translation); !isOpen(index)) {
                            markKnown({m_rowImages[translation][row], m_columnImages[translation][column]});
                            m_openedIndices.push_back(index);
                        }
                    }
                }
            }
        }
    }
}

} // namespace runegrid::inline generator
