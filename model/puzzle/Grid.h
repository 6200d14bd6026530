#pragma once

#include "model/puzzle/CellSet.h"

namespace runegrid::inline model {

/// A square matrix of 0-based values, which may contain blanks.
class Grid {
public:
    static constexpr int blank = -1;

    Grid() = default;
    explicit Grid(int order) : m_order(order), m_values(order * order, noValue) {}

    int order() const { return m_order; }
    int at(int row, int column) const { return m_values[row * m_order + column] - 1; }
    int at(Cell cell) const { return at(cell.row, cell.column); }
    void set(Cell cell, int value)
    {
        m_values[cell.row * m_order + cell.column] = static_cast<std::uint8_t>(value + 1);
    }

    /// The filled columns of a row.
    Mask getFilledColumns(int row) const;
    CellSet filledCells() const;
    bool isFull() const;
    /// Returns a copy in which every cell outside `cells` is blank.
    Grid restrictedTo(const CellSet& cells) const;
    /// Returns a copy of this full grid with element v relabeled as labels[v] in the rows, columns and
    /// values.
    Grid relabeled(const std::array<std::uint8_t, maxOrder>& labels) const;
    CellSet findDifferingCells(const Grid& other) const;

    auto operator<=>(const Grid&) const = default;

private:
    static constexpr std::uint8_t noValue = 0;

    int m_order = 0;
    std::vector<std::uint8_t> m_values;
};

} // namespace runegrid::inline model
