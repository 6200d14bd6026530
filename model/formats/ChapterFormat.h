#pragma once

#include "model/io/Json.h"
#include "model/io/JsonWriter.h"
#include "model/project/Project.h"

// Serialization of chapters, and of the members of a project's level that refer to them.
namespace runegrid::inline model {

std::vector<Chapter> readChapters(const Json& list);
void writeChapters(JsonWriter& json, const std::vector<Chapter>& chapters);
std::vector<GroupRange> readSchedule(const Json& list);

/// Reads a level number or slot that must exceed `previous`.
int readIncreasingNumber(const Json& json, int previous);

/// The members "chapter", "role", "slot", "slotChapter", "variant" and "overrides".
void readPlacementMembers(const Json& object, ProjectLevel& entry);
void writePlacementMembers(JsonWriter& json, const ProjectLevel& entry);

} // namespace runegrid::inline model
