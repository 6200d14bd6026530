#pragma once

#include "generator/statistics/playtests/MoveObservations.h"

namespace runegrid::inline generator {

/// Fits the rate multipliers and the entry time of the typical tester to `levels`, which were observed with
/// the rates of `prior`. With few moves, the result stays near `prior`.
PlayerProfile fitProfile(std::span<const LevelObservations* const> levels, std::size_t testerCount,
                         const PlayerProfile& prior, const std::stop_token& stop = {});

/// Returns `profile` with all its times multiplied by `factor`, within the limits of a profile.
PlayerProfile scaleProfileTimes(const PlayerProfile& profile, double factor);

} // namespace runegrid::inline generator
