#pragma once

#include "model/project/Artwork.h"
#include "model/project/Campaign.h"
#include "model/project/Immutable.h"
#include "model/project/Library.h"
#include "model/project/Release.h"
#include "model/project/Requirements.h"
#include "model/project/Translations.h"
#include "model/puzzle/Level.h"

namespace runegrid::inline model {

constexpr int maxProjectLevels = 20'000;

/// The source of a level's board, which determines how regeneration treats it.
enum class Origin : std::uint8_t {
    /// The campaign planned the recipe; regeneration plans it again.
    Planned,
    /// The designer chose the recipe; regeneration runs it again.
    Chosen,
    /// No recipe reproduces the board (edited, imported or found by search), so regeneration skips it.
    Handmade,
};

constexpr auto getEnumNames(Origin)
{
    return makeEnumNames("origin", "planned", "chosen", "handmade");
}

/// A level stored in a project. The level number is stored separately, so that moving a level does not modify
/// it.
struct ProjectLevel {
    /// Stable through every edit.
    std::string id;
    Level level;
    Origin origin = Origin::Planned;
    bool locked = false;
    bool approved = false;
    /// The designer edited the title or the subtitle, so regeneration preserves both. Even if it is false,
    /// text that the generator did not write is preserved.
    bool customText = false;
    /// Private: excluded from every export.
    std::string notes;
    Requirements requirements;
    /// The ID in the file if another level has it too, as after a merge of two reorderings; otherwise empty.
    /// While it is set, `id` is a substitute that is unique in the project and is never saved.
    std::string conflictingId = {};
    LevelPlacement placement = {};
    /// May belong to another chapter than `placement` if the level was moved.
    LevelSlot slot = {};
    LevelOverrides overrides = {};
    /// Sorted by language and key. Read them through resolveTranslation(), which also finds shared phrases.
    std::vector<LevelTranslation> translations = {};

    bool operator==(const ProjectLevel&) const = default;
};

struct NumberedLevel {
    int number = 1;
    Immutable<ProjectLevel> entry;

    bool operator==(const NumberedLevel&) const = default;
};

enum class EffortUnit : std::uint8_t {
    Seconds,
    /// The unitless score in files of release 0.1.0, until migrateEfforts() converts it.
    Score,
};

constexpr auto getEnumNames(EffortUnit)
{
    return makeEnumNames("effort unit", "seconds", "score");
}

/// The content of a .runegrid file.
struct Project {
    Campaign campaign;
    Immutable<Library> library;
    std::vector<RangeRequirements> rangeRequirements;
    /// The order in which the campaign is intended to teach techniques; may be empty.
    std::vector<Technique> teachingOrder;
    /// Sorted by increasing number. There may be gaps, as in a list of overrides.
    std::vector<NumberedLevel> levels;
    /// The top-level keys of imported packs, which exported packs repeat.
    CustomKeys customKeys = {};
    /// Applies to the levels, the requirements and the curve.
    EffortUnit effortUnit = EffortUnit::Seconds;
    Immutable<Artwork> artwork = {};
    Immutable<Localization> localization = {};
    std::vector<ExportPreset> exportPresets = {};
    Immutable<Release> shipped = {};

    bool operator==(const Project&) const = default;
};

} // namespace runegrid::inline model
