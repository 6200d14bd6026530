#include "generator/solver/CandidateGrid.h"

#include "generator/solver/Chains.h"
#include "generator/solver/Sets.h"

namespace runegrid::inline generator {

CandidateGrid::CandidateGrid(int order) : m_position(order, m_tripleTable, &m_candidateMasks)
{
    for (auto& plane : m_candidateMasks) {
        for (int second = 0; second < order; ++second)
            plane[second].fill(makeLowMask(order));
    }
}

void CandidateGrid::eliminateCandidate(const Triple& candidate)
{
    for (const Axis plane : allAxes)
        m_candidateMasks[plane][candidate[getSecondAxis(plane)]][candidate[getFirstAxis(plane)]] &=
            ~bit(candidate[plane]);
}

void CandidateGrid::restoreCandidate(const Triple& candidate)
{
    for (const Axis plane : allAxes)
        m_candidateMasks[plane][candidate[getSecondAxis(plane)]][candidate[getFirstAxis(plane)]] |=
            bit(candidate[plane]);
}

PropagationStatus CandidateGrid::deduceCells(TechniqueSet techniques, const CellSet* targetCells,
                                             const std::stop_token& stop)
{
    int row = 0;
    const auto isGoalReached = [&] {
        while (targetCells && row < m_position.order() &&
               (targetCells->row(row) & m_position.openMask(RowAxis, ColumnAxis, row)) == 0)
            ++row;
        return row == m_position.order();
    };
    while (!stop.stop_requested()) {
        const PropagationStatus status = propagate(m_position, techniques, isGoalReached);
        if (status != PropagationStatus::Stalled || m_position.blankCount() == 0)
            return status;
        PassResult passResult = applySets(techniques);
        if (passResult == PassResult::NoProgress && techniques.contains(Technique::Chain))
            passResult = applyChains(techniques);
        if (passResult != PassResult::Progress)
            return passResult == PassResult::NoProgress ? PropagationStatus::Stalled
                                                        : PropagationStatus::Contradiction;
    }
    return PropagationStatus::Stalled;
}

CandidateGrid::PassResult CandidateGrid::applySets(TechniqueSet techniques)
{
    m_passCount += passesPerSetSearch;
    PassResult passResult = PassResult::NoProgress;
    const bool consistent = findSets(m_position, techniques, [&](const SetDeduction& deduction) {
        for (const Triple& candidate : deduction.ruledOut)
            eliminateCandidate(candidate);
        passResult = PassResult::Progress;
    });
    return consistent ? passResult : PassResult::Contradiction;
}

CandidateGrid::PassResult CandidateGrid::applyChains(TechniqueSet techniques)
{
    PassResult passResult = PassResult::NoProgress;
    m_passCount += 8 * findChains(m_position, techniques, [&](const ChainDeduction& deduction) {
                       for (const Triple& candidate : deduction.ruledOut)
                           eliminateCandidate(candidate);
                       passResult = !deduction.firstBranchFails || m_position.tryFill(deduction.branches[1])
                                        ? PassResult::Progress
                                        : PassResult::Contradiction;
                       m_usedChains = true;
                       // After filling a cell, rerunning the cheaper techniques is more productive than
                       // finishing this pass.
                       return !deduction.firstBranchFails;
                   });
    return passResult;
}

} // namespace runegrid::inline generator
