#include "ui/graphics/export/Export.h"

#include "model/formats/PackFormat.h"
#include "model/formats/ProjectSuffix.h"
#include "model/io/Files.h"
#include "ui/graphics/export/Booklet.h"
#include "ui/graphics/export/HtmlExport.h"
#include "ui/graphics/export/ImageExports.h"
#include "ui/graphics/export/TextExports.h"

#include <QBuffer>

namespace runegrid::inline graphics {
namespace {

using ExportStatus = ExportOutcome::Status;

/// QIODevice adapter for OutputFile. OutputFile records write errors, so writeData() always reports success.
class OutputDevice : public QIODevice {
public:
    explicit OutputDevice(OutputFile& file) : m_file(file) { QIODevice::open(WriteOnly); }

    bool isSequential() const override { return true; }

private:
    qint64 readData(char*, qint64) override { return -1; }
    qint64 writeData(const char* data, qint64 size) override
    {
        m_file.write({data, static_cast<std::size_t>(size)});
        return size;
    }

    OutputFile& m_file;
};

Result<> writeExport(const ExportTask& task, QIODevice& output)
{
    switch (task.options.format) {
    case ExportFormat::Pack:
    case ExportFormat::Overrides:
        writePackExport(task, output);
        break;
    case ExportFormat::Ids:
        writeIdsExport(task, output);
        break;
    case ExportFormat::Csv:
        writeCsvExport(task, output);
        break;
    case ExportFormat::Xcstrings:
        writeStringCatalogExport(task, output);
        break;
    case ExportFormat::Html:
        writeHtmlExport(task, output);
        break;
    case ExportFormat::Pdf:
        writeBooklet(task, output);
        break;
    case ExportFormat::Svg:
    case ExportFormat::Runes:
        writeSvgExport(task, output);
        break;
    case ExportFormat::Png:
        return writePngExport(task, output);
    }
    return {};
}

std::string formatUnfairMessage(const std::vector<LevelValidationError>& problems)
{
    constexpr std::size_t maxListedCount = 8;
    std::string message =
        translatePlural("nothing was exported, because a level has a problem",
                        "nothing was exported, because %n levels have problems", std::ssize(problems));
    for (std::size_t index = 0; index < std::min(problems.size(), maxListedCount); ++index)
        message += '\n' + toDisplayString(problems[index]);
    if (problems.size() > maxListedCount)
        message += '\n' + translatePlural("%n more is not shown", "%n more are not shown",
                                          static_cast<std::int64_t>(problems.size() - maxListedCount));
    return message;
}

ExportOutcome makeExportFailure(const std::string& message)
{
    return {ExportStatus::Failed, 0, {}, message};
}

} // namespace

QString getFileSuffix(ExportFormat format)
{
    constexpr std::array suffixes{".json", ".json", ".txt", ".csv", ".xcstrings",
                                  ".html", ".pdf",  ".svg", ".png", ".svg"};
    static_assert(suffixes.size() == enumCount<ExportFormat>);
    return suffixes[static_cast<std::size_t>(format)];
}

bool isGraphicalFormat(ExportFormat format)
{
    return format >= ExportFormat::Pdf;
}

std::vector<NumberedLevel> selectLevelsForExport(ExportFormat format, std::span<const NumberedLevel> levels)
{
    if (format == ExportFormat::Runes)
        return {};
    return format == ExportFormat::Overrides ? getLockedLevels(levels)
                                             : std::vector(levels.begin(), levels.end());
}

bool needsLevels(ExportFormat format)
{
    return format != ExportFormat::Runes && format != ExportFormat::Overrides;
}

ExportOutcome exportLevels(std::span<const NumberedLevel> levels, const Library& library,
                           const ExportOptions& options, const QString& path, const TaskContext& work)
{
    if (isProjectPath(path))
        return makeExportFailure(
            translate("%1 names a project, which an export never replaces", path.toStdString()));
    const std::vector<NumberedLevel> exportedLevels = selectLevelsForExport(options.format, levels);
    if (exportedLevels.empty() && needsLevels(options.format))
        return makeExportFailure(translate("there are no levels to export"));

    const std::optional<std::vector<LevelValidationError>> problems =
        checkLevels(exportedLevels, work.makeSubtask(0, 500, 1000));
    if (!problems)
        return {ExportStatus::Cancelled};
    if (!problems->empty())
        return {ExportStatus::Unfair, 0, *problems, formatUnfairMessage(*problems)};

    Result<OutputFile> file = OutputFile::open(path);
    if (!file)
        return makeExportFailure(file.error().message);
    OutputDevice device(*file);
    std::string warning;
    const TaskContext writeWork = work.makeSubtask(500, 500, 1000);
    if (const Result<> written =
            writeExport({exportedLevels, library, options, writeWork, maxPackLevels, &warning}, device);
        !written)
        return makeExportFailure(written.error().message);
    if (work.stop.stop_requested())
        return {ExportStatus::Cancelled};
    if (const Result<> committed = file->commit(); !committed)
        return makeExportFailure(committed.error().message);
    return {ExportStatus::Written, static_cast<int>(exportedLevels.size()), {}, {}, warning};
}

ExportPreview previewExport(std::span<const NumberedLevel> levels, const Library& library,
                            const ExportOptions& options, const QSize& availableSize)
{
    constexpr std::size_t maxPreviewLines = 40;
    // A page cannot be rendered here, so the preview shows its levels as a contact sheet.
    if (options.format == ExportFormat::Html)
        return previewExport(
            levels, library,
            {.format = ExportFormat::Png, .heading = options.heading, .artwork = options.artwork},
            availableSize);
    const std::vector<NumberedLevel> exportedLevels = selectLevelsForExport(options.format, levels);
    if (exportedLevels.empty() && needsLevels(options.format))
        return {};
    const TaskContext work;
    ExportTask task{exportedLevels, library, options, work};
    if (isGraphicalFormat(options.format))
        return {renderExportPreview(task, availableSize), {}};
    task.levels = task.levels.first(std::min(exportedLevels.size(), maxPreviewLines));
    QBuffer text;
    text.open(QIODevice::WriteOnly);
    if (!writeExport(task, text))
        return {};
    return {{}, QString::fromUtf8(text.data()).remove(u'\r').section(u'\n', 0, maxPreviewLines - 1)};
}

} // namespace runegrid::inline graphics
