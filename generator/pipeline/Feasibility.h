#pragma once

#include "generator/pipeline/AttemptState.h"

namespace runegrid::inline generator {

/// Returns the reason why no clue set on this table can satisfy the recipe, if that is detectable before
/// placing clues.
std::optional<std::string> findInfeasibilityReason(AttemptState& state);

} // namespace runegrid::inline generator
