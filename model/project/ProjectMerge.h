#pragma once

#include "model/base/Result.h"
#include "model/project/Project.h"

namespace runegrid::inline model {

struct ProjectMerge {
    Project project;
    /// The items that both versions changed differently, such as "level 12".
    std::vector<std::string> conflicts;
};

/// Three-way merge of two versions derived from `base`. Each level, matched by ID, is taken as a unit from
/// the version that changed it, as are the settings, the templates, the range requirements and the teaching
/// order. Conflicts are resolved in favor of `preferred`. Fails if the level numberings are incompatible.
Result<ProjectMerge> mergeProjects(const Project& base, const Project& preferred, const Project& other);

} // namespace runegrid::inline model
