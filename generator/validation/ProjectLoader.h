#pragma once

#include "model/formats/LevelList.h"

// Reads a project and completes its migration, which needs the player model.
namespace runegrid::inline generator {

/// If the efforts of `project` are EffortUnit::Score, measures its levels in seconds, and rescales its effort
/// bounds and its curve to match. A level that met a bound still meets it. Changes no board, text, ID or
/// lock.
void migrateEfforts(Project& project);

/// readProject() and readProjectOrPack(), followed by migrateEfforts().
Result<Project> loadProject(std::string_view bytes);
Result<Project> loadProjectOrPack(std::string_view bytes);

} // namespace runegrid::inline generator
