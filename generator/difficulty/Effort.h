#pragma once

#include "generator/difficulty/Player.h"
#include "model/puzzle/Level.h"

#include <stop_token>

// Predicts solving time by simulating players. The random numbers derive from the clue positions, so every
// result is a pure function of its arguments. Results are meaningless after a stop request.
namespace runegrid::inline generator {

/// The averages over the simulated runs of one player on one board.
struct Simulation {
    /// The mean solving time in seconds.
    int effort = 0;
    /// The same before rounding.
    std::int64_t meanMilliseconds = 0;
    /// The standard deviation of one player's time, in seconds.
    int spreadSeconds = 0;
    int runCount = 0;
    /// The moves of all runs.
    EnumArray<Technique, int> moveCounts;
    /// Row-major: the mean time from the previous placement until this cell is filled. Empty unless
    /// SimulationOptions::recordCellTimes is set.
    std::vector<int> cellMilliseconds;

    /// Returns the percentage of the moves that `techniques` made.
    int computeSharePercent(TechniqueSet techniques) const;
};

struct SimulationOptions {
    /// 0 runs until the mean is precise (see RunAverage) or a fixed amount of work is spent.
    int runCount = 0;
    bool recordCellTimes = false;
    /// End each run once this cell is filled.
    std::optional<Cell> targetCell;
    std::stop_token stop;
};

Simulation simulatePlayer(const Board& board, const Player& player, const SimulationOptions& options = {});

/// Returns the predicted solving time in seconds.
int computeEffort(const Board& board, const Player& player, const std::stop_token& stop = {});
int computeEffort(const Level& level, const PlayerProfile& profile, const std::stop_token& stop = {});

/// Returns 100 × (1 - `effort` / the effort of `player` without `patterns`), at least 0. A pattern that the
/// rules offer cannot be removed, so it saves no time. `runCount` is as in SimulationOptions.
int computeTimeSavedPercent(const Board& board, const Player& player, int effort, TechniqueSet patterns,
                            const std::stop_token& stop = {}, int runCount = 0);

} // namespace runegrid::inline generator
