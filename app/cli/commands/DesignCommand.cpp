#include "app/cli/commands/CompletePack.h"
#include "app/cli/options/Output.h"
#include "app/cli/options/ProgressIndicator.h"
#include "app/cli/options/ProjectFile.h"
#include "app/cli/options/RecipeOptions.h"
#include "app/cli/options/RequirementOptions.h"
#include "app/cli/options/TimeLimit.h"
#include "app/cli/options/ValueParsers.h"
#include "generator/pipeline/LevelGenerator.h"
#include "generator/search/Designer.h"
#include "generator/search/RangeDesign.h"
#include "model/formats/Defaults.h"
#include "model/groups/GroupCatalog.h"
#include "model/project/RequirementParts.h"

namespace runegrid::cli {
namespace {

/// Has two modes: writes designs for a recipe as a pack, or refits a project's levels to their requirements.
class DesignCommand : public Command {
public:
    DesignCommand()
    {
        options.addOptionalOperand(
            "PROJECT",
            translate("Change this project's levels to meet their requirements. Any given "
                      "here are first added to those of the range of --levels"),
            m_path);
        options.addValue("levels", "RANGE", translate("With a project: only these levels"), m_levelNumbers,
                         parseLevelNumbers);
        options.addFlag("dry-run", translate("With a project: say what would change, and change nothing"),
                        m_dryRun);
        options.addFlag("replace",
                        translate("With a project: drop the requirements that the range had before"),
                        m_replace);
        options.addValue("group", "G", translate("Without a project: write answers for this group as a pack"),
                         m_group, findGroup);
        addTemplateOption(options,
                          translate("With --group: a name or a file (default %1)", m_recipe.templateName),
                          m_recipe.templateName);
        options.addChoice<Phase>("phase", "P",
                                 translate("With --group (default %1)", enumToString(m_recipe.phase)),
                                 m_recipe.phase);
        options.addChoice<Rules>("rules", "R",
                                 translate("With --group (default %1)", enumToString(m_recipe.rules)),
                                 m_recipe.rules);
        options.addValue("seed", "S", translate("With --group: chooses the table and runes (default 1)"),
                         m_recipe.seed, parseSeed);
        options.addValue(
            "answers", "K",
            translate("With --group: how many to look for (default %1)", m_searchOptions.maxAnswerCount),
            m_searchOptions.maxAnswerCount, makeIntegerParser(1, 100));
        options.addValue("target-effort", "N", translate("With --group: for effort-near-target"),
                         m_targetEffort, makeIntegerParser(0, 1'000'000));
        options.addValue(
            "prefer", "LIST",
            translate("Most important first: fewest-clues, highest-fidelity, effort-near-target, "
                      "unlike-neighbours"),
            m_preferences, parseEnumList<Preference>);
    }

    Result<CommandStatus> run() override
    {
        const bool hasProject = !m_path.isEmpty();
        if (!hasProject && m_group == nullptr)
            return Error{translate("name a project, or a group with --group")};
        const std::vector<const char*> groupOnlyOptions{"group", "template", "phase",         "rules",
                                                        "seed",  "answers",  "target-effort", "output"};
        for (const char* name : hasProject ? groupOnlyOptions : std::vector{"levels", "dry-run", "replace"}) {
            if (options.isGiven(name))
                return Error{hasProject ? translate("--%1 does not apply to a project", name)
                                        : translate("--%1 needs a project", name)};
        }
        return hasProject ? refitProject() : designAnswers();
    }

private:
    Result<Requirements> resolveRequirements(int order) const
    {
        Result<Requirements> requirements = m_requirements.resolve(order);
        if (requirements)
            requirements->preferences = m_preferences;
        return requirements;
    }

    Result<CommandStatus> designAnswers()
    {
        m_recipe.group = m_group->name;
        RecipeSelection choice{m_recipe, getDefaultLibrary(), {m_group}};
        if (const Result<> resolved = resolveTemplate(choice); !resolved)
            return resolved.error();
        const Result<Requirements> requirements = resolveRequirements(m_group->order());
        const Result<LevelGenerator> generator = LevelGenerator::create(choice.recipe, choice.library);
        if (!requirements || !generator)
            return requirements ? generator.error() : requirements.error();
        const GenerationResult outcome = generator->generate(m_recipe.seed);
        if (!outcome.level)
            return reportNegativeResult(outcome.failureReason);

        ProgressIndicator progress(translate("Searching"));
        m_searchOptions.seed = m_recipe.seed;
        m_searchOptions.stop = m_timeLimit.start();
        if (m_timeLimit.seconds())
            m_searchOptions.workBudget =
                static_cast<Ticks>(*m_timeLimit.seconds() * 600) * ticksPerMillisecond + ticksPerMillisecond;
        m_searchOptions.onPartialResult = [&](const DesignResult& partialResult) {
            progress.update(translate("%1%; answers so far: %2", partialResult.progress / 10,
                                      partialResult.answers.size()));
        };
        const DesignResult design = designLevel(
            {*outcome.level, *requirements, choice.library, m_targetEffort, {}, {}}, m_searchOptions);
        printMessage(toDisplayString(design));
        if (design.answers.empty() && !design.nearest)
            return CommandStatus::Negative;
        // The nearest level does not meet the requirements, so it goes only to standard output, never to a
        // file.
        if (design.answers.empty() && m_output.path() != "-")
            return CommandStatus::Negative;
        return m_output.finish(serializePack(design, *requirements),
                               design.answers.empty() ? CommandStatus::Negative : CommandStatus::Success);
    }

