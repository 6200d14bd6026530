#pragma once

#include "model/puzzle/Grid.h"

#include <stop_token>

namespace runegrid::inline generator {

/// Returns up to two distinct group tables consistent with `puzzle`, found by relabeling catalog groups. This
/// is fast on sparse boards of high order, where cell-by-cell search is infeasible. An empty result does not
/// prove that none exists.
std::vector<Grid> findFittingTables(const Grid& puzzle, const std::stop_token& stop = {});

} // namespace runegrid::inline generator
