#pragma once

#include "generator/campaign/CampaignGenerator.h"

// Edits that add generated levels to a project. A new fitted level repeats no board and no title of the
// project. Each function returns an error if cancelled.
namespace runegrid::inline generator {

/// Adds a campaign level at each unused number in `numbers` (strictly increasing). Skips the slots that
/// `project` already contains under another number.
Result<Project> addCampaignLevels(Project project, std::span<const int> numbers,
                                  const TaskContext& work = {});

/// Inserts a level after level `number`, in the same chapter and with the role LevelRole::Normal. Beside a
/// fitted level it is planned, and follows the curve; otherwise it is another draw of that level's recipe.
Result<Project> insertLevelAfter(Project project, int number, const TaskContext& work = {});

/// Inserts `chapter` at `index`, and generates its levels unless `project` has no levels.
Result<Project> addChapter(Project project, int index, const Chapter& chapter, const TaskContext& work = {});

/// Sets the number of slots of the chapter `chapterId`; its finale stays last. If it has levels, generates
/// those of new slots, and deletes those of removed slots unless they are locked, approved or not planned.
Result<Project> resizeChapter(Project project, const std::string& chapterId, int levelCount,
                              const TaskContext& work = {});

} // namespace runegrid::inline generator
