#include "generator/mechanics/search/MechanicsGenerator.h"
#include "model/formats/domain/DomainFormat.h"
#include "model/mechanics/DisplayText.h"
#include "model/mechanics/DomainEdits.h"
#include "tests/bench/Bench.h"
#include "tests/support/MainWindowFixture.h"
#include "ui/workspaces/mechanics/MechanicsWorkspace.h"

#include <QDir>
#include <QElapsedTimer>
#include <QProcess>

#include <cstdio>

namespace runegrid::mechanics {
namespace {

constexpr int baselineTimeoutSeconds = 5;

/// Returns nullopt if the baseline proves no optimum within baselineTimeoutSeconds.
std::optional<double> measureBaselineMilliseconds(const QDir& directory, const std::string& name)
{
    QProcess clingo;
    const double time = bench::measureMilliseconds([&] {
        clingo.start(qEnvironmentVariable("RUNEGRID_CLINGO", "clingo"),
                     {directory.filePath("encoding.lp"),
                      directory.filePath(QString::fromStdString(name) + ".lp"), "--opt-strategy=usc",
                      "--time-limit=" + QString::number(baselineTimeoutSeconds)});
        clingo.waitForFinished(-1);
    });
    return clingo.readAllStandardOutput().contains("OPTIMUM FOUND") ? std::optional(time) : std::nullopt;
}

std::string formatBaselineCells(const QDir& directory, const std::string& name, double runegridMs)
{
    std::vector<double> times;
    for (int round = 0; round < 3; ++round) {
        const std::optional<double> time = measureBaselineMilliseconds(directory, name);
        if (!time)
            return translate("no proof in %1 s |", baselineTimeoutSeconds);
        times.push_back(*time);
    }
    const double median = bench::computePercentile(times, 50);
    return QString::asprintf("%.0f | %.1fx", median, median / runegridMs).toStdString();
}

/// With a `baseline` directory, its encoding of the domain called `name` is timed too.
bool timeDomain(const std::string& name, const Domain& domain, const QString& baseline = {})
{
    std::vector<double> firstAnswerTimes;
    std::vector<double> proofTimes;
    Result<SynthesisResult> searchResult;
    while (proofTimes.size() < 3) {
        QElapsedTimer clock;
        clock.start();
        SearchOptions options;
        options.onPartialResult = [&](const Answer&) {
            firstAnswerTimes.resize(proofTimes.size() + 1, clock.nsecsElapsed() / 1e6);
        };
        proofTimes.push_back(
            bench::measureMilliseconds([&] { searchResult = generateMechanics(domain, options); }));
        if (!searchResult || searchResult->answers.empty()) {
            std::fprintf(stderr, "%s: %s\n", name.c_str(),
                         (searchResult ? searchResult->note : searchResult.error().message).c_str());
            return false;
        }
    }
    const Cost& cost = searchResult->answers.front().cost;
    const double proof = bench::computePercentile(proofTimes, 50);
    std::printf("| %s | %s: %d, %d | %.0f | %.0f | %s |\n", name.c_str(),
                toDisplayString(searchResult->status).c_str(), cost.mechanics, cost.atoms,
                bench::computePercentile(firstAnswerTimes, 50), proof,
                baseline.isEmpty() ? "|" : formatBaselineCells(baseline, name, proof).c_str());
    return true;
}

/// Measures the time from an edit to the end of the resulting repaint.
void timeEdits(const char* title, const Domain& start, const std::function<void(Domain&, int)>& change)
{
    test::MainWindowFixture fixture;
    DomainDocument& document = static_cast<MechanicsWorkspace&>(fixture.showWorkspace(WorkspaceId::Mechanics))
                                   .controller()
                                   .document();
    document.reset(start);
    std::vector<double> times(40);
    for (int round = 0; round < std::ssize(times); ++round) {
        test::MainWindowFixture::waitForJobs();
        times[round] = bench::measureMilliseconds([&] {
            document.edit({}, [&](Domain& domain) { change(domain, round); });
            QCoreApplication::processEvents();
        });
    }
    std::printf("| %s | %.1f | %.1f |\n", title, bench::computePercentile(times, 50),
                bench::computePercentile(times, 95));
}

int runMechanicsBenchmark(const QStringList& arguments)
{
    std::puts("Medians of three runs, one thread, process start and replay included.\n\n"
              "| Example | Mechanics, atoms | First playable answer (ms) | Proof (ms) | Baseline (ms) | "
              "Speed-up |\n"
              "|---|---|---|---|---|---|");
    for (const std::string& name : getExampleNames()) {
        if (!timeDomain(name, loadExampleDomain(name)))
            return 1;
    }
    // The baseline checks only the end cell of a move, and ignores pending effects.
    for (const std::string& name : getExampleNames()) {
        if (arguments.isEmpty() || !QDir(arguments.front()).exists(QString::fromStdString(name) + ".lp"))
            continue;
        Domain domain = loadExampleDomain(name);
        domain.engine.collision = Collision::EndCell;
        if (!timeDomain(name + ", end-cell", domain))
            return 1;
        domain.engine.pendingEffects = PendingEffects::Ignored;
        if (!timeDomain(name, domain, arguments.front()))
            return 1;
    }

    std::puts("\n| In the window | Median (ms) | 95th percentile (ms) |\n|---|---|---|");
    const auto paint = [](Domain& domain, int round) { setBlock(domain, 0, {3, 4}, round % 2 == 0); };
    const Domain small = loadExampleDomain("controls");
    Domain large = small;
    resizeMap(large, 0, limits::mapWidth, limits::mapHeight);
    for (int cell = 0; cell < limits::mapWidth * limits::mapHeight; cell += 3)
        setBlock(large, 0, {cell % limits::mapWidth, cell / limits::mapWidth}, cell % limits::mapWidth > 8);
    timeEdits("Paint a cell, 8 x 6", small, paint);
    timeEdits("Paint a cell, 64 x 32", large, paint);
    timeEdits("An edit that rebuilds the forms", small,
              [](Domain& domain, int round) { domain.mechanics[0].kept = round % 2 != 0; });
    return 0;
}

RUNEGRID_BENCHMARK("mechanics",
                   "[BASELINE_DIRECTORY] Generating each example's mechanics, beside another encoding",
                   runMechanicsBenchmark);

} // namespace
} // namespace runegrid::mechanics
