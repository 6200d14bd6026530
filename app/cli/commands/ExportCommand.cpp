#include "app/cli/commands/OffscreenGuiScope.h"
#include "app/cli/options/Output.h"
#include "app/cli/options/ProgressIndicator.h"
#include "app/cli/options/ProjectFile.h"
#include "app/cli/options/RecipeOptions.h"
#include "app/cli/options/ValueParsers.h"
#include "generator/validation/ProjectLoader.h"
#include "model/formats/ProjectFormat.h"
#include "model/formats/ProjectSuffix.h"
#include "model/project/ChapterEdits.h"
#include "model/project/EditedLevels.h"
#include "model/project/ReleaseDiff.h"
#include "model/project/TranslationLookup.h"
#include "ui/graphics/export/ExportPresets.h"
#include "ui/graphics/export/ProjectExport.h"

#include <QFileInfo>

namespace runegrid::cli {
namespace {

class ExportCommand : public Command {
public:
    ExportCommand()
    {
        options.addOperand("PROJECT", translate("A project, a pack or overrides"), m_path);
        options.addChoice<ExportFormat>(
            "format", "F", translate("What to write (default: by the name of the output file, else pack)"),
            m_format);
        options.addValue(
            "levels", "RANGE",
            translate(
                "Only these levels. As svg or png, one level is drawn large and more make a contact sheet"),
            m_levelNumbers, parseLevelNumbers);
        options.addChoice<Lettering>("lettering", "L",
                                     translate("For pdf, svg and png, what stands in the cells"),
                                     m_exportOptions.lettering);
        options.addValue(
            "heading", "TEXT",
            translate("The title of a booklet, a contact sheet or a page (default: the project's name)"),
            m_exportOptions.heading, parseText);
        options.addChoice<Paper>("paper", "P", translate("For pdf"), m_exportOptions.paper);
        options.addChoice<ExportTint>("tint", "CELLS",
                                      translate("For svg and png, the cells to wash with colour"),
                                      m_exportOptions.tint);
        options.addFlag("solutions", translate("For svg and png, draw the answers in the empty cells"),
                        m_exportOptions.showSolutions);
        options.addValue("columns", "N", translate("For svg and png, the boards across a contact sheet"),
                         m_exportOptions.columnCount, makeIntegerParser(1, maxSheetColumns));
        options.addValue("chapter", "NAME", translate("Only the levels of this chapter"), m_chapterName,
                         parseText);
        options.addValue("language", "CODE",
                         translate("The language of titles, subtitles, tutorials and chapter names (default: "
                                   "all that the format can hold)"),
                         m_exportOptions.language, parseLanguageCode);
        options.addFlag("mark-shipped",
                        translate("Record the exported levels in the project, for `runegrid diff`"),
                        m_marksShipped);
        options.addFlag("save-preset", translate("Store this export in the project, for --presets"),
                        m_savesPreset);
        options.addFlag("presets", translate("Write every export that the project stores"), m_runsPresets);
        addThreadsOption(options, m_task.threadCount);
    }

    Result<CommandStatus> run() override
    {
        const Result<ExportFormat> format = m_format ? *m_format : inferFormatFromPath(m_output.path());
        if (!format)
            return format.error();
        m_exportOptions.format = *format;
        if (const Result<> usageCheck = checkUsage(); !usageCheck)
            return usageCheck.error();
        if (!options.isGiven("heading") && m_path != "-")
            m_exportOptions.heading = QFileInfo(m_path).completeBaseName().toStdString();

        if (!m_marksShipped && !m_savesPreset) {
            // Game IDs show no effort, so the efforts of a version 1 file need not be measured again.
            Result<Project> project =
                loadFile(m_path, *format == ExportFormat::Ids ? readProjectOrPack : loadProjectOrPack);
            return project ? exportFiles(*project) : project.error();
        }
        Result<ProjectFile> file = ProjectFile::open(m_path);
        if (!file)
            return file.error();
        Result<CommandStatus> status = exportFiles(file->project);
        if (!status || *status != CommandStatus::Success)
            return status;
        const Result<> saved = file->save();
        return saved ? status : saved.error();
    }

private:
    /// Also records the preset and the shipped levels in `project`, if requested.
    Result<CommandStatus> exportFiles(Project& project)
    {
        std::optional<OffscreenGuiScope> guiScope;
        if (m_runsPresets || needsGuiApplication(project, m_exportOptions.format))
            guiScope.emplace();
        ProgressIndicator progress(translate("Exporting"));
        m_task.onProgress = progress.makeCallback();
        return m_runsPresets ? exportPresets(project) : exportOneFile(project);
    }

