#include "ui/graphics/export/TextExports.h"

#include "model/formats/LevelCsv.h"
#include "model/formats/PackFormat.h"
#include "model/formats/StringCatalog.h"
#include "model/formats/grids/GameId.h"

#include <QIODevice>

namespace runegrid::inline graphics {
namespace {

using LevelChunk = std::span<const NumberedLevel>;

void writeText(QIODevice& output, std::string_view text)
{
    output.write(text.data(), static_cast<qint64>(text.size()));
}

/// Formats chunks of levels in parallel, and passes the results to `consume` in order.
void formatChunks(const ExportTask& task, std::string (*format)(LevelChunk),
                  const std::function<void(const std::string&)>& consume)
{
    constexpr std::int64_t levelsPerChunk = 256;
    parallelFor(
        std::ssize(task.levels), levelsPerChunk, task.work,
        [&](std::int64_t first, std::int64_t end) { return format(task.levels.subspan(first, end - first)); },
        [&](const std::string& text) {
            consume(text);
            return true;
        });
}

std::string formatIdLines(LevelChunk levels)
{
    std::string text;
    for (const NumberedLevel& level : levels) {
        appendGameId(text, level.entry->level.board);
        text += '\n';
    }
    return text;
}

} // namespace

void writePackExport(const ExportTask& task, QIODevice& output)
{
    PackStream pack(task.options.customKeys);
    formatChunks(task, formatPackChunk,
                 [&](const std::string& chunk) { writeText(output, pack.formatChunk(chunk)); });
    writeText(output, pack.finish());
}

void writeIdsExport(const ExportTask& task, QIODevice& output)
{
    formatChunks(task, formatIdLines, [&](const std::string& lines) { writeText(output, lines); });
    GameIdRejections rejections;
    for (const NumberedLevel& level : task.levels)
        rejections.addLevel(level.number, level.entry->level.board);
    task.reportWarning(rejections.formatWarning());
}

void writeCsvExport(const ExportTask& task, QIODevice& output)
{
    writeText(output, writeLevelCsv(task.levels, task.options.chapters, *task.options.localization));
}

void writeStringCatalogExport(const ExportTask& task, QIODevice& output)
{
    writeText(output, writeStringCatalog(task.levels, task.options.chapters, *task.options.localization));
}

} // namespace runegrid::inline graphics
