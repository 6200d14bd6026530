#pragma once

#include "model/puzzle/Mask.h"

#include <array>
#include <compare>
#include <string>
#include <vector>

namespace runegrid::inline model {

/// 0-based coordinates.
struct Cell {
    int row = 0;
    int column = 0;

    Cell transposed() const { return {column, row}; }
    auto operator<=>(const Cell&) const = default;
};

/// Formats `cell` with 1-based coordinates: "r1c1" is the top left cell.
std::string formatCell(Cell cell);

/// A set of cells on a board of any order. Iterates in row-major order.
class CellSet {
public:
    class Iterator {
    public:
        Iterator(const CellSet& set, int row) : m_set(&set), m_row(row - 1) { skipEmptyRows(); }

        Cell operator*() const { return {m_row, std::countr_zero(m_remainingColumns)}; }
        void operator++()
        {
            m_remainingColumns &= m_remainingColumns - 1;
            skipEmptyRows();
        }
        bool operator==(const Iterator&) const = default;

    private:
        void skipEmptyRows()
        {
            while (m_remainingColumns == 0 && ++m_row < maxOrder)
                m_remainingColumns = m_set->row(m_row);
        }

        const CellSet* m_set;
        int m_row;
        Mask m_remainingColumns = 0;
    };

    CellSet() = default;
    CellSet(std::initializer_list<Cell> cells);
    static CellSet makeFullBoard(int order);
    /// Returns the row and the column of `element`.
    static CellSet makeRowAndColumn(int element, int order);

    bool contains(Cell cell) const { return hasBit(m_rows[cell.row], cell.column); }
    void insert(Cell cell) { m_rows[cell.row] |= bit(cell.column); }
    void erase(Cell cell) { m_rows[cell.row] &= ~bit(cell.column); }
    void set(Cell cell, bool member) { member ? insert(cell) : erase(cell); }
    Mask row(int row) const { return m_rows[row]; }
    void setRow(int row, Mask columns) { m_rows[row] = columns; }

    int size() const;
    bool empty() const { return *this == CellSet(); }
    /// Returns the cell at the 0-based `index` in row-major order. `index` must be less than size().
    Cell cellAt(int index) const;
    std::vector<Cell> toVector() const;
    Iterator begin() const { return {*this, 0}; }
    Iterator end() const { return {*this, maxOrder}; }

    CellSet operator|(const CellSet& other) const;
    CellSet operator&(const CellSet& other) const;
    CellSet operator-(const CellSet& other) const;
    CellSet& operator|=(const CellSet& other) { return *this = *this | other; }
    auto operator<=>(const CellSet&) const = default;

private:
    std::array<Mask, maxOrder> m_rows{};
};

/// Returns text such as "r1c2, r3c3 and r4c1", truncated after `maxCount` cells.
std::string formatCells(const CellSet& cells, std::size_t maxCount = 6);

} // namespace runegrid::inline model
