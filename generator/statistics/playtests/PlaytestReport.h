#pragma once

#include "model/playtest/AttemptSet.h"
#include "model/project/Project.h"

// Matches logged attempts to the levels of a project, and summarizes them.
namespace runegrid::inline generator {

/// An attempt whose events are all valid on its level's board.
struct MatchedAttempt {
    Immutable<PlaytestAttempt> attempt;
    /// An index into PlaytestReport::testers.
    int testerIndex = 0;
    int hintCount = 0;
    /// The fills that differ from the solution.
    int mistakeCount = 0;
    /// The tester had already completed the level.
    bool isRepeat = false;
};

struct LevelPlaytests {
    NumberedLevel level;
    /// Grouped by tester, oldest first.
    std::vector<MatchedAttempt> attempts = {};
    int completionCount = 0;
    int testerCount = 0;
    /// The testers who attempted the level and never completed it.
    int abandonCount = 0;
    int hintCount = 0;
    int mistakeCount = 0;
    /// Over the completed attempts.
    std::optional<double> medianSeconds = {};

    int effort() const { return level.entry->level.effort; }
};

struct PlaytestReport {
    /// The levels that have attempts, by increasing number.
    std::vector<LevelPlaytests> levels;
    std::vector<std::string> testers;
    /// Excludes the attempts that are set aside.
    int attemptCount = 0;

    // The attempts that are set aside.
    int changedBoardCount = 0;
    int unknownLevelCount = 0;
    /// With an event outside the board or an edit of a clue.
    int invalidCount = 0;

    /// Returns null if the level has no attempts.
    const LevelPlaytests* findLevelPlaytests(int number) const;
};

PlaytestReport analyzePlaytests(const Project& project, const AttemptSet& attempts);

/// Returns "the figures leave out 3 attempts on ...", or an empty string if none is set aside.
std::string formatExcludedAttempts(const PlaytestReport& report);

/// Returns a message if the level plays far from its prediction, or if most of its testers gave up.
std::optional<std::string> findPlaytestProblem(const LevelPlaytests& playtests);

bool isMistake(const PlayEvent& event, const Board& board);

/// The first correct fill of a cell.
struct CorrectMove {
    Cell cell;
    /// Since the previous CorrectMove, so it includes the time spent on mistakes and pencil marks.
    int waitMilliseconds = 0;
    /// A hint was shown for this cell, or during the wait.
    bool isHinted = false;
};

/// The events of `attempt` must be valid on `board`.
std::vector<CorrectMove> listCorrectMoves(const PlaytestAttempt& attempt, const Board& board);

struct CellPlaytests {
    /// Unset if no attempt filled the cell correctly.
    std::optional<double> medianWaitSeconds;
    int mistakeCount = 0;
};

/// Returns the statistics of each cell in row-major order.
std::vector<CellPlaytests> analyzeCells(const LevelPlaytests& playtests);

} // namespace runegrid::inline generator
