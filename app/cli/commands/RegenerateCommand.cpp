#include "app/cli/options/Command.h"
#include "app/cli/options/ProgressIndicator.h"
#include "app/cli/options/ProjectFile.h"
#include "app/cli/options/RecipeOptions.h"
#include "app/cli/options/ValueParsers.h"
#include "generator/campaign/Regenerate.h"
#include "model/base/Duration.h"
#include "model/formats/TargetsFormat.h"
#include "model/groups/GroupCatalog.h"
#include "model/io/Files.h"
#include "model/project/ChapterEdits.h"
#include <QRegularExpression>

namespace runegrid::cli {
namespace {

std::string formatLevelChange(const LevelChange& change)
{
    const auto formatSummary = [](const Level& level) {
        return translatePlural("%1, %n clue, effort %2", "%1, %n clues, effort %2", level.board.clues.size(),
                               level.recipe.group, formatDuration(level.effort));
    };
    std::string line = translate("level %1: %2 -> %3", change.number, formatSummary(change.before->level),
                                 formatSummary(change.after->level));
    const Level& before = change.before->level;
    const Level& after = change.after->level;
    if (before.title != after.title)
        line += translate("; title \"%1\" -> \"%2\"", before.title, after.title);
    if (before.subtitle != after.subtitle)
        line += translate("; new subtitle");
    return change.before->approved && !change.after->approved ? translate("%1; loses its approval", line)
                                                              : line;
}

/// Splits at commas outside parentheses, because "SL(2,3)" names one group.
Result<std::vector<std::string>> parseGroupPool(std::string_view text)
{
    static const QRegularExpression separator(R"(,(?![^()]*\)))");
    std::vector<std::string> names;
    for (const QString& name :
         QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size())).split(separator)) {
        const Result<const Group*> group = findGroup(name.trimmed().toStdString());
        if (!group)
            return group.error();
        if (std::ranges::count(names, (*group)->name) == 0)
            names.push_back((*group)->name);
    }
    return names;
}

class RegenerateCommand : public Command {
public:
    RegenerateCommand()
    {
        options.addOperand("PROJECT", translate("The .runegrid file to change"), m_path);
        options.addValue("seed", "S", translate("A new seed for the campaign"), m_seed, parseSeed);
        options.addValue("levels", "RANGE", translate("Only these levels"), m_levelNumbers,
                         parseLevelNumbers);
        options.addPath(
            "targets",
            translate("Save per-level targets from a CSV file with the columns number and seconds"),
            m_targetsPath);
        options.addValue("group-pool", "GROUPS",
                         translate("Let the levels take any of these groups, such as C6,D4,Q8"), m_groupPool,
                         parseGroupPool);
        options.addFlag("fit", translate("Fit every chapter to its curve, as a version 1 project is not"),
                        m_fitsAllChapters);
        options.addFlag("dry-run", translate("List what would change, and write nothing"), m_dryRun);
        addThreadsOption(options, m_task.threadCount);
    }

    Result<CommandStatus> run() override
    {
        Result<ProjectFile> file = ProjectFile::open(m_path);
        if (!file)
            return file.error();
        Project& project = file->project;
        project.campaign.seed = m_seed.value_or(project.campaign.seed);
        const Result<std::vector<NumberedLevel>> levels = applyOptions(project);
        if (!levels)
            return levels.error();
        const Result<CampaignGenerator> generator =
            CampaignGenerator::create(project.campaign, project.library);
        if (!generator)
            return prependFileName(m_path, generator.error());

        ProgressIndicator progress(translate("Regenerating"));
        m_task.onProgress = progress.makeCallback();
        const Result<Impact> impact = computeRegenerationImpact(project, *levels, *generator, m_task);
        ProgressIndicator::clearLine();
        if (!impact)
            return prependFileName(m_path, impact.error());
        if (!m_dryRun) {
            applyChanges(project, impact->changes);
            if (const Result<> saved = file->save(); !saved)
                return saved.error();
        }

        // When the path is "-", standard output is reserved for the project.
        if (m_dryRun || m_path != "-") {
            if (const Result<> printed = saveFile("-", formatReport(*impact)); !printed)
                return printed.error();
        }
        for (const FailedLevel& level : impact->failedLevels)
            printMessage(translate("level %1 keeps its board, since its recipe no longer runs: %2",
                                   level.number, level.reason));
        return impact->failedLevels.empty() ? CommandStatus::Success : CommandStatus::Negative;
    }

private:
    /// Stores the targets and the pool in `project`, and returns the levels to regenerate.
    Result<std::vector<NumberedLevel>> applyOptions(Project& project) const
    {
        const Result<std::vector<NumberedLevel>> levels = findLevelsByNumber(project, m_levelNumbers);
        if (!levels)
            return levels.error();
        for (Chapter& chapter : project.campaign.chapters)
            chapter.fitsEffort = chapter.fitsEffort || m_fitsAllChapters;
        if (options.isGiven("targets")) {
            if (m_path == "-" && m_targetsPath == "-")
                return Error{translate("PROJECT and --targets cannot both be standard input")};
            Result<std::map<int, int>> targets = loadFile(m_targetsPath, readTargets);
            if (!targets)
                return targets.error();
            std::erase_if(*targets, [&](const auto& target) {
                return !m_levelNumbers.empty() && !std::ranges::binary_search(m_levelNumbers, target.first);
            });
            if (const Result<> stored = setLevelTargets(project, *targets); !stored)
                return prependFileName(m_targetsPath, stored.error());
        }
        if (!m_groupPool.empty()) {
            LevelIds ids;
            for (const NumberedLevel& level : *levels)
                ids.insert(level.entry->id);
            editLevelOverrides(project, ids, [&](LevelOverrides& overrides) {
                overrides.groups = m_groupPool;
                overrides.usesGroupPool = true;
            });
        }
        return findLevelsByNumber(project, m_levelNumbers);
    }

    std::string formatReport(const Impact& impact) const
    {
        std::string text;
        std::size_t changedCount = 0;
        for (const LevelChange& change : impact.changes) {
            if (!change.isVisible())
                continue;
            ++changedCount;
            if (m_dryRun)
                text += formatLevelChange(change) + '\n';
        }
        const std::string countText = formatLevelCount(changedCount);
        return text +
               (m_dryRun ? translate("%1 would change", countText) : translate("%1 changed", countText)) +
               translate("; left alone: %1 locked, %2 handmade", impact.lockedCount, impact.handmadeCount) +
               '\n';
    }

    QString m_path;
    std::optional<std::uint64_t> m_seed;
    std::vector<int> m_levelNumbers;
    QString m_targetsPath;
    std::vector<std::string> m_groupPool;
    bool m_fitsAllChapters = false;
    bool m_dryRun = false;
    TaskContext m_task;
};

} // namespace

RUNEGRID_COMMAND(RegenerateCommand, "regenerate", "Generate a project's unlocked levels again");

} // namespace runegrid::cli
