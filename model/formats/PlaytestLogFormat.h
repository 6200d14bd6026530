#pragma once

#include "model/playtest/PlaytestLog.h"

#include <QStringList>

// Playtest logs. See docs/playtests.md.
namespace runegrid::inline model {

constexpr std::string_view playtestLogFormatName = "runegrid-playtest-log";
constexpr int playtestLogFormatVersion = 1;
constexpr std::int64_t maxPlaytestLogBytes = std::int64_t{128} << 20;
constexpr int maxLogAttempts = 100'000;

/// Skips unknown keys, because a game may add its own.
Result<PlaytestLog> readPlaytestLog(std::string_view bytes);
std::string writePlaytestLog(const PlaytestLog& log);

/// Reads the file at `path`. Errors include the file name.
Result<PlaytestLog> loadPlaytestLog(const QString& path);

/// Returns `paths` with each directory replaced by its .json and .txt files.
QStringList expandLogPaths(const QStringList& paths);

} // namespace runegrid::inline model
