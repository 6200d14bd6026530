#pragma once

#include "generator/mechanics/search/MechanicsGenerator.h"

namespace runegrid::mechanics::inline generator {

/// Explains why `domain`, which is proven to have no answer, has none: the smallest raise of one bound that
/// gives an answer, or else a set of requirements in conflict. Each trial has a small budget, so it may find
/// neither.
std::string explainInfeasibility(const Domain& domain, const SearchOptions& options,
                                 const std::stop_token& stop);

} // namespace runegrid::mechanics::inline generator
