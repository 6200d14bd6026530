#pragma once

#include "generator/statistics/playtests/PlaytestReport.h"

#include <stop_token>

// Replays attempts through the player model, to pair each logged wait with the moves that were open.
namespace runegrid::inline generator {

/// The discovery rates of one technique at one position, per second.
struct RateTerm {
    Technique technique = Technique::LastCell;
    /// Over all open moves.
    float openRate = 0;
    /// Over the open moves that explain the tester's move.
    float chosenRate = 0;
};

struct MoveObservation {
    float waitSeconds = 0;
    int testerIndex = 0;
    /// The number of consecutive items in LevelObservations::terms. At least one has a positive chosenRate.
    std::uint8_t termCount = 0;
    /// A hint ended the wait, so the wait is only a lower bound.
    bool isCensored = false;
};

struct LevelObservations {
    std::vector<MoveObservation> moves;
    std::vector<RateTerm> terms;
    /// The median time of the completions that had hints on at most a quarter of the blanks.
    std::optional<double> measuredSeconds;
};

/// Uses the rates of `profile`. Skips attempts with a tutorial, and repeats of a completed level.
LevelObservations observeMoves(const LevelPlaytests& playtests, const PlayerProfile& profile,
                               const std::stop_token& stop = {});

} // namespace runegrid::inline generator
