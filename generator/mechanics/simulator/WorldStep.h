#pragma once

#include "generator/mechanics/simulator/CompiledLevel.h"

namespace runegrid::mechanics::inline generator {

/// Returns `value` moved into `range`: wrapped around if `overflow` is Wrap, otherwise clamped.
int fitToRange(int value, Range range, Overflow overflow);

/// Returns the result of an automatic rule's `effect` on `value`. A rule never leaves the range.
int computeRuleResult(const CompiledLevel& level, const CompiledAtom& effect, int value);

/// Returns whether `entity` can get from `from` to its position in `values` by single horizontal and vertical
/// steps toward it. The cells in between must be free of blocks and of the level's barriers.
bool hasFreePath(const CompiledLevel& level, int entity, Position from, const std::vector<int>& values);

/// Applies to `values` what follows the actor's effects: if `endsRound`, the round rules and gravity; then
/// the other automatic rules. Returns one bit for each rule that fired.
std::uint64_t applyWorldStep(const CompiledLevel& level, bool endsRound, std::vector<int>& values);

} // namespace runegrid::mechanics::inline generator
