#include "model/formats/grids/GameId.h"
#include "model/io/Files.h"
#include "tests/bench/Bench.h"
#include "tests/support/Paths.h"

#include <QFile>
#include <QProcess>
#include <QRandomGenerator>
#include <QTemporaryDir>

#include <cstdio>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

// Measures the wall time of whole processes. A peer is a build of Simon Tatham's Group that accepts
// `--generate K PARAMS#SEED` and `--solve FILE`, where FILE contains game IDs.
namespace runegrid::bench {
namespace {

constexpr int benchmarkRoundCount = 3;

struct GenerationTotals {
    double milliseconds = 0;
    qint64 clueCount = 0;
    qint64 puzzleCount = 0;
    QByteArray ids;

    double millisecondsPerPuzzle() const { return milliseconds / static_cast<double>(puzzleCount); }
    double meanClues() const { return static_cast<double>(clueCount) / static_cast<double>(puzzleCount); }
};

double timeProcess(const QString& program, const QStringList& arguments, const QString& output)
{
    QProcess process;
    process.setStandardOutputFile(output);
    const double milliseconds = measureMilliseconds([&] {
        process.start(program, arguments);
        process.waitForFinished(-1);
    });
    if (process.error() != QProcess::UnknownError || process.exitCode() != 0)
        throw std::runtime_error((program + ' ' + arguments.join(' ') + " failed").toStdString());
    return milliseconds;
}

void accumulateGeneration(GenerationTotals& totals, const QString& program, const QStringList& arguments,
                          const QString& output)
{
    totals.milliseconds += timeProcess(program, arguments, output);
    QFile file(output);
    if (!file.open(QIODevice::ReadOnly))
        throw std::runtime_error("cannot read " + output.toStdString());
    for (; !file.atEnd(); ++totals.puzzleCount) {
        // Some peers repeat the seed before the colon.
        const QString id = QString(file.readLine()).trimmed();
        const QString idWithoutSeed = id.section(':', 0, 0).section('#', 0, 0) + ':' + id.section(':', 1);
        const Result<Grid> puzzle = readGameId(idWithoutSeed.toStdString());
        if (!puzzle)
            throw std::runtime_error(puzzle.error().message);
        totals.ids += idWithoutSeed.toUtf8() + '\n';
        totals.clueCount += puzzle->filledCells().size();
    }
}

struct PeerCase {
    const char* tier;
    char peerLetter;
    int order;
    /// Puzzles per round, chosen so that the peer takes about two seconds.
    int count;
};

QStringList makeGenerateArguments(const PeerCase& peerCase, int count, quint64 seed, int threads = 1)
{
    return QString("generate --order %1 --template scatter --rules group --pin identity-line --clues min "
                   "--tier %2 "
                   "--count %3 --threads %4 --format ids --seed %5")
        .arg(peerCase.order)
        .arg(peerCase.tier)
        .arg(count)
        .arg(threads)
        .arg(seed)
        .split(' ');
}

quint64 generateRandomSeed()
{
    return QRandomGenerator::global()->generate64();
}

/// Returns a row of the second table. The puzzles are repeated to amortize process startup.
QString compareSolving(const QString& peer, const GenerationTotals& source, const QTemporaryDir& directory)
{
    const qint64 repeatCount = std::min<qint64>(20, (6000 + source.puzzleCount - 1) / source.puzzleCount);
    const QString puzzlesPath = directory.filePath("puzzles");
    if (const Result<> saved = saveFile(puzzlesPath, source.ids.repeated(repeatCount).toStdString()); !saved)
        throw std::runtime_error(saved.error().message);
    double runegridMs = 0;
    double peerMs = 0;
    for (int round = 0; round < benchmarkRoundCount; ++round) {
        runegridMs +=
            timeProcess(test::getCommandLinePath(), {"solve", puzzlesPath, "--json", "--threads", "1"},
                        directory.filePath("output"));
        peerMs +=
            peer.isEmpty() ? 0 : timeProcess(peer, {"--solve", puzzlesPath}, directory.filePath("output"));
    }
    const double scale = 1000.0 / static_cast<double>(benchmarkRoundCount * repeatCount * source.puzzleCount);
    return QString::asprintf("%.1f | ", runegridMs * scale) +
           (peer.isEmpty() ? "| |"
                           : QString::asprintf("%.1f | %.1f× |", peerMs * scale, peerMs / runegridMs));
}

int runPeerBenchmark(const QStringList& arguments)
{
    const QString peer = arguments.value(0);
    const QTemporaryDir directory;
    const QString output = directory.filePath("output");
    QString solvingTable =
        "| Solving | Order | Ours, µs each | Peer, µs each | Ratio |\n|---|---|---|---|---|\n";
    constexpr std::array cases{PeerCase{"singles", 't', 8, 20000},  PeerCase{"singles", 't', 12, 3000},
                               PeerCase{"singles", 't', 16, 1000},  PeerCase{"patterns", 'n', 8, 10000},
                               PeerCase{"patterns", 'n', 12, 1000}, PeerCase{"patterns", 'n', 16, 200},
                               PeerCase{"sets", 'h', 8, 100},       PeerCase{"sets", 'h', 12, 20},
                               PeerCase{"sets", 'h', 16, 8},        PeerCase{"chains", 0, 12, 100},
                               PeerCase{"sets", 0, 24, 20}};
    std::printf("| Tier | Order | Puzzles | Ours, ms each | Peer, ms each | Ratio | Our clues | Peer's clues "
                "|\n|---|---|---|---|---|---|---|---|\n");
    for (const PeerCase& peerCase : cases) {
        GenerationTotals runegridTotals;
        GenerationTotals peerTotals;
        for (int round = 0; round < benchmarkRoundCount; ++round) {
            accumulateGeneration(runegridTotals, test::getCommandLinePath(),
                                 makeGenerateArguments(peerCase, peerCase.count, generateRandomSeed()),
                                 output);
            if (!peer.isEmpty() && peerCase.peerLetter != 0) {
                const QString parameters = QString("%1d%2#%3")
                                               .arg(peerCase.order)
                                               .arg(peerCase.peerLetter)
                                               .arg(generateRandomSeed());
                accumulateGeneration(peerTotals, peer,
                                     {"--generate", QString::number(peerCase.count), parameters}, output);
            }
        }
        std::printf("| %s | %d | %lld | %.4f | ", peerCase.tier, peerCase.order, runegridTotals.puzzleCount,
                    runegridTotals.millisecondsPerPuzzle());
        if (peerTotals.puzzleCount > 0)
            std::printf("%.3f | %.0f× | %.2f | %.2f |\n", peerTotals.millisecondsPerPuzzle(),
                        peerTotals.millisecondsPerPuzzle() / runegridTotals.millisecondsPerPuzzle(),
                        runegridTotals.meanClues(), peerTotals.meanClues());
        else
            std::printf("| | %.2f | |\n", runegridTotals.meanClues());
        std::fflush(stdout);
        // Use the peer's own puzzles: it lacks RuneGrid's rule for inverses and can search for minutes on
        // RuneGrid's.
        if (peerCase.order >= 12 && peerCase.peerLetter != 0)
            solvingTable +=
                QString("| %1 | %2 | %3\n")
                    .arg(peerCase.tier)
                    .arg(peerCase.order)
                    .arg(compareSolving(peer, peer.isEmpty() ? runegridTotals : peerTotals, directory));
    }
    std::printf("\n%s", qUtf8Printable(solvingTable));
    return 0;
}

double getPeakChildMegabytes()
{
#ifdef Q_OS_LINUX
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return static_cast<double>(usage.ru_maxrss) / 1024;
#else
    return 0;
#endif
}

int runThreadsBenchmark(const QStringList&)
{
    std::printf("| Work | One thread, ms | Two threads, ms | Ratio | Largest process so far, MB "
                "|\n|---|---|---|---|---|\n");
    const std::array<QStringList, 5> jobs{
        makeGenerateArguments({"singles", 0, 8, 0}, 10'000, generateRandomSeed()),
        makeGenerateArguments({"singles", 0, 8, 0}, 1'000'000, generateRandomSeed()),
        makeGenerateArguments({"patterns", 0, 16, 0}, 20'000, generateRandomSeed()),
        QString("generate --group D4 --phase challenge --count 100000 --threads 1").split(' '),
        QString("generate --levels 1-10000 --threads 1").split(' ')};
    for (QStringList job : jobs) {
        std::array<std::vector<double>, 2> times;
        for (int round = 0; round < 2 * benchmarkRoundCount; ++round) {
            job[job.indexOf("--threads") + 1] = QString::number(round % 2 + 1);
            times[round % 2].push_back(timeProcess(test::getCommandLinePath(), job, QProcess::nullDevice()));
        }
        const double oneThreadMs = computePercentile(times[0], 50);
        const double twoThreadsMs = computePercentile(times[1], 50);
        std::printf("| `%s` | %.0f | %.0f | %.2f× | %.0f |\n",
                    qPrintable(job.mid(0, job.indexOf("--threads")).join(' ')), oneThreadMs, twoThreadsMs,
                    oneThreadMs / twoThreadsMs, getPeakChildMegabytes());
    }
    return 0;
}

} // namespace

RUNEGRID_BENCHMARK("peer", "[PEER] Generating and solving, side by side with Simon Tatham's Group",
                   runPeerBenchmark);
RUNEGRID_BENCHMARK("threads", "Generating on one thread and on two, and the memory that it takes",
                   runThreadsBenchmark);

} // namespace runegrid::bench
