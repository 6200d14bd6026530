#include "app/cli/commands/ParallelPair.h"
#include "app/cli/options/Output.h"
#include "model/formats/ChangeReport.h"
#include "model/formats/ProjectFormat.h"
#include "model/formats/ReleaseLoader.h"

namespace runegrid::cli {
namespace {

class DiffCommand : public Command {
public:
    DiffCommand()
    {
        options.addOperand(
            "OLD", translate("A pack or a project. Alone, a project is compared with what it shipped"),
            m_oldPath);
        options.addOptionalOperand("NEW", translate("A pack or a project"), m_newPath);
        options.addFlag("json", translate("Print the IDs of the changed levels as JSON"), m_json);
        options.addFlag("markdown", translate("Print release notes, with old and new boards side by side"),
                        m_markdown);
    }

    Result<CommandStatus> run() override
    {
        if (m_json && m_markdown)
            return Error{translate("--json and --markdown cannot be given together")};
        if (m_oldPath == "-" && m_newPath == "-")
            return Error{translate("only one of OLD and NEW can be standard input")};
        const Result<std::pair<Release, Release>> releases =
            m_newPath.isEmpty() ? loadShippedAndCurrent() : loadBothFiles();
        if (!releases)
            return releases.error();
        const auto& [before, after] = *releases;
        const ReleaseDiff diff = compareSnapshots(before.levels, after.levels);
        return m_output.finish(m_json       ? formatDiffAsJson(diff)
                               : m_markdown ? formatDiffAsMarkdown(diff, before.name)
                                            : formatDiffAsText(diff),
                               diff.empty() ? CommandStatus::Success : CommandStatus::Negative);
    }

private:
    Result<std::pair<Release, Release>> loadBothFiles() const
    {
        Result<Release> before;
        Result<Release> after;
        runInParallel([&] { before = loadRelease(m_oldPath); }, [&] { after = loadRelease(m_newPath); });
        if (!before || !after)
            return before ? after.error() : before.error();
        return std::pair(*std::move(before), *std::move(after));
    }

    Result<std::pair<Release, Release>> loadShippedAndCurrent() const
    {
        const Result<Project> project = loadFile(m_oldPath, readProjectOrPack);
        if (!project)
            return project.error();
        if (project->shipped->name.empty())
            return prependFileName(
                m_oldPath,
                {translate(
                    "nothing is marked as shipped; give a second file, or export with --mark-shipped")});
        return std::pair(*project->shipped,
                         Release{{}, makeSnapshots(*project->localization, project->levels)});
    }

    QString m_oldPath;
    QString m_newPath;
    bool m_json = false;
    bool m_markdown = false;
    Output m_output{options};
};

} // namespace

RUNEGRID_COMMAND(DiffCommand, "diff", "List the levels that differ between two packs or projects");

} // namespace runegrid::cli
