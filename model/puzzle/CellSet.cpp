#include "model/puzzle/CellSet.h"

#include "model/base/Text.h"

namespace runegrid::inline model {

std::string formatCell(Cell cell)
{
    return 'r' + std::to_string(cell.row + 1) + 'c' + std::to_string(cell.column + 1);
}

CellSet::CellSet(std::initializer_list<Cell> cells)
{
    for (const Cell cell : cells)
        insert(cell);
}

CellSet CellSet::makeFullBoard(int order)
{
    CellSet cells;
    for (int row = 0; row < order; ++row)
        cells.m_rows[row] = makeLowMask(order);
    return cells;
}

CellSet CellSet::makeRowAndColumn(int element, int order)
{
    CellSet cells;
    for (int row = 0; row < order; ++row)
        cells.m_rows[row] = row == element ? makeLowMask(order) : bit(element);
    return cells;
}

int CellSet::size() const
{
    int count = 0;
    for (const Mask columns : m_rows)
        count += std::popcount(columns);
    return count;
}

Cell CellSet::cellAt(int index) const
{
    int row = 0;
    for (; index >= std::popcount(m_rows[row]); ++row)
        index -= std::popcount(m_rows[row]);
    Mask remainingColumns = m_rows[row];
    for (; index > 0; --index)
        remainingColumns &= remainingColumns - 1;
    return {row, std::countr_zero(remainingColumns)};
}

std::vector<Cell> CellSet::toVector() const
{
    std::vector<Cell> cells;
    for (const Cell cell : *this)
        cells.push_back(cell);
    return cells;
}

CellSet CellSet::operator|(const CellSet& other) const
{
    CellSet cells = *this;
    for (int row = 0; row < maxOrder; ++row)
        cells.m_rows[row] |= other.m_rows[row];
    return cells;
}

CellSet CellSet::operator&(const CellSet& other) const
{
    CellSet cells = *this;
    for (int row = 0; row < maxOrder; ++row)
        cells.m_rows[row] &= other.m_rows[row];
    return cells;
}

CellSet CellSet::operator-(const CellSet& other) const
{
    CellSet cells = *this;
    for (int row = 0; row < maxOrder; ++row)
        cells.m_rows[row] &= ~other.m_rows[row];
    return cells;
}

std::string formatCells(const CellSet& cells, std::size_t maxCount)
{
    std::vector<std::string> names;
    for (const Cell cell : cells)
        names.push_back(formatCell(cell));
    return formatList(names, maxCount);
}

} // namespace runegrid::inline model
