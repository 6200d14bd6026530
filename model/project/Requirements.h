#pragma once

#include "model/puzzle/Quality.h"
#include "model/puzzle/Technique.h"

#include <map>
#include <optional>

namespace runegrid::inline model {

/// An inclusive range; either bound may be unset.
struct Bounds {
    std::optional<int> minimum;
    std::optional<int> maximum;

    bool contains(int value) const
    {
        return value >= minimum.value_or(value) && value <= maximum.value_or(value);
    }
    bool operator==(const Bounds&) const = default;
};

enum class Preference : std::uint8_t { FewestClues, HighestFidelity, EffortNearTarget, UnlikeNeighbors };

constexpr auto getEnumNames(Preference)
{
    return makeEnumNames("preference", "fewest-clues", "highest-fidelity", "effort-near-target",
                         "unlike-neighbours");
}

/// The hard requirements and the preferences for a level. Pins and bans are added to those of the recipe.
struct Requirements {
    /// The clue count is QualityCount::Clues.
    std::map<QualityCount, Bounds> quality;
    std::optional<Tier> tier;
    /// In seconds.
    Bounds effort;
    std::optional<Symmetry> symmetry;
    TechniqueSet mustUse;
    TechniqueSet mustNotUse;
    std::optional<Cell> firstMove;
    CellSet pins;
    CellSet bans;
    /// Most important first.
    std::vector<Preference> preferences;
    /// In percent, for `measuredPattern` or, if it is unset, for all of the level's patterns together.
    Bounds patternShare;
    Bounds timeSaved;
    std::optional<Technique> measuredPattern;

    bool operator==(const Requirements&) const = default;
};

/// Requirements on the levels numbered `first` to `last`.
struct RangeRequirements {
    int first = 1;
    int last = 1;
    Requirements requirements;

    bool operator==(const RangeRequirements&) const = default;
};

} // namespace runegrid::inline model
