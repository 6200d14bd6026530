#include "generator/difficulty/Effort.h"
#include "generator/difficulty/Rates.h"
#include "generator/pipeline/LevelGenerator.h"
#include "generator/solver/SolutionCount.h"
#include "model/formats/Defaults.h"
#include "model/io/Files.h"
#include "tests/bench/Bench.h"
#include "tests/bench/SudokuPlayer.h"

#include <cmath>
#include <cstdio>
#include <numeric>

// Compares the player model's predictions with measurements of people.
namespace runegrid::bench {
namespace {

/// Tied values share their mean rank.
std::vector<double> computeRanks(const std::vector<double>& values)
{
    std::vector<double> sorted = values;
    std::ranges::sort(sorted);
    std::vector<double> ranks;
    ranks.reserve(values.size());
    for (const double value : values) {
        const auto [first, end] = std::ranges::equal_range(sorted, value);
        ranks.push_back(static_cast<double>((first - sorted.begin()) + (end - sorted.begin()) - 1) / 2);
    }
    return ranks;
}

double computeSpearman(const std::vector<double>& first, const std::vector<double>& second)
{
    const std::vector<double> x = computeRanks(first);
    const std::vector<double> y = computeRanks(second);
    const double meanRank = static_cast<double>(x.size() - 1) / 2;
    const auto computeCovariance = [&](const std::vector<double>& a, const std::vector<double>& b) {
        return std::inner_product(a.begin(), a.end(), b.begin(), 0.0) -
               static_cast<double>(a.size()) * meanRank * meanRank;
    };
    return computeCovariance(x, y) / std::sqrt(computeCovariance(x, x) * computeCovariance(y, y));
}

/// Returns the mean seconds until the cell marked 5 is filled in an order-4 item, in which 0 is a blank.
std::optional<double> predictLatinTaskSeconds(const QString& text)
{
    constexpr int order = 4;
    constexpr int runCount = 200;
    const auto targetIndex = static_cast<int>(text.indexOf('5'));
    if (text.size() != order * order || targetIndex < 0)
        return std::nullopt;
    Grid puzzle(order);
    for (int index = 0; index < order * order; ++index) {
        if (const int digit = text[index].digitValue(); digit >= 1 && digit <= order)
            puzzle.set({index / order, index % order}, digit - 1);
    }
    const SolutionCount count = countSolutions(puzzle, Rules::Latin, {.limit = 1});
    if (count.solutions.empty())
        return std::nullopt;
    const Board board{count.solutions.front(), 0, {}, puzzle.filledCells()};
    const Cell target{targetIndex / order, targetIndex % order};
    return simulatePlayer(board, {}, {.runCount = runCount, .targetCell = target}).meanMilliseconds / 1000.0;
}

int runPlayerModel(const QStringList& arguments)
{
    const Result<std::string> bytes = arguments.size() == 1
                                          ? readFile(arguments.front())
                                          : Error{"usage: runegrid-bench player-model FILE"};
    if (!bytes) {
        std::fprintf(stderr, "%s\n", bytes.error().message.c_str());
        return 2;
    }
    QStringList lines = QString::fromStdString(*bytes).remove('\r').split('\n', Qt::SkipEmptyParts);
    const QStringList header = lines.isEmpty() ? QStringList() : lines.takeFirst().split(',');
    const bool isSudoku = header.contains("puzzle");
    std::vector<double> predicted;
    std::vector<double> measured;
    std::vector<double> ratios;
    for (const QString& line : lines) {
        const QStringList fields = line.split(',');
        const auto getField = [&](const char* name) { return fields.value(header.indexOf(name)); };
        const std::optional<double> seconds = isSudoku
                                                  ? predictSudokuSeconds(getField("puzzle").toStdString())
                                                  : predictLatinTaskSeconds(getField("grid"));
        if (!seconds) {
            std::fprintf(stderr, "line %zu has no solvable \"puzzle\" or \"grid\" field\n",
                         predicted.size() + 2);
            return 2;
        }
        std::printf("%.1f\n", *seconds);
        predicted.push_back(*seconds);
        measured.push_back(isSudoku ? getField("mean_seconds").toDouble()
                                    : 1 - getField("correct").toDouble() /
                                              std::max(1.0, getField("trials").toDouble()));
        ratios.push_back(measured.back() / *seconds);
    }
    if (predicted.size() < 2)
        return 0;
    std::fprintf(stderr, "Spearman %.3f against the %s of %zu puzzles\n",
                 computeSpearman(predicted, measured), isSudoku ? "mean times" : "error rates",
                 predicted.size());
    if (isSudoku)
        std::fprintf(
            stderr, "Measured over predicted time: median %.2f, 10th to 90th percentile %.2f to %.2f\n",
            computePercentile(ratios, 50), computePercentile(ratios, 10), computePercentile(ratios, 90));
    return 0;
}

int runEffortSpeed(const QStringList&)
{
    constexpr int levelCount = 200;
    std::puts("| Group | Phase | Patterns | Mean runs | Microseconds per effort |\n|---|---|---|---|---|");
    for (const char* group : {"C4", "C6", "C8", "D6"}) {
        for (const Phase phase : {Phase::Reinforce, Phase::Challenge}) {
            const LevelGenerator generator = *LevelGenerator::create(
                {.group = group, .templateName = "scatter", .phase = phase}, getDefaultLibrary());
            std::vector<Board> boards(levelCount);
            for (std::uint64_t seed = 0; Board & board : boards)
                board = generator.generate(++seed, {.measureEffort = false}).level.value().board;
            for (const TechniqueSet patterns : {TechniqueSet(), patternTechniques}) {
                int runCount = 0;
                const double milliseconds = measureMilliseconds([&] {
                    for (const Board& board : boards)
                        runCount += simulatePlayer(board, {Rules::Latin, patterns}).runCount;
                });
                std::printf("| %s | %s | %s | %d | %.0f |\n", group, std::string(enumToString(phase)).c_str(),
                            patterns.empty() ? "none" : "all", runCount / levelCount,
                            1000 * milliseconds / levelCount);
            }
        }
    }
    return 0;
}

RUNEGRID_BENCHMARK("effort", "the time to measure one level's effort", runEffortSpeed);
RUNEGRID_BENCHMARK("player-model",
                   "FILE: predicted times for Sudoku or Latin square task items, against people's",
                   runPlayerModel);

} // namespace
} // namespace runegrid::bench
