#pragma once

#include "model/io/Json.h"
#include "model/io/JsonWriter.h"
#include "model/puzzle/Level.h"

namespace runegrid::inline model {

/// For project and draft files, which also store TutorialStep::expectedRunes. Empty if `list` is missing.
Tutorial readTutorial(const Json& list);
void writeTutorial(JsonWriter& json, const Tutorial& tutorial);

/// Reads the "tutorial" member of a pack's level into `level`, whose solution and runes are already set. A
/// value that is not a list of steps is left unread, so that it is preserved as a custom key.
void readPackTutorial(const Json& object, Level& level, const Grid& puzzle);
/// Writes the "tutorial" member of a pack's level.
void writePackTutorial(JsonWriter& json, const Tutorial& tutorial);

} // namespace runegrid::inline model
