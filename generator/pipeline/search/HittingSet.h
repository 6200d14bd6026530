#pragma once

#include "generator/concurrency/WorkClock.h"

#include <functional>
#include <vector>

// Choosing clues is a hitting-set problem. A table has unavoidable sets: sets of cells that the player cannot
// fill while all of them are blank. A board is fair exactly when it has a clue in every unavoidable set.
// There are too many to enumerate, so both searches use the sets known so far, and request more whenever all
// of those are hit.
namespace runegrid::inline generator {

using Item = std::uint16_t;
using Items = std::vector<Item>;

struct HittingProblem {
    /// The cost of each item.
    std::vector<int> costs;
    /// The sets known initially. None is empty.
    std::vector<Items> sets;
    /// `chosen` hits every known set. Returns an empty list if it is a solution; otherwise returns more sets,
    /// of which it misses at least one.
    std::function<std::vector<Items>(const Items& chosen)> findMissedSets;
};

struct HittingLimits {
    WorkClock& clock;
    Ticks deadline = 0;
    /// Exclusive upper bound on the cost of an accepted solution.
    int costLimit = 0;
    /// The search ends as soon as a solution costs at most this.
    int targetCost = 0;
    /// Called with each cheaper solution.
    std::function<void(const Items&)> onPartialResult;
};

/// Local search from `start`, which need not be a solution. It yields no lower bound.
void searchHittingSetsLocally(const HittingProblem& problem, const Items& start, std::uint64_t seed,
                              const HittingLimits& limits);

/// Branch and bound, for items that all cost 1. `symmetries` is empty, or a complete group of item
/// permutations that map solutions to solutions. Returns a lower bound on the cost of a solution. If the
/// search finished, that is the cost of the last solution found, or `limits.costLimit` if there was none.
int proveHittingSetBound(const HittingProblem& problem, const std::vector<Items>& symmetries,
                         const HittingLimits& limits);

} // namespace runegrid::inline generator
