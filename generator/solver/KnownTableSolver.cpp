#include "generator/solver/KnownTableSolver.h"

#include "generator/solver/CandidateGrid.h"
#include "generator/solver/KnownTableKernel.h"

namespace runegrid::inline generator {
namespace {

/// The kernel leaves these to the general solver, as it does chains and Technique::IdentityCandidate.
constexpr TechniqueSet assistedPatterns{Technique::FirstLineMirror, Technique::IdentityMirror,
                                        Technique::Rectangle};

template <int Size, int PositionSize>
bool isGoalFilled(const Position<PositionSize>& position, const Lanes<Size>& goal)
{
    for (int row = 0; row < position.order(); ++row) {
        if ((position.openMask(RowAxis, ValueAxis, row) & goal[row]) != 0)
            return false;
    }
    return true;
}

} // namespace

template <int Size>
KnownTableSolver<Size>::KnownTableSolver(const Grid& table, VectorWidth width)
    : m_table(table), m_width(width), m_order(table.order())
{
    const int order = m_order;
    for (int row = 0; row < order; ++row) {
        for (int column = 0; column < order; ++column) {
            const int value = table.at(row, column);
            m_valueBitsByRow[row][column] = m_valueBitsByColumn[column][row] = indexBits<Size>[value];
            m_columnBitsByRow[row][value] = indexBits<Size>[column];
        }
        m_allCells[row] = makeLowMask(order);
        m_identityLine[row] = bit(row);
    }
    m_identity = std::countr_zero<Mask>(m_columnBitsByRow[0][0]);
    m_identityLine[m_identity] = makeLowMask(order);
    for (int row = 0; row < order; ++row)
        m_inverseBits[row] = m_columnBitsByRow[row][m_identity];
}

template <int Size>
Lanes<Size> KnownTableSolver<Size>::toCells(const CellSet& cells) const
{
    return runVectorized<Size>(m_width, [&]<typename Vector>(const Vector&) {
        return Kernel<Vector>(*this, {}).convertToValues(cells);
    });
}

template <int Size>
Lanes<Size> KnownTableSolver<Size>::toBlanks(const CellSet& clues) const
{
    Cells blanks = toCells(clues);
    for (int row = 0; row < Size; ++row)
        blanks[row] ^= m_allCells[row];
    return blanks;
}

template <int Size>
CellSet KnownTableSolver<Size>::toClues(const Cells& blanks) const
{
    const Lanes<Size> blankColumns = runVectorized<Size>(m_width, [&]<typename Vector>(const Vector&) {
        return Kernel<Vector>(*this, {}).findBlankColumns(blanks);
    });
    CellSet clues;
    for (int row = 0; row < Size; ++row)
        clues.setRow(row, blankColumns[row] ^ m_allCells[row]);
    return clues;
}

template <int Size>
bool KnownTableSolver<Size>::showsIdentity(const Cells& blanks) const
{
    const auto blankWords = std::bit_cast<LaneWords<Size>>(blanks);
    const auto lineWords = std::bit_cast<LaneWords<Size>>(m_identityLine);
    std::uint64_t filled = 0;
    for (std::size_t index = 0; index < lineWords.size(); ++index)
        filled |= lineWords[index] & ~blankWords[index];
    return filled != 0;
}

template <int Size>
bool KnownTableSolver<Size>::propagateBlanks(Cells& blanks, TechniqueSet techniques, const Cells& goal) const
{
    if ((techniques & assistedPatterns).empty()) {
        return runVectorized<Size>(m_width, [&]<typename Vector>(const Vector&) {
            return Kernel<Vector>(*this, techniques).fillCells(blanks, goal, nullptr);
        });
    }
    TripleTable<Size> tripleTable;
    Position<Size> position(m_order, tripleTable);
    position.fill(m_table, toClues(blanks));
    const PropagationStatus status =
        propagate(position, techniques, [&] { return isGoalFilled<Size>(position, goal); });
    blanks = position.openMasks(RowAxis, ValueAxis);
    return status == PropagationStatus::GoalReached;
}

template <int Size>
DeductionSummary KnownTableSolver<Size>::deduceBlanks(Cells& blanks, TechniqueSet techniques,
                                                      TechniqueSet appliedTechniques, const Cells& goal,
                                                      const std::stop_token& stop) const
{
    const TechniqueSet unappliedTechniques = (techniques & fillingTechniques) - appliedTechniques;
    const bool hasAssistedPatterns = !(techniques & assistedPatterns).empty();
    const bool isIdentityLineFilled =
        appliedTechniques.contains(Technique::IdentityLine) && showsIdentity(blanks);
    if (unappliedTechniques.empty() && !hasAssistedPatterns && !techniques.contains(Technique::Chain) &&
        (isIdentityLineFilled || !techniques.contains(Technique::IdentityCandidate))) {
        return runVectorized<Size>(m_width, [&]<typename Vector>(const Vector&) {
            const Kernel<Vector> kernel(*this, techniques);
            typename Kernel<Vector>::Candidates candidates;
            DeductionSummary summary;
            while (!summary.isGoalReached && !stop.stop_requested()) {
                summary.passCount += CandidateGrid::passesPerSetSearch;
                if (!kernel.applySets(blanks, candidates))
                    break;
                summary.isGoalReached = kernel.fillCells(blanks, goal, &candidates);
            }
            return summary;
        });
    }

    CandidateGrid candidateGrid(m_order);
    WidePosition& position = candidateGrid.position();
    const CellSet clues = toClues(blanks);
    position.fill(m_table, clues);
    if (unappliedTechniques.empty() && !hasAssistedPatterns) {
        for (int row = 0; row < m_order; ++row)
            position.markVisited(row, clues.row(row));
        if (showsIdentity(blanks))
            position.setIdentity(m_identity);
    }
    const CellSet goalCells = CellSet::makeFullBoard(m_order) - toClues(goal);
    const PropagationStatus status = candidateGrid.deduceCells(techniques, &goalCells, stop);
    for (int row = 0; row < m_order; ++row)
        blanks[row] = position.openMask(RowAxis, ValueAxis, row);
    return {status == PropagationStatus::GoalReached, candidateGrid.passCount(), candidateGrid.usedChains()};
}

template class KnownTableSolver<8>;
template class KnownTableSolver<16>;
template class KnownTableSolver<32>;

} // namespace runegrid::inline generator
