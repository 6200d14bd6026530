#include "model/project/DraftEdits.h"

#include "model/project/ProjectEdits.h"
#include "tests/main/TestMain.h"

using namespace runegrid;

class DraftEditsTest : public QObject {
    Q_OBJECT

private slots:
    void onlyCellConstraintsMarkARecipeAsUnsaved()
    {
        const Draft pinned = applyCellConstraint({}, {}, {{1, 2}}, CellConstraint::Pin, true);
        QVERIFY(pinned.hasUncommittedChanges);
        const Draft banned = applyCellConstraint(pinned, pinned.recipe, {{1, 2}}, CellConstraint::Ban, true);
        QVERIFY(banned.recipe.pins.empty());
        QVERIFY(!applyCellConstraint(banned, banned.recipe, {{1, 2}}, CellConstraint::Ban, false)
                     .hasUncommittedChanges);
    }

    void cellConstraintsAndManualEditsStayConsistent()
    {
        Level level;
        level.board.clues = {{0, 0}, {0, 1}};
        level.recipe.pins = {{0, 1}};
        level.recipe.bans = {{2, 2}};
        const Draft edited = applyClues({}, level, {{0, 0}, {2, 2}});
        QVERIFY(edited.recipe.pins.empty() && edited.recipe.bans.empty());

        const Draft banned = applyCellConstraint(edited, edited.recipe, {{0, 0}}, CellConstraint::Ban, true);
        QCOMPARE(banned.origin, Origin::Handmade);
        QCOMPARE(banned.level->board.clues, (CellSet{{2, 2}}));
    }

    void aNewPhaseSuppliesItsOwnProgress()
    {
        Recipe planned;
        planned.progress = 140;
        Recipe changed = planned;
        changed.seed = 9;
        QCOMPARE(applyRecipe({}, planned, changed).recipe.progress, 140);
        changed.phase = Phase::Challenge;
        QVERIFY(!applyRecipe({}, planned, changed).recipe.progress);
    }

    void aPlannedLevelUnderAnotherNumberIsAChosenOne()
    {
        Project project;
        QVERIFY(commitDraftToProject(project, {}, {}, 1));
        QVERIFY(commitDraftToProject(project, {}, {}, 2));
        QCOMPARE(findLevel(project, 1)->entry->origin, Origin::Planned);
        QCOMPARE(findLevel(project, 2)->entry->origin, Origin::Chosen);
        QCOMPARE(findUnusedLevelNumber(project, 1), 3);
        QCOMPARE(resolveDraft({}, project).sourceId, findLevel(project, 1)->entry->id);
    }
};

RUNEGRID_TEST(DraftEditsTest)
#include "DraftEditsTest.moc"
