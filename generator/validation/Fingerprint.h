#pragma once

#include "model/puzzle/Board.h"

namespace runegrid::inline generator {

/// A 64-bit hash of a board. Two different boards collide with a probability of about 2^-64.
using Fingerprint = std::uint64_t;

/// Equal for boards with the same table and the same clue cells. The runes are ignored.
Fingerprint computeExactFingerprint(const Board& board);

/// Equal for boards, including their clues, that differ only by a relabeling of the elements: one permutation
/// applied to rows, columns and values. The table of `board` must be a group table.
Fingerprint computeCanonicalFingerprint(const Board& board);

} // namespace runegrid::inline generator
