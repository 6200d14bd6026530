#pragma once

#include "model/project/PlayerProfile.h"
#include "model/puzzle/Recipe.h"

namespace runegrid::inline generator {

/// The knowledge and the speed of a simulated player.
struct Player {
    Rules rules = Rules::Latin;
    /// The taught patterns. Those that do not hold on a board are ignored.
    TechniqueSet patterns;
    PlayerProfile profile;
};

inline Player makePlayer(const Recipe& recipe, const PlayerProfile& profile)
{
    return {recipe.rules, recipe.patterns, profile};
}

} // namespace runegrid::inline generator
