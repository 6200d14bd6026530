#include "generator/pipeline/LevelGenerator.h"
#include "generator/solver/Verdict.h"
#include "generator/validation/LevelValidation.h"
#include "model/formats/Defaults.h"
#include "model/formats/PackFormat.h"
#include "model/formats/ProjectFormat.h"
#include "model/groups/Algebra.h"
#include "model/puzzle/Random.h"
#include "tests/main/TestMain.h"
#include "tests/support/SampleProjects.h"

using namespace runegrid;
using namespace runegrid::test;

class CheckTest : public QObject {
    Q_OBJECT

    static QString formatCheckError(const Level& level)
    {
        const std::optional<ValidationError> error = findValidationError(level);
        return error ? QString::fromStdString(std::string(enumToString(error->kind)) + ": " + error->reason)
                     : QString();
    }

private slots:
    void fairLevelsPass()
    {
        QVERIFY(checkLevels(makeFullFeaturedProject().levels)->empty());
        QVERIFY(checkLevels(readProject(readFixture("format1.runegrid"))->levels)->empty());
        QVERIFY(checkLevels(*readPack(readFixture("format1-pack.json")))->empty());
        QVERIFY(checkLevels({})->empty());
    }

    void everyStoredPropertyIsValidated()
    {
        const Level fairLevel = makeFullFeaturedProject().levels[3].entry->level;
        const auto checkAfterEdit = [&](void (*edit)(Level&)) {
            Level level = fairLevel;
            edit(level);
            return formatCheckError(level);
        };
        QCOMPARE(checkAfterEdit([](Level& level) { level.recipe.group = "C6"; }),
                 "malformed: its solution is S3, not C6");
        QCOMPARE(checkAfterEdit([](Level& level) { level.recipe.group = "C4"; }),
                 "malformed: its solution is S3, not C4");
        QCOMPARE(checkAfterEdit([](Level& level) { level.board.runes[1] = level.board.runes[0]; }),
                 "malformed: two of its elements share a rune");
        QCOMPARE(checkAfterEdit([](Level& level) {
                     level.board.clues.erase({1, 2});
                 }),
                 "malformed: there is no clue on the pin at r2c3");
        QCOMPARE(checkAfterEdit([](Level& level) {
                     level.board.clues.insert({0, 5});
                 }),
                 "malformed: there is a clue on the ban at r1c6");
        QCOMPARE(checkAfterEdit([](Level& level) {
                     level.recipe.bans = {{6, 0}};
                 }),
                 "malformed: the ban at r7c1 is off the board");
        QCOMPARE(checkAfterEdit([](Level& level) { level.title.clear(); }), "malformed: it has no title");
        QCOMPARE(checkAfterEdit([](Level& level) {
                     level.recipe.bans = {};
                     level.board.clues = CellSet::makeFullBoard(6);
                 }),
                 "malformed: no cell is left to fill");
        QCOMPARE(checkAfterEdit([](Level& level) { level.tier = Tier::Sets; }),
                 "wrong-tier: its tier is singles, though it states sets");
        QVERIFY(checkAfterEdit([](Level& level) {
                    level.board.clues = level.recipe.pins;
                }).startsWith("ambiguous"));
    }

    void aLevelIsCheckedUnderItsOwnRules()
    {
        Level level = makeFullFeaturedProject().levels[4].entry->level;
        level.recipe.rules = Rules::Latin;
        RUNEGRID_VERIFY_CONTAINS(formatCheckError(level), "under latin rules a second solution");
    }

    void guessingIsFairOnlyAtTheSearchTier()
    {
        Recipe recipe;
        recipe.group = "C8";
        recipe.templateName = "scatter";
        recipe.tier = Tier::Search;
        recipe.clues.kind = ClueRequest::Kind::Minimal;
        Level level = generateLevel(recipe, getDefaultLibrary()).level.value();
        QCOMPARE(formatCheckError(level), "");
        level.tier = Tier::Chains;
        QVERIFY(formatCheckError(level).startsWith("needs-guessing"));
    }

    void aBoardThatExhaustsTheNodeBudgetIsDecided()
    {
        Level level =
            generateLevel({.group = "C31"}, getDefaultLibrary(), {.measureEffort = false}).level.value();
        level.tier = Tier::Search;
        level.board.solution = makeCyclicTable(31);
        Random random(2);
        for (const Cell cell : CellSet::makeFullBoard(31))
            level.board.clues.set(cell, random.nextBelow(100) < 66);
        RUNEGRID_VERIFY_CONTAINS(formatCheckError(level), "ambiguous: ");

        level.board.clues |= {{0, 14}, {0, 19}, {0, 20}, {1, 9}, {1, 13}, {1, 18}, {3, 4}, {3, 9}};
        QCOMPARE(checkUniqueness(level.board, Rules::Latin).kind, Verdict::Kind::Unknown);
        QCOMPARE(formatCheckError(level), "");
    }

    void errorsAreInLevelOrderForAnyThreadCount()
    {
        Project project = makeCampaignProject(200);
        for (const int index : {3, 70, 199})
            makeAmbiguous(project.levels[index]);
        for (const int threadCount : {1, 3}) {
            const std::vector<LevelValidationError> errors =
                *checkLevels(project.levels, {threadCount, {}, {}});
            QCOMPARE(errors.size(), 3U);
            QCOMPARE(errors[0].number, 4);
            QCOMPARE(errors[1].number, 71);
            QCOMPARE(errors[2].number, 200);
            QCOMPARE(errors[1].id, project.levels[70].entry->id);
        }
    }

    void aCanceledCheckReturnsNoResult()
    {
        std::stop_source stopSource;
        stopSource.request_stop();
        QVERIFY(!checkLevels(makeCampaignProject(3).levels, {0, stopSource.get_token(), {}}));
    }
};

RUNEGRID_TEST(CheckTest)
#include "CheckTest.moc"
