#include "generator/validation/ProjectLoader.h"

#include "generator/validation/StaleEffort.h"
#include "model/base/Limits.h"
#include "model/formats/ProjectFormat.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace runegrid::inline generator {
namespace {

/// Seconds per score point at the start and at the peak of the default campaign of release 0.1.0. The score
/// was divided by the order, so the ratio grows with the board.
constexpr int defaultStartRatio = 5;
constexpr int defaultPeakRatio = 21;

struct RemeasuredLevel {
    int number = 1;
    int score = 0;
    int seconds = 0;
};

/// Converts `score` by the median ratio of `levels`, or by `defaultRatio` if they have no score.
int convertScore(int score, std::span<const RemeasuredLevel> levels, int defaultRatio)
{
    std::vector<double> ratios;
    for (const RemeasuredLevel& level : levels) {
        if (level.score > 0)
            ratios.push_back(static_cast<double>(level.seconds) / level.score);
    }
    std::ranges::sort(ratios);
    const double seconds = score * (ratios.empty() ? defaultRatio : ratios[ratios.size() / 2]);
    return static_cast<int>(std::lround(std::min<double>(seconds, maxStoredEffort)));
}

/// `levels` are those that `bounds` applies to.
Bounds convertBounds(const Bounds& bounds, std::span<const RemeasuredLevel> levels)
{
    Bounds converted = bounds;
    for (std::optional<int>* bound : {&converted.minimum, &converted.maximum}) {
        if (*bound)
            *bound = convertScore(**bound, levels, (defaultStartRatio + defaultPeakRatio) / 2);
    }
    for (const RemeasuredLevel& level : levels) {
        if (bounds.minimum && bounds.contains(level.score))
            converted.minimum = std::min(*converted.minimum, level.seconds);
        if (bounds.maximum && bounds.contains(level.score))
            converted.maximum = std::max(*converted.maximum, level.seconds);
    }
    return converted;
}

/// Scales each point of the curve by the levels near it, and its score by the default ratio if there are
/// none.
void convertCurve(Chapter& chapter, std::span<const RemeasuredLevel> levels)
{
    const auto [lowest, highest] = std::ranges::minmax(chapter.curve, {}, &TargetPoint::seconds);
    const std::int64_t scoreSpan = std::max(1, highest.seconds - lowest.seconds);
    for (TargetPoint& point : chapter.curve) {
        const int radius = 2 + point.slot / 4;
        const auto first =
            std::ranges::lower_bound(levels, point.slot - radius, {}, &RemeasuredLevel::number);
        const auto end = std::ranges::upper_bound(levels, point.slot + radius, {}, &RemeasuredLevel::number);
        const auto defaultRatio =
            static_cast<int>(defaultStartRatio + std::int64_t{defaultPeakRatio - defaultStartRatio} *
                                                     (point.seconds - lowest.seconds) / scoreSpan);
        point.seconds =
            std::clamp(convertScore(point.seconds, {first, end}, defaultRatio), 1, maxTargetEffort);
    }
}

} // namespace

void migrateEfforts(Project& project)
{
    if (std::exchange(project.effortUnit, EffortUnit::Seconds) == EffortUnit::Seconds)
        return;
    const std::vector<NumberedLevel> scoredLevels = project.levels;
    remeasureEfforts(project);
    std::vector<RemeasuredLevel> levels;
    levels.reserve(scoredLevels.size());
    for (std::size_t index = 0; index < scoredLevels.size(); ++index) {
        auto& [number, entry] = project.levels[index];
        levels.push_back({number, scoredLevels[index].entry->level.effort, entry->level.effort});
        if (const Bounds bounds = entry->requirements.effort; bounds != Bounds())
            entry = entry.withEdit([&](ProjectLevel& copy) {
                copy.requirements.effort = convertBounds(bounds, {&levels.back(), 1});
            });
    }
    for (RangeRequirements& range : project.rangeRequirements) {
        const auto first = std::ranges::lower_bound(levels, range.first, {}, &RemeasuredLevel::number);
        const auto end =
            std::ranges::upper_bound(first, levels.end(), range.last, {}, &RemeasuredLevel::number);
        range.requirements.effort = convertBounds(range.requirements.effort, {first, end});
    }
    for (Chapter& chapter : project.campaign.chapters)
        convertCurve(chapter, levels);
}

Result<Project> loadProject(std::string_view bytes)
{
    Result<Project> project = readProject(bytes);
    if (project)
        migrateEfforts(*project);
    return project;
}

Result<Project> loadProjectOrPack(std::string_view bytes)
{
    Result<Project> project = readProjectOrPack(bytes);
    if (!project)
        return project;
    // The campaign of a pack is not from the file, so it is in seconds already.
    const Campaign campaign = project->campaign;
    migrateEfforts(*project);
    if (isPack(bytes))
        project->campaign = campaign;
    return project;
}

} // namespace runegrid::inline generator
