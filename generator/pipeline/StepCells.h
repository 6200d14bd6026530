#pragma once

#include "generator/pipeline/AttemptState.h"

namespace runegrid::inline generator {

/// Cells that a step places together: one, or a mirrored pair.
struct StepPick {
    Cell cell;
    bool withMirror = false;
};

/// Returns all picks that `step` can place on this board, in placement order.
std::vector<StepPick> makeStepPicks(const TemplateStep& step, AttemptState& state);

/// Returns `cells` in random order, with those inside the shape first.
std::vector<StepPick> makeShuffledPicks(const CellSet& cells, AttemptState& state, bool withMirror = false);

} // namespace runegrid::inline generator
