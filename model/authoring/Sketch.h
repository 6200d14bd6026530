#pragma once

#include "model/project/Draft.h"

// Pure edits that place runes on a draft. Every function requires Draft::level or Draft::puzzle.
namespace runegrid::inline model {

/// The runes placed on a board whose table may not be chosen yet.
struct Sketch {
    Grid clues;
    /// runes[v] draws value v. Under group rules it also heads row v and column v.
    std::array<std::uint8_t, maxOrder> runes{};
    Rules rules = Rules::Latin;

    int order() const { return clues.order(); }
    bool operator==(const Sketch&) const = default;
};

/// Converts Draft::puzzleRunes to the form of Board::runes.
std::array<std::uint8_t, maxOrder> makeRuneArray(const std::vector<std::uint8_t>& puzzleRunes);
Sketch getSketch(const Draft& draft);

/// Returns a recipe without a template or a seed, for a board that no generator made. The rules, phase,
/// patterns, pins and bans come from `source`.
Recipe makeHandmadeRecipe(const Recipe& source, const std::string& group);

/// Returns the first index whose row equals its column in `square`. Only such a line can be the identity's.
std::optional<int> findIdentityLine(const Grid& square);

/// Returns `sketch` as an ungraded level with a generated title and no subtitle. `square` completes its
/// clues, and is a group table apart from its labels. Rows are reordered only if `square` has no identity
/// line.
Level makeHandmadeLevel(const Sketch& sketch, const Grid& square, const Recipe& source);
/// Like the above for the sketch of `draft`, with its custom rune names.
Level makeHandmadeLevel(const Draft& draft, const Grid& square);

/// Replaces the board with a blank one of `order`. Keeps the rules, the text and as many runes as fit. This
/// function also accepts a draft without a board.
Draft clearBoard(Draft draft, int order);

/// Sets `cell` to `value`, or erases it for Grid::blank. The draft keeps its table while that agrees with the
/// clues, and gets one when the last cell completes a table.
Draft placeRune(Draft draft, Cell cell, int value);

/// Changes the rules. The draft loses its table if `rules` do not allow the position of its identity.
Draft setSketchRules(Draft draft, Rules rules);

} // namespace runegrid::inline model
