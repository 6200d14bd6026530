#pragma once

#include "model/project/Project.h"

#include <set>

// Pure edits on a project's levels. A failed edit changes nothing, and no edit modifies the board of another
// level.
namespace runegrid::inline model {

using LevelIds = std::set<std::string>;

/// Returns null if there is no such level.
const NumberedLevel* findLevel(const Project& project, std::string_view id);
const NumberedLevel* findLevel(const Project& project, int number);
/// Returns the IDs of the levels numbered `first` to `last`.
LevelIds getIdsInRange(const Project& project, int first, int last);
/// One past the highest number in use.
int getNextLevelNumber(const Project& project);

/// Returns the ID derived from `salt`. IDs are derived from content rather than a counter, so that branches
/// can be merged.
std::string makeLevelId(std::uint64_t salt);
/// Returns an ID for `level` that `project` does not use yet.
std::string generateLevelId(const Project& project, const Level& level);

/// Returns `entry` with its level replaced. A changed board resets the approval; text that the generator did
/// not write is preserved, and so are the tutorial and the game's own symbols and keys unless `level` has its
/// own.
ProjectLevel replaceEntryLevel(ProjectLevel entry, Level level, Origin origin);

/// Stores `level` under `number`, using replaceEntryLevel() if the number is in use, and returns its ID.
/// Fails if the existing level is locked.
Result<std::string> putLevel(Project& project, int number, Level level, Origin origin);
/// Stores complete entries under their numbers, replacing existing levels even if locked. An ID that is
/// empty, or in use under another number, is replaced.
Result<> putEntries(Project& project, const std::vector<NumberedLevel>& entries);

/// Increments the numbers of the levels from `number` up to the next gap, inserts `level` and returns its ID.
Result<std::string> insertLevel(Project& project, int number, Level level, Origin origin);
/// Like insertLevel(), for complete entries. An ID that is empty or in use is replaced.
Result<> insertEntries(Project& project, int number, std::vector<ProjectLevel> entries);
/// Inserts an unlocked, unapproved copy after each level, and returns the IDs of the copies.
Result<LevelIds> duplicateLevels(Project& project, const LevelIds& ids);
/// Moves the levels, in their order, to just before the one that is now numbered `before` or higher.
/// The set of numbers in use stays the same. A level joins the chapter that surrounds its new position.
void moveLevels(Project& project, const LevelIds& ids, int before);
/// Renumbers the following levels, up to the next gap, so that they stay consecutive.
void deleteLevels(Project& project, const LevelIds& ids);

void lockLevels(Project& project, const LevelIds& ids, bool locked);
void approveLevels(Project& project, const LevelIds& ids, bool approved);
void setLevelNotes(Project& project, const std::string& id, const std::string& notes);
/// Fails on a locked level and on an empty title.
Result<> retitleLevel(Project& project, const std::string& id, const std::string& title,
                      const std::string& subtitle);
Result<> retitleLevel(const Localization& localization, NumberedLevel& level, const std::string& title,
                      const std::string& subtitle);

/// Applies `edit(ProjectLevel&)` to each of the levels.
template <typename Edit>
void editLevels(Project& project, const LevelIds& ids, const Edit& edit)
{
    for (NumberedLevel& level : project.levels) {
        if (ids.contains(level.entry->id))
            level.entry = level.entry.withEdit(edit);
    }
}

} // namespace runegrid::inline model
