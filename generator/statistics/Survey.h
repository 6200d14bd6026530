#pragma once

#include "generator/statistics/SeedSweep.h"

namespace runegrid::inline generator {

/// Enough seeds to detect an unreliable recipe, and few enough to survey the campaign groups in about a
/// second.
constexpr int surveySeedCount = 200;
/// The sweep of one survey cell ends after this many failures, which are enough to determine its verdict.
constexpr int surveyFailureLimit = 10;

/// Sweeps `seedCount` seeds for each of `groups` with each template of `library`, one group at a time. The
/// other settings come from `base`, except the group-specific ones: pins, bans and an exact clue count. A
/// recipe that is invalid for a group yields one refusal. `onPartialResult` is called with each sweep in
/// order, from any thread. A stop request omits the remaining sweeps.
std::vector<SeedSweep> surveyTemplates(const Recipe& base, const Library& library,
                                       std::span<const Group* const> groups, int seedCount,
                                       const TaskContext& work,
                                       const std::function<void(const SeedSweep&)>& onPartialResult = {});

std::vector<const Group*> getCampaignGroups();

} // namespace runegrid::inline generator
