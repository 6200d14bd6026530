#pragma once

#include "model/mechanics/Domain.h"
#include "model/puzzle/Random.h"

namespace runegrid::test {

/// Returns a small valid domain: one to three agents, a map with blocks, a kind of entity, automatic rules,
/// and three kept mechanics that may use every kind of atom and satisfy the built-in requirements.
mechanics::Domain makeRandomDomain(Random& random);

/// Like makeRandomDomain(), with goals taken from the end of a random game, so that most can be won.
mechanics::Domain makeRandomPlayableDomain(Random& random);

/// Returns a requirement of `kind` for a `domain` from makeRandomDomain().
mechanics::Requirement makeRandomRequirement(Random& random, const mechanics::Domain& domain,
                                             mechanics::RequirementKind kind);

} // namespace runegrid::test
