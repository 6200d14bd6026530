#include "app/cli/options/Output.h"
#include "app/cli/options/ProgressIndicator.h"
#include "app/cli/options/ProjectFile.h"
#include "app/cli/options/RecipeOptions.h"
#include "generator/validation/Problems.h"
#include "generator/validation/ProjectLoader.h"
#include "generator/validation/StaleEffort.h"
#include "model/base/Duration.h"
#include "model/formats/ProjectFormat.h"
#include "model/io/JsonWriter.h"

#include <algorithm>

namespace runegrid::cli {
namespace {

struct CheckAdvice {
    int number = 1;
    std::string_view kind;
    std::string message;
};

struct CheckReport {
    std::size_t levelCount = 0;
    std::vector<LevelValidationError> problems;
    std::vector<CheckAdvice> advice;
};

std::string formatCheckReportText(const CheckReport& report)
{
    std::string text;
    for (const CheckAdvice& problem : report.advice)
        text += translate("advice: level %1: %2", problem.number, problem.message) + '\n';
    for (const LevelValidationError& levelProblem : report.problems)
        text += translate("unfair: %1", toDisplayString(levelProblem)) + '\n';
    const std::string countText = formatLevelCount(report.levelCount);
    text += report.problems.empty() ? translate("%1 checked, all fair", countText)
                                    : translate("%1 checked, %2 not fair", countText, report.problems.size());
    return text + '\n';
}

std::string formatCheckReportJson(const CheckReport& report)
{
    JsonWriter json;
    json.beginObject().field("levels", report.levelCount).field("fair", report.problems.empty());
    json.key("faults").beginList();
    for (const LevelValidationError& level : report.problems) {
        json.beginObject(JsonWriter::Inline).field("number", level.number).field("title", level.title);
        json.field("kind", level.error.kind).field("message", level.error.reason).end();
    }
    json.end().key("advice").beginList();
    for (const CheckAdvice& problem : report.advice) {
        json.beginObject(JsonWriter::Inline).field("number", problem.number).field("kind", problem.kind);
        json.field("message", problem.message).end();
    }
    return json.end().end().finish();
}

class CheckCommand : public Command {
public:
    CheckCommand()
    {
        options.addOperand("FILE", translate("A pack, overrides or a project"), m_path);
        options.addFlag("json", translate("Print the report as JSON"), m_json);
        addThreadsOption(options, m_task.threadCount);
    }

    Result<CommandStatus> run() override
    {
        std::vector<CorruptLevel> corruptLevels;
        bool isCampaign = false;
        const Result<Project> project = loadFile(m_path, [&](std::string_view bytes) {
            isCampaign = !isPack(bytes);
            return inspectProjectOrPack(bytes, &corruptLevels);
        });
        if (!project)
            return project.error();

        ProgressIndicator progress(translate("Checking"));
        m_task.onProgress = progress.makeCallback();
        CheckReport report{
            project->levels.size() + corruptLevels.size(), *checkLevels(project->levels, m_task), {}};
        for (const CorruptLevel& level : corruptLevels)
            report.problems.push_back(
                {level.number, {}, level.title, {ValidationErrorKind::Malformed, level.reason}});
        std::ranges::stable_sort(report.problems, {}, &LevelValidationError::number);
        report.advice = collectAdvice(*project, report.problems, isCampaign);

        const Result<> printed =
            m_output.finish(m_json ? formatCheckReportJson(report) : formatCheckReportText(report));
        if (!printed)
            return printed.error();
        return report.problems.empty()
                   ? CommandStatus::Success
                   : reportNegativeResult(prependFileName(m_path, {formatUnfairSummary(report)}).message);
    }

private:
    /// Uses measured efforts, not the efforts stored in the file.
    std::vector<CheckAdvice> collectAdvice(Project project, std::span<const LevelValidationError> problems,
                                           bool isCampaign) const
    {
        migrateEfforts(project);
        std::vector<CheckAdvice> advice;
        for (const StaleEffort& stale :
             findStaleEfforts(project.levels, problems, project.library->players.selectedProfile(), m_task)) {
            NumberedLevel& level = project.levels[stale.index];
            advice.push_back(
                {level.number, "stale-effort",
                 translate("its effort is %1, though it states %2", formatDuration(stale.measuredEffort),
                           formatDuration(level.entry->level.effort))});
            level.entry =
                level.entry.withEdit([&](ProjectLevel& entry) { entry.level.effort = stale.measuredEffort; });
        }
        for (const Problem& problem : findWarnings(project)) {
            // A pack may contain unrelated levels, so campaign pacing checks do not apply to it.
            if (isCampaign || problem.kind == ProblemKind::Fallback || problem.kind == ProblemKind::Duplicate)
                advice.push_back({problem.number, enumToString(problem.kind), problem.message});
        }
        std::ranges::stable_sort(advice, {}, &CheckAdvice::number);
        return advice;
    }

    static std::string formatUnfairSummary(const CheckReport& report)
    {
        std::vector<std::string> numbers;
        numbers.reserve(report.problems.size());
        for (const LevelValidationError& levelProblem : report.problems)
            numbers.push_back(std::to_string(levelProblem.number));
        return numbers.size() == 1 ? toDisplayString(report.problems.front())
                                   : translate("levels %1 are not fair", formatList(numbers));
    }

    QString m_path;
    bool m_json = false;
    TaskContext m_task;
    Output m_output{options};
};

} // namespace

RUNEGRID_COMMAND(CheckCommand, "check", "Validate a pack, overrides or a project afresh");

} // namespace runegrid::cli
