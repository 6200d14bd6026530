#pragma once

#include "model/puzzle/Board.h"
#include "model/puzzle/Recipe.h"
#include <algorithm>

namespace runegrid::inline model {

/// Returns the easiest tier that a level of `recipe` can have.
inline Tier getMinimumTier(const Recipe& recipe)
{
    return recipe.hideIdentity ? Tier::Patterns : Tier::Singles;
}

/// Returns the hardest tier that `recipe` allows: its exact tier if it has one, otherwise the cap of its
/// phase.
inline Tier getMaximumTier(const Recipe& recipe)
{
    const Tier cap = recipe.phase <= Phase::Reinforce ? Tier::Singles : recipe.tierCap.value_or(Tier::Sets);
    return recipe.tier.value_or(std::max(cap, getMinimumTier(recipe)));
}

/// Assisted rules tell the player that the first row and column are the identity line.
inline bool isIdentityPositionAllowed(const Board& board, Rules rules)
{
    return rules != Rules::Assisted || board.identity == 0;
}

} // namespace runegrid::inline model
