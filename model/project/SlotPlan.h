#pragma once

#include "model/project/Project.h"

// What a campaign's chapters specify for each slot, before a group and a template are selected. Every
// function requires at least one chapter. A planned number is a slot's 1-based index among the slots of all
// chapters.
namespace runegrid::inline model {

/// The size of the seed range reserved for each slot's variants, redraws and attempts.
constexpr std::uint64_t seedsPerSlot = 1'000'000;
/// The ID of the only chapter of a version 1 project.
constexpr std::string_view mainChapterId = "main";

/// Return null, or nullopt, if there is no such chapter.
const Chapter* findChapter(const Campaign& campaign, std::string_view id);
Chapter* findChapter(Campaign& campaign, std::string_view id);
std::optional<int> findChapterIndex(const Campaign& campaign, std::string_view id);

LevelSlot findSlot(const Campaign& campaign, int plannedNumber);
/// The chapter of `slot` must exist.
int computePlannedNumber(const Campaign& campaign, const LevelSlot& slot);
/// Returns the slot of `level` or, if it has none in `campaign`, the slot for its number.
LevelSlot resolveSlot(const Campaign& campaign, const NumberedLevel& level);
/// Returns the first seed of the range of `slot`. It does not depend on the other chapters.
std::uint64_t computeSlotSeed(const Campaign& campaign, const LevelSlot& slot);

struct SlotPlan {
    const Chapter* chapter = nullptr;
    LevelRole role = LevelRole::Normal;
    /// In seconds, before it is clamped to what a group can reach.
    int targetEffort = 0;
    bool isFitted = true;
    /// The patterns that the player knows, including `lesson`.
    TechniqueSet patterns;
    std::optional<Technique> lesson;
    /// The pattern of a recent lesson, which this level should invite again.
    std::optional<Technique> revisitedPattern;
};

/// The chapter of `slot` must exist. The result points into `campaign`.
SlotPlan planSlot(const Campaign& campaign, const LevelSlot& slot, const LevelOverrides& overrides = {});

/// Returns the seconds that `campaign` specifies for `level`, before clamping.
int computeTargetEffort(const Campaign& campaign, const NumberedLevel& level);

/// Returns whether `effort` differs from `target` by at most `percent` of `target`.
constexpr bool isWithinPercent(std::int64_t effort, std::int64_t target, int percent)
{
    return 100 * (effort < target ? target - effort : effort - target) <= percent * target;
}

} // namespace runegrid::inline model
