#include "app/cli/options/Output.h"
#include "app/cli/options/ProgressIndicator.h"
#include "app/cli/options/TimeLimit.h"
#include "app/cli/options/ValueParsers.h"
#include "generator/pipeline/search/FewestClues.h"
#include "generator/search/BaseLevel.h"
#include "generator/validation/ClueConstraints.h"
#include "model/formats/PackFormat.h"
#include "model/groups/GroupCatalog.h"

namespace runegrid::cli {
namespace {

class FewestCommand : public Command {
public:
    FewestCommand()
    {
        options.addValue("group", "G", translate("A group, such as D4; `runegrid groups` lists them"),
                         m_group, findGroup);
        options.addChoice<Rules>("rules", "R", translate("What the player knows (default latin)"), m_rules);
        options.addChoice<Tier>("within", "T",
                                translate("The hardest tier that the player may need (default search)"),
                                m_searchOptions.maxTier);
        options.addValue("seed", "S",
                         translate("Chooses the table, the runes and the search's path (default 1)"),
                         m_searchOptions.seed, parseSeed);
    }

    Result<CommandStatus> run() override
    {
        if (m_group == nullptr)
            return Error{translate("name a group with --group")};
        m_searchOptions.stop = m_timeLimit.start();
        const Result<Level> level = generateBaseLevel(*m_group, m_rules, m_searchOptions.seed);
        if (!level)
            return level.error();

        ProgressIndicator progress(translate("Searching"));
        m_searchOptions.onPartialResult = [&](const FewestClues& best) {
            progress.update(translatePlural("best so far: %n clue; at least %1",
                                            "best so far: %n clues; at least %1", best.clues.size(),
                                            best.lowerBound));
        };
        const FewestClues fewest = searchFewestClues(level->board, m_rules, m_searchOptions);
        printMessage(translate("%1: %2", m_group->name, toDisplayString(fewest)));
        const auto writeProofFields = [&](JsonWriter& json) {
            json.field("proven", fewest.isProven()).field("lowerBound", fewest.lowerBound);
        };
        return m_output.finish(
            writePack(withClues(*level, fewest.clues), {.writeExtraMembers = writeProofFields}),
            CommandStatus::Success);
    }

private:
    const Group* m_group = nullptr;
    Rules m_rules = Rules::Latin;
    FewestCluesOptions m_searchOptions;
    TimeLimit m_timeLimit{options,
                          translate("Give the best so far after this long (default 60); so does Ctrl+C"), 60};
    Output m_output{options};
};

} // namespace

RUNEGRID_COMMAND(FewestCommand, "fewest", "Search for a level with the fewest clues that a table allows");

} // namespace runegrid::cli
