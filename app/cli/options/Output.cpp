#include "app/cli/options/Output.h"

#include "app/cli/options/ProgressIndicator.h"
#include "app/cli/options/ProjectFile.h"
#include "model/formats/ProjectSuffix.h"
#include "model/io/FileLock.h"

#include <QFileInfo>

#include <algorithm>
#include <filesystem>

namespace runegrid::cli {
namespace {

bool isRegularFile(const QString& path)
{
    return path != "-" && QFileInfo(path).isFile();
}

/// Compares file identities, so that links and redirected standard input match too.
bool containsSameFile(const QStringList& inputs, const QString& outputPath)
{
    return isRegularFile(outputPath) && std::ranges::any_of(inputs, [&](const QString& input) {
               std::error_code error;
               return std::filesystem::equivalent(input == "-" ? u"/dev/stdin" : input.toStdU16String(),
                                                  outputPath.toStdU16String(), error);
           });
}

} // namespace

Output::Output(Options& options, Kind kind)
    : Output(options, "output", translate("Write to this file instead of standard output"), kind)
{
}

Output::Output(Options& options, const char* name, std::string help, Kind kind)
    : m_options(options), m_kind(kind)
{
    options.addOutputPath(name, std::move(help), m_path);
    options.addPrecondition([this] { return checkReplaceable(); });
    options.addPrecondition([this] { return open(); });
}

bool Output::isRevisingOperand() const
{
    return m_kind == Kind::Revision && containsSameFile(m_options.operandValues(), m_path);
}

Result<> Output::checkReplaceable() const
{
    if (m_originalBytes) {
        const Result<std::string> bytes = readFile(m_path);
        return bytes && *bytes == *m_originalBytes ? Result<>() : makeChangedOnDiskError(m_path);
    }
    if (!isRegularFile(m_path) || isRevisingOperand())
        return {};
    if (containsSameFile(m_options.operandValues() + m_options.getOptionInputs(), m_path))
        return prependFileName(m_path, {translate("this command never replaces the file that it reads")});
    if (isProjectPath(m_path))
        return prependFileName(
            m_path,
            {translate("a result never replaces a project; choose another name, or remove it first")});
    return {};
}

Result<> Output::open()
{
    if (isRevisingOperand()) {
        Result<std::string> bytes = readFile(m_path);
        if (!bytes)
            return bytes.error();
        m_originalBytes = *std::move(bytes);
    }
    Result<OutputFile> file = OutputFile::open(m_path);
    if (!file)
        return file.error();
    m_file.emplace(*std::move(file));
    return {};
}

bool Output::write(std::string_view text)
{
    if (m_path == "-")
        ProgressIndicator::clearLine();
    return m_file->write(text);
}

Result<> Output::finish(std::string_view text)
{
    write(text);
    const Result<FileLock> lock = FileLock::acquire(m_path);
    if (!lock)
        return lock.error();
    // Checked again, because another program may have written the file while the command ran.
    if (const Result<> replaceable = checkReplaceable(); !replaceable)
        return replaceable.error();
    return m_file->commit();
}

Result<CommandStatus> Output::finish(std::string_view text, CommandStatus status)
{
    if (const Result<> finished = finish(text); !finished)
        return finished.error();
    return status;
}

} // namespace runegrid::cli
