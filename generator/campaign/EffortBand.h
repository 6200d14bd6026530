#pragma once

#include "model/project/Library.h"
#include "model/puzzle/Recipe.h"

#include <stop_token>

namespace runegrid::inline generator {

/// The range of targets, in seconds, that a group can reach within its clue shares.
struct EffortBand {
    int minimum = 1;
    int maximum = 1;

    int clamp(int seconds) const;
    /// Maps `seconds` to 0 at `minimum` and 1000 at `maximum`, about linearly in the clue count.
    Permille computeProgress(int seconds) const;
    bool operator==(const EffortBand&) const = default;
};

/// Returns the band for the group, the rules, the patterns and the tier cap of `recipe`. Its ends derive from
/// the median effort of sample levels with fixed seeds, at the baseline and at the minimum clue share.
/// Results are cached for the process. Thread-safe. The result is meaningless after a stop request.
EffortBand measureEffortBand(const Recipe& recipe, const Library& library, const std::stop_token& stop = {});

} // namespace runegrid::inline generator
