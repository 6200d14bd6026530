#include "generator/pipeline/Stages.h"

#include <algorithm>

namespace runegrid::inline generator {
namespace {

class StagePrunePolicy final : public PrunePolicy {
public:
    StagePrunePolicy(AttemptState& state, Stage stage, int minClueCount)
        : m_state(state), m_stage(stage), m_minClueCount(minClueCount)
    {
    }

    PruneDecision decideRemoval(const ClueUnit& unit, Removal removal) override
    {
        if (removal == Removal::PartialProgress)
            m_state.partialProgressClues = m_state.clues() - CellSet{unit.cell, unit.partner};
        if (removal != Removal::Safe)
            return keepUnit(unit,
                            removal == Removal::Unproven ? KeepReason::LatinUniqueness : KeepReason::Needed);
        if (m_state.clueCount() - unit.size() < m_minClueCount)
            return keepUnit(unit, KeepReason::Partner);
        if (m_state.meter && m_state.findMissedThreshold(m_state.clues() - CellSet{unit.cell, unit.partner}))
            return keepUnit(unit, KeepReason::Quality);
        m_state.removeClues(unit, m_stage);
        return m_state.clueCount() == m_minClueCount ? PruneDecision::RemoveAndStop : PruneDecision::Remove;
    }

private:
    PruneDecision keepUnit(const ClueUnit& unit, KeepReason reason)
    {
        // Not traced during swaps: each round retries every clue, which would flood the trace.
        if (m_stage == Stage::Prune)
            m_state.recordEvent(TraceEvent::Kind::Kept, m_stage, unit, static_cast<int>(reason));
        return PruneDecision::Keep;
    }

    AttemptState& m_state;
    Stage m_stage;
    int m_minClueCount;
};

CellSet getAdjacentCells(const CellSet& cells, int order)
{
    CellSet adjacent;
    for (int row = 0; row < order; ++row) {
        const Mask above = row > 0 ? cells.row(row - 1) : 0;
        const Mask below = row + 1 < order ? cells.row(row + 1) : 0;
        adjacent.setRow(row,
                        (above | below | cells.row(row) << 1 | cells.row(row) >> 1) & makeLowMask(order));
    }
    return adjacent - cells;
}

} // namespace

void scoreClues(AttemptState& state)
{
    const PruneWeights& weights = state.resolved.levelTemplate.weights;
    const int order = state.resolved.order();
    const auto addWeight = [&](int weight, auto getCells) {
        if (weight == 0)
            return;
        for (const Cell cell : getCells()) {
            state.scores.resize(order * order);
            state.scores[cell.row * order + cell.column] += weight;
        }
    };
    addWeight(weights.protectedStep, [&] { return state.protectedCells; });
    addWeight(weights.identityLine, [&] { return state.board.identityLine(); });
    addWeight(weights.inverse, [&] { return state.board.inverses(); });
    addWeight(weights.nonCommuting, [&] { return state.board.nonCommutingPairs(); });
    addWeight(weights.adjacentToFirstStep, [&] { return getAdjacentCells(state.firstStepCells, order); });
    addWeight(weights.inShape, [&] { return state.resolved.shape; });
}

void pruneClues(AttemptState& state, Stage stage, int minClueCount, const CellSet& deferredCells)
{
    if (state.clueCount() <= minClueCount)
        return;
    std::vector<ClueUnit>& units = state.pruneOrder;
    units.clear();
    units.reserve(state.clueCount());
    const auto appendUnits = [&](const CellSet& cells) {
        for (int row = 0; row < state.resolved.order(); ++row) {
            for (const int column : SetBits(cells.row(row))) {
                if (const ClueUnit unit = state.getClueUnit({row, column}); unit.cell <= unit.partner)
                    units.push_back(unit);
            }
        }
    };
    appendUnits(state.clues() - state.fixedCells - deferredCells);
    state.random.shuffle(units);
    if (!state.scores.empty()) {
        std::ranges::stable_sort(units, {}, [&](const ClueUnit& unit) {
            return state.getScore(unit.cell) + state.getScore(unit.partner);
        });
    }
    appendUnits(deferredCells);

    StagePrunePolicy policy(state, stage, minClueCount);
    state.pruner.prune(state.fixedCells, units, policy);
}

} // namespace runegrid::inline generator
