#pragma once

#include "model/formats/LevelList.h"

// The .runegrid file. docs/formats.md describes it.
namespace runegrid::inline model {

/// Never regenerates or measures levels, so programs open files through loadProject(). See LevelList.h for
/// what is verified, and for `corruptLevels`. The error includes the line and the JSON path, but not the file
/// name: see loadFile().
Result<Project> readProject(std::string_view bytes);

/// Deterministic: equal projects produce equal bytes, and readProject() restores the project.
std::string writeProject(const Project& project);

/// Accepts a project, a pack or overrides. The last two get the default campaign and library.
Result<Project> readProjectOrPack(std::string_view bytes);
Result<Project> inspectProjectOrPack(std::string_view bytes, std::vector<CorruptLevel>* corruptLevels);

/// Returns whether the file's "format" is the pack format.
bool isPack(std::string_view bytes);

} // namespace runegrid::inline model
