#include "ui/shell/MainWindow.h"
#include "ui/shell/Translation.h"
#include "ui/shell/WorkspacePreloader.h"
#include "ui/style/Preferences.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFileOpenEvent>
#include <QScreen>
#include <algorithm>
#include <optional>

namespace {

/// macOS delivers a double-clicked file as a QFileOpenEvent, not as an argument.
class FileOpenEventFilter : public QObject {
public:
    explicit FileOpenEventFilter(runegrid::MainWindow& window) : m_window(window)
    {
        qApp->installEventFilter(this);
    }

    bool eventFilter(QObject*, QEvent* event) override
    {
        if (event->type() == QEvent::FileOpen)
            m_window.openFile(static_cast<QFileOpenEvent*>(event)->file());
        return false;
    }

private:
    runegrid::MainWindow& m_window;
};

/// Returns the factor, at most 1, by which the desktop's scale must shrink for the window to fit a screen.
double computeFittingScale()
{
    constexpr QSizeF minScreenSize(1280, 720);
    constexpr double minScale = 0.5;
    double scale = minScale;
    for (const QScreen* screen : QGuiApplication::screens()) {
        const QSizeF size = screen->size();
        // Text is never scaled below 100%.
        scale = std::max(
            {scale, 1 / screen->devicePixelRatio(),
             std::min(size.width() / minScreenSize.width(), size.height() / minScreenSize.height())});
    }
    return std::min(scale, 1.0);
}

} // namespace

int main(int argc, char** argv)
{
    using namespace runegrid;
#ifdef Q_OS_MACOS
    // A bundle that Finder starts does not get the shell's PATH, where Homebrew puts clingo.
    qputenv("PATH", qgetenv("PATH") + ":/opt/homebrew/bin:/usr/local/bin");
#endif
    std::optional<QApplication> application(std::in_place, argc, argv);
    if (const double scale = computeFittingScale(); scale < 1) {
        // Qt reads the scale factor only while the application is constructed.
        const double userScale = qEnvironmentVariable("QT_SCALE_FACTOR").toDouble();
        qputenv("QT_SCALE_FACTOR", QByteArray::number(scale * (userScale > 0 ? userScale : 1)));
        application.emplace(argc, argv);
    }
    QApplication::setApplicationName("runegrid-studio");
    QApplication::setApplicationDisplayName("RuneGrid Studio");
    QApplication::setApplicationVersion(RUNEGRID_VERSION);
    QApplication::setDesktopFileName("runegrid-studio");
    installTranslations(QLocale());

    QCommandLineParser parser;
    parser.setApplicationDescription(MainWindow::tr("The level-design editor for RuneGrid puzzles."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(
        "FILE", MainWindow::tr("A project, a mechanics domain, or a file to import."), "[FILE]");
    parser.process(*application);

    applyAppearance(preferences::getAppearance());
    MainWindow window;
    const FileOpenEventFilter fileOpenFilter(window);
    window.show();
    for (const QString& path : parser.positionalArguments())
        window.openFile(path);
    WorkspacePreloader preloader(window);
    return QApplication::exec();
}
