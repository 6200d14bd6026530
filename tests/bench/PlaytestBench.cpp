#include "generator/statistics/playtests/Calibration.h"
#include "model/formats/PlaytestLogFormat.h"
#include "model/formats/ProjectFormat.h"
#include "model/io/Files.h"
#include "tests/bench/Bench.h"
#include "tests/support/SampleProjects.h"
#include "tests/support/SimulatedTesters.h"

#include <QDir>

#include <cstdio>

namespace runegrid::bench {
namespace {

int measureCalibrationError(const QStringList&)
{
    constexpr int trialCount = 100;
    const Project project = test::makeCampaignProject(200);
    std::vector<NumberedLevel> sampledLevels;
    std::vector<NumberedLevel> otherLevels;
    for (const NumberedLevel& level : project.levels)
        (level.number % 6 == 0 && level.number <= 180 ? sampledLevels : otherLevels).push_back(level);

    std::puts("| Played levels | Before: median trial | After: median trial | After: 95th percentile | "
              "After: worst trial |\n|---|---|---|---|---|");
    const auto measure = [&](const char* name, std::span<const NumberedLevel> played,
                             std::span<const NumberedLevel> unplayed) {
        std::vector<double> errorsBefore;
        std::vector<double> errorsAfter;
        for (int trial = 0; trial < trialCount; ++trial) {
            Random random(trial);
            const PlayerProfile actual = test::makeRandomProfile(random);
            AttemptSet attempts;
            for (PlaytestLog& log : test::simulateLogs(played, actual, 10, random))
                attempts.mergeLog(std::move(log));
            const Calibration calibration = *calibrateProfile(analyzePlaytests(project, attempts), {});
            errorsBefore.push_back(100 * test::computeMedianEffortError(unplayed, {}, actual));
            errorsAfter.push_back(100 * test::computeMedianEffortError(
                                            unplayed,
                                            calibration.isImprovement ? calibration.profile : PlayerProfile(),
                                            actual));
        }
        std::printf("| %s | %.1f%% | %.1f%% | %.1f%% | %.1f%% |\n", name, computePercentile(errorsBefore, 50),
                    computePercentile(errorsAfter, 50), computePercentile(errorsAfter, 95),
                    computePercentile(errorsAfter, 100));
    };
    measure("1 to 30", std::span(project.levels).first(30), std::span(project.levels).subspan(30));
    measure("6, 12 … 180", sampledLevels, otherLevels);
    return 0;
}

int measurePlaytestSpeed(const QStringList& arguments)
{
    const Project project = test::makeCampaignProject(200);
    const test::TemporaryDirectory temporaryDirectory;
    const QDir directory(arguments.value(0, temporaryDirectory.path()));
    if (!saveFile(directory.filePath("simulated.runegrid"), writeProject(project)))
        return 1;
    Random random(1);
    const PlayerProfile actual = test::makeRandomProfile(random);
    QStringList paths;
    std::puts("| Attempts | Import, ms | Fit, ms | Peak memory, MB |\n|---|---|---|---|");
    for (const int testerCount : {25, 50, 100}) {
        while (paths.size() < testerCount) {
            PlaytestLog log = test::simulateLogs(project.levels, actual, 1, random).front();
            log.tester = "simulated-" + std::to_string(paths.size() + 1);
            paths << directory.filePath(QString::fromStdString(log.tester + ".json"));
            if (!saveFile(paths.back(), writePlaytestLog(log)))
                return 1;
        }
        PlaytestReport report;
        const double importMilliseconds = measureMilliseconds([&] {
            AttemptSet attempts;
            for (const QString& path : paths)
                attempts.mergeLog(*loadPlaytestLog(path));
            report = analyzePlaytests(project, attempts);
        });
        const double fitMilliseconds =
            measureMilliseconds([&] { std::ignore = calibrateProfile(report, {}); });
        std::printf("| %d | %.0f | %.0f | %.0f |\n", report.attemptCount, importMilliseconds, fitMilliseconds,
                    getPeakMemoryMegabytes());
    }
    return 0;
}

} // namespace

RUNEGRID_BENCHMARK("calibration", "Error on unplayed levels after fitting simulated testers",
                   measureCalibrationError);
RUNEGRID_BENCHMARK("playtests", "[DIRECTORY] Importing and fitting simulated logs, which DIRECTORY keeps",
                   measurePlaytestSpeed);

} // namespace runegrid::bench
