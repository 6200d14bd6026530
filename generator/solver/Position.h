#pragma once

#include "generator/solver/ForcedPairScan.h"
#include "model/puzzle/Grid.h"

// A filled cell is a triple (row, column, value), and under the Latin rule any two coordinates determine the
// third. The three kinds of single are therefore one rule in three planes, and a position needs only one mask
// per line: the indices of one axis not yet paired with an index of another. The candidates of a pair are the
// AND of two masks, and saving a position for a guess copies a few cache lines.
namespace runegrid::inline generator {

enum Axis : std::uint8_t { RowAxis, ColumnAxis, ValueAxis };

inline constexpr std::array allAxes{RowAxis, ColumnAxis, ValueAxis};

/// A plane is named by the axis that it decides, and spanned by the other two.
constexpr Axis getFirstAxis(Axis plane)
{
    return plane == RowAxis ? ColumnAxis : RowAxis;
}

constexpr Axis getSecondAxis(Axis plane)
{
    return plane == ValueAxis ? ColumnAxis : ValueAxis;
}

/// Indexed by Axis.
using Triple = std::array<int, 3>;

constexpr Triple makeTriple(Axis plane, int first, int second, int decided)
{
    if (plane == ValueAxis)
        return {first, second, decided};
    return plane == ColumnAxis ? Triple{first, decided, second} : Triple{decided, first, second};
}

/// Per plane, the third coordinate of each pair. An entry is valid only if the position's masks mark the pair
/// as decided, so a position and its copies share one table and entries are never erased.
template <int Size>
using TripleTable = std::array<std::array<std::array<char8_t, Size>, Size>, 3>;

/// Per plane, the candidates that have not been ruled out: [plane][second][first].
template <int Size>
using CandidateMasks = std::array<LaneMatrix<Size>, 3>;

/// The masks of a position, without its values. Value-initialization gives a full board.
template <int Size>
class OpenPairs {
public:
    /// The indices of axis `to` that are not yet paired with this index of axis `from`.
    Mask openMask(Axis from, Axis to, int index) const { return openMasks(from, to)[index]; }
    const Lanes<Size>& openMasks(Axis from, Axis to) const { return m_open[getAxisPairIndex(from, to)]; }
    bool isBlank(int row, int column) const { return hasBit(openMask(RowAxis, ColumnAxis, row), column); }

    /// The indices of axis `plane` that are open for both `first` and `second`.
    Mask getUnusedIndices(Axis plane, int first, int second) const
    {
        return openMask(getFirstAxis(plane), plane, first) & openMask(getSecondAxis(plane), plane, second);
    }

    /// Fills a blank cell, or erases a filled one.
    [[gnu::always_inline]] void flipTriple(int row, int column, int value)
    {
        flipPair(RowAxis, row, ColumnAxis, column);
        flipPair(RowAxis, row, ValueAxis, value);
        flipPair(ColumnAxis, column, ValueAxis, value);
    }

protected:
    void setAllMasks(const Lanes<Size>& lanes) { m_open.fill(lanes); }

private:
    static constexpr int getAxisPairIndex(Axis from, Axis to) { return 2 * from + to - (to > from ? 1 : 0); }

    [[gnu::always_inline]] void flipPair(Axis a, int i, Axis b, int j)
    {
        flipBit(m_open[getAxisPairIndex(a, b)], i, j);
        flipBit(m_open[getAxisPairIndex(b, a)], j, i);
    }

    [[gnu::always_inline]] static void flipBit(Lanes<Size>& lanes, int lane, int index)
    {
        // The scan loads these lanes as one word, and a narrower store would stall store forwarding.
        if constexpr (Size == 8)
            lanes = std::bit_cast<Lanes<8>>(std::bit_cast<std::uint64_t>(lanes) ^ std::uint64_t{1}
                                                                                      << (8 * lane + index));
        else
            lanes[lane] ^= static_cast<Lane<Size>>(bit(index));
    }

    std::array<Lanes<Size>, 6> m_open;
};

/// A partly filled board of order up to Size.
template <int Size>
class Position : public OpenPairs<Size> {
public:
    using OpenPairs<Size>::isBlank;
    using OpenPairs<Size>::openMask;
    using OpenPairs<Size>::openMasks;

    static constexpr int unknown = -1;

    Position(int order, TripleTable<Size>& tripleTable, const CandidateMasks<Size>* candidateMasks = nullptr)
        : m_tripleTable(&tripleTable),
          m_candidateMasks(candidateMasks),
          m_order(order),
          m_blankCount(order * order)
    {
        for (int index = 0; index < Size; ++index)
            m_unvisited[index] = index < order ? static_cast<Lane<Size>>(makeLowMask(order)) : 0;
        this->setAllMasks(m_unvisited);
    }

