#pragma once

#include "model/project/Project.h"

#include <span>

// The CSV export of levels. LevelCsvImport.h reads it back.
namespace runegrid::inline model {

/// The name of the column with the chapter's name. Its translations are in "chapterName:CODE".
constexpr std::string_view chapterNameColumn = "chapterName";

/// Writes one row per level. The columns for translators are present only if `localization` has languages.
std::string writeLevelCsv(std::span<const NumberedLevel> levels, std::span<const Chapter> chapters,
                          const Localization& localization);

std::string_view getStatusName(const ProjectLevel& entry);
/// Returns the cell of `field` in `language`. A tutorial has one line per step, which is empty if it is
/// missing.
std::string formatTranslationCell(const Localization& localization, const std::string& language,
                                  const ProjectLevel& entry, TextField field);

} // namespace runegrid::inline model
