#pragma once

#include "generator/campaign/CampaignGenerator.h"
#include "model/project/Draft.h"
#include "model/puzzle/Trace.h"

namespace runegrid::inline generator {

/// The result of evaluating a draft: its board and the generation trace.
struct DraftResult {
    Recipe recipe;
    Origin origin = Origin::Planned;
    /// Empty if generation failed, or if no group table completes the clues.
    std::optional<Level> level;
    /// The clues shown to the player. Blank if generation failed.
    Grid puzzle;
    /// The runes of `puzzle` while there is no level. See getRunes().
    std::vector<std::uint8_t> puzzleRunes;
    std::string failureReason;

    /// Empty when no recipe made the board.
    Trace trace;
    Template levelTemplate;
    /// The cells that the template's first step placed.
    CellSet firstStepCells;
    /// The board is stored in the project, but its recipe now generates a different one.
    bool isOutdated = false;
    PlayerProfiles players;

    /// Returns the rune of each value of `puzzle`.
    std::array<std::uint8_t, maxOrder> getRunes() const;
};

/// Returns the board stored in `draft`, if any, without running its recipe.
DraftResult loadStoredBoard(const Draft& draft);

/// Runs the recipe of `draft` with a trace, unless the draft is handmade. A board stored in the draft always
/// takes precedence. `campaign` supplies the recipe of a planned draft.
DraftResult evaluateDraft(const Draft& draft, const Library& library,
                          const Result<CampaignGenerator>& campaign, const std::stop_token& stop = {});

/// Clue counts of one attempt.
struct AttemptStatistics {
    int placedCount = 0;
    /// Added by the support stage or by a swap.
    int supportingCount = 0;
    int prunedCount = 0;
};

AttemptStatistics computeAttemptStatistics(const Attempt& attempt);

} // namespace runegrid::inline generator
