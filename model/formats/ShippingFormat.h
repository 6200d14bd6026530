#pragma once

#include "model/io/Json.h"
#include "model/io/JsonWriter.h"
#include "model/project/Project.h"

// The members of a project file that hold artwork, translations, export presets and the shipped release. Each
// is written only if it is not empty.
namespace runegrid::inline model {

/// `project.levels` must have been read.
void readShippingMembers(const Json& root, Project& project);
/// Writes the members that precede "levels".
void writeShippingMembers(JsonWriter& json, const Project& project);
/// Writes "shipped", which follows "levels".
void writeShippedMember(JsonWriter& json, const Release& release);

/// The "translations" member of a project's level.
std::vector<LevelTranslation> readLevelTranslations(const Json& list);
void writeLevelTranslationsMember(JsonWriter& json, const std::vector<LevelTranslation>& translations);

} // namespace runegrid::inline model
