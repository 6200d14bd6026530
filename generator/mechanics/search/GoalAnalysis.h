#pragma once

#include "model/mechanics/Domain.h"

namespace runegrid::mechanics::inline generator {

/// A value that some mechanic must raise or lower, because a goal needs it and nothing else changes it.
struct RequiredChange {
    Variable variable;
    bool isIncrease = false;

    auto operator<=>(const RequiredChange&) const = default;
};

std::vector<RequiredChange> listRequiredChanges(const Domain& domain);

/// Returns whether `effect` can contribute to `change`.
bool providesChange(const Domain& domain, const Atom& effect, const RequiredChange& change);

/// Returns the reason if `domain` has no answer for a cause that needs no search: a level is lost at its
/// start, a goal is walled off or needs a change that no effect may make, or a kept mechanic breaks a
/// requirement.
std::optional<std::string> findStaticObstacle(const Domain& domain);

} // namespace runegrid::mechanics::inline generator
