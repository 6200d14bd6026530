#pragma once

#include "model/mechanics/Domain.h"

namespace runegrid::mechanics::inline model {

/// Returns a domain with the state and the requirements of both `first` and `second`. Entities and agents
/// with the same name are merged. If both have maps, the levels are concatenated; otherwise they are merged
/// pairwise and their horizons are added. Fails if the domains define a parameter differently or the result
/// exceeds a limit.
Result<Domain> combineDomains(const Domain& first, const Domain& second);

/// Returns a sentence that names the entities which combineDomains() does not join, because only one domain
/// has an entity of that name; empty if there are none.
std::string describeUnjoinedEntities(const Domain& first, const Domain& second);

} // namespace runegrid::mechanics::inline model
