#pragma once

#include "model/puzzle/Grid.h"
#include "model/puzzle/Terms.h"

#include <stop_token>

namespace runegrid::inline generator {

struct CountOptions {
    /// Stop at this many solutions.
    std::int64_t limit = 2;
    /// Maximum number of guesses; 0 selects a default that takes well under a second at this order.
    std::int64_t nodeBudget = 0;
    /// An optional known solution. Its values are tried first.
    const Grid* knownSolution = nullptr;
    std::stop_token stop;
};

struct SolutionCount {
    std::int64_t found = 0;
    /// False if the budget was exhausted or the search was cancelled before reaching `limit` or completing.
    bool exact = true;
    /// The first two solutions found.
    std::vector<Grid> solutions;
    std::int64_t nodeCount = 0;
};

/// Returns the budget used when CountOptions::nodeBudget is 0.
std::int64_t getDefaultNodeBudget(int order, Rules rules);

/// Counts Latin squares under latin and assisted rules, and group tables under group rules.
SolutionCount countSolutions(const Grid& puzzle, Rules rules, const CountOptions& options = {});

} // namespace runegrid::inline generator
