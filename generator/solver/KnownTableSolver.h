#pragma once

#include "generator/solver/Lanes.h"
#include "model/puzzle/Grid.h"
#include "model/puzzle/Technique.h"

#include <functional>
#include <stop_token>

namespace runegrid::inline generator {

struct DeductionSummary {
    bool isGoalReached = false;
    /// As CandidateGrid counts them.
    std::int64_t passCount = 0;
    bool usedChains = false;
};

/// Finds the cells that techniques deduce from clues of a known table. No deduction can conflict with
/// another, so a position is only the set of its blank cells, and a technique applies to all lines at once.
/// The results equal those of deduceCells().
template <int Size>
class KnownTableSolver {
public:
    /// A set of cells: lane `row` has the values of that row's members.
    using Cells = Lanes<Size>;
    using Matrix = LaneMatrix<Size>;

    /// `table` must outlive the solver. It must be a group table if any pattern technique is used.
    explicit KnownTableSolver(const Grid& table, VectorWidth width = widestVectorWidth);

    const Grid& table() const { return m_table; }
    const Cells& allCells() const { return m_allCells; }

    bool contains(const Cells& cells, Cell cell) const { return (cells[cell.row] & getValueBit(cell)) != 0; }
    void insert(Cells& cells, Cell cell) const { changeLane(cells, cell, std::bit_or()); }
    void erase(Cells& cells, Cell cell) const
    {
        changeLane(cells, cell, [](auto lanes, auto cellBit) { return lanes & ~cellBit; });
    }
    /// bit(column) of the cell in `row` that holds `value`.
    Mask getColumnBit(int row, int value) const { return m_columnBitsByRow[row][value]; }
    Cells toCells(const CellSet& cells) const;
    Cells toBlanks(const CellSet& clues) const;
    CellSet toClues(const Cells& blanks) const;

    /// Applies the members of `techniques` that fill cells, until no cell of `goal` is in `blanks` or none
    /// makes progress. Returns whether the goal was reached.
    bool propagateBlanks(Cells& blanks, TechniqueSet techniques, const Cells& goal) const;

    /// Like propagateBlanks(), but also eliminates candidates. Precondition: `blanks` is a fixed point of
    /// `appliedTechniques`, and contains a cell of `goal`.
    DeductionSummary deduceBlanks(Cells& blanks, TechniqueSet techniques, TechniqueSet appliedTechniques,
                                  const Cells& goal, const std::stop_token& stop) const;

private:
    template <typename Vector>
    class Kernel;

    Lane<Size> getValueBit(Cell cell) const { return m_valueBitsByRow[cell.row][cell.column]; }

    template <typename Operation>
    void changeLane(Cells& cells, Cell cell, Operation operation) const
    {
        // The kernel loads these lanes as one word, and a narrower store would stall store forwarding.
        if constexpr (Size == 8)
            cells = std::bit_cast<Cells>(operation(std::bit_cast<std::uint64_t>(cells),
                                                   std::uint64_t{getValueBit(cell)} << 8 * cell.row));
        else
            cells[cell.row] = operation(cells[cell.row], getValueBit(cell));
    }

    bool showsIdentity(const Cells& blanks) const;

    const Grid& m_table;
    VectorWidth m_width;
    int m_order;
    int m_identity = 0;
    Cells m_allCells{};
    Cells m_identityLine{};
    /// bit(inverse) of each element.
    Lanes<Size> m_inverseBits{};
    /// bit(value) at [row][column] and at [column][row], and bit(column) at [row][value].
    Matrix m_valueBitsByRow{};
    Matrix m_valueBitsByColumn{};
    Matrix m_columnBitsByRow{};
};

extern template class KnownTableSolver<8>;
extern template class KnownTableSolver<16>;
extern template class KnownTableSolver<32>;

} // namespace runegrid::inline generator
