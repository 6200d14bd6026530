#pragma once

#include <optional>
#include <string_view>

namespace runegrid::bench {

/// Predicts the regular player's time with the product's rates and timing. `puzzle` has 81 characters, of
/// which 1 to 9 are clues. Returns nullopt if it has no solution.
std::optional<double> predictSudokuSeconds(std::string_view puzzle);

} // namespace runegrid::bench
