#pragma once

#include <string>

namespace runegrid::inline model {

struct Level;

/// Returns 16 hexadecimal digits that depend on the table, the symbols, the clues and the rules of `level`,
/// and on nothing else. Saved games and playtest logs store it, so the algorithm must never change.
std::string computeBoardHash(const Level& level);

/// Returns whether the levels agree in everything that computeBoardHash() depends on.
bool haveSameBoard(const Level& first, const Level& second);

} // namespace runegrid::inline model
