#pragma once

#include "generator/pipeline/ResolvedRecipe.h"

namespace runegrid::inline generator {

struct Relabeling {
    /// Has no clues.
    Board board;
    /// Each coset of the chosen subgroup occupies this many consecutive elements; 0 without a subgroup.
    int blockSize = 0;
};

/// Shuffles the elements and, independently, the runes. The identity stays first unless it is hidden.
Relabeling relabelTable(const ResolvedRecipe& resolved, std::uint64_t seed);

} // namespace runegrid::inline generator