    static std::string serializePack(const DesignResult& design, const Requirements& requirements)
    {
        std::string serializedLevels;
        int number = 0;
        for (Proposal proposal : design.nearest ? std::vector{*design.nearest} : design.answers) {
            proposal.level.recipe.pins = requirements.pins;
            proposal.level.recipe.bans = requirements.bans;
            const auto writeStatistics = [&](JsonWriter& json) {
                std::vector<std::string> unmet;
                unmet.reserve(proposal.unmetRequirements.size());
                for (const Requirements& part : proposal.unmetRequirements)
                    unmet.push_back(toDisplayString(part));
                json.field("finding", design.status)
                    .field("fidelity", proposal.fidelity / 1000.0)
                    .field("unmet", unmet);
            };
            appendPackLevel(serializedLevels, proposal.level,
                            {.number = ++number, .writeExtraMembers = writeStatistics});
        }
        return makeCompletePack(serializedLevels);
    }

    Result<CommandStatus> refitProject()
    {
        Result<ProjectFile> file = ProjectFile::open(m_path);
        if (!file)
            return file.error();
        Project& project = file->project;
        const auto selectedLevels =
            m_levelNumbers.empty() ? project.levels : findLevelsByNumber(project, m_levelNumbers);
        if (!selectedLevels)
            return selectedLevels.error();
        std::vector<int> numbers;
        numbers.reserve(selectedLevels->size());
        int order = minOrder;
        for (const NumberedLevel& level : *selectedLevels) {
            numbers.push_back(level.number);
            order = std::max(order, level.entry->level.board.order());
        }
        if (const Result<> requirementsSaved = saveRangeRequirements(project, order); !requirementsSaved)
            return requirementsSaved.error();

        ProgressIndicator progress(translate("Searching"));
        const std::stop_token stop = m_timeLimit.start();
        const std::vector<LevelRedesign> refits =
            redesignLevels(project, numbers, {0, stop, progress.makeCallback()});
        const int changedCount = applyRedesigns(project, refits);
        const bool wasStopped = stop.stop_requested();
        if (const Result<> saved = m_dryRun ? Result<>() : file->save(); !saved)
            return saved.error();
        for (const LevelRedesign& refit : refits)
            printMessage(translate("level %1: %2", refit.number, refit.note));
        printMessage(m_dryRun ? translate("%1 would change", formatLevelCount(changedCount))
                              : translate("%1 changed", formatLevelCount(changedCount)));
        if (wasStopped)
            return reportNegativeResult(translate("stopped before every level was looked at"));
        return changedCount == std::ssize(refits) ? CommandStatus::Success : CommandStatus::Negative;
    }

    Result<> saveRangeRequirements(Project& project, int order) const
    {
        const Result<Requirements> requirements = resolveRequirements(order);
        if (!requirements)
            return requirements.error();
        if (*requirements == Requirements() && !m_replace)
            return {};
        if (m_levelNumbers.empty() ||
            m_levelNumbers.back() - m_levelNumbers.front() + 1 != std::ssize(m_levelNumbers))
            return Error{
                translate("to save requirements in a project, give one unbroken range with --levels")};
        const RangeRequirements range{m_levelNumbers.front(), m_levelNumbers.back(), *requirements};
        if (m_replace) {
            setRangeRequirements(project, range);
        } else if (const Requirements combined = amendRangeRequirements(project, range);
                   toDisplayString(combined) != toDisplayString(*requirements)) {
            printMessage(
                translate("with its earlier requirements, the range %1-%2 asks for %3; --replace drops those",
                          range.first, range.last, toDisplayString(combined)));
        }
        return {};
    }

    QString m_path;
    std::vector<int> m_levelNumbers;
    bool m_dryRun = false;
    bool m_replace = false;
    const Group* m_group = nullptr;
    Recipe m_recipe;
    std::optional<int> m_targetEffort;
    std::vector<Preference> m_preferences;
    DesignOptions m_searchOptions;
    RequirementOptions m_requirements{options};
    TimeLimit m_timeLimit{options, translate("Search for this long at most, in place of the usual budget")};
    Output m_output{options};
};

} // namespace

RUNEGRID_COMMAND(DesignCommand, "design", "Find levels that meet requirements, or say which conflict");

} // namespace runegrid::cli
