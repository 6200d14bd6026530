#pragma once

#include "model/naming/LevelTexts.h"
#include "model/puzzle/Level.h"

namespace runegrid::inline model {

struct LevelName {
    std::string title;
    std::string subtitle;
};

/// Recipes that differ in Recipe::titleIndex get different titles, unless they have the same group and
/// ordinal.
std::string makeLevelTitle(const Recipe& recipe, const Group& group, const LevelTexts& texts);

/// Returns a sentence that says how makeLevelTitle() chooses the title of `recipe`.
std::string explainLevelTitle(const Recipe& recipe);

/// Sets the title and the subtitle of `level`, and records that they are generated.
void setGeneratedText(Level& level, LevelName name);
bool hasGeneratedTitle(const Level& level);
bool hasGeneratedSubtitle(const Level& level);

/// Returns `replacement`, except for the title or subtitle of `level` that the generator did not write, such
/// as text that was imported or typed into the file.
LevelName mergeAuthoredText(const Level& level, LevelName replacement);

} // namespace runegrid::inline model
