#pragma once

#include "generator/pipeline/AttemptState.h"

// The stages of an attempt, in the order in which they run. docs/generator.md describes them.
namespace runegrid::inline generator {

/// Places the pins and the template's steps, then adds clues up to the target plus a surplus.
void placeClues(AttemptState& state);

/// Adds clues until the board is fair. Precondition: the set of all allowed cells is fair.
void supportClues(AttemptState& state);

void scoreClues(AttemptState& state);

/// Removes redundant clues, lowest score first, until `minClueCount` remain. `deferredCells` are tried last.
void pruneClues(AttemptState& state, Stage stage, int minClueCount, const CellSet& deferredCells = {});

/// Exchanges clues until the tier and the target are met, or `workLimit` is reached.
void swapClues(AttemptState& state, std::int64_t workLimit);

/// Replaces the clues with a set that has the requested tier and clue count, using the searches that Design
/// uses. The corner clue and the quality thresholds become preferences. If no such set is found, the clues
/// become the nearest one. Returns false if it is proven that none exists on this table.
bool searchClues(AttemptState& state);

/// Adds, removes and swaps clues until their predicted solving time is near Recipe::targetEffort, and returns
/// that time. Keeps the tier, the thresholds, an open signature and the clue-share bounds. The clues must be
/// fair.
int fitClues(AttemptState& state, std::int64_t workLimit);

/// The reason an attempt was rejected.
struct AttemptFailure {
    Rejection rejection = Rejection::Unsolvable;
    std::string reason;
    std::optional<QualityCount> missedThreshold;
};

struct AttemptValidation {
    Tier tier = Tier::Singles;
    std::optional<AttemptFailure> failure;
};

/// Regrades the clues and checks them against the tier, the target and the quality thresholds.
AttemptValidation validateClues(AttemptState& state);

/// Returns a failure if the template's signature pattern holds on the table but has no open move.
std::optional<AttemptFailure> checkSignature(const AttemptState& state);

} // namespace runegrid::inline generator
