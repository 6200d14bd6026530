#pragma once

#include "generator/difficulty/DifficultyReport.h"
#include "generator/draft/DraftResult.h"
#include "generator/solver/Solve.h"
#include "generator/solver/Verdict.h"

namespace runegrid::inline generator {

/// The fairness and difficulty of a board. Fields are computed in declaration order, fastest first.
struct Analysis {
    Verdict verdict;
    /// The explained solve or, without a unique solution, the steps that the rules justify. A board with no
    /// solution has no steps.
    std::optional<Solve> solve;
    /// Set together with `solve`, if the board has one solution.
    std::optional<DifficultyReport> difficulty;
    /// The clues that are individually removable. Empty unless the board is fair.
    std::optional<CellSet> redundantClues;
};

/// Recomputes everything, ignoring the level's stored values. Calls `onPartialResult` on the calling thread
/// after each field except the last.
Analysis analyzeDraft(const DraftResult& draftResult, const std::stop_token& stop = {},
                      const std::function<void(const Analysis&)>& onPartialResult = {});

/// Like analyzeDraft(), with a verdict that is already known.
Analysis analyzeWithVerdict(const DraftResult& draftResult, Verdict knownVerdict, const std::stop_token& stop,
                            const std::function<void(const Analysis&)>& onPartialResult = {});

/// Whether decideUniqueness() can settle `verdict` by searching longer.
bool canSearchLonger(const Verdict& verdict, Rules rules);

/// Returns `puzzle` with the unique solution in `verdict`, which need not be a group table, for the player
/// model.
Board makeSolvedBoard(const Grid& puzzle, const Verdict& verdict, Rules rules);

/// Returns `level` with the tier and effort from `analysis`.
Level applyAnalysis(Level level, const Analysis& analysis);

/// Whether step `index` was the only available move while more than one cell was blank.
bool isBottleneck(const Solve& solve, std::size_t index);

/// Returns `puzzle` after the first `stepCount` steps of `solve`.
Grid applySolveSteps(Grid puzzle, const Solve& solve, std::size_t stepCount);

} // namespace runegrid::inline generator
