#include "app/cli/options/Command.h"

#include "app/cli/options/ProgressIndicator.h"
#include "model/io/Files.h"

#include <cstdio>
#include <map>

namespace runegrid::cli {
namespace {

constexpr int errorExitCode = 2;

std::map<std::string, CommandEntry>& getCommandRegistry()
{
    static std::map<std::string, CommandEntry> commands;
    return commands;
}

/// Help table of the commands whose names start with `prefix`; empty when there are none.
std::string formatCommandTable(const std::string& prefix)
{
    std::vector<std::pair<std::string, std::string>> rows;
    for (const auto& [name, entry] : getCommandRegistry()) {
        if (name.starts_with(prefix))
            rows.emplace_back(name, translate(entry.summary));
    }
    return formatHelpTable(rows);
}

std::string formatProgramHelp(const std::string& prefix)
{
    return translate("Usage: runegrid COMMAND [options]\n\n%1\n"
                     "Every command has --help. A FILE of - is standard input.\n"
                     "Exit status: 0 done, 1 the answer is no, 2 bad usage, input or output.\n",
                     formatCommandTable(prefix));
}

int printHelp(const std::string& text)
{
    return std::fputs(text.c_str(), stdout) < 0 || std::fflush(stdout) != 0 ? errorExitCode : 0;
}

int runCommand(const CommandEntry& entry, const QStringList& arguments)
{
    const std::unique_ptr<Command> command = entry.create();
    if (const Result<> parsed = command->options.parse(arguments); !parsed) {
        printMessage(translate("%1\nSee `runegrid %2 --help`.", parsed.error().message, entry.name));
        return errorExitCode;
    }
    if (command->options.isHelpRequested()) {
        return printHelp(translate("Usage: runegrid %1%2\n%3.\n\n%4", entry.name,
                                   command->options.formatUsage(), translate(entry.summary),
                                   command->options.formatHelp()));
    }
    const Result<> preconditions = command->options.checkPreconditions();
    const Result<CommandStatus> status = preconditions ? command->run() : preconditions.error();
    if (!status) {
        printMessage(status.error().message);
        return errorExitCode;
    }
    return *status == CommandStatus::Success ? 0 : 1;
}

} // namespace

bool registerCommand(const CommandEntry& entry)
{
    return getCommandRegistry().emplace(entry.name, entry).second;
}

int runCommandLine(QStringList arguments)
{
    if (arguments.value(0) == "--version")
        return printHelp("runegrid " RUNEGRID_VERSION "\n");
    if (arguments.value(0) == "help")
        arguments = arguments.mid(1) << "--help";

    for (const qsizetype wordCount : {2, 1}) {
        const auto found = getCommandRegistry().find(arguments.mid(0, wordCount).join(' ').toStdString());
        if (found != getCommandRegistry().end())
            return runCommand(found->second, arguments.mid(wordCount));
    }

    // The first argument may name a command group, such as "mechanics".
    std::string groupPrefix = arguments.value(0).toStdString() + " ";
    if (formatCommandTable(groupPrefix).empty())
        groupPrefix.clear();
    const QString argument = arguments.value(groupPrefix.empty() ? 0 : 1);
    if (argument == "--help" || argument == "-h")
        return printHelp(formatProgramHelp(groupPrefix));
    const std::string errorMessage =
        argument.isEmpty() ? translate("name a command")
                           : translate("unknown command \"%1\"", groupPrefix + argument.toStdString());
    printMessage(errorMessage + "\n" + formatProgramHelp(groupPrefix));
    return errorExitCode;
}

void printMessage(const std::string& message)
{
    ProgressIndicator::clearLine();
    std::fprintf(stderr, "runegrid: %s%s", message.c_str(), message.ends_with('\n') ? "" : "\n");
}

Result<CommandStatus> printReport(std::string_view report)
{
    const Result<> printed = saveFile("-", report);
    return printed ? Result(CommandStatus::Success) : printed.error();
}

CommandStatus reportNegativeResult(const std::string& reason)
{
    printMessage(reason);
    return CommandStatus::Negative;
}

} // namespace runegrid::cli
