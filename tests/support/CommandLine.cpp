#include "tests/support/CommandLine.h"

#include "tests/support/Paths.h"

#include <QProcess>

namespace runegrid::test {

CommandResult runRunegrid(const QStringList& arguments, const QByteArray& input,
                          const QString& workingDirectory)
{
    constexpr int timeoutMs = 120'000;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* variable : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(variable);

    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(workingDirectory);
    process.start(getCommandLinePath(), arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool exited = process.waitForFinished(timeoutMs) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput(),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace runegrid::test
