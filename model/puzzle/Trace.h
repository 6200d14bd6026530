#pragma once

#include "model/puzzle/Board.h"
#include "model/puzzle/Terms.h"

#include <optional>

namespace runegrid::inline model {

enum class Stage : std::uint8_t { Relabel, Place, Support, Prune, Swap, Search, Fit, Validate, Name };

constexpr auto getEnumNames(Stage)
{
    return makeEnumNames("stage", "relabel", "place", "support", "prune", "swap", "search", "fit", "validate",
                         "name");
}

/// The reason why an attempt was rejected.
enum class Rejection : std::uint8_t {
    Unsolvable,
    AboveTarget,
    BelowTarget,
    TierMissed,
    BelowQuality,
    SignatureClosed,
    EffortMissed
};

constexpr auto getEnumNames(Rejection)
{
    return makeEnumNames("rejection", "unsolvable", "above-target", "below-target", "tier-missed",
                         "below-quality", "signature-closed", "effort-missed");
}

/// The reason why pruning retained a clue.
enum class KeepReason : std::uint8_t {
    /// Without the clue, the techniques of the attempt's tier cannot solve the board.
    Needed,
    /// Under assisted rules: the pattern techniques would deduce the clue, but uniqueness of the Latin square
    /// is not proven.
    LatinUniqueness,
    /// Without the clue, a quality count would fall below its threshold.
    Quality,
    /// The clue can be removed only with its symmetry partner, which is required or whose removal would
    /// undershoot the clue target.
    Partner,
};

/// The reason why the fit stage added a clue.
enum class FitReason : std::uint8_t { Shorten, Swap };

/// The fit stage accepts a predicted time within this percentage of Recipe::targetEffort.
constexpr int fitTolerancePercent = 10;

/// One decision of the generator.
struct TraceEvent {
    enum class Kind : std::uint8_t {
        Relabeled,
        /// The designer's pin.
        Pinned,
        /// A cell that is never pruned. detail: 0 for identity·identity, 1 for a cell of the witness pair.
        Anchored,
        /// detail: the index of the template step.
        Placed,
        /// The step has no cells on this board. detail: its index.
        StepSkipped,
        /// Added because the template's steps ran out below the target and its surplus.
        ToppedUp,
        /// Added because the solver was stuck.
        Supported,
        /// Added at the start of a swap round. detail: the 1-based round number.
        SwappedIn,
        Pruned,
        /// detail: a KeepReason.
        Kept,
        /// Swap rounds without improvement were undone and have no other events. detail: the number of
        /// rounds.
        SwapsUndone,
        /// The search stage found other clues, which the next events add and prune. detail: 1 if they lack
        /// the corner clue or miss a quality threshold of the template, otherwise 0.
        Searched,
        SearchAdded,
        /// Added by the fit stage. detail: a FitReason.
        FitAdded,
        /// The fit stage predicted the solving time of the current clues. detail: the seconds.
        Measured,
        Rejected,
        Accepted,
        Named,
    };

    Kind kind = Kind::Relabeled;
    Stage stage = Stage::Relabel;
    std::optional<Cell> cell;
    int detail = 0;

    bool addsClue() const;
    bool operator==(const TraceEvent&) const = default;
};

/// One run through the stages.
struct Attempt {
    /// The attempt's table and runes, with its final clues.
    Board board;
    /// The hardest tier that its pruning could rely on.
    Tier tier = Tier::Singles;
    /// The prune score of every cell, row by row.
    std::vector<int> scores;
    std::vector<TraceEvent> events;
    bool isFallback = false;
    std::optional<Rejection> rejection;
    /// A sentence that explains the rejection, including the measured values.
    std::string reason;

    /// Returns the clues after the first `count` events.
    CellSet getCluesAfter(std::size_t count) const;
};

/// The generation history of a level. The last attempt produced the level, unless the recipe was rejected.
struct Trace {
    std::vector<Attempt> attempts;
};

} // namespace runegrid::inline model
