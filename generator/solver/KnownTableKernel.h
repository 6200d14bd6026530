#pragma once

#include "generator/solver/KnownTableSolver.h"
#include "generator/solver/LaneVector.h"
#include "generator/solver/Position.h"

#include <cstring>

namespace runegrid::inline generator {

/// The vector loops of KnownTableSolver. Each works on all lines of one axis, with a lane for each line. As
/// in Sets.cpp, a line matches members to targets: cells to values in a row or a column, and rows to columns
/// for a value. The table gives each member's own target, and a member is open while that target is.
template <int Size>
template <typename Vector>
class KnownTableSolver<Size>::Kernel {
public:
    /// The state of the set techniques, by line axis.
    struct Candidates {
        Candidates() { std::memset(targets.data(), 0xFF, sizeof targets); }

        /// The targets that each member may still take: [member][line].
        std::array<Matrix, 3> targets;
        /// Not 0 for a line that a set on another axis has changed since the line's last search.
        std::array<Lanes<Size>, 3> changedLines{};
    };

    Kernel(const KnownTableSolver& solver, TechniqueSet techniques)
        : m_solver(solver), m_techniques(techniques), m_order(solver.m_order)
    {
    }

    /// `candidates` is a Candidates* or nullptr.
    template <typename CandidatesPointer>
    bool fillCells(Cells& blanks, const Cells& goal, CandidatesPointer candidates) const
    {
        constexpr TechniqueSet groupPatterns{Technique::IdentityLine, Technique::Inverse,
                                             Technique::Associativity};
        const bool hasPatterns = !(m_techniques & groupPatterns).empty();
        Lanes<Size> columnValues = m_solver.m_allCells;
        while (intersects(blanks, goal)) {
            const Cells before = blanks;
            // Singles are rare until the board is half full, and patterns are expensive afterwards.
            bool usesPatterns = hasPatterns && 2 * countCells(blanks) >= m_order * m_order;
            for (int remainingCount = hasPatterns ? 2 : 1; isEqual(blanks, before); --remainingCount) {
                if (remainingCount == 0)
                    return false;
                if (usesPatterns) {
                    applyPatterns(blanks);
                } else {
                    applySingles<ColumnAxis>(blanks, columnValues, candidates);
                    applySingles<RowAxis>(columnValues, blanks, candidates);
                }
                usesPatterns = !usesPatterns;
            }
        }
        return true;
    }

    /// One pass of the row, column and rune sets, in that order. Returns whether it eliminated a candidate.
    bool applySets(const Cells& blanks, Candidates& candidates) const
    {
        const Lanes<Size> rowColumns = findBlankColumns(blanks);
        Lanes<Size> columnValues{};
        Lanes<Size> valueColumns{};
        Vector::forEachOffset(m_order, [&](int line) {
            collectOpenTargets(m_solver.m_valueBitsByRow, blanks, line).store(columnValues, line);
            collectOpenTargets(m_solver.m_columnBitsByRow, rowColumns, line).store(valueColumns, line);
        });
        const std::array<const Lanes<Size>*, 3> memberTargets{&columnValues, &blanks, &rowColumns};
        const std::array<const Lanes<Size>*, 3> lineTargets{&blanks, &columnValues, &valueColumns};
        bool hasProgress = false;
        for (const Axis axis : allAxes) {
            constexpr std::array techniques{Technique::RowSet, Technique::ColumnSet, Technique::RuneSet};
            if (!m_techniques.contains(techniques[axis]))
                continue;
            Vector::forEachOffset(m_order, [&](int line) {
                const Vector open = Vector::load(*lineTargets[axis], line);
                const Vector changed = updateTargets(axis, line, *memberTargets[axis], open, candidates);
                hasProgress |= cutComponents(axis, line, open & ~changed.findZeroLanes(), candidates);
            });
        }
        return hasProgress;
    }

    Lanes<Size> findBlankColumns(const Cells& blanks) const
    {
        Lanes<Size> columns{};
        Vector::forEachOffset(m_order, [&](int row) {
            const Vector values = Vector::load(blanks, row);
            Vector::mergeOverRows(m_order, [&](int column) {
                const Vector own = Vector::loadRows(m_solver.m_valueBitsByColumn, column, row);
                return Vector::spreadLanes(indexBits<Size>, column) & ~(values & own).findZeroLanes();
            }).store(columns, row);
        });
        return columns;
    }

    Cells convertToValues(const CellSet& cells) const
    {
        Lanes<Size> rowColumns;
        for (int row = 0; row < Size; ++row)
            rowColumns[row] = cells.row(row);
        Cells values{};
        Vector::forEachOffset(m_order, [&](int row) {
            const Vector columns = Vector::load(rowColumns, row);
            Vector::mergeOverRows(m_order, [&](int column) {
                return Vector::loadRows(m_solver.m_valueBitsByColumn, column, row) &
                       ~(columns & Vector::spreadLanes(indexBits<Size>, column)).findZeroLanes();
            }).store(values, row);
        });
        return values;
    }

private:
    const Matrix& getOwnTargets(Axis lineAxis) const
    {
        if (lineAxis == ValueAxis)
            return m_solver.m_columnBitsByRow;
        return lineAxis == RowAxis ? m_solver.m_valueBitsByColumn : m_solver.m_valueBitsByRow;
    }

