#pragma once

#include "app/cli/options/Options.h"

#include <memory>

namespace runegrid::cli {

/// Result of a command whose input was valid: exit status 0 (Success) or 1 (Negative). An Error is status 2.
enum class CommandStatus : std::uint8_t { Success, Negative };

/// A subcommand. Its constructor declares its options, and run() is called once they are parsed:
///
///     class CheckCommand : public Command {
///     public:
///         CheckCommand() { options.addOperand("FILE", translate("A pack or a project"), m_path); }
///         Result<CommandStatus> run() override;
///
///     private:
///         QString m_path;
///         Output m_output{options};
///     };
///     RUNEGRID_COMMAND(CheckCommand, "check", "Validate a pack or a project");
class Command {
public:
    Command() = default;
    Command(const Command&) = delete;
    Command& operator=(const Command&) = delete;
    virtual ~Command() = default;

    virtual Result<CommandStatus> run() = 0;

    Options options;
};

struct CommandEntry {
    /// One word, or two: "mechanics check".
    const char* name;
    const char* summary;
    std::unique_ptr<Command> (*create)();
};

bool registerCommand(const CommandEntry& entry);

/// Runs the command named by `arguments` and returns the exit status.
int runCommandLine(QStringList arguments);

/// Prints `message` on standard error, prefixed with the program name.
void printMessage(const std::string& message);

/// Prints `report` on standard output and returns CommandStatus::Success, unless the write fails.
Result<CommandStatus> printReport(std::string_view report);
/// Prints `reason` and returns CommandStatus::Negative.
CommandStatus reportNegativeResult(const std::string& reason);

} // namespace runegrid::cli

#define RUNEGRID_COMMAND(Class, name, summary)                                                               \
    [[maybe_unused]] static const bool registered##Class = runegrid::cli::registerCommand(                   \
        {name, summary, [] { return std::unique_ptr<runegrid::cli::Command>(new (Class)); }})
