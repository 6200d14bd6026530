#include "generator/difficulty/Effort.h"
#include "generator/difficulty/ExplainedSolve.h"
#include "generator/pipeline/FitProbe.h"
#include "generator/pipeline/LevelGenerator.h"
#include "generator/text/Narration.h"
#include "generator/validation/LevelValidation.h"
#include "model/formats/Defaults.h"
#include "model/project/SlotPlan.h"
#include "tests/main/TestMain.h"

using namespace runegrid;

class FitStageTest : public QObject {
    Q_OBJECT

    static Recipe makeFittedRecipe(const char* group, const char* templateName, int targetEffort,
                                   std::uint64_t seed)
    {
        return {.group = group,
                .templateName = templateName,
                .phase = Phase::Expand,
                .seed = seed,
                .targetEffort = targetEffort};
    }

private slots:
    void aLevelMeetsItsTargetAndKeepsItsConstraints()
    {
        for (const int target : {105, 150, 220}) {
            for (std::uint64_t seed = 1; seed <= 4; ++seed) {
                Recipe recipe = makeFittedRecipe("C8", "identityHeavy", target, seed);
                recipe.pins = {{3, 5}};
                recipe.bans = {{6, 2}, {4, 4}};
                const Level level = *generateLevel(recipe, getDefaultLibrary()).level;
                QVERIFY2(isWithinPercent(level.effort, target, 10),
                         translate("effort %1, target %2", level.effort, target).c_str());
                QCOMPARE(level.effort, computeEffort(level, {}));
                QVERIFY(!findValidationError(level) && !level.isFallback());
                QVERIFY(level.board.clues.contains({0, 0}) &&
                        isPatternOpen(level.board, Technique::FirstLineMirror));
                // 38% and 62% of 64 cells.
                QCOMPARE_GE(level.board.clues.size(), 24);
                QCOMPARE_LE(level.board.clues.size(), 40);
            }
        }
    }

    void anUnreachableTargetStopsAtTheClueShares()
    {
        QCOMPARE(generateLevel(makeFittedRecipe("C6", "scatter", 1, 1), getDefaultLibrary())
                     .level->board.clues.size(),
                 22);
        QCOMPARE(generateLevel(makeFittedRecipe("C6", "scatter", 9000, 1), getDefaultLibrary())
                     .level->board.clues.size(),
                 14);
    }

    void aProbeReturnsTheRecipesLevelOrItsMiss()
    {
        for (std::uint64_t seed = 1; seed <= 6; ++seed) {
            Recipe recipe = makeFittedRecipe("D4", "scatter", 100, seed);
            recipe.rules = Rules::Assisted;
            recipe.tier = seed % 2 == 0 ? std::optional(Tier::Patterns) : std::nullopt;
            const FitProbe probe = probeFit(recipe, getDefaultLibrary(), {});
            if (probe.level)
                QVERIFY(probe.level == generateLevel(recipe, getDefaultLibrary()).level);
            else
                QVERIFY(recipe.tier && probe.missSeconds > 10);
        }
        const FitProbe probe = probeFit(makeFittedRecipe("C6", "scatter", 9000, 1), getDefaultLibrary(), {});
        QVERIFY(!probe.level);
        QCOMPARE_GT(probe.missSeconds, 8000);
        QCOMPARE_LT(probe.missSeconds, 9000);
    }

    void anExactCountATierCapAndASymmetryAreKept()
    {
        Recipe recipe = makeFittedRecipe("D4", "scatter", 170, 2);
        recipe.clues = {ClueRequest::Kind::Exactly, 30};
        recipe.symmetry = Symmetry::HalfTurn;
        recipe.tierCap = Tier::Singles;
        const Level level = *generateLevel(recipe, getDefaultLibrary()).level;
        QCOMPARE(level.board.clues.size(), 30);
        QCOMPARE(level.tier, Tier::Singles);
        for (const Cell cell : level.board.clues)
            QVERIFY(level.board.clues.contains({7 - cell.row, 7 - cell.column}));
    }

    void theTraceReplaysTheStageWithReasons()
    {
        for (const int target : {46, 90}) {
            const Recipe recipe = makeFittedRecipe("C6", "pairGuided", target, 3);
            Trace trace;
            const Level level = *generateLevel(recipe, getDefaultLibrary(), {.trace = &trace}).level;
            QCOMPARE(generateLevel(recipe, getDefaultLibrary()).level, level);
            const Attempt& attempt = trace.attempts.back();
            QCOMPARE(attempt.getCluesAfter(attempt.events.size()), level.board.clues);
            std::vector<int> measuredEfforts;
            for (const TraceEvent& event : attempt.events) {
                if (event.kind == TraceEvent::Kind::Measured) {
                    measuredEfforts.push_back(event.detail);
                    QCOMPARE(event.stage, Stage::Fit);
                    QVERIFY(summarizeEvent(event, {}).starts_with("Predicted time"));
                }
            }
            QCOMPARE_GE(measuredEfforts.size(), 2U);
            QCOMPARE(measuredEfforts.back(), level.effort);
        }
    }
};

RUNEGRID_TEST(FitStageTest)
#include "FitStageTest.moc"
