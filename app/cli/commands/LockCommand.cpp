#include "app/cli/options/Command.h"
#include "app/cli/options/ProjectFile.h"
#include "app/cli/options/ValueParsers.h"
#include "model/project/ProjectEdits.h"

namespace runegrid::cli {
namespace {

template <bool shouldLock>
class LockingCommand : public Command {
public:
    LockingCommand()
    {
        options.addOperand("PROJECT", translate("The .runegrid file to change"), m_path);
        options.addValue("levels", "RANGE", translate("The levels, such as 1-5 or 1-5,9 (required)"),
                         m_levelNumbers, parseLevelNumbers);
    }

    Result<CommandStatus> run() override
    {
        if (m_levelNumbers.empty())
            return Error{translate("say which levels, as in --levels 1-5")};
        Result<ProjectFile> file = ProjectFile::open(m_path);
        if (!file)
            return file.error();
        const Result<std::vector<NumberedLevel>> levels = findLevelsByNumber(file->project, m_levelNumbers);
        if (!levels)
            return levels.error();
        LevelIds ids;
        for (const NumberedLevel& level : *levels)
            ids.insert(level.entry->id);
        lockLevels(file->project, ids, shouldLock);
        if (const Result<> saved = file->save(); !saved)
            return saved.error();
        return CommandStatus::Success;
    }

private:
    QString m_path;
    std::vector<int> m_levelNumbers;
};

using LockCommand = LockingCommand<true>;
using UnlockCommand = LockingCommand<false>;

} // namespace

RUNEGRID_COMMAND(LockCommand, "lock", "Freeze levels of a project against every later change");
RUNEGRID_COMMAND(UnlockCommand, "unlock", "Let locked levels change again");

} // namespace runegrid::cli
