#include "generator/pipeline/Stages.h"
#include "generator/pipeline/StepCells.h"

namespace runegrid::inline generator {

void supportClues(AttemptState& state)
{
    if (state.vacantCells().empty() && state.reservedCells.empty())
        return;
    // Adding a cell that the solver already deduces makes no progress.
    CellSet deducedCells = state.pruner.deduceFastCells(state.clues());
    // Reserved cells are added only if all other cells together are insufficient.
    for (const CellSet& cells : {state.allowedCells, state.reservedCells}) {
        for (const StepPick& pick : makeShuffledPicks(cells - deducedCells, state)) {
            if (deducedCells.contains(pick.cell))
                continue;
            state.addClues(pick.cell, TraceEvent::Kind::Supported, Stage::Support);
            deducedCells = state.pruner.deduceFastCells(deducedCells | state.clues());
        }
    }
    state.allowedCells |= state.clues();
}

} // namespace runegrid::inline generator
