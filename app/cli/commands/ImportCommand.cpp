#include "app/cli/commands/ParallelPair.h"
#include "app/cli/options/Command.h"
#include "app/cli/options/ProjectFile.h"
#include "generator/validation/ProjectLoader.h"
#include "generator/validation/StaleEffort.h"
#include "model/formats/ChangeReport.h"
#include "model/formats/LevelCsvImport.h"
#include "model/io/Files.h"
#include "model/io/JsonWriter.h"
#include "model/project/LevelImport.h"

namespace runegrid::cli {
namespace {

class ImportCommand : public Command {
public:
    ImportCommand()
    {
        options.addOperand("PROJECT", translate("The .runegrid file to change"), m_projectPath);
        options.addOperand("FILE", translate("A pack, overrides, a project, or an edited CSV export"),
                           m_importedPath);
        options.addFlag(
            "append",
            translate("Add the levels after the last one, instead of replacing those with their numbers"),
            m_appends);
        options.addFlag("dry-run", translate("List the changes, and save nothing"), m_isDryRun);
    }

    Result<CommandStatus> run() override
    {
        if (m_projectPath == "-")
            return Error{
                translate("PROJECT must be a file, because the changes are listed on standard output")};
        const Result<std::string> bytes = readFile(m_importedPath);
        if (!bytes)
            return bytes.error();
        const bool isJson = QByteArray::fromStdString(decodeText(std::string_view(*bytes).substr(0, 256)))
                                .trimmed()
                                .startsWith('{');
        if (m_appends && !isJson)
            return Error{translate("--append does not apply to a CSV file")};
        Result<ProjectFile> file;
        Result<Project> imported;
        runInParallel([&] { imported = isJson ? loadProjectOrPack(*bytes) : Project(); },
                      [&] { file = ProjectFile::open(m_projectPath); });
        if (!file)
            return file.error();

        const Project before = file->project;
        std::string report;
        if (const Result<> applied =
                isJson ? importPack(file->project, imported) : importCsv(file->project, *bytes, report);
            !applied)
            return prependFileName(m_importedPath, applied.error());
        Result<> saved;
        runInParallel([&] { saved = m_isDryRun ? Result<>() : file->save(); },
                      [&] {
                          if (isJson)
                              report = formatChanges(before, file->project);
                          // Freeing a large pack takes as long as the report.
                          imported = Project();
                      });
        if (!saved)
            return saved.error();
        if (const Result<> printed = saveFile("-", report); !printed)
            return printed.error();
        // The process is about to exit, and freeing 20,000 levels takes a tenth of the run. The pointer keeps
        // them reachable for leak checkers.
        [[maybe_unused]] static const auto* volatile retainedFile = new ProjectFile(*std::move(file));
        return CommandStatus::Success;
    }

private:
    Result<> importPack(Project& project, Result<Project>& imported) const
    {
        if (!imported)
            return imported.error();
        if (m_appends)
            renumberForAppending(project, *imported);
        measureImportedEfforts(project, *imported);
        if (const int lockedCount = countImportConflicts(project, *imported).lockedCount; lockedCount > 0)
            printMessage(translatePlural("%n locked level differs and was not changed",
                                         "%n locked levels differ and were not changed", lockedCount));
        return importLevels(project, *imported);
    }

    static std::string formatChanges(const Project& before, const Project& after)
    {
        return formatDiffAsText(after == before
                                    ? ReleaseDiff()
                                    : compareSnapshots(makeSnapshots(*before.localization, before.levels),
                                                       makeSnapshots(*after.localization, after.levels)));
    }

    /// Appends a line for each edit to `report`.
    static Result<> importCsv(Project& project, std::string_view bytes, std::string& report)
    {
        Result<CsvImport> imported = importLevelCsv(project, bytes);
        if (!imported)
            return imported.error();
        for (const std::string& warning : imported->warnings)
            printMessage(warning);
        const auto quoteText = [](const std::string& text) { return JsonWriter().value(text).takeOutput(); };
        for (const CsvEdit& edit : imported->edits)
            report
                .append(translate("level %1, %2: %3 -> %4", edit.levelNumber, edit.column,
                                  quoteText(edit.oldText), quoteText(edit.newText)))
                .append("\n");
        project = std::move(imported->project);
        report.append(translatePlural("%n edit", "%n edits", std::ssize(imported->edits))).append("\n");
        return {};
    }

    QString m_projectPath;
    QString m_importedPath;
    bool m_appends = false;
    bool m_isDryRun = false;
};

} // namespace

RUNEGRID_COMMAND(ImportCommand, "import", "Take a pack, overrides or an edited CSV export into a project");

} // namespace runegrid::cli
