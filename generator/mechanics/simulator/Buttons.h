#pragma once

#include "model/mechanics/Answer.h"
#include "model/mechanics/Domain.h"

#include <stop_token>

namespace runegrid::mechanics::inline generator {

/// Returns a violation for each pair of mechanics with equal buttons that are both legal in some reachable
/// state, unless one overrides the other.
std::vector<Violation> findButtonClashes(const Domain& domain, const std::stop_token& stop = {});

/// Gives buttons to each of the player's mechanics that has none. Direction buttons go to the moves in their
/// direction; after that the objectives `buttons` and `sharedButtons` decide. Two mechanics get equal buttons
/// only if they are never legal at once. Returns false, without changes, if there are too few buttons.
bool assignButtons(Domain& domain, const std::stop_token& stop = {});

} // namespace runegrid::mechanics::inline generator
