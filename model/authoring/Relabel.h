#pragma once

#include "model/base/Result.h"
#include "model/project/Draft.h"

// Pure edits that change how a draft's board looks but not how it is solved. Pins, bans and the tutorial,
// including its text, follow. Every function requires Draft::level or Draft::puzzle.
namespace runegrid::inline model {

/// Draws each cell of `firstRune` as `secondRune` and vice versa. One of them may be unused.
Draft exchangeRunes(Draft draft, int firstRune, int secondRune);

/// Moves the row and the column at index `from` to index `to`. Fails if that would move the identity line
/// under assisted rules.
Result<Draft> moveElement(Draft draft, int from, int to);

} // namespace runegrid::inline model
