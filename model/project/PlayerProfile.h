#pragma once

#include "model/puzzle/Technique.h"

namespace runegrid::inline model {

constexpr Permille minRateMultiplier = 10;
constexpr Permille maxRateMultiplier = 100'000;
constexpr int maxEntryMilliseconds = 60'000;

/// The speed of a simulated player. The defaults are those of Skill::Regular.
struct PlayerProfile {
    constexpr PlayerProfile() : PlayerProfile(1000, 2200) {}
    constexpr PlayerProfile(Permille multiplier, int entryMilliseconds) : entryMilliseconds(entryMilliseconds)
    {
        rateMultipliers.values.fill(multiplier);
    }

    /// Scales each technique's base discovery rate. From minRateMultiplier to maxRateMultiplier.
    EnumArray<Technique, Permille> rateMultipliers;
    /// The time to enter a move once it is found.
    int entryMilliseconds;

    bool operator==(const PlayerProfile&) const = default;
};

enum class Skill : std::uint8_t { Novice, Regular, Expert };

constexpr auto getEnumNames(Skill)
{
    return makeEnumNames("profile", "novice", "regular", "expert");
}

/// A project's profiles, and the one that its efforts refer to.
struct PlayerProfiles {
    EnumArray<Skill, PlayerProfile> bySkill{
        {PlayerProfile(500, 3300), PlayerProfile(), PlayerProfile(2000, 1300)}};
    Skill selected = Skill::Regular;

    const PlayerProfile& selectedProfile() const { return bySkill[selected]; }
    bool operator==(const PlayerProfiles&) const = default;
};

} // namespace runegrid::inline model
