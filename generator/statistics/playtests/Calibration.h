#pragma once

#include "generator/concurrency/TaskContext.h"
#include "generator/statistics/playtests/PlaytestReport.h"

namespace runegrid::inline generator {

constexpr int minCalibrationLevelCount = 3;

struct Calibration {
    /// Fitted to all levels.
    PlayerProfile profile;
    /// The levels with a measured time. Below minCalibrationLevelCount, nothing is fitted.
    int levelCount = 0;
    /// The median over those levels of |predicted - measured| / measured. For `errorAfter`, each level is
    /// predicted by a fit that left it out.
    std::optional<double> errorBefore;
    std::optional<double> errorAfter;
    /// The error is lower after the fit, and the profile differs from the project's.
    bool isImprovement = false;
};

/// Fits the selected profile of `players` to `report`, shrinking toward its shipped values.
Result<Calibration> calibrateProfile(const PlaytestReport& report, const PlayerProfiles& players,
                                     const TaskContext& work = {});

/// Replaces the selected profile and measures every effort again. Changes no board.
void adoptProfile(Project& project, const PlayerProfile& profile, const TaskContext& work = {});

/// Returns `fraction` as a whole percentage: "12%".
std::string formatErrorPercent(double fraction);
/// Describes the errors, or the reason why nothing was fitted.
std::string formatCalibration(const Calibration& calibration);

} // namespace runegrid::inline generator
