#include "app/cli/options/Command.h"
#include "app/cli/options/ProgressIndicator.h"
#include "app/cli/options/RecipeOptions.h"
#include "app/cli/options/ValueParsers.h"
#include "generator/campaign/ProjectGrowth.h"
#include "model/formats/Defaults.h"
#include "model/formats/ProjectFormat.h"
#include "model/io/FileLock.h"
#include "model/io/Files.h"
#include "model/project/ChapterEdits.h"

#include <QFileInfo>

namespace runegrid::cli {
namespace {

class NewCommand : public Command {
public:
    NewCommand()
    {
        options.addOperand(
            "PROJECT", translate("The .runegrid file to create; an existing file is never replaced"), m_path);
        options.addValue("levels", "RANGE", translate("The levels to generate (default 1-200)"),
                         m_levelNumbers, parseLevelNumbers);
        options.addValue("seed", "S", translate("The campaign's seed (default %1)", m_campaign.seed),
                         m_campaign.seed, parseSeed);
        options.addChoice<Rules>("rules", "R", translate("What the player knows"), m_campaign.rules);
        addThreadsOption(options, m_task.threadCount);
    }

    Result<CommandStatus> run() override
    {
        if (const Result<> pathUnused = checkPathUnused(); !pathUnused)
            return pathUnused.error();
        if (m_levelNumbers.size() > maxProjectLevels)
            return Error{translate("--levels: a project holds at most %1 levels", maxProjectLevels)};

        if (options.isGiven("rules"))
            setCampaignRules(m_campaign, m_campaign.rules);
        ProgressIndicator progress(translate("Generating"));
        m_task.onProgress = progress.makeCallback();
        const Result<Project> project =
            addCampaignLevels({m_campaign, getDefaultLibrary(), {}, {}, {}}, m_levelNumbers, m_task);
        if (!project)
            return project.error();
        const std::string bytes = writeProject(*project);
        const Result<FileLock> lock = FileLock::acquire(m_path);
        if (!lock)
            return lock.error();
        // Checked again, because the file may have been created during generation.
        if (const Result<> pathUnused = checkPathUnused(); !pathUnused)
            return pathUnused.error();
        if (const Result<> saved = saveFile(m_path, bytes); !saved)
            return saved.error();
        return CommandStatus::Success;
    }

private:
    Result<> checkPathUnused() const
    {
        if (m_path != "-" && QFileInfo::exists(m_path))
            return prependFileName(m_path, {translate("the file exists already, and was left as it is")});
        return {};
    }

    QString m_path;
    std::vector<int> m_levelNumbers = makeLevelNumbers(1, 200);
    Campaign m_campaign = getDefaultCampaign();
    TaskContext m_task;
};

} // namespace

RUNEGRID_COMMAND(NewCommand, "new", "Create a project with the default campaign");

} // namespace runegrid::cli
