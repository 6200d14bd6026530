#pragma once

#include "generator/campaign/CampaignGenerator.h"
#include "model/project/ProjectEdits.h"

namespace runegrid::inline generator {

/// What regenerating does to one level.
struct LevelChange {
    int number = 1;
    Immutable<ProjectLevel> before;
    Immutable<ProjectLevel> after;

    /// Whether the change is visible to players. If false, only the recipe or a statistic differs.
    bool isVisible() const;
};

/// A level whose recipe now fails. Its board is unchanged.
struct FailedLevel {
    int number = 1;
    std::string reason;
};

/// The changes that regenerating a project would make. Each list is sorted by level number.
struct Impact {
    std::vector<LevelChange> changes;
    std::vector<FailedLevel> failedLevels;
    int lockedCount = 0;
    int handmadeCount = 0;
};

/// Regenerates every level that is neither locked nor handmade with the project's settings and templates:
/// planned levels from their slots, which preserves the designer's order, and chosen levels from their own
/// recipes with the targets of their slots. Returns an error if cancelled.
Result<Impact> computeRegenerationImpact(const Project& project, const TaskContext& work = {});

/// Overload for `levels`, a subset of those of `project` sorted by number. matchesSettings() must be true for
/// `generator` and `project`.
Result<Impact> computeRegenerationImpact(const Project& project, std::span<const NumberedLevel> levels,
                                         const CampaignGenerator& generator, const TaskContext& work = {});

/// Replaces each unlocked level in `ids`, whatever its origin, with the level for its position in its
/// chapter.
Result<Impact> computeReplanImpact(const Project& project, const LevelIds& ids, const TaskContext& work = {});

/// Skips a change if the project's level no longer equals LevelChange::before.
void applyChanges(Project& project, std::span<const LevelChange> changes);

} // namespace runegrid::inline generator
