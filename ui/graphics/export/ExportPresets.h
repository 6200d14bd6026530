#pragma once

#include "ui/graphics/export/Export.h"

// Saved exports, which write all of a project's outputs in one action.
namespace runegrid::inline graphics {

/// Whether the `runegrid export` option `name`, such as "paper", affects `format`.
bool isOptionApplicable(std::string_view name, ExportFormat format);

/// Saves an export to `path` as a preset of the project at `projectPath`, replacing any preset with that
/// path. An empty `chapterId` stands for all levels. Fails unless `path` has the suffix of the format.
Result<> saveExportPreset(Project& project, const QString& projectPath, const ExportOptions& options,
                          const std::string& chapterId, const QString& path);

/// Returns the distinct lines of formatExportTranslationWarning() for all valid presets.
std::string formatPresetsTranslationWarning(const Project& project);

struct PresetOutcome {
    QString path;
    ExportOutcome outcome;
};

/// Runs every preset in order, creating missing directories, and stops after the first that is not written.
/// Fails without writing anything if a preset is invalid. Requires a QGuiApplication.
Result<std::vector<PresetOutcome>> runExportPresets(const Project& project, const QString& projectPath,
                                                    const TaskContext& work = {});

/// Resolves the `chapter` option of a preset. A saved preset holds an ID, which takes precedence over a name,
/// so that renaming chapters cannot redirect it.
Result<const Chapter*> findPresetChapter(const Campaign& campaign, std::string_view value);

} // namespace runegrid::inline graphics
