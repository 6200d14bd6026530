#pragma once

#include "app/cli/options/Command.h"
#include "model/io/Files.h"

#include <optional>

namespace runegrid::cli {

/// A command's output: standard output, or the file given with `-o`. The file is replaced only by a
/// successful finish(), so a failed command leaves the old file intact. It is opened before the command
/// starts, so that an invalid path is reported before a long search.
class Output {
public:
    enum class Kind : std::uint8_t {
        /// Never replaces any of the command's inputs, or a project.
        Report,
        /// A new version of an operand, which it may replace unless another program changes it meanwhile. It
        /// never replaces another project.
        Revision,
    };

    explicit Output(Options& options, Kind kind = Kind::Report);
    /// An additional output with its own option `name`. Write to it only if that option is given.
    Output(Options& options, const char* name, std::string help, Kind kind);

    /// "-" for standard output.
    const QString& path() const { return m_path; }

    /// Returns false once a write has failed; finish() returns the error.
    bool write(std::string_view text);
    /// Writes `text` and commits the output. Call it once.
    Result<> finish(std::string_view text = {});
    /// As above, but returns `status` on success: `return m_output.finish(text, CommandStatus::Success);`
    Result<CommandStatus> finish(std::string_view text, CommandStatus status);

private:
    bool isRevisingOperand() const;
    Result<> checkReplaceable() const;
    Result<> open();

    const Options& m_options;
    Kind m_kind;
    /// If isRevisingOperand(): the content of the file before the command read it.
    std::optional<std::string> m_originalBytes;
    QString m_path = "-";
    std::optional<OutputFile> m_file;
};

} // namespace runegrid::cli
