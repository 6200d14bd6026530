#pragma once

#include "model/base/Result.h"
#include "model/groups/Group.h"
#include "model/project/Draft.h"

#include <stop_token>

namespace runegrid::inline generator {

struct CompletionOptions {
    /// If null, any group that fits.
    const Group* group = nullptr;
    /// The hardest tier that the player may need.
    Tier maxTier = Tier::Singles;
    PlayerProfile profile = {};
    std::stop_token stop = {};
};

/// A fair level that contains every clue of a draft.
struct Completion {
    Level level;
    CellSet addedCells;
    /// No smaller addition makes the chosen table fair.
    bool isProvenMinimal = false;
};

/// Chooses a table for the clues of `draft`, and adds the fewest clues found that make it fair without using
/// a banned cell. A draft that has a table of the requested group keeps it. Requires Draft::level or
/// Draft::puzzle.
Result<Completion> completeDraft(const Draft& draft, const CompletionOptions& options = {});

} // namespace runegrid::inline generator
