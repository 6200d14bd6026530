#include "model/puzzle/Grid.h"

#include <algorithm>

namespace runegrid::inline model {

Mask Grid::getFilledColumns(int row) const
{
    Mask columns = 0;
    for (int column = m_order - 1; column >= 0; --column)
        columns = 2 * columns + (at(row, column) != blank);
    return columns;
}

CellSet Grid::filledCells() const
{
    CellSet cells;
    for (int row = 0; row < m_order; ++row)
        cells.setRow(row, getFilledColumns(row));
    return cells;
}

bool Grid::isFull() const
{
    return std::ranges::find(m_values, noValue) == m_values.end();
}

Grid Grid::restrictedTo(const CellSet& cells) const
{
    Grid result(m_order);
    for (int row = 0; row < m_order; ++row) {
        for (const int column : SetBits(cells.row(row) & makeLowMask(m_order)))
            result.set({row, column}, at(row, column));
    }
    return result;
}

Grid Grid::relabeled(const std::array<std::uint8_t, maxOrder>& labels) const
{
    // Raw pointers and a local `order` avoid reloads: byte stores may alias the members.
    const int order = m_order;
    Grid result(order);
    const std::uint8_t* source = m_values.data();
    for (int row = 0; row < order; ++row) {
        std::uint8_t* destination = result.m_values.data() + labels[row] * order;
        for (int column = 0; column < order; ++column)
            destination[labels[column]] = labels[*source++ - 1] + 1;
    }
    return result;
}

CellSet Grid::findDifferingCells(const Grid& other) const
{
    CellSet cells;
    for (int row = 0; row < m_order; ++row) {
        Mask columns = 0;
        for (int column = 0; column < m_order; ++column)
            columns |= Mask{at(row, column) != other.at(row, column)} << column;
        cells.setRow(row, columns);
    }
    return cells;
}

} // namespace runegrid::inline model
