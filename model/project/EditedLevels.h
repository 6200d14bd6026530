#pragma once

#include "model/project/Project.h"

#include <span>

namespace runegrid::inline model {

/// Returns the levels that the designer has edited but that overrides omit, because they are not locked.
std::vector<NumberedLevel> findUnlockedEdits(std::span<const NumberedLevel> levels);

/// Returns a message that names `unlockedEdits`, which must not be empty.
std::string formatUnlockedEdits(std::span<const NumberedLevel> unlockedEdits);

} // namespace runegrid::inline model
