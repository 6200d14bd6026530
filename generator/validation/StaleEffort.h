#pragma once

#include "generator/validation/LevelValidation.h"

namespace runegrid::inline generator {

/// A fair level whose stored effort differs from the computed effort, e.g. after its clues were edited as
/// text.
struct StaleEffort {
    /// Index into the `levels` argument of findStaleEfforts().
    std::size_t index = 0;
    int measuredEffort = 0;
};

/// Solves, in parallel, every level that is not in `errors` from checkLevels(). Results are in level order.
std::vector<StaleEffort> findStaleEfforts(std::span<const NumberedLevel> levels,
                                          std::span<const LevelValidationError> errors,
                                          const PlayerProfile& profile, const TaskContext& work = {});

/// Stores the effort of every level of `project` under its selected profile. Changes nothing if cancelled.
void remeasureEfforts(Project& project, const TaskContext& work = {});
/// Measures the levels of `imported` under the profile of `project`, because a file's efforts may refer to
/// another one. A board that `project` has under the same number takes its effort from there.
void measureImportedEfforts(const Project& project, Project& imported, const TaskContext& work = {});

} // namespace runegrid::inline generator
