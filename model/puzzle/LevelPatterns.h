#pragma once

#include "model/puzzle/Board.h"
#include "model/puzzle/Technique.h"

#include <optional>

// Determines which patterns hold on a table, and which of them a level's player uses.
namespace runegrid::inline model {

/// Returns the largest proper divisor b > 1 of the order for which every aligned b×b block of `table` holds
/// only b values, or 0 if there is none. The values of such a block are a coset of a normal subgroup.
int findBlockSize(const Grid& table);

/// Returns the values on the leading diagonal of `table`.
Mask getDiagonalValues(const Grid& table);

/// Returns the members of `patterns` that are patternTechniques and hold on the table of `board`.
TechniqueSet filterValidPatterns(const Board& board, TechniqueSet patterns);

/// Returns the patterns that a level's player uses: those in `taught` or offered by `rules` that hold on the
/// table of `board`.
TechniqueSet getLevelPatterns(const Board& board, Rules rules, TechniqueSet taught);

/// Returns the upper cell of a witness: two clues ab and ba that differ, and so show that order matters.
std::optional<Cell> findWitness(const Board& board);

/// Whether `taught` contains Technique::FullMirror although it fails on `board`, and no witness shows that.
bool lacksWitness(const Board& board, TechniqueSet taught);

} // namespace runegrid::inline model
