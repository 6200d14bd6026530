#pragma once

#include "model/puzzle/Grid.h"
#include "model/puzzle/Terms.h"

// Unoptimized nested-loop implementation of the rules, used as an oracle for the production solver.
namespace runegrid::test {

/// The grid that the techniques up to `tier` (at most Tier::Sets) deduce. `puzzle` must have a solution.
Grid deduceWithReferenceSolver(const Grid& puzzle, Rules rules, Tier tier);

/// Counts solutions, up to `limit`, by trying every value in every cell.
int countSolutionsByBruteForce(const Grid& puzzle, Rules rules, int limit);

} // namespace runegrid::test
