#pragma once

#include "model/project/Project.h"

// Merging the levels of a pack, an overrides file or another project into a project.
namespace runegrid::inline model {

/// The imported levels whose numbers the project uses for levels that look different to a player.
struct ImportConflicts {
    int unlockedCount = 0;
    int lockedCount = 0;
};

ImportConflicts countImportConflicts(const Project& project, const Project& imported);

/// Renumbers the levels of `imported` to follow the last level of `project`.
void renumberForAppending(const Project& project, Project& imported);

/// Stores the levels and the custom keys of `imported`. A locked level of `project` is unchanged; any other
/// level under the same number keeps its ID and the data that packs do not store, such as notes. If
/// `imported` has levels of `project` in another language, only its text is stored, as translations.
Result<> importLevels(Project& project, const Project& imported);

} // namespace runegrid::inline model
