#pragma once

#include "model/puzzle/Grid.h"

#include <functional>

namespace runegrid::inline generator {

/// Returns small clue sets derived from the group's structure. On a large table local search is unlikely to
/// find such regular patterns, so it starts from them. They should determine the Latin square, but the caller
/// must verify that. `findFewestClues` returns a small clue set for the table of a smaller group.
std::vector<CellSet> constructClueSets(const Grid& table,
                                       const std::function<CellSet(const Grid&)>& findFewestClues);

} // namespace runegrid::inline generator
