#pragma once

#include "model/mechanics/Domain.h"

namespace runegrid::mechanics::inline model {

/// The hull of one parameter's ranges over all the entities that a target can refer to.
struct TargetRanges {
    Range values;
    Range change;
    bool isSettable = false;
};

TargetRanges computeTargetRanges(const Domain& domain, const std::string& target,
                                 const std::string& parameter);

/// Returns whether `effect` respects the ranges of `entity`, which its target refers to. A hand-written
/// effect beyond the ranges of all such entities counts as the nearest effect within them.
bool isWithinEntityRanges(const Domain& domain, const Atom& effect, const std::string& entity);

} // namespace runegrid::mechanics::inline model