    int order() const { return m_order; }
    int blankCount() const { return m_blankCount; }

    Mask pairedMask(Axis from, Axis to, int index) const
    {
        return openMask(from, to, index) ^ makeLowMask(m_order);
    }

    /// The pair (`first`, `second`) must be open.
    Mask candidates(Axis plane, int first, int second) const
    {
        const Mask unused = this->getUnusedIndices(plane, first, second);
        return m_candidateMasks ? unused & (*m_candidateMasks)[plane][second][first] : unused;
    }

    // The pair must be decided.
    int valueAt(int row, int column) const { return (*m_tripleTable)[ValueAxis][row][column]; }
    int getColumn(int row, int value) const { return (*m_tripleTable)[ColumnAxis][row][value]; }
    int getRow(int column, int value) const { return (*m_tripleTable)[RowAxis][column][value]; }

    /// The value must be a candidate of the cell.
    [[gnu::always_inline]] void fill(int row, int column, int value)
    {
        this->flipTriple(row, column, value);
        storeTriple(row, column, value);
        --m_blankCount;
    }

    /// `cells` must be blank, and `table` must be a Latin square consistent with the position.
    void fill(const Grid& table, const CellSet& cells)
    {
        for (int row = 0; row < m_order; ++row) {
            for (const int column : SetBits(cells.row(row)))
                fill(row, column, table.at(row, column));
        }
    }

    /// False if the cell holds another value or cannot take this one.
    [[gnu::always_inline]] bool tryFill(int row, int column, int value)
    {
        if (!isBlank(row, column))
            return valueAt(row, column) == value;
        if (!hasBit(candidates(ValueAxis, row, column), value))
            return false;
        fill(row, column, value);
        return true;
    }

    [[gnu::always_inline]] bool tryFill(const Triple& triple)
    {
        return tryFill(triple[0], triple[1], triple[2]);
    }

    /// Returns false if two clues of `puzzle` conflict.
    bool tryFill(const Grid& puzzle)
    {
        for (int row = 0; row < m_order; ++row) {
            for (const int column : SetBits(puzzle.getFilledColumns(row))) {
                if (!tryFill(row, column, puzzle.at(row, column)))
                    return false;
            }
        }
        return true;
    }

    /// The open pairs of a plane with at most one candidate: bit `second` of lane `first`.
    Lanes<Size> findForcedPairs(Axis plane) const
    {
        const Axis first = getFirstAxis(plane);
        const Axis second = getSecondAxis(plane);
        return scanForcedPairs<Size>({openMasks(first, plane), openMasks(second, plane),
                                      openMasks(first, second),
                                      m_candidateMasks ? &(*m_candidateMasks)[plane] : nullptr},
                                     m_order);
    }

    /// The filled cells of `row` that the pattern techniques have not visited.
    Mask unvisitedMask(int row) const { return m_unvisited[row] & ~openMask(RowAxis, ColumnAxis, row); }
    void markVisited(int row, Mask columns) { m_unvisited[row] &= static_cast<Lane<Size>>(~columns); }

    /// The identity, once a pattern has determined it; otherwise `unknown`.
    int identity() const { return m_identity; }
    void setIdentity(int identity) { m_identity = identity; }

    CellSet filledCells() const
    {
        CellSet cells;
        for (int row = 0; row < m_order; ++row)
            cells.setRow(row, pairedMask(RowAxis, ColumnAxis, row));
        return cells;
    }

    Grid toGrid() const
    {
        Grid grid(m_order);
        for (int row = 0; row < m_order; ++row) {
            for (const int column : SetBits(pairedMask(RowAxis, ColumnAxis, row)))
                grid.set({row, column}, valueAt(row, column));
        }
        return grid;
    }

private:
    [[gnu::always_inline]] void storeTriple(int row, int column, int value)
    {
        (*m_tripleTable)[ValueAxis][row][column] = static_cast<char8_t>(value);
        (*m_tripleTable)[ColumnAxis][row][value] = static_cast<char8_t>(column);
        (*m_tripleTable)[RowAxis][column][value] = static_cast<char8_t>(row);
    }

    Lanes<Size> m_unvisited;
    TripleTable<Size>* m_tripleTable;
    const CandidateMasks<Size>* m_candidateMasks;
    int m_order;
    int m_blankCount;
    int m_identity = unknown;
};

/// Calls callback(position) with an empty position of the smallest Size that fits `order`.
template <typename Callback>
auto withEmptyPosition(int order, Callback&& callback)
{
    return withLaneSize(order, [&]<int Size>(std::integral_constant<int, Size>) {
        TripleTable<Size> tripleTable;
        Position<Size> position(order, tripleTable);
        return callback(position);
    });
}

} // namespace runegrid::inline generator