    bool intersects(const Cells& first, const Cells& second) const
    {
        Vector common;
        Vector::forEachOffset(
            m_order, [&](int row) { common |= Vector::load(first, row) & Vector::load(second, row); });
        return !common.isZero();
    }

    bool isEqual(const Cells& first, const Cells& second) const
    {
        Vector difference;
        Vector::forEachOffset(
            m_order, [&](int row) { difference |= Vector::load(first, row) ^ Vector::load(second, row); });
        return difference.isZero();
    }

    static int countCells(const Cells& cells)
    {
        int count = 0;
        for (const std::uint64_t word : std::bit_cast<LaneWords<Size>>(cells))
            count += std::popcount(word);
        return count;
    }

    /// Returns the open targets of the lines from `line` on, given those of each member's crossing line.
    Vector collectOpenTargets(const Matrix& ownTargets, const Lanes<Size>& memberTargets, int line) const
    {
        return Vector::mergeOverRows(m_order, [&](int member) {
            return Vector::spreadLanes(memberTargets, member) & Vector::loadRows(ownTargets, member, line);
        });
    }

    /// Removes from `lineValues` the values of the singles, and of the cells that `crossingValues` has
    /// filled. A value stays open if its cell has a wrong candidate, and it is a wrong candidate of another
    /// cell.
    template <Axis LineAxis, typename CandidatesPointer>
    void applySingles(const Lanes<Size>& crossingValues, Lanes<Size>& lineValues,
                      CandidatesPointer candidates) const
    {
        const bool usesOnlyCell = m_techniques.contains(LineAxis == RowAxis ? Technique::OnlyCellInRow
                                                                            : Technique::OnlyCellInColumn);
        Vector::forEachOffset(m_order, [&](int line) {
            Vector open = Vector::load(lineValues, line);
            Vector wrongValues;
            const Vector undecidedValues = Vector::mergeOverRows(m_order, [&](int member) {
                const Vector own = Vector::loadRows(getOwnTargets(LineAxis), member, line);
                Vector wrong = (Vector::spreadLanes(crossingValues, member) & open) ^ own;
                wrong &= (wrong & own).findZeroLanes();
                if constexpr (!std::is_null_pointer_v<CandidatesPointer>)
                    wrong &= Vector::loadRows(candidates->targets[LineAxis], member, line);
                wrongValues |= wrong;
                return own & ~wrong.findZeroLanes();
            });
            if (m_techniques.contains(Technique::OnlyRune))
                open = undecidedValues;
            else
                open &= collectOpenTargets(getOwnTargets(LineAxis), crossingValues, line);
            if (usesOnlyCell)
                open &= wrongValues.mergeRows();
            else if (m_techniques.contains(Technique::LastCell))
                open &= ~open.dropLowestBits().findZeroLanes();
            open.store(lineValues, line);
        });
    }

    void applyPatterns(Cells& blanks) const
    {
        if (m_solver.showsIdentity(blanks)) {
            if (m_techniques.contains(Technique::IdentityLine)) {
                Vector::forEachOffset(m_order, [&](int row) {
                    (Vector::load(blanks, row) & ~Vector::load(m_solver.m_identityLine, row))
                        .store(blanks, row);
                });
            }
            if (m_techniques.contains(Technique::Inverse))
                applyInverses(blanks);
        }
        if (m_techniques.contains(Technique::Associativity))
            applyAssociativity(blanks);
    }

    /// The identity is placed in a row once it is placed in the row of that element's inverse.
    void applyInverses(Cells& blanks) const
    {
        const Vector identity = Vector::broadcast(indexBits<Size>[m_solver.m_identity]);
        Vector rows;
        Vector::forEachOffset(m_order, [&](int row) {
            rows |= Vector::load(m_solver.m_inverseBits, row) &
                    (Vector::load(blanks, row) & identity).findZeroLanes();
        });
        const Vector filledRows = Vector::broadcast(rows.mergeDisjointLanes());
        Vector::forEachOffset(m_order, [&](int row) {
            const Vector isOpen = (Vector::load(indexBits<Size>, row) & filledRows).findZeroLanes();
            (Vector::load(blanks, row) & (isOpen | ~identity)).store(blanks, row);
        });
    }

