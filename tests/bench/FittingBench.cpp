#include "generator/difficulty/Effort.h"
#include "model/puzzle/Random.h"
#include "model/puzzle/TechniqueList.h"
#include "tests/bench/Bench.h"
#include "tests/support/PlannedProject.h"

#include <cstdio>
#include <ctime>
#include <map>

namespace runegrid::bench {
namespace {

double measureProcessorSeconds(const std::function<void()>& work)
{
    const std::clock_t start = std::clock();
    work();
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

void printDefaultCampaignRow(std::uint64_t seed)
{
    Campaign campaign = getDefaultCampaign();
    campaign.seed = seed;
    Project project;
    const double seconds =
        measureProcessorSeconds([&] { project = test::makePlannedProject(200, campaign); });
    int fittedCount = 0;
    int clampedCount = 0;
    int neededCount = 0;
    int maxSubtitleCount = 0;
    double moveCount = 0;
    double patternMoveCount = 0;
    std::map<std::string, int> subtitleCounts;
    for (const NumberedLevel& numbered : project.levels) {
        const Level& level = numbered.entry->level;
        fittedCount += isWithinPercent(level.effort, level.recipe.targetEffort, 10) ? 1 : 0;
        clampedCount += level.recipe.isTargetClamped ? 1 : 0;
        neededCount += level.tier == Tier::Patterns ? 1 : 0;
        maxSubtitleCount = std::max(maxSubtitleCount, ++subtitleCounts[level.subtitle]);
        const Simulation simulation =
            simulatePlayer(level.board, makePlayer(level.recipe, {}), {.runCount = 8});
        for (const Technique technique : enumValues<Technique>()) {
            moveCount += simulation.moveCounts[technique];
            patternMoveCount += patternTechniques.contains(technique) ? simulation.moveCounts[technique] : 0;
        }
    }
    std::printf("| %d | %.2f | %d | %d | %.0f%% | %d | %d |\n", static_cast<int>(seed), seconds, fittedCount,
                clampedCount, 100 * patternMoveCount / moveCount, neededCount, maxSubtitleCount);
}

/// Fits 200 levels from a pool to a sawtooth of targets that spans the default campaign's range.
void printSawtoothRow(std::uint64_t seed)
{
    Campaign campaign = test::makeOneChapterCampaign(
        {"C4", "V4", "C5", "C6", "S3", "D4", "C8", "C4xC2", "Q8", "C3xC3", "C10", "D5", "D6"}, 100);
    campaign.seed = seed;
    Chapter& chapter = campaign.chapters.front();
    chapter.usesGroupPool = true;
    chapter.lessons = listTechniques(patternTechniques);
    chapter.levelCount = 200;
    Random random(seed);
    for (int index = 0; index < chapter.levelCount; ++index)
        chapter.rhythm.push_back(21 + index % 25 * (3 + index / 25) + random.nextBelow(30));
    const Project project = test::makePlannedProject(chapter.levelCount, campaign);
    const auto fittedCount = std::ranges::count_if(project.levels, [&](const NumberedLevel& level) {
        return isWithinPercent(level.entry->level.effort, computeTargetEffort(campaign, level), 10);
    });
    std::printf("| %d | %d |\n", static_cast<int>(seed), static_cast<int>(fittedCount));
}

int runFittingBenchmark(const QStringList& arguments)
{
    std::printf("| Seed | Processor s | Within 10%% | Clamped | Pattern moves | Need a pattern | Most used "
                "subtitle |\n|---|---|---|---|---|---|---|\n");
    for (std::uint64_t seed = 101; seed <= 103; ++seed)
        printDefaultCampaignRow(seed);
    std::printf("\n| Seed | Sawtooth levels within 10%% of the request |\n|---|---|\n");
    for (std::uint64_t seed = 101; seed <= 103; ++seed)
        printSawtoothRow(seed);
    std::printf("\n| Levels | Processor s | Peak memory (MB) |\n|---|---|---|\n");
    const int maxLevelCount = arguments.value(0, "20000").toInt();
    for (const int levelCount : {maxLevelCount / 10, maxLevelCount}) {
        const double seconds =
            measureProcessorSeconds([&] { test::makePlannedProject(levelCount, getDefaultCampaign()); });
        std::printf("| %d | %.1f | %.0f |\n", levelCount, seconds, getPeakMemoryMegabytes());
    }
    return 0;
}

} // namespace

RUNEGRID_BENCHMARK("fitting", "[LEVELS] How well and how fast the default campaign is fitted",
                   runFittingBenchmark);

} // namespace runegrid::bench
