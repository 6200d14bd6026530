#include "model/formats/ProjectFormat.h"
#include "model/io/Files.h"
#include "tests/bench/Bench.h"
#include "tests/bench/LargeProject.h"
#include "tests/support/MainWindowFixture.h"
#include "ui/shell/WorkspaceList.h"
#include "ui/shell/WorkspacePreloader.h"
#include "ui/widgets/board/BoardWidget.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QThread>

#include <cstdio>

namespace runegrid::bench {
namespace {

/// Runs the event loop until `done` returns true. Returns the duration of its longest iteration in
/// milliseconds.
double measureLongestBlockUntil(const std::function<bool()>& done)
{
    double longest = 0;
    do {
        longest = std::max(longest, measureMilliseconds([] { QCoreApplication::processEvents(); }));
        QThread::usleep(200);
    } while (!done());
    return longest;
}

/// Runs in a child process: prints a line as soon as level 1 is painted, then the longest step of preloading,
/// then the time to first show each workspace.
int runStartupChild()
{
    applyAppearance(Appearance::Light);
    MainWindow window;
    window.setWindowState(Qt::WindowNoState);
    window.resize(1440, 900);
    window.show();
    WorkspacePreloader preloader(window);
    const auto* board = window.findChild<BoardWidget*>("board");
    measureLongestBlockUntil([board] { return board->scene().order() > 0; });
    window.repaint();
    std::printf("%f\n", getPeakMemoryMegabytes());
    std::fflush(stdout);
    std::printf("%f\n", measureLongestBlockUntil([&] { return preloader.isFinished(); }));
    for (const WorkspaceEntry& entry : getWorkspaceEntries()) {
        test::MainWindowFixture::waitForJobs();
        std::printf("%f\n", measureMilliseconds([&] {
                        window.showWorkspace(entry.id);
                        QCoreApplication::processEvents();
                    }));
    }
    return 0;
}

int runStartupBenchmark(const QStringList& arguments)
{
    if (arguments.contains("--once"))
        return runStartupChild();
    std::vector<double> startupTimes;
    std::vector<double> megabytes;
    std::vector<double> preloadStepTimes;
    const int workspaceCount = static_cast<int>(getWorkspaceEntries().size());
    std::vector<std::vector<double>> firstShowTimes(workspaceCount);
    for (int run = 0; run < 7; ++run) {
        QProcess child;
        startupTimes.push_back(measureMilliseconds([&] {
            child.start(QCoreApplication::applicationFilePath(), {"startup", "--once"});
            child.waitForReadyRead();
        }));
        if (!child.waitForFinished() || child.exitStatus() != QProcess::NormalExit)
            return 1;
        megabytes.push_back(child.readLine().toDouble());
        preloadStepTimes.push_back(child.readLine().toDouble());
        for (std::vector<double>& samples : firstShowTimes)
            samples.push_back(child.readLine().toDouble());
    }
    std::puts("| Over 7 processes | Median ms | Worst ms |\n|---|--:|--:|");
    const auto printRow = [](const QString& name, const std::vector<double>& samples) {
        std::printf("| %s | %.0f | %.0f |\n", qPrintable(name), computePercentile(samples, 50),
                    computePercentile(samples, 100));
    };
    printRow("Launch to level 1 painted", startupTimes);
    printRow("Longest idle step of preloading", preloadStepTimes);
    for (int index = 1; index < workspaceCount; ++index)
        printRow("First visit to " + getWorkspaceEntries()[index].name, firstShowTimes[index]);
    std::printf("\nMemory at level 1: %.0f MB\n", computePercentile(megabytes, 50));
    return 0;
}

int runOpenAndSaveBenchmark(const QStringList&)
{
    const QTemporaryDir directory;
    const QString path = directory.filePath("large.runegrid");
    std::puts("| Levels | Step | ms | Longest hold of the UI thread, ms |\n|--:|---|--:|--:|");
    for (const int levelCount : {1'000, maxProjectLevels}) {
        test::MainWindowFixture fixture;
        if (!saveFile(path, writeProject(makeLargeProject(levelCount))))
            return 1;
        const auto measure = [&](const char* step, const std::function<void()>& begin) {
            test::MainWindowFixture::waitForJobs();
            double longestBlockMs = 0;
            const double total = measureMilliseconds([&] {
                longestBlockMs = measureMilliseconds(begin);
                longestBlockMs = std::max(longestBlockMs,
                                          measureLongestBlockUntil([&] { return !fixture.window.isBusy(); }));
            });
            std::printf("| %d | %s | %.0f | %.1f |\n", levelCount, step, total, longestBlockMs);
        };
        measure("open", [&] { fixture.window.openFile(path); });
        measure("show Campaign", [&] { fixture.window.showWorkspace(WorkspaceId::Campaign); });
        measure("edit", [&] {
            fixture.document().editProject("Edit", [](Project& project) { project.levels.pop_back(); });
        });
        measure("save", [&] { fixture.findObject<QAction>("save").trigger(); });
        measure("open again", [&] { fixture.window.openFile(path); });
        if (!fixture.scriptedPrompts.errors.isEmpty() ||
            std::ssize(fixture.document().project().levels) != levelCount - 1)
            return 1;
    }
    std::printf("\nPeak memory: %.0f MB\n", getPeakMemoryMegabytes());
    return 0;
}

} // namespace

RUNEGRID_BENCHMARK("startup", "Launch to a painted level 1, and the first visit to each workspace",
                   runStartupBenchmark);
RUNEGRID_BENCHMARK("open-save", "Opening and saving large projects in the window", runOpenAndSaveBenchmark);

} // namespace runegrid::bench
