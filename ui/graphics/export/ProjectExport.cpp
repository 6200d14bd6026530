#include "ui/graphics/export/ProjectExport.h"

#include "model/formats/PackChapters.h"
#include "model/formats/PackPresentation.h"
#include "model/project/LocalizedProject.h"
#include "model/project/TranslationEdits.h"
#include "model/project/TranslationLookup.h"

namespace runegrid::inline graphics {
namespace {

/// These two formats keep the source text, and flag the missing translations themselves.
bool isForTranslators(ExportFormat format)
{
    return format == ExportFormat::Csv || format == ExportFormat::Xcstrings;
}

/// Sets the members of `options` that come from `project`, and returns the levels to write.
Result<std::vector<NumberedLevel>> prepareExport(Project project, std::span<const NumberedLevel> levels,
                                                 ExportOptions& options)
{
    const ExportFormat format = options.format;
    const bool hasLanguageKeys = *project.localization != Localization();
    if (!options.language.empty()) {
        Localization localization = *project.localization;
        Result<std::string> language = findLanguageCode(localization, options.language);
        if (!language && format == ExportFormat::Csv)
            language = addLanguage(localization, options.language);
        if (!language)
            return language.error();
        options.language = *language;
        project.localization = std::move(localization);
    } else if (!isMultilingualFormat(format)) {
        options.language = project.localization->sourceLanguage;
    }

    Project exported = makeExportedProject(project, selectLevelsForExport(format, levels), options.language);
    if (!isForTranslators(format) && !options.language.empty())
        substituteTranslations(exported, options.language);
    options.customKeys = makePackKeys(exported, exported.levels);
    if (hasLanguageKeys)
        addLanguageKeys(options.customKeys, *exported.localization, exported.campaign.chapters);
    options.chapters = exported.campaign.chapters;
    options.localization = exported.localization;
    options.artwork = exported.artwork;
    return std::move(exported.levels);
}

} // namespace

bool hasTranslatedText(ExportFormat format)
{
    return format != ExportFormat::Ids && format != ExportFormat::Runes;
}

bool isMultilingualFormat(ExportFormat format)
{
    return format == ExportFormat::Pack || format == ExportFormat::Overrides || format == ExportFormat::Csv ||
           format == ExportFormat::Xcstrings;
}

bool needsGuiApplication(const Project& project, ExportFormat format)
{
    return isGraphicalFormat(format) || (format == ExportFormat::Html && !project.artwork->runeSets.empty());
}

ExportOutcome exportProject(const Project& project, std::span<const NumberedLevel> levels,
                            ExportOptions options, const QString& path, const TaskContext& work)
{
    const Result<std::vector<NumberedLevel>> prepared = prepareExport(project, levels, options);
    if (!prepared)
        return {ExportOutcome::Status::Failed, 0, {}, prepared.error().message};
    return exportLevels(*prepared, *project.library, options, path, work);
}

std::string formatExportTranslationWarning(const Project& project, std::span<const NumberedLevel> levels,
                                           const ExportOptions& options)
{
    if (project.localization->languages.empty() || isForTranslators(options.format) ||
        !hasTranslatedText(options.format) ||
        (options.language.empty() && !isMultilingualFormat(options.format)))
        return {};
    return formatTranslationWarning(
        makeExportedProject(project, selectLevelsForExport(options.format, levels), options.language));
}

ExportPreview previewProjectExport(const Project& project, std::span<const NumberedLevel> levels,
                                   ExportOptions options, const QSize& availableSize)
{
    const Result<std::vector<NumberedLevel>> prepared = prepareExport(project, levels, options);
    return prepared ? previewExport(*prepared, *project.library, options, availableSize) : ExportPreview();
}

} // namespace runegrid::inline graphics
