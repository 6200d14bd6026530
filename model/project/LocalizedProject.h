#pragma once

#include "model/project/Project.h"

#include <span>

// Projects that are derived from the edited one for an export.
namespace runegrid::inline model {

/// Returns a copy of `project` with only `levels`, their chapters and, unless it is empty, the one
/// `language`. Each level holds all its translations, shared phrases included.
Project makeExportedProject(const Project& project, std::span<const NumberedLevel> levels,
                            const std::string& language);

/// Replaces the text of a result of makeExportedProject() with its translations, so that `language` becomes
/// the source language. A text without a translation is unchanged.
void substituteTranslations(Project& project, const std::string& language);

/// Returns a line for each language with missing or outdated translations, or an empty string. It counts the
/// units that a translator works through, so a shared phrase counts once.
std::string formatTranslationWarning(const Project& project);

} // namespace runegrid::inline model
