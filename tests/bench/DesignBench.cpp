#include "generator/pipeline/LevelGenerator.h"
#include "generator/pipeline/search/FewestClues.h"
#include "generator/search/BaseLevel.h"
#include "generator/search/Designer.h"
#include "generator/search/Progression.h"
#include "generator/search/Repair.h"
#include "model/formats/Defaults.h"
#include "model/groups/GroupCatalog.h"
#include "model/puzzle/Random.h"
#include "tests/bench/Bench.h"

#include <QElapsedTimer>

#include <cstdio>

namespace runegrid::bench {
namespace {

/// Returns whether the search reached `target` clues or fewer.
bool timeFewest(const char* group, int target, int timeoutSeconds)
{
    QElapsedTimer timer;
    timer.start();
    const auto getElapsedMs = [&] { return static_cast<double>(timer.nsecsElapsed()) / 1e6; };
    std::stop_source timeoutSource;
    int bestClueCount = maxOrder * maxOrder;
    double bestFoundMs = 0;
    std::optional<double> targetReachedMs;
    FewestCluesOptions options;
    options.stop = timeoutSource.get_token();
    options.onPartialResult = [&](const FewestClues& partialResult) {
        if (partialResult.clues.size() < std::exchange(bestClueCount, partialResult.clues.size()))
            bestFoundMs = getElapsedMs();
        if (bestClueCount <= target && !targetReachedMs)
            targetReachedMs = getElapsedMs();
        if (timer.hasExpired(timeoutSeconds * 1000))
            timeoutSource.request_stop();
    };
    const FewestClues fewest = searchFewestClues(
        generateBaseLevel(**findGroup(group), Rules::Latin, 1)->board, Rules::Latin, options);
    const QString reached = targetReachedMs ? QString::number(*targetReachedMs, 'f', 0) : "never";
    const QString proof = fewest.isProven() ? QString::number(getElapsedMs(), 'f', 0)
                                            : QString("no; at least %1").arg(fewest.lowerBound);
    std::printf("| %s | %d | %s | %d | %.0f | %s |\n", group, target, qPrintable(reached),
                fewest.clues.size(), bestFoundMs, qPrintable(proof));
    std::fflush(stdout);
    return targetReachedMs.has_value();
}

Level makeChallengeLevel(const char* group, std::uint64_t seed)
{
    Recipe recipe;
    recipe.group = group;
    recipe.phase = Phase::Challenge;
    recipe.clues.kind = ClueRequest::Kind::Minimal;
    recipe.seed = seed;
    return *generateLevel(recipe, getDefaultLibrary()).level;
}

void timeRepairs(const char* group, int removalCount, int sampleCount)
{
    std::vector<double> times;
    int provenCount = 0;
    Random random(removalCount);
    for (int seed = 0; seed < sampleCount; ++seed) {
        Level level = makeChallengeLevel(group, seed);
        std::vector<Cell> clues = level.board.clues.toVector();
        random.shuffle(clues);
        for (int index = 0; index < removalCount; ++index)
            level.board.clues.erase(clues[index]);
        times.push_back(
            measureMilliseconds([&] { provenCount += repairLevel(level).status == SearchStatus::Proven; }));
    }
    std::printf("| %s | %d | %.2f | %.1f | %d of %d |\n", group, removalCount, computePercentile(times, 50),
                computePercentile(times, 100), provenCount, sampleCount);
}

void timeDesign(const char* name, const char* group, const Requirements& requirements)
{
    const DesignRequest request{makeChallengeLevel(group, 1), requirements, getDefaultLibrary(), {}, {}, {}};
    DesignResult design;
    const double time = measureMilliseconds([&] { design = designLevel(request); });
    std::printf("| %s, %s | %s, %zu answers | %.0f |\n", group, name,
                std::string(enumToString(design.status)).c_str(), design.answers.size(), time);
}

void timeOtherSearches()
{
    std::puts("\n| Repair | Clues taken from a minimal level | Median ms | Worst ms | Proven "
              "|\n|---|---|---|---|---|");
    for (const char* group : {"S3", "D4", "D6", "D8", "D16"}) {
        for (const int removalCount : {1, 3, 8})
            timeRepairs(group, removalCount, (*findGroup(group))->order() > 8 ? 8 : 40);
    }

    std::puts("\n| Search | Outcome | ms |\n|---|---|---|");
    Requirements shaped;
    shaped.symmetry = Symmetry::HalfTurn;
    shaped.firstMove = Cell{3, 3};
    timeDesign("symmetry and a first move", "D4", shaped);
    timeDesign("symmetry and a first move", "D8", shaped);
    Requirements sparse;
    sparse.quality[QualityCount::Clues].maximum = 21;
    timeDesign("at most 21 clues", "D4", sparse);
    ProgressionOptions progressionOptions;
    progressionOptions.teachingOrder = getDefaultTeachingOrder(Rules::Latin);
    progressionOptions.requestedLevelCount = 10;
    progressionOptions.strict = true;
    std::size_t levelCount = 0;
    const double time = measureMilliseconds(
        [&] { levelCount = buildProgression(progressionOptions, getDefaultLibrary())->lessons.size(); });
    std::printf("| A strict progression | %zu levels | %.0f |\n", levelCount, time);
}

int runDesignBenchmark(const QStringList& arguments)
{
    using Targets = std::vector<std::pair<const char*, int>>;
    const bool records = arguments.contains("records");
    const Targets targets =
        records ? Targets{{"C3xC3", 29}, {"C2xC2xC2xC2", 121}}
                : Targets{{"C4", 4},  {"V4", 5},  {"C5", 6},     {"C6", 9},  {"S3", 12},
                          {"C8", 16}, {"Q8", 20}, {"C4xC2", 21}, {"D4", 22}, {"C2xC2xC2", 25}};
    std::puts(
        "| Fewest clues | Known | Reached, ms | Best | Found, ms | Proven, ms |\n|---|---|---|---|---|---|");
    bool reachedAll = true;
    for (const auto& [group, target] : targets)
        reachedAll = timeFewest(group, target, records ? 60 : 20) && reachedAll;
    if (!records)
        timeOtherSearches();
    return reachedAll ? 0 : 1;
}

} // namespace

RUNEGRID_BENCHMARK("design", "Fewest clues, repair and design; `design records` runs the one-minute searches",
                   runDesignBenchmark);

} // namespace runegrid::bench
