#pragma once

#include "ui/graphics/export/Export.h"

// Exports with a project's own keys, chapters, artwork and translations. May be called on a worker thread.
namespace runegrid::inline graphics {

/// Whether the output of `format` contains titles or other text that has translations.
bool hasTranslatedText(ExportFormat format);
/// Whether `format` can hold all languages at once.
bool isMultilingualFormat(ExportFormat format);

/// Calls exportLevels() with the text in `options.language`. Fails if the project lacks that language, except
/// for a CSV, which gets empty columns for it.
ExportOutcome exportProject(const Project& project, std::span<const NumberedLevel> levels,
                            ExportOptions options, const QString& path, const TaskContext& work = {});
ExportPreview previewProjectExport(const Project& project, std::span<const NumberedLevel> levels,
                                   ExportOptions options, const QSize& availableSize);

/// Returns formatTranslationWarning() for the text that exportProject() would write. Show it before
/// exporting.
std::string formatExportTranslationWarning(const Project& project, std::span<const NumberedLevel> levels,
                                           const ExportOptions& options);

/// Whether an export in `format` must run under a QGuiApplication.
bool needsGuiApplication(const Project& project, ExportFormat format);

} // namespace runegrid::inline graphics
