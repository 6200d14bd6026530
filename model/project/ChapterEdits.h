#pragma once

#include "model/project/ProjectEdits.h"

#include <map>
#include <span>

// Queries and pure edits on a project's chapters. None changes a board: the affected levels become out of
// date.
namespace runegrid::inline model {

/// Establishes that every level is in a chapter, that each chapter's levels are contiguous and in the
/// chapters' order, and that dates are consecutive. The levels in `movedIds` adapt to their neighbors. Call
/// it after any change to Campaign::chapters; the level edits call it themselves.
void assignChapters(Project& project, const LevelIds& movedIds = {});

/// Returns the levels of the chapter `chapterId`.
std::span<const NumberedLevel> getChapterLevels(const Project& project, std::string_view chapterId);
/// Finds a chapter by its ID or, ignoring case, by its name. The error lists the names.
Result<const Chapter*> findChapterByName(const Campaign& campaign, std::string_view name);
/// Returns the slot that matches the present position of `level` in its chapter.
LevelSlot findSlotAtPosition(const Project& project, const NumberedLevel& level);
/// Returns a variant of the slot of `level` that no level of `project` has.
LevelSlot makeSlotVariant(const Project& project, const NumberedLevel& level);
/// Returns the sum of the efforts of `levels`, in seconds.
std::int64_t computePlayingTime(std::span<const NumberedLevel> levels);

/// Makes `rules` the rules of every chapter.
void setCampaignRules(Campaign& campaign, Rules rules);

/// Returns a chapter with a new ID that continues from `previous`: the same groups and rules, and a ramp with
/// breathers and a finale.
Chapter makeNextChapter(const Campaign& campaign, const Chapter& previous);
/// Returns a chapter of four weeks of daily puzzles from `startDate`, which get longer from Monday to Sunday.
Chapter makeDailyChapter(const Campaign& campaign, const Chapter& previous, const std::string& startDate);
/// Deletes the chapter and its unlocked levels; its locked levels join a neighbor. Fails on the only chapter.
Result<> removeChapter(Project& project, std::string_view chapterId);
/// Exchanges the chapter at `index` with the next one, together with their levels.
void swapChapters(Project& project, int index);
/// Starts a new chapter at the level `levelId`. Fails if that level starts a chapter already.
Result<> splitChapter(Project& project, std::string_view levelId);

/// Applies `edit` to the overrides of each unlocked level in `ids`. A level from a chosen recipe becomes
/// planned if a setting other than its role or target changes.
void editLevelOverrides(Project& project, const LevelIds& ids,
                        const std::function<void(LevelOverrides&)>& edit);
/// Sets targets that run linearly from `first` to `last` seconds over the levels in `ids`. Every
/// `breatherInterval`th level becomes a breather, and the last one a finale if `hasFinale` is set.
void applyRhythm(Project& project, const LevelIds& ids, int first, int last, int breatherInterval,
                 bool hasFinale);
/// `targets` maps level numbers to seconds. Fails, changing nothing, on a number that `project` lacks.
Result<> setLevelTargets(Project& project, const std::map<int, int>& targets);

} // namespace runegrid::inline model
