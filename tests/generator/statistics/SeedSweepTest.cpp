#include "generator/statistics/Survey.h"
#include "generator/statistics/SweepQuery.h"
#include "generator/statistics/SweepReport.h"
#include "generator/statistics/SweepText.h"
#include "model/formats/Defaults.h"
#include "model/io/JsonWriter.h"
#include "tests/main/TestMain.h"

#include <cmath>
#include <numeric>
#include <set>

using namespace runegrid;

namespace {

Recipe makeSweepRecipe(const char* group, Phase phase, const char* templateName = "identityHeavy")
{
    Recipe recipe;
    recipe.group = group;
    recipe.phase = phase;
    recipe.templateName = templateName;
    return recipe;
}

std::string serializeAllStatistics(const SeedSweep& sweep)
{
    JsonWriter json;
    writeSweepMembers(json.beginObject(), sweep);
    std::string text = json.end().finish();
    writeSeedsCsv({&sweep, 1}, [&](std::string_view rows) { return !text.append(rows).empty(); });
    return text;
}

} // namespace

class SeedSweepTest : public QObject {
    Q_OBJECT

private slots:
    void approximateSamplesGiveTheSameMeans()
    {
        Recipe recipe = makeSweepRecipe("Q8", Phase::Challenge);
        recipe.patterns = {Technique::FirstLineMirror};
        const auto measure = [&](SampleDetail detail) {
            return sweepRecipe(recipe, getDefaultLibrary(), {.seedCount = 150, .detail = detail})->measures;
        };
        const auto exact = measure(SampleDetail::Exact);
        const auto approximate = measure(SampleDetail::Approximate);
        QCOMPARE_LT(std::abs(approximate[Measure::Effort].mean() / exact[Measure::Effort].mean() - 1), 0.015);
        QCOMPARE_GT(exact[Measure::TimeSaved].mean(), 5.0);
        for (const Measure percentage : {Measure::PatternShare, Measure::TimeSaved})
            QCOMPARE_LT(std::abs(approximate[percentage].mean() - exact[percentage].mean()), 1.5);
        QCOMPARE(measure(SampleDetail::WithoutEffort)[Measure::Effort].maximum(), 0);
    }

    void agreesWithTheLevelsThemselves()
    {
        Recipe recipe = makeSweepRecipe("V4", Phase::Expand, "scatter");
        recipe.seed = std::numeric_limits<std::uint64_t>::max() - 100;
        const SeedSweep sweep = *sweepRecipe(recipe, getDefaultLibrary(), {.seedCount = 400});

        std::set<std::pair<Grid, CellSet>> boards;
        std::vector<int> keptCounts(16);
        std::vector<int> placedCounts(16);
        std::vector<int> expectedMatches;
        int totalEffort = 0;
        const int median = sweep.measures[Measure::Effort].percentile(50);
        for (int index = 0; index < 400; ++index, ++recipe.seed) {
            const GenerationResult outcome = generateLevel(recipe, getDefaultLibrary());
            const Level& level = *outcome.level;
            boards.emplace(level.board.solution, level.board.clues);
            totalEffort += level.effort;
            if (level.effort <= median && measureQuality(level.board)[QualityCount::IdentityRow] == 2)
                expectedMatches.push_back(index);
            for (const Cell cell : level.board.clues)
                ++keptCounts[cell.row * 4 + cell.column];
            for (const Cell cell : outcome.placedCells)
                ++placedCounts[cell.row * 4 + cell.column];
        }
        QCOMPARE(sweep.exact.distinctCount, std::ssize(boards));
        QCOMPARE_LT(sweep.upToRelabeling.distinctCount, sweep.exact.distinctCount);
        QCOMPARE(sweep.distinctCountCurve.back(),
                 (DistinctCountPoint{400, sweep.exact.distinctCount, sweep.upToRelabeling.distinctCount}));
        QCOMPARE(sweep.measures[Measure::Effort].mean(), totalEffort / 400.0);
        QCOMPARE(sweep.keptCounts, keptCounts);
        QCOMPARE(sweep.placedCounts, placedCounts);
        QVERIFY(!expectedMatches.empty());
        QCOMPARE(findMatchingSamples(sweep, {{Measure::Effort, {0, median}}, {Measure::IdentityRow, {2, 2}}}),
                 expectedMatches);
    }

    void resultsAreIndependentOfThreadCount()
    {
        const auto runSweep = [](int threadCount) {
            return serializeAllStatistics(*sweepRecipe(makeSweepRecipe("S3", Phase::Expand),
                                                       getDefaultLibrary(),
                                                       {.seedCount = 700, .work = {threadCount, {}, {}}}));
        };
        QCOMPARE(runSweep(5), runSweep(1));
    }

    void cancellationLeavesBothRecipesOnTheSameSeeds()
    {
        std::stop_source stopSource;
        const std::array recipes{makeSweepRecipe("D4", Phase::Reinforce),
                                 makeSweepRecipe("C4", Phase::Reinforce)};
        SweepOptions options{.seedCount = maxSweepSeeds, .work = {0, stopSource.get_token(), {}}};
        int reportedCount = 0;
        options.onPartialResult = [&](const std::vector<SeedSweep>& sweeps) {
            reportedCount = sweeps.front().seedCount;
            stopSource.request_stop();
        };
        const std::vector<SeedSweep> sweeps = *sweepRecipes(recipes, getDefaultLibrary(), options);
        QCOMPARE_GT(reportedCount, 0);
        QCOMPARE(sweeps[0].seedCount, reportedCount);
        QCOMPARE(sweeps[1].seedCount, reportedCount);
        QCOMPARE(serializeAllStatistics(sweeps[1]),
                 serializeAllStatistics(
                     *sweepRecipe(recipes[1], getDefaultLibrary(), {.seedCount = reportedCount})));
    }

