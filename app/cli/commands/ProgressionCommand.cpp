#include "app/cli/commands/CompletePack.h"
#include "app/cli/options/Output.h"
#include "app/cli/options/ProgressIndicator.h"
#include "app/cli/options/RequirementOptions.h"
#include "app/cli/options/TimeLimit.h"
#include "app/cli/options/ValueParsers.h"
#include "generator/search/Progression.h"
#include "model/formats/Defaults.h"
#include "model/formats/ProjectFormat.h"
#include "model/project/ChapterEdits.h"
#include "model/puzzle/TechniqueList.h"

namespace runegrid::cli {
namespace {

class ProgressionCommand : public Command {
public:
    ProgressionCommand()
    {
        options.addValue(
            "techniques", "LIST",
            translate("The order to teach in (default: all that the rules offer, easiest first)"),
            m_searchOptions.teachingOrder, parseEnumList<Technique>);
        options.addChoice<Rules>("rules", "R", translate("What the player knows (default latin)"),
                                 m_searchOptions.rules);
        options.addValue("count", "K",
                         translate("How many levels; more than one for each technique adds practice"),
                         m_searchOptions.requestedLevelCount, makeIntegerParser(1, maxLessons));
        options.addFlag("strict",
                        translate("Make each level need its technique, so that no other can stand in for it"),
                        m_searchOptions.strict);
        options.addValue("seed", "S", translate("From 0 to 2^64 - 1 (default 1)"), m_searchOptions.seed,
                         parseSeed);
        options.addFlag("project", translate("Write a project, with the teaching order, in place of a pack"),
                        m_asProject);
    }

    Result<CommandStatus> run() override
    {
        if (m_searchOptions.teachingOrder.empty())
            m_searchOptions.teachingOrder = getDefaultTeachingOrder(m_searchOptions.rules);
        ProgressIndicator progress(translate("Searching"));
        m_searchOptions.stop = m_timeLimit.start();
        m_searchOptions.onPartialResult = [&](const Progression& partialResult) {
            progress.update(std::ssize(partialResult.lessons), m_searchOptions.levelCount());
        };
        const Result<Progression> progression = buildProgression(m_searchOptions, getDefaultLibrary());
        if (!progression)
            return progression.error();
        int number = 0;
        for (const Lesson& lesson : progression->lessons)
            printMessage(
                translate("level %1 (%2): %3", ++number, lesson.level.recipe.group, toDisplayString(lesson)));

        const CommandStatus status = progression->incompleteReason.empty()
                                         ? CommandStatus::Success
                                         : reportNegativeResult(progression->incompleteReason);
        // An incomplete progression goes only to standard output, never to a file.
        if (status == CommandStatus::Negative && (number == 0 || m_output.path() != "-"))
            return status;
        if (!m_asProject)
            return m_output.finish(serializePack(*progression), status);
        Project project{getDefaultCampaign(), getDefaultLibrary(), {}, {}, {}};
        setCampaignRules(project.campaign, m_searchOptions.rules);
        if (const Result<> inserted = applyProgression(project, *progression); !inserted)
            return inserted.error();
        return m_output.finish(writeProject(project), status);
    }

private:
    static std::string serializePack(const Progression& progression)
    {
        std::string serializedLevels;
        int number = 0;
        for (const Lesson& lesson : progression.lessons) {
            const auto writeLessonFields = [&](JsonWriter& json) {
                json.field("teaches", lesson.technique).field("needs", lesson.isNeeded);
                json.field("revisits", listTechniques(lesson.revisitedTechniques));
            };
            appendPackLevel(serializedLevels, lesson.level,
                            {.number = ++number, .writeExtraMembers = writeLessonFields});
        }
        return makeCompletePack(serializedLevels);
    }

    ProgressionOptions m_searchOptions;
    bool m_asProject = false;
    TimeLimit m_timeLimit{options, translate("Stop after this long")};
    Output m_output{options};
};

} // namespace

RUNEGRID_COMMAND(ProgressionCommand, "progression",
                 "Generate an onboarding sequence that teaches one technique at a time");

} // namespace runegrid::cli
