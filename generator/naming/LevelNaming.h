#pragma once

#include "model/project/Library.h"
#include "model/puzzle/Level.h"

namespace runegrid::inline generator {

/// Returns whether every condition of `subtitle` holds on the starting board of `level`.
bool isSubtitleTrue(const Subtitle& subtitle, const Level& level);

/// Sets the title of `level`, and a subtitle that is true of its board. The board, the tier and the recipe
/// must be final. The subtitles of `levelTemplate` take precedence over those of `texts`, except in a lesson.
void nameLevel(Level& level, const LevelTexts& texts, const Template& levelTemplate = {});

/// Uses the texts of `library`, and the subtitles of the level's template in it.
void nameLevel(Level& level, const Library& library);

} // namespace runegrid::inline generator
