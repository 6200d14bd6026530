#include "generator/campaign/ProjectGrowth.h"
#include "generator/difficulty/Effort.h"
#include "generator/validation/LevelValidation.h"
#include "model/project/ProjectEdits.h"
#include "tests/main/TestMain.h"
#include "tests/support/LevelWorkspaceFixture.h"

#include <QTemporaryDir>

using namespace runegrid;
using test::LevelWorkspaceFixture;

/// Loading project levels into the draft and storing them back, without data loss.
class LevelStorageTest : public QObject {
    Q_OBJECT

    static void fillProject(LevelWorkspaceFixture& fixture)
    {
        fixture.document().setProject(
            "Fill", *addCampaignLevels(fixture.document().project(), makeLevelNumbers(1, 6)));
        fixture.waitForEvaluation();
    }

    static const ProjectLevel& getStoredLevel(LevelWorkspaceFixture& fixture, int number)
    {
        return *findLevel(fixture.document().project(), number)->entry;
    }

    static void addClueManually(LevelWorkspaceFixture& fixture)
    {
        fixture.triggerAndEvaluate("editTool");
        fixture.clickCell(
            *(CellSet::makeFullBoard(fixture.board().scene().order()) - fixture.shownClues()).begin());
    }

private slots:
    void anEditedLevelIsStoredWithItsNotesAndRecomputedEffort()
    {
        LevelWorkspaceFixture fixture;
        fillProject(fixture);
        const std::string id = getStoredLevel(fixture, 5).id;
        fixture.document().editProject("Note", [&](Project& project) { setLevelNotes(project, id, "mine"); });
        fixture.window.openProjectLevel(id);
        fixture.waitForEvaluation();
        const ProjectLevel before = getStoredLevel(fixture, 5);
        addClueManually(fixture);
        QCOMPARE(getStoredLevel(fixture, 5), before);

        fixture.clickButton("keep");
        const ProjectLevel after = getStoredLevel(fixture, 5);
        QVERIFY(fixture.scriptedPrompts.askedQuestions.isEmpty());
        QCOMPARE(after.id, id);
        QCOMPARE(after.notes, "mine");
        QCOMPARE(after.origin, Origin::Handmade);
        QCOMPARE(after.level.board.clues.size(), before.level.board.clues.size() + 1);
        QCOMPARE(after.level.effort, computeEffort(after.level, PlayerProfile()));
        QVERIFY(!after.locked && !fixture.document().hasScratchData());
    }

    void aHandmadeLevelSurvivesSavingAndPassesTheCheck()
    {
        LevelWorkspaceFixture fixture;
        fixture.typeText("levelNumber", "34");
        fixture.typeText("clueCount", "40");
        addClueManually(fixture);
        fixture.clickButton("keep");
        const Project savedProject = fixture.document().project();
        const QTemporaryDir directory;
        fixture.saveAs(directory.filePath("kept.runegrid"));
        fixture.triggerAction("new");
        fixture.openFile(directory.filePath("kept.runegrid"));
        QCOMPARE(fixture.document().project(), savedProject);
        QVERIFY(!findValidationError(getStoredLevel(fixture, 34).level));
        QVERIFY(fixture.scriptedPrompts.askedQuestions.isEmpty() && fixture.scriptedPrompts.errors.isEmpty());
    }

    void theLockButtonLocksAnUnchangedLevel()
    {
        LevelWorkspaceFixture fixture;
        fillProject(fixture);
        ProjectLevel expected = getStoredLevel(fixture, 1);
        expected.locked = true;
        QVERIFY(!fixture.findObject<QAbstractButton>("keep").isEnabled());
        fixture.triggerAndEvaluate("lockLevel");
        QCOMPARE(getStoredLevel(fixture, 1), expected);
    }

    void discardingUnstoredChangesAsksFirst()
    {
        LevelWorkspaceFixture fixture;
        addClueManually(fixture);
        const Board editedBoard = fixture.level().board;

        fixture.typeText("levelNumber", "9");
        fixture.triggerAndEvaluate("stepSeedUp");
        QCOMPARE(fixture.scriptedPrompts.askedQuestions.size(), 2);
        QCOMPARE(fixture.level().board, editedBoard);
        QCOMPARE(fixture.findObject<QSpinBox>("levelNumber").value(), 1);

        fixture.scriptedPrompts.answers << "Discard";
        fixture.typeText("levelNumber", "9");
        QCOMPARE(fixture.evaluator().draft().number, 9);
        fixture.triggerAndEvaluate("undo");
        QCOMPARE(fixture.level().board, editedBoard);

        fixture.scriptedPrompts.answers << "Keep as level 1";
        fixture.typeText("levelNumber", "9");
        QCOMPARE(fixture.evaluator().draft().number, 9);
        QCOMPARE(getStoredLevel(fixture, 1).level.board, editedBoard);
        QVERIFY(getStoredLevel(fixture, 1).locked);
    }

