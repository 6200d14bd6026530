#pragma once

#include "generator/text/Narration.h"

namespace runegrid::inline generator {

/// Explains `step` to a player, whose board marks the step's cell and lights its evidence. Unlike
/// narrateStep(), the text has no cell names such as "r1c4", and asks for the placed value instead of
/// stating it.
std::string narrateStepForPlayer(const SolveStep& step, const ValueNames& names);

} // namespace runegrid::inline generator
