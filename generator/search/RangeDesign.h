#pragma once

#include "generator/concurrency/Parallel.h"
#include "generator/concurrency/SearchStatus.h"
#include "model/project/Project.h"

namespace runegrid::inline generator {

/// The change that would make one level of a project satisfy its requirements.
struct LevelRedesign {
    int number = 1;
    Immutable<ProjectLevel> before;
    /// Empty if the level is locked, or no board satisfies its requirements.
    std::optional<Level> after;
    /// Describes the change, or why there is none.
    std::string note;
    /// Set if `after` comes from regenerating, which keeps the level's origin.
    std::optional<Immutable<ProjectLevel>> regeneratedEntry = {};
};

/// Returns a redesign for each level in `levelNumbers` that violates a hard requirement or can be improved
/// according to its preferences. A level without preferences changes as little as possible. After a stop
/// request, returns the redesigns completed so far.
std::vector<LevelRedesign> redesignLevels(const Project& project, const std::vector<int>& levelNumbers,
                                          const TaskContext& work = {});

/// Skips each level that has changed since its redesign was computed. Returns the number of levels changed.
int applyRedesigns(Project& project, const std::vector<LevelRedesign>& redesigns);

} // namespace runegrid::inline generator