    void aLockedLevelIsReplacedOnlyOnRequest()
    {
        LevelWorkspaceFixture fixture;
        fixture.clickButton("keep");
        const ProjectLevel first = getStoredLevel(fixture, 1);
        fixture.triggerAndEvaluate("stepSeedUp");
        fixture.clickButton("keep");
        QCOMPARE(getStoredLevel(fixture, 1), first);

        fixture.scriptedPrompts.answers << "Add as level 2";
        fixture.clickButton("keep");
        QCOMPARE(getStoredLevel(fixture, 1), first);
        QCOMPARE(getStoredLevel(fixture, 2).level.recipe.seed, first.level.recipe.seed + 1);

        fixture.triggerAndEvaluate("stepSeedUp");
        fixture.scriptedPrompts.answers << "Replace level 2";
        fixture.clickButton("keep");
        QCOMPARE(getStoredLevel(fixture, 2).level.recipe.seed, first.level.recipe.seed + 2);
        QVERIFY(getStoredLevel(fixture, 2).locked);
    }

    void storingWaitsForTheLatestBoard()
    {
        LevelWorkspaceFixture fixture;
        const std::uint64_t seed = fixture.level().recipe.seed;
        fixture.findObject<QAction>("stepSeedUp").trigger();
        fixture.triggerAndEvaluate("keepLevel");
        QCOMPARE(getStoredLevel(fixture, 1).level.recipe.seed, seed + 1);
    }

    void anUnfairBoardIsStoredOnlyAfterAWarning()
    {
        LevelWorkspaceFixture fixture;
        fixture.triggerAndEvaluate("editTool");
        for (const Cell cell : fixture.shownClues())
            fixture.clickCell(cell);
        fixture.clickButton("keep");
        QCOMPARE(fixture.scriptedPrompts.askedQuestions.size(), 1);
        QVERIFY(fixture.document().project().levels.empty());
    }

    void draftChangesPersistWhenTheLevelIsMovedOrDeleted()
    {
        LevelWorkspaceFixture fixture;
        fillProject(fixture);
        fixture.typeText("levelNumber", "3");
        addClueManually(fixture);
        const Board editedBoard = fixture.level().board;
        const LevelIds ids{getStoredLevel(fixture, 3).id};

        fixture.document().editProject("Move", [&](Project& project) { moveLevels(project, ids, 7); });
        QCOMPARE(fixture.findObject<QSpinBox>("packNumber").value(), 6);
        fixture.document().editProject("Delete", [&](Project& project) { deleteLevels(project, ids); });
        fixture.waitForEvaluation();
        QCOMPARE(fixture.level().board, editedBoard);
        QVERIFY(fixture.document().hasScratchData());
    }

    void aStoredBoardIsShownEvenIfItIsStale()
    {
        LevelWorkspaceFixture fixture;
        fillProject(fixture);
        const Board stored = getStoredLevel(fixture, 1).level.board;
        fixture.document().editProject("Shares", [](Project& project) {
            project.library = project.library.withEdit([](Library& library) {
                library.shares["C4"] = {800, 600};
            });
        });
        fixture.waitForEvaluation();
        QCOMPARE(fixture.level().board, stored);
        fixture.clickButton("regenerateNow");
        QCOMPARE_GT(fixture.level().board.clues.size(), stored.clues.size());
        QCOMPARE(getStoredLevel(fixture, 1).level.board, stored);
    }

    void removingFromThePackRenumbersNothing()
    {
        LevelWorkspaceFixture fixture;
        fillProject(fixture);
        const ProjectLevel third = getStoredLevel(fixture, 3);
        fixture.typeText("levelNumber", "2");
        fixture.triggerAndEvaluate("removeFromPack");
        QVERIFY(!findLevel(fixture.document().project(), 2));
        QCOMPARE(getStoredLevel(fixture, 3), third);
    }

    void aLockedLevelIsRemovedOnlyOnRequest()
    {
        LevelWorkspaceFixture fixture;
        fixture.clickButton("keep");
        fixture.triggerAndEvaluate("removeFromPack");
        QVERIFY(findLevel(fixture.document().project(), 1));
        fixture.scriptedPrompts.answers << "Remove";
        fixture.triggerAndEvaluate("removeFromPack");
        QVERIFY(fixture.document().project().levels.empty());
    }

    void showInCampaignSelectsTheStoredLevel()
    {
        LevelWorkspaceFixture fixture;
        fillProject(fixture);
        fixture.typeText("levelNumber", "4");
        fixture.triggerAndEvaluate("showInCampaign");
        fixture.triggerAction("lockLevels");
        QVERIFY(getStoredLevel(fixture, 4).locked);
    }
};

RUNEGRID_TEST(LevelStorageTest)
#include "LevelStorageTest.moc"
