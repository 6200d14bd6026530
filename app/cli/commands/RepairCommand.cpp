#include "app/cli/commands/CompletePack.h"
#include "app/cli/options/Output.h"
#include "app/cli/options/ProgressIndicator.h"
#include "app/cli/options/ProjectFile.h"
#include "app/cli/options/RequirementOptions.h"
#include "app/cli/options/TimeLimit.h"
#include "app/cli/options/ValueParsers.h"
#include "generator/search/ProjectRepair.h"
#include "generator/validation/ProjectLoader.h"
#include "model/formats/LevelFormat.h"
#include "model/formats/PackChapters.h"
#include "model/formats/ProjectFormat.h"

#include <cmath>

namespace runegrid::cli {
namespace {

class RepairCommand : public Command {
public:
    RepairCommand()
    {
        options.addOperand(
            "FILE", translate("A pack, a project, a typed grid or game IDs. It is not changed"), m_path);
        options.addValue("levels", "RANGE", translate("Only these levels"), m_levelNumbers,
                         parseLevelNumbers);
        options.addChoice<Tier>("within", "T",
                                translate("The hardest tier that the player may need (default: the level's)"),
                                m_maximumTier);
        options.addChoice<Rules>("rules", "R",
                                 translate("For a typed grid or game IDs: what the player knows"),
                                 m_importOptions.rules);
    }

    Result<CommandStatus> run() override
    {
        Result<Project> project =
            loadFile(m_path, [this](std::string_view bytes) { return parseInput(bytes); });
        if (!project)
            return project.error();
        const auto selectedLevels = findLevelsByNumber(*project, m_levelNumbers);
        if (!selectedLevels)
            return selectedLevels.error();

        m_stop = m_timeLimit.start();
        ProgressIndicator progress(translate("Repairing"));
        CommandStatus status = CommandStatus::Success;
        for (const NumberedLevel& level : *selectedLevels) {
            const Result<CommandStatus> repaired = repairAndReport(*project, level, progress);
            if (!repaired)
                return repaired.error();
            status = std::max(status, *repaired);
        }
        if (status == CommandStatus::Negative)
            return status;
        if (m_changedCount == 0)
            printMessage(translate("nothing needs repair"));
        return m_output.finish(
            m_source == RepairSource::Project ? writeProject(*project) : serializePack(*project), status);
    }

private:
    Result<Project> parseInput(std::string_view bytes)
    {
        if (!QByteArrayView(decodeText(bytes)).trimmed().startsWith('{')) {
            const auto boards = importBoards(bytes, m_importOptions);
            if (boards && !boards->empty() && !boards->front().warning.empty())
                printMessage(prependFileName(m_path, {boards->front().warning}).message);
            return boards ? makeProjectForRepair(*boards) : boards.error();
        }
        if (m_importOptions.rules)
            return Error{translate("its levels state their own rules, so --rules does not apply")};
        m_source = isPack(bytes) ? RepairSource::Pack : RepairSource::Project;
        return loadProjectOrPack(bytes);
    }

    Result<CommandStatus> repairAndReport(Project& project, const NumberedLevel& level,
                                          ProgressIndicator& progress)
    {
        const Result<Requirements> requirements = m_requirements.resolve(level.entry->level.board.order());
        if (!requirements)
            return Error{translate("level %1: %2", level.number, requirements.error().message)};
        const auto showBest = [&](const Repair& best) {
            progress.update(translatePlural("level %1; best so far: %n change",
                                            "level %1; best so far: %n changes", best.changeCount(),
                                            level.number));
        };
        const int budgetMultiplier = static_cast<int>(std::ceil(m_timeLimit.seconds().value_or(1)));
        LevelRepairOutcome outcome = repairProjectLevel(project, level, m_source, *requirements,
                                                        {m_maximumTier, budgetMultiplier, m_stop, showBest});
        for (const std::string& message : outcome.messages)
            printMessage(message);
        if (outcome.status == LevelRepairOutcome::Status::Failed)
            return CommandStatus::Negative;
        m_changedCount += outcome.status == LevelRepairOutcome::Status::Repaired;
        m_repairs[level.number] = std::move(outcome.repair);
        return CommandStatus::Success;
    }

    std::string serializePack(const Project& project) const
    {
        std::string serializedLevels;
        for (const NumberedLevel& level : project.levels) {
            const auto writeRepairFields = [&](JsonWriter& json) {
                const auto found = m_repairs.find(level.number);
                if (found == m_repairs.end())
                    return;
                writeCells(json.key("added"), found->second.added);
                writeCells(json.key("removed"), found->second.removed);
                json.field("proven", found->second.status == SearchStatus::Proven);
            };
            appendPackLevel(serializedLevels, level.entry->level,
                            {level.number, level.entry->id, level.entry->locked, nullptr, writeRepairFields,
                             &level.entry->placement, &level.entry->translations});
        }
        return makeCompletePack(serializedLevels, makePackKeys(project, project.levels));
    }

    QString m_path;
    std::vector<int> m_levelNumbers;
    std::optional<Tier> m_maximumTier;
    ImportOptions m_importOptions;
    RequirementOptions m_requirements{options};
    TimeLimit m_timeLimit{options,
                          translate("Search longer for the minimum, but stop after this long in all")};
    Output m_output{options, Output::Kind::Revision};

    std::stop_token m_stop;
    RepairSource m_source = RepairSource::Boards;
    int m_changedCount = 0;
    std::map<int, Repair> m_repairs;
};

} // namespace

RUNEGRID_COMMAND(RepairCommand, "repair", "Make levels fair with the fewest clues added and removed");

} // namespace runegrid::cli
