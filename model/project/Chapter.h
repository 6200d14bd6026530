#pragma once

#include "model/puzzle/Technique.h"

#include <optional>

namespace runegrid::inline model {

constexpr int maxChapterCount = 1000;
/// One day, in seconds.
constexpr int maxTargetEffort = 86'400;
constexpr int maxRhythmPercent = 1000;

enum class LevelRole : std::uint8_t { Normal, Lesson, Breather, Finale };

constexpr auto getEnumNames(LevelRole)
{
    return makeEnumNames("role", "normal", "lesson", "breather", "finale");
}

/// The groups of the slots from `first` until the next range starts.
struct GroupRange {
    int first = 1;
    std::vector<std::string> groups;

    bool operator==(const GroupRange&) const = default;
};

/// A control point of a chapter's target curve.
struct TargetPoint {
    int slot = 1;
    int seconds = 60;

    bool operator==(const TargetPoint&) const = default;
};

/// The settings of a run of levels. A slot is the 1-based index of a level in the chapter's plan.
struct Chapter {
    /// Stable through every edit.
    std::string id;
    std::string name;
    /// The number of slots. The last chapter of a campaign continues beyond it.
    int levelCount = 12;
    std::vector<GroupRange> schedule;
    /// If true, a level takes any group of its range that can reach its target, instead of the next in turn.
    bool usesGroupPool = false;
    /// If empty, the campaign's templates for the level's phase are used.
    std::vector<std::string> templates;
    /// If unset, the campaign's rules are used.
    std::optional<Rules> rules;
    std::optional<Tier> tierCap;
    /// The patterns that the chapter teaches, in order.
    std::vector<Technique> lessons;
    /// Under assisted rules, the interval between the slots that need a pattern; 0 for none.
    int patternInterval = 0;

    /// If false, clue counts follow the campaign's progress curve, and `curve` is only compared with.
    bool fitsEffort = true;
    /// Sorted by slot, interpolated linearly, and constant beyond its ends. Never empty.
    std::vector<TargetPoint> curve{{}};
    /// 0 for no breathers.
    int breatherInterval = 0;
    bool hasFinale = false;
    /// Percentages of the curve that the slots cycle through. In a dated chapter, seven are Monday to Sunday.
    std::vector<int> rhythm;
    /// YYYY-MM-DD, or empty. Each level of a dated chapter belongs to one day.
    std::string startDate;

    bool operator==(const Chapter&) const = default;
};

/// Identifies the plan of a level. Inserting, deleting and moving levels changes no slot.
struct LevelSlot {
    std::string chapterId;
    /// 0 if the level has no slot.
    int index = 0;
    /// Positive for a level that was inserted beside the slot's own level.
    int variant = 0;

    bool operator==(const LevelSlot&) const = default;
};

/// Replaces the chapter's settings for one level. An empty or unset member replaces nothing.
struct LevelOverrides {
    std::vector<std::string> groups;
    bool usesGroupPool = false;
    std::vector<std::string> templates;
    std::optional<Rules> rules;
    std::optional<Tier> tierCap;
    /// Known in addition to the patterns taught so far. A lesson teaches the first.
    TechniqueSet patterns;
    std::optional<LevelRole> role;
    std::optional<int> targetEffort;

    bool operator==(const LevelOverrides&) const = default;
};

/// The position of a level in the campaign, as a pack exports it.
struct LevelPlacement {
    std::string chapterId;
    LevelRole role = LevelRole::Normal;
    /// YYYY-MM-DD in a dated chapter, otherwise empty.
    std::string date;

    bool operator==(const LevelPlacement&) const = default;
};

} // namespace runegrid::inline model
