#pragma once

#include "model/mechanics/Domain.h"

namespace runegrid::mechanics::inline model {

/// Returns a requirement of `kind` with default parameters chosen from `domain`.
Requirement makeDefaultRequirement(const Domain& domain, RequirementKind kind);

/// Returns a condition about `entity` that is true at the start of every level and, if possible, is not among
/// `existing`. Returns nullopt if `entity` has no parameters.
std::optional<Condition> makeInitiallyTrueCondition(const Domain& domain, const std::string& entity,
                                                    const std::vector<Condition>& existing);

/// Returns a rule that changes the first parameter of the last entity after each round.
AutomaticRule makeDefaultRule(const Domain& domain);

} // namespace runegrid::mechanics::inline model
