#include "generator/validation/StaleEffort.h"

#include "generator/difficulty/Effort.h"
#include "model/project/ProjectEdits.h"
#include "model/puzzle/BoardHash.h"

#include <algorithm>
#include <utility>

namespace runegrid::inline generator {

std::vector<StaleEffort> findStaleEfforts(std::span<const NumberedLevel> levels,
                                          std::span<const LevelValidationError> errors,
                                          const PlayerProfile& profile, const TaskContext& work)
{
    constexpr std::int64_t levelsPerChunk = 16;
    const auto measureChunk = [&](std::int64_t first, std::int64_t end) {
        std::vector<StaleEffort> stale;
        for (auto index = static_cast<std::size_t>(first); std::cmp_less(index, end); ++index) {
            if (std::ranges::binary_search(errors, levels[index].number, {}, &LevelValidationError::number))
                continue;
            const Level& level = levels[index].entry->level;
            if (const int measuredEffort = computeEffort(level, profile, work.stop);
                measuredEffort != level.effort)
                stale.push_back({index, measuredEffort});
        }
        return stale;
    };
    std::vector<StaleEffort> allStale;
    parallelFor(std::ssize(levels), levelsPerChunk, work, measureChunk,
                [&](const std::vector<StaleEffort>& stale) {
                    allStale.insert(allStale.end(), stale.begin(), stale.end());
                    return true;
                });
    return allStale;
}

void remeasureEfforts(Project& project, const TaskContext& work)
{
    const std::vector<StaleEffort> allStale =
        findStaleEfforts(project.levels, {}, project.library->players.selectedProfile(), work);
    if (work.stop.stop_requested())
        return;
    for (const StaleEffort& stale : allStale) {
        Immutable<ProjectLevel>& entry = project.levels[stale.index].entry;
        entry = entry.withEdit([&](ProjectLevel& copy) { copy.level.effort = stale.measuredEffort; });
    }
}

void measureImportedEfforts(const Project& project, Project& imported, const TaskContext& work)
{
    Project unmeasured;
    unmeasured.library = project.library;
    for (NumberedLevel& level : imported.levels) {
        const NumberedLevel* existing = findLevel(project, level.number);
        if (existing == nullptr || !haveSameBoard(existing->entry->level, level.entry->level))
            unmeasured.levels.push_back(level);
        else if (const int effort = existing->entry->level.effort; effort != level.entry->level.effort)
            level.entry = level.entry.withEdit([&](ProjectLevel& entry) { entry.level.effort = effort; });
    }
    remeasureEfforts(unmeasured, work);
    for (const NumberedLevel& level : unmeasured.levels)
        std::ranges::lower_bound(imported.levels, level.number, {}, &NumberedLevel::number)->entry =
            level.entry;
}

} // namespace runegrid::inline generator
