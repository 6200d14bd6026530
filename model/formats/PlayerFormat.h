#pragma once

#include "model/io/Json.h"
#include "model/io/JsonWriter.h"
#include "model/project/PlayerProfile.h"

// Serialization of player profiles and pattern lists.
namespace runegrid::inline model {

/// Records an error unless `json` names one of patternTechniques.
Technique readPattern(const Json& json);
/// Returns an empty set if the key is missing.
TechniqueSet readPatterns(const Json& list);

/// Missing keys take the default values.
PlayerProfiles readPlayerProfiles(const Json& json);
void writePlayerProfiles(JsonWriter& json, const PlayerProfiles& players);

} // namespace runegrid::inline model
