#include "ui/graphics/export/ExportPresets.h"

#include "model/project/ChapterEdits.h"
#include "model/project/SlotPlan.h"
#include "model/project/TranslationLookup.h"
#include "ui/graphics/export/ProjectExport.h"

#include <QDir>

#include <algorithm>

namespace runegrid::inline graphics {

Result<const Chapter*> findPresetChapter(const Campaign& campaign, std::string_view value)
{
    const Chapter* chapter = findChapter(campaign, value);
    return chapter != nullptr ? chapter : findChapterByName(campaign, value);
}

namespace {

struct ResolvedPreset {
    QString path;
    ExportOptions options;
    std::span<const NumberedLevel> levels;
};

template <typename Value>
Result<> assignParsedValue(Value& target, Result<Value> parsed)
{
    if (!parsed)
        return parsed.error();
    target = *std::move(parsed);
    return {};
}

Result<> applyPresetOption(const Project& project, const std::string& name, const std::string& value,
                           ResolvedPreset& preset)
{
    ExportOptions& options = preset.options;
    if (name == "format")
        return assignParsedValue(options.format, parseEnum<ExportFormat>(value));
    if (name == "lettering")
        return assignParsedValue(options.lettering, parseEnum<Lettering>(value));
    if (name == "paper")
        return assignParsedValue(options.paper, parseEnum<Paper>(value));
    if (name == "tint")
        return assignParsedValue(options.tint, parseEnum<ExportTint>(value));
    if (name == "language")
        return assignParsedValue(options.language, parseLanguageCode(value));
    if (name == "heading") {
        options.heading = value;
    } else if (name == "solutions" && value == "true") {
        options.showSolutions = true;
    } else if (const int count = QString::fromStdString(value).toInt();
               name == "columns" && count >= 1 && count <= maxSheetColumns) {
        options.columnCount = count;
    } else if (name == "chapter") {
        const Result<const Chapter*> chapter = findPresetChapter(project.campaign, value);
        if (!chapter)
            return chapter.error();
        preset.levels = getChapterLevels(project, (*chapter)->id);
    } else {
        return Error{translate("\"%1\": \"%2\" is not a valid option", name, value)};
    }
    return {};
}

/// A project may come from someone else, so the suffix restricts the files that its presets can replace.
Result<> checkPresetPath(const QString& path, ExportFormat format)
{
    if (path.endsWith(getFileSuffix(format), Qt::CaseInsensitive))
        return {};
    return Error{translate("the file name of a preset in the format %1 must end in %2", enumToString(format),
                           getFileSuffix(format).toStdString())};
}

Result<ResolvedPreset> resolvePreset(const Project& project, const QString& projectPath,
                                     const ExportPreset& preset)
{
    ResolvedPreset resolved{
        QDir::cleanPath(QFileInfo(projectPath).dir().filePath(QString::fromStdString(preset.path))),
        {},
        project.levels};
    for (const auto& [name, value] : preset.options) {
        if (const Result<> applied = applyPresetOption(project, name, value, resolved); !applied)
            return applied.error();
    }
    if (const Result<> checked = checkPresetPath(resolved.path, resolved.options.format); !checked)
        return checked.error();
    if (!resolved.options.language.empty() && resolved.options.format != ExportFormat::Csv) {
        if (const Result<std::string> language =
                findLanguageCode(*project.localization, resolved.options.language);
            !language)
            return language.error();
    }
    return resolved;
}

} // namespace

bool isOptionApplicable(std::string_view name, ExportFormat format)
{
    const bool isBooklet = format == ExportFormat::Pdf;
    const bool isSheet = format == ExportFormat::Svg || format == ExportFormat::Png;
    if (name == "heading")
        return isBooklet || isSheet || format == ExportFormat::Html;
    if (name == "lettering")
        return isBooklet || isSheet;
    if (name == "paper")
        return isBooklet;
    if (name == "language")
        return hasTranslatedText(format);
    if (name == "mark-shipped")
        return format == ExportFormat::Pack || format == ExportFormat::Overrides;
    return isSheet || (name != "tint" && name != "solutions" && name != "columns");
}

Result<> saveExportPreset(Project& project, const QString& projectPath, const ExportOptions& options,
                          const std::string& chapterId, const QString& path)
{
    if (const Result<> checked = checkPresetPath(path, options.format); !checked)
        return checked.error();
    ExportPreset preset{QFileInfo(projectPath)
                            .absoluteDir()
                            .relativeFilePath(QFileInfo(path).absoluteFilePath())
                            .toStdString(),
                        {}};
    const auto addOption = [&](const char* name, std::string_view value, bool isSet) {
        if (isSet && isOptionApplicable(name, options.format))
            preset.options[name] = value;
    };
    const ExportOptions defaults;
    addOption("format", enumToString(options.format), true);
    addOption("chapter", chapterId, !chapterId.empty());
    addOption("language", options.language, !options.language.empty());
    addOption("heading", options.heading, !options.heading.empty());
    addOption("lettering", enumToString(options.lettering), options.lettering != defaults.lettering);
    addOption("paper", enumToString(options.paper), options.paper != defaults.paper);
    addOption("tint", enumToString(options.tint), options.tint != defaults.tint);
    addOption("solutions", "true", options.showSolutions);
    addOption("columns", std::to_string(options.columnCount), options.columnCount > 0);
    if (const auto existing = std::ranges::find(project.exportPresets, preset.path, &ExportPreset::path);
        existing != project.exportPresets.end())
        *existing = std::move(preset);
    else
        project.exportPresets.push_back(std::move(preset));
    return {};
}

std::string formatPresetsTranslationWarning(const Project& project)
{
    QStringList lines;
    for (const ExportPreset& preset : project.exportPresets) {
        if (const Result<ResolvedPreset> resolved = resolvePreset(project, {}, preset))
            lines << QString::fromStdString(
                         formatExportTranslationWarning(project, resolved->levels, resolved->options))
                         .split(u'\n', Qt::SkipEmptyParts);
    }
    lines.removeDuplicates();
    return lines.join(u'\n').toStdString();
}

Result<std::vector<PresetOutcome>> runExportPresets(const Project& project, const QString& projectPath,
                                                    const TaskContext& work)
{
    std::vector<ResolvedPreset> presets;
    for (const ExportPreset& preset : project.exportPresets) {
        Result<ResolvedPreset> resolved = resolvePreset(project, projectPath, preset);
        if (!resolved)
            return Error{translate("the preset for %1: %2", preset.path, resolved.error().message)};
        presets.push_back(*std::move(resolved));
    }
    if (presets.empty())
        return Error{translate("the project has no export presets")};

    constexpr std::int64_t progressPerPreset = 1000;
    std::vector<PresetOutcome> outcomes;
    outcomes.reserve(presets.size());
    for (const ResolvedPreset& preset : presets) {
        // A failure is reported when the file is opened.
        QFileInfo(preset.path).dir().mkpath(".");
        const TaskContext subtask =
            work.makeSubtask(std::ssize(outcomes) * progressPerPreset, progressPerPreset,
                             std::ssize(presets) * progressPerPreset);
        outcomes.push_back(
            {preset.path, exportProject(project, preset.levels, preset.options, preset.path, subtask)});
        if (outcomes.back().outcome.status != ExportOutcome::Status::Written)
            break;
    }
    return outcomes;
}

} // namespace runegrid::inline graphics
