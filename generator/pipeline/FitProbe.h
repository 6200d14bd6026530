#pragma once

#include "generator/pipeline/LevelGenerator.h"

#include <limits>

namespace runegrid::inline generator {

struct FitProbe {
    /// The level that generateLevel() returns for the recipe, if the probe met the target.
    std::optional<Level> level;
    /// Otherwise, the seconds by which the probe missed the target; the maximum if nothing was fitted.
    int missSeconds = std::numeric_limits<int>::max();
};

/// Runs `recipe` only until its first attempt is fitted, for callers that have other recipes to try. `recipe`
/// must have a target, and no pins, bans or table seed.
FitProbe probeFit(const Recipe& recipe, const Library& library, const std::stop_token& stop);

} // namespace runegrid::inline generator
