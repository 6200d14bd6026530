#pragma once

#include <QStringList>

namespace runegrid::test {

struct CommandResult {
    /// -1 if the program crashed, timed out or could not start.
    int exitCode = -1;
    QByteArray standardOutput;
    QString standardError;
};

/// Runs the real `runegrid` program, with no display, and waits for it.
CommandResult runRunegrid(const QStringList& arguments, const QByteArray& input = {},
                          const QString& workingDirectory = {});

} // namespace runegrid::test
