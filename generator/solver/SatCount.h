#pragma once

#include "generator/solver/SolutionCount.h"

namespace runegrid::inline generator {

/// Finds up to two Latin squares that complete `puzzle` with the SAT solver CaDiCaL, starting with
/// `knownSolution` if it is not null. The count is exact unless `stop` is requested.
///
/// Which squares it finds depends on the CaDiCaL version, so nothing that decides a level may call it.
SolutionCount countLatinSquaresBySat(const Grid& puzzle, const Grid* knownSolution,
                                     const std::stop_token& stop);

} // namespace runegrid::inline generator
