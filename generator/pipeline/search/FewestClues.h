#pragma once

#include "generator/concurrency/WorkClock.h"
#include "model/puzzle/Board.h"
#include "model/puzzle/Terms.h"

#include <functional>
#include <limits>
#include <optional>
#include <string>

namespace runegrid::inline generator {

/// The largest order at which a table's symmetries can be enumerated and a proof by search is feasible.
constexpr int largestProvableOrder = 8;

/// The smallest fair set of clues found on a table. Under latin rules that is a critical set.
struct FewestClues {
    CellSet clues;
    /// No fair board has fewer clues than this.
    int lowerBound = 0;

    bool isProven() const { return clues.size() == lowerBound; }
    /// Whether the minimum is proven, or is known to be above or at most `targetClueCount`.
    bool isDecided(std::optional<int> targetClueCount) const
    {
        return isProven() ||
               (targetClueCount && (clues.size() <= *targetClueCount || lowerBound > *targetClueCount));
    }
    bool operator==(const FewestClues&) const = default;
};

struct FewestCluesOptions {
    /// The hardest tier that the player may need. Tier::Search requires only a unique solution.
    Tier maxTier = Tier::Search;
    std::uint64_t seed = 1;
    /// Ends the search after this much work.
    Ticks workBudget = std::numeric_limits<Ticks>::max();
    std::stop_token stop;
    /// Called on the calling thread with the best result so far, after each improvement and periodically. May
    /// be empty.
    std::function<void(const FewestClues&)> onPartialResult;
    /// If set, the search also ends once it is decided whether this many clues suffice.
    std::optional<int> targetClueCount = {};
};

/// Searches the table of `board`, which must be fair within `options.maxTier`, until the minimum is proven or
/// a limit is reached. Above order 8 a proof is rare. The returned clues are always fair.
FewestClues searchFewestClues(const Board& board, Rules rules, const FewestCluesOptions& options);

/// "9 clues, proven to be the fewest."
std::string toDisplayString(const FewestClues& fewest);

} // namespace runegrid::inline generator