    Result<CommandStatus> exportPresets(Project& project) const
    {
        printWarning(formatPresetsTranslationWarning(project));
        const Result<std::vector<PresetOutcome>> outcomes = runExportPresets(project, m_path, m_task);
        if (!outcomes)
            return prependFileName(m_path, outcomes.error());
        for (const auto& [path, outcome] : *outcomes) {
            if (Result<CommandStatus> status = reportOutcome(outcome);
                !status || *status != CommandStatus::Success)
                return status;
            printMessage(translate("wrote %1", path.toStdString()));
        }
        if (m_marksShipped)
            markShipped(project, project.levels, QFileInfo(outcomes->front().path).fileName().toStdString());
        return CommandStatus::Success;
    }

    Result<CommandStatus> exportOneFile(Project& project) const
    {
        Result<std::vector<NumberedLevel>> levels =
            m_levelNumbers.empty() ? project.levels : findLevelsByNumber(project, m_levelNumbers);
        if (!levels)
            return levels.error();
        std::string chapterId;
        if (options.isGiven("chapter")) {
            const Result<const Chapter*> chapter = findChapterByName(project.campaign, m_chapterName);
            if (!chapter)
                return chapter.error();
            chapterId = (*chapter)->id;
            std::erase_if(*levels, [&](const NumberedLevel& level) {
                return level.entry->placement.chapterId != chapterId;
            });
        }
        const QString& path = m_output.path();
        if (const Result<> saved = m_savesPreset
                                       ? saveExportPreset(project, m_path, m_exportOptions, chapterId, path)
                                       : Result<>();
            !saved)
            return saved.error();

        printWarning(formatExportTranslationWarning(project, *levels, m_exportOptions));
        const ExportOutcome outcome = exportProject(project, *levels, m_exportOptions, path, m_task);
        if (outcome.status == ExportOutcome::Status::Written && outcome.levelCount == 0 &&
            m_exportOptions.format == ExportFormat::Overrides)
            printMessage(translate("none of the levels is locked, so the overrides are empty"));
        if (outcome.status == ExportOutcome::Status::Written &&
            m_exportOptions.format == ExportFormat::Overrides) {
            if (const std::vector<NumberedLevel> edits = findUnlockedEdits(*levels); !edits.empty())
                printMessage(formatUnlockedEdits(edits));
        }
        if (m_marksShipped)
            markShipped(project, selectLevelsForExport(m_exportOptions.format, *levels),
                        path == "-" ? translate("the last export")
                                    : QFileInfo(path).fileName().toStdString());
        return reportOutcome(outcome);
    }

    Result<CommandStatus> reportOutcome(const ExportOutcome& outcome) const
    {
        if (outcome.status == ExportOutcome::Status::Unfair)
            return reportNegativeResult(prependFileName(m_path, {outcome.message}).message);
        if (outcome.status != ExportOutcome::Status::Written)
            return Error{outcome.message};
        printWarning(outcome.warning);
        return CommandStatus::Success;
    }

    static void printWarning(const std::string& warning)
    {
        if (!warning.empty())
            printMessage(warning);
    }

    static Result<ExportFormat> inferFormatFromPath(const QString& path)
    {
        for (const ExportFormat format : enumValues<ExportFormat>()) {
            if (path.endsWith(getFileSuffix(format), Qt::CaseInsensitive))
                return format;
        }
        // A project file name is accepted here because the export rejects it with a more specific error.
        if (QFileInfo(path).suffix().isEmpty() || hasProjectSuffix(path))
            return ExportFormat::Pack;
        return prependFileName(
            path, {translate("the name ends like none of the formats, so choose one with --format")});
    }

    Result<> checkUsage() const
    {
        for (const std::string& name : options.givenNames()) {
            if (m_runsPresets && name != "presets" && name != "mark-shipped" && name != "threads")
                return Error{translate("--presets and --%1 cannot be given together", name)};
            if (!isOptionApplicable(name, m_exportOptions.format))
                return Error{translate("--%1 does not apply to the format %2", name,
                                       enumToString(m_exportOptions.format))};
        }
        if (m_path == "-" && (m_marksShipped || m_savesPreset || m_runsPresets))
            return Error{translate(
                "--mark-shipped, --save-preset and --presets need a project file, not standard input")};
        if (m_savesPreset && (m_output.path() == "-" || !m_levelNumbers.empty()))
            return Error{translate("--save-preset needs -o FILE, and takes --chapter but not --levels")};
        return {};
    }

    QString m_path;
    std::optional<ExportFormat> m_format;
    std::vector<int> m_levelNumbers;
    std::string m_chapterName;
    bool m_marksShipped = false;
    bool m_savesPreset = false;
    bool m_runsPresets = false;
    ExportOptions m_exportOptions;
    TaskContext m_task;
    Output m_output{options};
};

} // namespace

RUNEGRID_COMMAND(ExportCommand, "export",
                 "Write a project as a pack, a playable page, a booklet, pictures and more");

} // namespace runegrid::cli
