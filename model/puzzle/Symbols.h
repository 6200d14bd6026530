#pragma once

#include "model/puzzle/Level.h"

// A symbol is the name under which a game looks up the artwork of a rune: its own name or the built-in one.
namespace runegrid::inline model {

std::string_view getSymbol(const Level& level, int element);

/// Names the rune of `element`. An empty `symbol` or the built-in name stores nothing.
void setSymbol(Level& level, int element, const std::string& symbol);

/// Sets the runes and their names from one symbol per element. Symbols that are not built-in names get the
/// unused runes in alphabetical order, so levels with the same symbols draw each symbol with the same rune.
void assignSymbols(Level& level, const std::vector<std::string>& symbols);

/// Returns the symbols in the order of their runes, which is independent of the solution.
std::vector<std::string_view> getPalette(const Level& level);
/// Renames the runes so that getPalette() returns `symbols`, which must not refer to strings in `level`.
void setPalette(Level& level, const std::vector<std::string_view>& symbols);
/// Reassigns the runes so that getPalette() returns `palette`, a permutation of it. Each element keeps its
/// symbol.
void orderPalette(Level& level, const std::vector<std::string>& palette);

/// Gives `level` the symbols of `source`, as far as their orders allow. Does nothing unless `source` has
/// custom rune names and `level` has none.
void inheritSymbols(Level& level, const Level& source);

} // namespace runegrid::inline model
