#include "app/cli/options/Command.h"

#include <csignal>

#ifdef Q_OS_WIN
#include <QCoreApplication>
#include <cstdio>
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#endif

// No application object is created: constructing one takes longer than most commands do.
int main(int argc, char** argv)
{
#ifdef Q_OS_WIN
    // Text mode would change line endings in files that are piped in or out.
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    SetConsoleOutputCP(CP_UTF8);
    // `argv` is limited to the ANSI code page; Qt reads the Unicode command line.
    const QStringList arguments = QCoreApplication(argc, argv).arguments().mid(1);
#else
    // A write past the file size limit must fail with a message, as it does on a full disk.
    std::signal(SIGXFSZ, SIG_IGN);
    QStringList arguments;
    for (int index = 1; index < argc; ++index)
        arguments << QString::fromLocal8Bit(argv[index]);
#endif
    return runegrid::cli::runCommandLine(arguments);
}
