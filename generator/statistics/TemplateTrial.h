#pragma once

#include "generator/concurrency/Parallel.h"
#include "generator/pipeline/LevelGenerator.h"

namespace runegrid::inline generator {

/// A level, with the clues that each step of its template placed.
struct TrialLevel {
    Level level;
    std::vector<CellSet> cluesByStep;
};

/// The mean number of clues per level that one step places, and that are kept.
struct StepStatistics {
    double placed = 0;
    double kept = 0;
    /// True if the step had no cells on any of the boards.
    bool skipped = true;
};

struct TemplateTrial {
    std::vector<TrialLevel> levels;
    /// Empty when no level came from the template's steps.
    std::vector<StepStatistics> stepStatistics;
};

/// Traces `seedCount` seeds, starting at `recipe.seed`, to measure the effect of each step. Omits refused
/// seeds, and ends early if the first initialFailureLimit seeds all fail.
Result<TemplateTrial> runTemplateTrial(const Recipe& recipe, const Library& library, int seedCount,
                                       const TaskContext& work = {});

} // namespace runegrid::inline generator
