#pragma once

#include "model/io/Json.h"
#include "model/io/JsonWriter.h"
#include "model/project/Project.h"

#include <functional>
#include <span>

// The pack keys that describe chapters and targets. A game may use the same names for keys of its own, so a
// value is interpreted only if it has the documented form, and a custom key takes precedence when writing.
namespace runegrid::inline model {

/// Returns whether `key` is "chapters" in the documented form.
bool isChaptersKey(const CustomKey& key);
/// Returns `customKeys` preceded by the top-level key "chapters", which lists those that satisfy `isUsed`.
CustomKeys addChaptersKey(CustomKeys customKeys, const Campaign& campaign,
                          const std::function<bool(const Chapter&)>& isUsed);
/// Returns the top-level keys of a pack of `levels` from `project`.
CustomKeys makePackKeys(const Project& project, std::span<const NumberedLevel> levels);

/// Writes "chapter", "role", "date", "targetEffort" and "targetClamped". `placement` may be null.
void writePackPlacement(JsonWriter& json, const Level& level, const LevelPlacement* placement);
/// Reads those keys from a pack's level. A value of another form is left unread, so it becomes a custom key.
void readPackPlacement(const Json& object, ProjectLevel& entry);

/// Moves "chapters" from the custom keys of a project that was read from a pack to its campaign. The default
/// chapters stay if they include all of the pack's.
void extractPackChapters(Project& project);

} // namespace runegrid::inline model
