#pragma once

#include "generator/concurrency/SearchStatus.h"
#include "model/project/PlayerProfile.h"
#include "model/project/Requirements.h"
#include "model/puzzle/Level.h"

#include <functional>
#include <stop_token>

namespace runegrid::inline generator {

/// The fair level on the same table that differs from the input level by the fewest added and removed clues.
struct Repair {
    SearchStatus status = SearchStatus::NotFound;
    /// Has its tier and effort recomputed. Empty if `status` is Impossible or NotFound.
    std::optional<Level> level;
    CellSet added;
    CellSet removed;
    /// No repair makes fewer changes than this.
    int lowerBound = 0;
    /// The hardest tier that was allowed.
    Tier tier = Tier::Singles;
    /// If `level` is empty: the requirements that are proven or suspected to conflict.
    std::vector<Requirements> conflict;

    int changeCount() const { return added.size() + removed.size(); }
};

struct RepairOptions {
    /// The hardest tier that the player may need. Defaults to getFairTier(level). A required tier or
    /// technique overrides it.
    std::optional<Tier> maxTier;
    /// Multiplies the number of boards that are tried.
    int budgetMultiplier = 1;
    std::stop_token stop;
    /// Called on the calling thread when the best repair improves. May be empty.
    std::function<void(const Repair&)> onPartialResult;
    PlayerProfile profile = {};
};

/// Enforces the recipe's pins and bans as well as `requirements`. The table of `level` must be a group table.
Repair repairLevel(const Level& level, const Requirements& requirements = {},
                   const RepairOptions& options = {});

/// Summarizes `repair` in one or two sentences: "Add r1c2. It is proven that no smaller change will do."
std::string toDisplayString(const Repair& repair);

} // namespace runegrid::inline generator
