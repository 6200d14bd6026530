#pragma once

#include "model/puzzle/CellSet.h"
#include "model/puzzle/Technique.h"

#include <optional>

namespace runegrid::inline model {

/// The number of clues that a recipe requests.
struct ClueRequest {
    enum class Kind : std::uint8_t {
        /// The target is computed from the phase and the progress.
        FromPhase,
        Exactly,
        /// Prunes until no single clue can be removed. Ignores the quality thresholds.
        Minimal,
    };

    Kind kind = Kind::FromPhase;
    /// Used by Kind::Exactly.
    int count = 0;

    bool operator==(const ClueRequest&) const = default;
};

/// Together with a Library, fully determines a level.
struct Recipe {
    std::string group = "C4";
    std::string templateName = "identityHeavy";
    Phase phase = Phase::Reinforce;
    std::string shape = "none";
    std::uint64_t seed = 1;
    /// If set, seeds the table and the runes, so that `seed` varies only the clues.
    std::optional<std::uint64_t> tableSeed;

    Rules rules = Rules::Latin;
    /// The exact tier required; if unset, any tier that the phase allows.
    std::optional<Tier> tier;
    ClueRequest clues;
    /// Overrides the template's symmetry.
    std::optional<Symmetry> symmetry;
    bool hideIdentity = false;
    CellSet pins;
    CellSet bans;

    /// From the campaign's curve; if unset, the phase's default is used.
    std::optional<Permille> progress;
    /// The 1-based index among the campaign's levels with the same group; 0 outside a campaign.
    int ordinal = 0;
    /// The members of patternTechniques that the player has been taught. See getLevelPatterns().
    TechniqueSet patterns;
    /// The pattern that the level teaches. It replaces the template's signature.
    std::optional<Technique> lesson;
    /// The hardest tier that the level may need. The phases before Phase::Expand still allow only singles.
    std::optional<Tier> tierCap;
    /// The predicted solving time that the fit stage aims at, in seconds; 0 skips that stage.
    int targetEffort = 0;
    /// The campaign requested a time that the group cannot reach, and `targetEffort` is the nearest that it
    /// can.
    bool isTargetClamped = false;
    /// Selects the title and the subtitle, and is unique in a project. If 0, the seed selects them.
    int titleIndex = 0;

    bool operator==(const Recipe&) const = default;
};

} // namespace runegrid::inline model
