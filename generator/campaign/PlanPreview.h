#pragma once

#include "generator/campaign/Planner.h"

// Queries on what a campaign plans, which generate no level and so take microseconds per level.
namespace runegrid::inline generator {

struct PlannedTarget {
    int number = 1;
    /// The group that the level will have after regenerating, and its band.
    std::string group;
    EffortBand band;
    int requestedSeconds = 0;
    /// The target that regenerating will fit the level to; 0 if it will not be fitted.
    int fittedSeconds = 0;
};

/// Returns one entry for each level or, if `project` has none, for each slot. Empty if the settings are
/// invalid.
std::vector<PlannedTarget> previewTargets(const Project& project, const std::stop_token& stop = {});

/// Returns false only if regenerating `level` gives the same board and text under both planners, which must
/// have the same library.
bool mayPlanDifferently(const NumberedLevel& level, const Planner& first, const Planner& second,
                        const std::stop_token& stop = {});

} // namespace runegrid::inline generator
