#pragma once

#include "model/project/Project.h"

#include <span>

namespace runegrid::inline model {

/// Returns an Apple string catalog (.xcstrings) with the text of `levels` and the names of `chapters`. The
/// keys are "level.ID.title", "level.ID.subtitle", "level.ID.tutorial.INDEX" and "chapter.ID.name".
std::string writeStringCatalog(std::span<const NumberedLevel> levels, std::span<const Chapter> chapters,
                               const Localization& localization);

} // namespace runegrid::inline model
