#pragma once

#include "model/puzzle/Board.h"

#include <optional>

namespace runegrid::inline model {

constexpr int maxTutorialSteps = 1024;

/// The content of a cell at the time a tutorial step was written.
struct ExpectedRune {
    Cell cell;
    /// A value of Board::runes: the clue, or the answer for the step's move. Grid::blank for any other cell.
    int rune = Grid::blank;

    bool operator==(const ExpectedRune&) const = default;
};

struct TutorialStep {
    std::string text;
    /// The cells to light.
    CellSet cells = {};
    /// The cell that the player must fill before the next step.
    std::optional<Cell> move = {};
    /// Detects board changes that invalidate `text`. Set by recordExpectedRunes(); not exported.
    std::vector<ExpectedRune> expectedRunes = {};

    bool operator==(const TutorialStep&) const = default;
};

using Tutorial = std::vector<TutorialStep>;

/// Stores the current content of the step's lit cells and move in `step.expectedRunes`. Removes
/// those that are off the board.
void recordExpectedRunes(TutorialStep& step, const Board& board);

struct TutorialStepError {
    /// Displayed after "step 2 ": "waits for r1c3, which is now a clue".
    std::string reason;
    /// The step is well-formed but the board has changed, so recordExpectedRunes() clears the error.
    bool isOutdated = false;
};

/// Returns the reason why step `stepIndex` of `tutorial` cannot be played on `board`.
std::optional<TutorialStepError> findStepError(const Tutorial& tutorial, int stepIndex, const Board& board);

/// Returns the clues of `board` plus the moves of the steps before `stepIndex`.
Grid getGridBeforeStep(const Tutorial& tutorial, int stepIndex, const Board& board);

} // namespace runegrid::inline model
