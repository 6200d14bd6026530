#include "app/cli/options/Output.h"
#include "app/cli/options/ProgressIndicator.h"
#include "app/cli/options/ProjectFile.h"
#include "app/cli/options/RecipeOptions.h"
#include "generator/statistics/playtests/Calibration.h"
#include "generator/validation/ProjectLoader.h"
#include "model/base/Duration.h"
#include "model/formats/PlaytestLogFormat.h"
#include "model/io/JsonWriter.h"

#include <cmath>

namespace runegrid::cli {
namespace {

class PlaytestCommand : public Command {
protected:
    explicit PlaytestCommand(std::string projectHelp)
    {
        options.addOperand("PROJECT", std::move(projectHelp), m_path);
        options.addRepeatedOperand("LOG", translate("Playtest logs, or directories of them"), m_logPaths);
        options.addFlag("json", translate("Write JSON"), m_writesJson);
        // Expanded before an Output checks that it replaces no operand.
        options.addPrecondition([this] {
            m_logPaths = expandLogPaths(m_logPaths);
            return Result<>();
        });
    }

    /// Names and skips each file that is not a valid log. Fails if no file is valid.
    Result<PlaytestReport> analyzeLogs(const Project& project)
    {
        AttemptSet attempts;
        for (const QString& path : m_logPaths) {
            if (Result<PlaytestLog> log = loadPlaytestLog(path)) {
                attempts.mergeLog(*std::move(log));
            } else {
                printMessage(translate("skipped %1", log.error().message));
                m_skippedPaths.push_back(path.toStdString());
            }
        }
        if (std::ssize(m_skippedPaths) == m_logPaths.size())
            return Error{translate("no playtest log could be read")};
        PlaytestReport report = analyzePlaytests(project, attempts);
        if (const std::string excluded = formatExcludedAttempts(report); !excluded.empty())
            printMessage(excluded);
        return report;
    }

    void writeAttemptCounts(JsonWriter& json, const PlaytestReport& report) const
    {
        json.field("testerCount", report.testers.size()).field("attemptCount", report.attemptCount);
        json.key("setAside").beginObject(JsonWriter::Inline).field("boardChanged", report.changedBoardCount);
        json.field("unknownLevel", report.unknownLevelCount).field("invalid", report.invalidCount).end();
        json.field("skippedFiles", m_skippedPaths);
    }

    QString m_path;
    bool m_writesJson = false;

private:
    QStringList m_logPaths;
    std::vector<std::string> m_skippedPaths;
};

class PlaytestReportCommand : public PlaytestCommand {
public:
    PlaytestReportCommand() : PlaytestCommand(translate("A project or a pack")) {}

    Result<CommandStatus> run() override
    {
        const Result<Project> project = loadFile(m_path, loadProjectOrPack);
        if (!project)
            return project.error();
        const Result<PlaytestReport> report = analyzeLogs(*project);
        if (!report)
            return report.error();
        return m_output.finish(m_writesJson ? formatJson(*project, *report) : formatTable(*report),
                               CommandStatus::Success);
    }

private:
    std::string formatJson(const Project& project, const PlaytestReport& report) const
    {
        JsonWriter json;
        writeAttemptCounts(json.beginObject(), report);
        json.key("levels").beginList();
        for (const NumberedLevel& level : project.levels) {
            const LevelPlaytests unplayed{level};
            const LevelPlaytests* played = report.findLevelPlaytests(level.number);
            const LevelPlaytests& playtests = played ? *played : unplayed;
            json.beginObject(JsonWriter::Inline).field("number", level.number).field("id", level.entry->id);
            json.field("attemptCount", playtests.attempts.size());
            json.field("completionCount", playtests.completionCount);
            json.field("medianSeconds", playtests.medianSeconds).field("effort", playtests.effort());
            json.field("testerCount", playtests.testerCount).field("abandonCount", playtests.abandonCount);
            json.field("hintCount", playtests.hintCount).field("mistakeCount", playtests.mistakeCount).end();
        }
        return json.end().end().finish();
    }