    /// For filled cells ab and bc, rows a and ab share the value abc: if it is placed in one, it is in both.
    void applyAssociativity(Cells& blanks) const
    {
        Matrix filledColumns;
        Vector::forEachRowGroup(m_order, [&](int row) {
            Vector::forEachOffset(m_order, [&](int column) {
                (Vector::spreadLanes(blanks, row) & Vector::loadRows(m_solver.m_valueBitsByRow, row, column))
                    .findZeroLanes()
                    .storeRows(filledColumns, row, column);
            });
        });
        // Nothing follows from a triple whose b is the identity, nor from one whose a is if its row is full.
        Cells products{};
        Vector::forEachOffset(m_order, [&](int row) {
            (Vector::load(m_solver.m_allCells, row) &
             ~(Vector::load(blanks, row) | Vector::load(m_solver.m_identityLine, row)))
                .store(products, row);
        });
        if (const int identity = m_solver.m_identity; blanks[identity] != 0)
            products[identity] = m_solver.m_allCells[identity] & ~blanks[identity];
        forEachLaneBit<Size>(std::bit_cast<LaneWords<Size>>(products), [&](int a, int ab) {
            const int b = std::countr_zero<Mask>(m_solver.m_columnBitsByRow[a][ab]);
            Vector values;
            Vector::forEachOffset(m_order, [&](int c) {
                values |= Vector::load(filledColumns[b], c) & Vector::load(m_solver.m_valueBitsByRow[ab], c);
            });
            const Lane<Size> remaining = ~values.mergeDisjointLanes() | (blanks[a] & blanks[ab]);
            blanks[a] &= remaining;
            blanks[ab] &= remaining;
            return true;
        });
    }

    /// Removes the closed members and targets of the lines from `firstLine` on. The result is not 0 for the
    /// lines that have changed since their last search.
    Vector updateTargets(Axis axis, int firstLine, const Lanes<Size>& memberTargets,
                         const Vector& lineTargets, Candidates& candidates) const
    {
        const Vector changed = Vector::load(candidates.changedLines[axis], firstLine);
        Vector().store(candidates.changedLines[axis], firstLine);
        return changed | Vector::mergeOverRows(m_order, [&](int member) {
                   const Vector before = Vector::loadRows(candidates.targets[axis], member, firstLine);
                   Vector targets = before & Vector::spreadLanes(memberTargets, member) & lineTargets;
                   targets &=
                       ~(targets & Vector::loadRows(getOwnTargets(axis), member, firstLine)).findZeroLanes();
                   targets.storeRows(candidates.targets[axis], member, firstLine);
                   return before ^ targets;
               });
    }

    /// A member has an edge to the owner of each of its targets. Locked sets eliminate exactly the edges
    /// between strongly connected components, which are split off `openTargets` one at a time.
    bool cutComponents(Axis axis, int firstLine, const Vector& openTargets, Candidates& candidates) const
    {
        bool hasProgress = false;
        for (Vector remaining = openTargets; !remaining.isZero();) {
            Vector descendants = remaining ^ remaining.dropLowestBits();
            Vector ancestors = descendants;
            const auto extendReach = [&] {
                Vector::forEachRowGroup(m_order, [&](int member) {
                    const Vector own = Vector::loadRows(getOwnTargets(axis), member, firstLine);
                    const Vector targets = Vector::loadRows(candidates.targets[axis], member, firstLine);
                    descendants |= (targets & ~(descendants & own).findZeroLanes()).mergeRows();
                    ancestors |= (own & ~(ancestors & targets).findZeroLanes()).mergeRows();
                });
            };
            extendReach();
            for (Vector changed = remaining; !changed.isZero();) {
                const Vector previousDescendants = descendants;
                const Vector previousAncestors = ancestors;
                extendReach();
                changed = ((descendants ^ previousDescendants) | (ancestors ^ previousAncestors)) &
                          ~((descendants & ancestors) ^ remaining).findZeroLanes();
            }
            const Vector component = descendants & ancestors;
            if (const Vector oneWay = descendants ^ ancestors; !oneWay.isZero()) {
                hasProgress = true;
                eliminateCrossingEdges(axis, firstLine, component & ~oneWay.findZeroLanes(), candidates);
            }
            remaining = remaining ^ component;
        }
        return hasProgress;
    }

    void eliminateCrossingEdges(Axis axis, int firstLine, const Vector& component,
                                Candidates& candidates) const
    {
        Vector::forEachRowGroup(m_order, [&](int firstMember) {
            const Vector own = Vector::loadRows(getOwnTargets(axis), firstMember, firstLine);
            const Vector otherSide = component ^ ~(own & component).findZeroLanes();
            const Vector crossing =
                Vector::loadRows(candidates.targets[axis], firstMember, firstLine) & otherSide;
            if (crossing.isZero())
                return;
            forEachLaneBit<Size>(crossing.toWords(), [&](int lane, int target) {
                const int line = firstLine + lane % Vector::laneCount;
                const Triple triple = makeTriple(axis, firstMember + lane / Vector::laneCount, target, line);
                const auto [row, column, value] = triple;
                candidates.targets[RowAxis][column][row] &= ~bit(value);
                candidates.targets[ColumnAxis][row][column] &= ~bit(value);
                candidates.targets[ValueAxis][row][value] &= ~bit(column);
                for (const Axis lineAxis : allAxes)
                    candidates.changedLines[lineAxis][triple[lineAxis]] = lineAxis != axis;
                return true;
            });
        });
    }

    const KnownTableSolver& m_solver;
    TechniqueSet m_techniques;
    int m_order;
};

} // namespace runegrid::inline generator