    void everyBinHoldsTheLevelsOfItsRange()
    {
        const std::array recipes{makeSweepRecipe("D4", Phase::Expand, "pairGuided"),
                                 makeSweepRecipe("C4", Phase::Challenge)};
        const std::vector<SeedSweep> bothSweeps =
            *sweepRecipes(recipes, getDefaultLibrary(), {.seedCount = 200});
        for (const std::span<const SeedSweep> sweeps :
             {std::span(bothSweeps), std::span(bothSweeps).first(1)}) {
            for (const Measure measure : enumValues<Measure>()) {
                const Binning bins = computeBinning(sweeps, measure, 8);
                QCOMPARE_GE(bins.binCount, 1);
                QCOMPARE_LE(bins.binCount, 8);
                for (const SeedSweep& sweep : sweeps) {
                    const std::vector<int> counts = computeBinCounts(sweep, bins);
                    const std::vector<int> joint = computeJointCounts(sweep, bins, bins);
                    QCOMPARE(std::accumulate(counts.begin(), counts.end(), 0), 200);
                    for (int bin = 0; bin < bins.binCount; ++bin) {
                        QCOMPARE(counts[bin],
                                 std::ssize(findMatchingSamples(sweep, {{measure, bins.getRange(bin)}})));
                        QCOMPARE(joint[bin * bins.binCount + bin], counts[bin]);
                    }
                }
            }
        }
    }

    void detectsAnExhaustedRecipe()
    {
        const SeedSweep smallSweep =
            *sweepRecipe(makeSweepRecipe("C4", Phase::Challenge), getDefaultLibrary(), {.seedCount = 500});
        QCOMPARE_LE(smallSweep.exact.distinctCount, 24);
        QVERIFY(isNearlyExhausted(smallSweep, smallSweep.exact));
        const SeedSweep largeSweep =
            *sweepRecipe(makeSweepRecipe("D4", Phase::Reinforce), getDefaultLibrary(), {.seedCount = 200});
        QVERIFY(!isNearlyExhausted(largeSweep, largeSweep.exact));
    }

    void countsRejectionsAndAborts()
    {
        Recipe recipe = makeSweepRecipe("C4", Phase::Reinforce);
        recipe.bans = CellSet::makeFullBoard(4) - CellSet{{0, 0}};
        const SeedSweep sweep =
            *sweepRecipe(recipe, getDefaultLibrary(), {.seedCount = 500, .failureLimit = 7});
        QCOMPARE(sweep.seedCount, initialFailureLimit);
        QCOMPARE(sweep.refusalCount, initialFailureLimit);
        QCOMPARE(sweepRecipe(recipe, getDefaultLibrary(), {.seedCount = 20})->refusalCount, 20);
        QCOMPARE(sweep.firstFailure->reason, generateLevel(recipe, getDefaultLibrary()).failureReason);
        QVERIFY(findMatchingSamples(sweep, {}).empty());
        QCOMPARE(computeBinning({&sweep, 1}, Measure::Effort, 8).binCount, 0);
    }

    void rejectsInvalidInput()
    {
        QVERIFY(!sweepRecipe(makeSweepRecipe("C4", Phase::Expand, "nonesuch"), getDefaultLibrary(), {}));
        QVERIFY(!sweepRecipe({}, getDefaultLibrary(), {.seedCount = maxSweepSeeds + 1}));
    }

    void aSurveyOfNoGroupsIsEmpty() { QVERIFY(surveyTemplates({}, getDefaultLibrary(), {}, 10, {}).empty()); }

    void aSurveyCellIsTheSweepOfItsRecipe()
    {
        Recipe base;
        base.pins = {{7, 7}};
        const std::vector<const Group*> groups = getCampaignGroups();
        const std::vector<Template>& templates = getDefaultLibrary().templates;
        const std::vector<SeedSweep> cells = surveyTemplates(base, getDefaultLibrary(), groups, 10, {});
        QCOMPARE(cells.size(), 10 * templates.size());
        const SeedSweep singleSweep =
            *sweepRecipe(makeSweepRecipe(groups[4]->name.c_str(), base.phase, templates[2].name.c_str()),
                         getDefaultLibrary(), {.seedCount = 10});
        QCOMPARE(formatStatisticsCsv({&cells[4 * templates.size() + 2], 1}),
                 formatStatisticsCsv({&singleSweep, 1}));
    }

    void histogramStatistics()
    {
        Histogram values;
        for (const int value : {2, 4, 4, 4, 5, 5, 7, 9})
            values.add(value);
        QCOMPARE((std::array{values.minimum(), values.percentile(50), values.maximum()}),
                 (std::array{2, 4, 9}));
        QCOMPARE(values.mean(), 5.0);
        QCOMPARE(values.standardDeviation(), 2.0);
        QCOMPARE(formatPercent(1e-6), "<0.1%");
        QCOMPARE(formatPercent(0.9996), ">99.9%");
        QCOMPARE(formatPercent(0.025), "2.5%");
    }
};

RUNEGRID_TEST(SeedSweepTest)
#include "SeedSweepTest.moc"
