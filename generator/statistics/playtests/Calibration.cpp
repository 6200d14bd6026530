#include "generator/statistics/playtests/Calibration.h"

#include "generator/concurrency/Parallel.h"
#include "generator/difficulty/Effort.h"
#include "generator/statistics/playtests/Median.h"
#include "generator/statistics/playtests/ProfileFit.h"
#include "generator/validation/StaleEffort.h"

#include <cmath>

namespace runegrid::inline generator {
namespace {

constexpr int maxFoldCount = 4;
constexpr int noFold = -1;

struct ObservedLevel {
    const Level* level = nullptr;
    LevelObservations observations;
    /// The cross-validation fold that leaves this level out. noFold if it has no measured time.
    int fold = noFold;
};

/// Returns the measured time of `observed` over the time that `profile` predicts.
double computeTimeRatio(const ObservedLevel& observed, const PlayerProfile& profile,
                        const std::stop_token& stop)
{
    const Simulation simulation =
        simulatePlayer(observed.level->board, makePlayer(observed.level->recipe, profile), {.stop = stop});
    return observed.observations.measuredSeconds.value_or(1) * 1000 /
           static_cast<double>(std::max<std::int64_t>(1, simulation.meanMilliseconds));
}

/// Fits the levels outside `excludedFold`. The moves determine the relative rates. The levels' median times
/// then correct the overall speed, which also covers logs without events.
PlayerProfile fitWithoutFold(const std::vector<ObservedLevel>& levels, int excludedFold,
                             std::size_t testerCount, const PlayerProfile& prior, const std::stop_token& stop)
{
    constexpr double priorLevelCount = 1;
    std::vector<const LevelObservations*> observations;
    for (const ObservedLevel& observed : levels) {
        if (observed.fold != excludedFold)
            observations.push_back(&observed.observations);
    }
    const PlayerProfile profile = fitProfile(observations, testerCount, prior, stop);
    std::vector<double> ratios;
    for (const ObservedLevel& observed : levels) {
        if (observed.fold != excludedFold && observed.fold != noFold)
            ratios.push_back(computeTimeRatio(observed, profile, stop));
    }
    const auto levelCount = static_cast<double>(ratios.size());
    return scaleProfileTimes(profile, std::pow(computeMedian(std::move(ratios)).value_or(1),
                                               levelCount / (levelCount + priorLevelCount)));
}

} // namespace

Result<Calibration> calibrateProfile(const PlaytestReport& report, const PlayerProfiles& players,
                                     const TaskContext& work)
{
    const PlayerProfile prior = PlayerProfiles().bySkill[players.selected];
    Calibration calibration{players.selectedProfile(), 0, {}, {}};
    std::vector<ObservedLevel> levels;
    levels.reserve(report.levels.size());
    const auto observeLevel = [&](std::int64_t index, std::int64_t) {
        const LevelPlaytests& playtests = report.levels[index];
        return ObservedLevel{&playtests.level.entry->level, observeMoves(playtests, prior, work.stop)};
    };
    const auto addLevel = [&](ObservedLevel observed) {
        if (observed.observations.measuredSeconds)
            observed.fold = calibration.levelCount++ % maxFoldCount;
        levels.push_back(std::move(observed));
        return true;
    };
    if (!parallelFor(std::ssize(report.levels), 1, work.makeSubtask(0, 500, 1000), observeLevel, addLevel))
        return makeCancelledError();
    if (calibration.levelCount < minCalibrationLevelCount)
        return calibration;

    // The last fit has the index of no fold, so it uses all levels.
    const int foldCount = std::min(maxFoldCount, calibration.levelCount);
    std::vector<PlayerProfile> profiles;
    parallelFor(
        foldCount + 1, 1, work.makeSubtask(500, 500, 1000),
        [&](std::int64_t fold, std::int64_t) {
            return fitWithoutFold(levels, static_cast<int>(fold), report.testers.size(), prior, work.stop);
        },
        [&](const PlayerProfile& profile) {
            profiles.push_back(profile);
            return true;
        });
    std::vector<double> errorsBefore;
    std::vector<double> errorsAfter;
    for (const ObservedLevel& observed : levels) {
        if (work.stop.stop_requested())
            return makeCancelledError();
        if (observed.fold == noFold)
            continue;
        errorsBefore.push_back(
            std::abs(1 / computeTimeRatio(observed, players.selectedProfile(), work.stop) - 1));
        errorsAfter.push_back(
            std::abs(1 / computeTimeRatio(observed, profiles[observed.fold], work.stop) - 1));
    }
    calibration.profile = profiles.back();
    calibration.errorBefore = computeMedian(std::move(errorsBefore));
    calibration.errorAfter = computeMedian(std::move(errorsAfter));
    calibration.isImprovement =
        calibration.errorAfter < calibration.errorBefore && calibration.profile != players.selectedProfile();
    return calibration;
}

void adoptProfile(Project& project, const PlayerProfile& profile, const TaskContext& work)
{
    project.library = project.library.withEdit(
        [&](Library& library) { library.players.bySkill[library.players.selected] = profile; });
    remeasureEfforts(project, work);
}

std::string formatErrorPercent(double fraction)
{
    return translate("%1%", std::llround(100 * fraction));
}

std::string formatCalibration(const Calibration& calibration)
{
    if (!calibration.errorBefore || !calibration.errorAfter)
        return translate(
            "calibration needs %1 levels that were completed without a tutorial and with few hints; "
            "the logs have %2",
            minCalibrationLevelCount, calibration.levelCount);
    return translate(
        "the median error is %1 before and %2 after, on %3 levels that were each left out of a fit",
        formatErrorPercent(*calibration.errorBefore), formatErrorPercent(*calibration.errorAfter),
        calibration.levelCount);
}

} // namespace runegrid::inline generator
