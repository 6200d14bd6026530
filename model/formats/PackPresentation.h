#pragma once

#include "model/groups/Group.h"
#include "model/io/Json.h"
#include "model/io/JsonWriter.h"
#include "model/project/Project.h"

// The pack keys "boardHash", "palette", "family", "language" and "translations". A game may use these names
// for keys of its own, so a value is read only if it has the documented form, and a custom key takes
// precedence when writing.
namespace runegrid::inline model {

void writePackPresentation(JsonWriter& json, const Level& level, const Group& group);
/// The symbols and the group of `level` must have been read.
void readPackPresentation(const Json& object, Level& level);

/// `translations` must be sorted by language and key, as resolveTranslations() returns them.
void writePackTranslations(JsonWriter& json, const Level& level,
                           const std::vector<LevelTranslation>& translations);
/// The text and the tutorial of `level` must have been read.
std::vector<LevelTranslation> readPackTranslations(const Json& object, const Level& level);

/// Appends the top-level keys "language" and "translations" to `keys`.
void addLanguageKeys(CustomKeys& keys, const Localization& localization,
                     const std::vector<Chapter>& chapters);
/// Moves those keys from the custom keys of a project that was read from a pack to its localization.
void extractPackLanguages(Project& project);

} // namespace runegrid::inline model