    static std::string formatRow(std::initializer_list<TextArgument> cells)
    {
        constexpr std::array widths{5, 10, 11, 13, 13, 9, 7, 10};
        QString line;
        std::size_t column = 0;
        for (const TextArgument& cell : cells)
            line += QString::fromStdString(cell.text).rightJustified(widths[column++]);
        return line.toStdString() + '\n';
    }

    static std::string formatTable(const PlaytestReport& report)
    {
        std::string text = formatRow({translate("level"), translate("attempts"), translate("completed"),
                                      translate("median"), translate("predicted"), translate("gave up"),
                                      translate("hints"), translate("mistakes")});
        std::string problems;
        for (const LevelPlaytests& playtests : report.levels) {
            const std::optional<double> seconds = playtests.medianSeconds;
            text += formatRow({playtests.level.number, playtests.attempts.size(), playtests.completionCount,
                               seconds ? formatDuration(std::llround(*seconds)) : "-",
                               formatDuration(playtests.effort()), playtests.abandonCount,
                               playtests.hintCount, playtests.mistakeCount});
            if (const std::optional<std::string> problem = findPlaytestProblem(playtests))
                problems += translate("level %1: %2\n", playtests.level.number, *problem);
        }
        return text + problems +
               translatePlural("%n attempt on %1\n", "%n attempts on %1\n", report.attemptCount,
                               formatLevelCount(report.levels.size()));
    }

    Output m_output{options};
};

class CalibrateCommand : public PlaytestCommand {
public:
    CalibrateCommand() : PlaytestCommand(translate("The .runegrid file to change"))
    {
        options.addFlag("dry-run", translate("Report the fit, and write nothing"), m_dryRun);
        addThreadsOption(options, m_task.threadCount);
    }

    Result<CommandStatus> run() override
    {
        Result<ProjectFile> file = ProjectFile::open(m_path);
        if (!file)
            return file.error();
        const Result<PlaytestReport> report = analyzeLogs(file->project);
        if (!report)
            return report.error();

        ProgressIndicator progress(translate("Calibrating"));
        m_task.onProgress = progress.makeCallback();
        const Result<Calibration> calibration =
            calibrateProfile(*report, file->project.library->players, m_task);
        if (!calibration)
            return calibration.error();
        if (calibration->isImprovement && !m_dryRun)
            adoptProfile(file->project, calibration->profile, m_task);
        ProgressIndicator::clearLine();
        if (const Result<> saved = m_dryRun ? Result<>() : file->save(); !saved)
            return saved.error();

        // When the path is "-", standard output is reserved for the project.
        if (!m_dryRun && m_path == "-")
            return CommandStatus::Success;
        return printReport(m_writesJson ? formatJson(*report, *calibration) : formatText(*calibration));
    }

private:
    std::string formatJson(const PlaytestReport& report, const Calibration& calibration) const
    {
        JsonWriter json;
        json.beginObject().field("adopted", calibration.isImprovement).field("dryRun", m_dryRun);
        json.field("errorBefore", calibration.errorBefore).field("errorAfter", calibration.errorAfter);
        writeAttemptCounts(json.field("levelCount", calibration.levelCount), report);
        return json.end().finish();
    }

    std::string formatText(const Calibration& calibration) const
    {
        const char* outcome = markForTranslation("%1\nthe profile is unchanged\n");
        if (calibration.isImprovement)
            outcome = m_dryRun
                          ? markForTranslation("%1\nthe fitted profile would be adopted\n")
                          : markForTranslation("%1\nthe fitted profile is adopted; no board has changed\n");
        return translate(outcome, formatCalibration(calibration));
    }

    bool m_dryRun = false;
    TaskContext m_task;
};

} // namespace

RUNEGRID_COMMAND(PlaytestReportCommand, "playtest-report", "Summarise playtest logs for each level");
RUNEGRID_COMMAND(CalibrateCommand, "calibrate", "Fit a project's player profile to playtest logs");

} // namespace runegrid::cli
