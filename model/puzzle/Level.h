#pragma once

#include "model/puzzle/Board.h"
#include "model/puzzle/Recipe.h"
#include "model/puzzle/Tutorial.h"

#include <vector>

namespace runegrid::inline model {

/// A member of a pack or of a pack's level that the game defines. It is preserved but never interpreted.
struct CustomKey {
    std::string name;
    /// The value, serialized on one line.
    std::string json;

    bool operator==(const CustomKey&) const = default;
};

/// In file order.
using CustomKeys = std::vector<CustomKey>;

/// A finished board and the recipe that it was generated from. The recipe specifies its group and rules.
struct Level {
    Recipe recipe;
    Board board;
    std::string title;
    std::string subtitle;
    Tier tier = Tier::Singles;
    /// The predicted solving time in seconds.
    int effort = 0;
    int targetClues = 0;
    /// The reason why the generator used its fallback, untranslated; empty if it did not.
    std::string fallbackReason;
    /// The game's names for runes, indexed by the values of Board::runes. A rune with a missing or empty
    /// entry has its built-in name. See model/puzzle/Symbols.h.
    std::vector<std::string> customRuneNames = {};
    CustomKeys customKeys = {};
    /// A hash of the generated title and subtitle, which distinguishes them from authored text; 0 if unknown.
    std::uint64_t textHash = 0;
    Tutorial tutorial = {};

    bool isFallback() const { return !fallbackReason.empty(); }
    bool operator==(const Level&) const = default;
};

} // namespace runegrid::inline model
