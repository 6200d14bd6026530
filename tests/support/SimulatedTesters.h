#pragma once

#include "model/playtest/PlaytestLog.h"
#include "model/project/Project.h"
#include "model/puzzle/Random.h"

namespace runegrid::test {

/// Returns the regular profile with each rate, and the entry time, multiplied by a factor that is drawn
/// log-uniformly from 1/3 to 3.
PlayerProfile makeRandomProfile(Random& random);

/// Returns a completed attempt with exponential waits under `profile`, each multiplied by `timeFactor`. One
/// move in 30 follows a mistake, and one in 200 a pause of five minutes.
PlaytestAttempt simulateAttempt(const ProjectLevel& entry, const PlayerProfile& profile, double timeFactor,
                                Random& random);

/// Returns the logs of `testerCount` testers who each play all `levels`. Their time factors are spread
/// log-uniformly from 1/1.5 to 1.5.
std::vector<PlaytestLog> simulateLogs(std::span<const NumberedLevel> levels, const PlayerProfile& profile,
                                      int testerCount, Random& random);

/// Returns the median over `levels` of the relative error of the effort under `fitted`.
double computeMedianEffortError(std::span<const NumberedLevel> levels, const PlayerProfile& fitted,
                                const PlayerProfile& actual);

} // namespace runegrid::test
