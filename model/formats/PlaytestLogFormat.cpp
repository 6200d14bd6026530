#include "model/formats/PlaytestLogFormat.h"

#include "model/formats/LevelFormat.h"
#include "model/io/Files.h"

#include <QDir>

namespace runegrid::inline model {
namespace {

constexpr std::size_t maxLogIdBytes = 200;

Error makeLogSizeError()
{
    return {translate("the log is larger than the limit of %1 MiB", maxPlaytestLogBytes >> 20)};
}

std::string readLogId(const Json& json)
{
    std::string id = json.toText();
    if (id.empty() || id.size() > maxLogIdBytes)
        json.fail(translate("expected 1 to %1 bytes of text, not %2", maxLogIdBytes, id.size()));
    return id;
}

PlaytestAttempt readAttempt(const Json& json)
{
    PlaytestAttempt attempt{
        readLogId(json["id"]),      json["level"].toText(),           readLogId(json["boardHash"]),
        json["completed"].toBool(), json["tutorial"].toBoolOr(false), json["seconds"].toNumber()};
    if (attempt.seconds < 0 || attempt.seconds > maxAttemptSeconds)
        json["seconds"].fail(translate("expected a number from 0 to %1", maxAttemptSeconds));

    const std::vector<Json> items = json["events"].items(maxAttemptEvents);
    attempt.events.reserve(items.size());
    int previousMilliseconds = 0;
    for (const Json& item : items) {
        PlayEvent event{item["ms"].toInt(0, maxAttemptSeconds * 1000), item["kind"].toEnum<PlayEventKind>()};
        if (event.milliseconds < previousMilliseconds)
            item["ms"].fail(translate("times must not decrease: %1 follows %2", event.milliseconds,
                                      previousMilliseconds));
        if (const Json cell = item["cell"]; cell || event.isEdit())
            event.cell = readCell(cell);
        if (event.hasValue())
            event.value = item["value"].toInt(0, maxOrder - 1);
        if (item.hasError())
            break;
        previousMilliseconds = event.milliseconds;
        attempt.events.push_back(event);
    }
    return attempt;
}

} // namespace

Result<PlaytestLog> readPlaytestLog(std::string_view bytes)
{
    if (std::ssize(bytes) > maxPlaytestLogBytes)
        return makeLogSizeError();
    std::vector<PlaytestAttempt> attempts;
    const auto readRoot = [&](const Json& root) {
        root.expectFormat(playtestLogFormatName, playtestLogFormatVersion);
        // The items were streamed; this checks that the member is a list.
        root["attempts"].items();
        return PlaytestLog{readLogId(root["tester"]), std::move(attempts)};
    };
    return readJson(bytes, readRoot, {"attempts", maxLogAttempts, [&](const Json& json) {
                                          attempts.push_back(readAttempt(json));
                                      }});
}

std::string writePlaytestLog(const PlaytestLog& log)
{
    JsonWriter json;
    json.beginObject().field("format", playtestLogFormatName).field("version", playtestLogFormatVersion);
    json.field("tester", log.tester).key("attempts").beginList();
    for (const PlaytestAttempt& attempt : log.attempts) {
        json.beginObject(JsonWriter::Inline).field("id", attempt.id).field("level", attempt.levelId);
        json.field("boardHash", attempt.boardHash).field("completed", attempt.isCompleted);
        json.fieldUnlessDefault("tutorial", attempt.hasTutorial).field("seconds", attempt.seconds);
        json.key("events").beginList();
        for (const PlayEvent& event : attempt.events) {
            json.beginObject().field("ms", event.milliseconds).field("kind", event.kind);
            if (event.cell)
                writeCell(json.key("cell"), *event.cell);
            if (event.hasValue())
                json.field("value", event.value);
            json.end();
        }
        json.end().end();
    }
    return json.end().end().finish();
}

Result<PlaytestLog> loadPlaytestLog(const QString& path)
{
    if (QFileInfo(path).size() > maxPlaytestLogBytes)
        return prependFileName(path, makeLogSizeError());
    return loadFile(path, readPlaytestLog);
}

QStringList expandLogPaths(const QStringList& paths)
{
    QStringList filePaths;
    for (const QString& path : paths) {
        if (!QFileInfo(path).isDir()) {
            filePaths << path;
            continue;
        }
        for (const QFileInfo& file : QDir(path).entryInfoList({"*.json", "*.txt"}, QDir::Files, QDir::Name))
            filePaths << file.filePath();
    }
    return filePaths;
}

} // namespace runegrid::inline model
