#pragma once

#include "model/project/Project.h"

namespace runegrid::inline model {

/// `overrides` takes precedence where both set the same bound, tier, symmetry, first move or preferences.
/// Sets are united.
Requirements mergeRequirements(Requirements base, const Requirements& overrides);

/// Merges the requirements of the ranges that contain `number`, in order, and then those of the level itself.
/// Later ones take precedence.
Requirements getEffectiveRequirements(const Project& project, int number);

/// Replaces the entry with the same first and last level, or appends `range` if there is none.
void setRangeRequirements(Project& project, const RangeRequirements& range);

/// Adds `range` to the entry with the same first and last level, or appends it if there is none. Of the
/// entry's requirements, only those that `range` sets again or contradicts are removed. Returns the combined
/// requirements.
Requirements amendRangeRequirements(Project& project, RangeRequirements range);

/// Returns one entry per hard requirement, so that each can be displayed, checked and removed individually.
std::vector<Requirements> splitHardRequirements(const Requirements& requirements);
Requirements mergeRequirementParts(const std::vector<Requirements>& parts);

/// Returns the display text of the hard requirements: "at most 12 clues and half-turn symmetry".
std::string toDisplayString(const Requirements& requirements);

} // namespace runegrid::inline model
