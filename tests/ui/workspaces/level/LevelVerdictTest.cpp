#include "model/formats/grids/GameId.h"
#include "tests/main/TestMain.h"
#include "tests/support/LevelWorkspaceFixture.h"
#include "ui/dialogs/import/ImportDialog.h"
#include "ui/document/EffortFormat.h"
#include "ui/widgets/controls/Timeline.h"
#include "ui/workspaces/level/MeterList.h"

#include <QClipboard>

#include <QAbstractItemView>

using namespace runegrid;
using test::LevelWorkspaceFixture;

/// Covers manual editing, verdicts, the solve timeline, playtesting and import.
class LevelVerdictTest : public QObject {
    Q_OBJECT

    static void pasteBoard(LevelWorkspaceFixture& fixture, const QString& text)
    {
        QGuiApplication::clipboard()->setText(text);
        fixture.triggerAndEvaluate("pasteBoard");
        LevelWorkspaceFixture::waitUntil(
            [&] { return fixture.findObject<QAbstractButton>("importAccept").isEnabled(); });
        fixture.clickButton("importAccept");
    }

private slots:
    void aTaughtPatternShortensTheEffortAndKeepsTheBoard()
    {
        LevelWorkspaceFixture fixture;
        fixture.selectGroup("C8");
        const Level before = fixture.level();
        auto& patterns = fixture.findObject<QComboBox>("patterns");
        const int mirrorRow = patterns.findText("Full mirror");
        patterns.showPopup();
        QTest::mouseClick(patterns.view()->viewport(), Qt::LeftButton, {},
                          patterns.view()->visualRect(patterns.model()->index(mirrorRow, 0)).center());
        QVERIFY(patterns.view()->isVisible());
        patterns.hidePopup();
        fixture.waitForEvaluation();
        QVERIFY(fixture.level().recipe.patterns.contains(Technique::FullMirror));
        QCOMPARE(fixture.level().board, before.board);
        QCOMPARE_LT(fixture.level().effort, before.effort);
        QCOMPARE(fixture.getLabelText("effort"), formatEffort(fixture.level().effort));
        QVERIFY(fixture.getLabelText("effortRange").contains("Novice"));
        for (const char* listName : {"patternShares", "timeSaved"}) {
            const std::vector<Meter>& meters = fixture.findObject<MeterList>(listName).meters();
            QVERIFY(std::ranges::any_of(
                meters, [](const Meter& meter) { return meter.name == "Full mirror" && meter.count > 0; }));
        }
        fixture.triggerAndEvaluate("undo");
        QCOMPARE(fixture.level(), before);
    }

    void timeSavedOmitsThePatternsThatTheRulesInclude()
    {
        LevelWorkspaceFixture fixture;
        Recipe recipe;
        recipe.group = "C6";
        recipe.rules = Rules::Assisted;
        recipe.patterns = {Technique::FullMirror};
        fixture.window.openRecipe(recipe);
        fixture.waitForEvaluation();
        const std::vector<Meter>& meters = fixture.findObject<MeterList>("timeSaved").meters();
        QCOMPARE(meters.size(), 1U);
        QCOMPARE(meters.front().name, "Full mirror");
        QCOMPARE(fixture.findObject<MeterList>("patternShares").meters().size(), 5U);
    }

    void anAmbiguousBoardShowsBothSolutionsAndIsDisambiguated()
    {
        LevelWorkspaceFixture fixture;
        fixture.typeText("levelNumber", "5");
        const Board before = fixture.level().board;
        fixture.triggerAndEvaluate("editTool");
        for (const Cell cell : before.clues) {
            if (fixture.evaluator().analysis()->verdict.kind == Verdict::Kind::Unique)
                fixture.clickCell(cell);
        }
        QCOMPARE(fixture.getLabelText("verdict"), "More than one solution");
        QCOMPARE(fixture.level().board.solution, before.solution);

        const BoardScene first = fixture.findObject<BoardWidget>("firstSolution").scene();
        const BoardScene second = fixture.findObject<BoardWidget>("secondSolution").scene();
        int differingCount = 0;
        for (const Cell cell : CellSet::makeFullBoard(6)) {
            const bool differs = first.at(cell).value != second.at(cell).value;
            differingCount += differs ? 1 : 0;
            QCOMPARE(first.at(cell).value, before.solution.at(cell));
            QCOMPARE(fixture.board().scene().at(cell).alternativeValue,
                     differs ? second.at(cell).value : Grid::blank);
        }
        QCOMPARE_GE(differingCount, 4);

        fixture.clickButton("settle");
        QCOMPARE(checkUniqueness(fixture.level().board.puzzle(), Rules::Latin).kind, Verdict::Kind::Unique);
        QVERIFY(fixture.findObject<QAbstractButton>("settle").isHidden());
    }

    void aHandmadeBoardIsReevaluatedUnderOtherRules()
    {
        LevelWorkspaceFixture fixture;
        fixture.triggerAndEvaluate("editTool");
        fixture.clickCell(*fixture.shownClues().begin());
        const Board editedBoard = fixture.level().board;
        fixture.selectComboItem("rules", "Group");
        QVERIFY(fixture.scriptedPrompts.askedQuestions.isEmpty());
        QCOMPARE(fixture.level().board, editedBoard);
        QCOMPARE(fixture.level().recipe.rules, Rules::Group);
        QVERIFY(fixture.board().scene().headers);
    }

    void assistedRulesAreRejectedIfTheIdentityIsNotFirst()
    {
        LevelWorkspaceFixture fixture;
        pasteBoard(fixture, "4i:2_1_4_3_1_2_3_4_4_3_2_1_3_4_1a");
        QCOMPARE(fixture.level().board.identity, 1);
        QTest::keyClick(&fixture.findObject<QComboBox>("rules"), Qt::Key_Up);
        QCOMPARE(fixture.scriptedPrompts.errors.size(), 1);
        QCOMPARE(fixture.findObject<QComboBox>("rules").currentText(), "Group");
    }

    void aRepairIsOneUndoStep()
    {
        LevelWorkspaceFixture fixture;
        fixture.triggerAndEvaluate("editTool");
        for (const Cell cell : fixture.shownClues())
            fixture.clickCell(cell);
        fixture.clickButton("repairNow");
        LevelWorkspaceFixture::waitUntil(
            [&] { return fixture.findObject<QAbstractButton>("acceptRepair").isEnabled(); });
        fixture.clickButton("acceptRepair");
        QCOMPARE(fixture.getLabelText("verdict"), "Fair: one solution");
        fixture.triggerAndEvaluate("undo");
        QVERIFY(fixture.shownClues().empty());
    }

    void theSolveTimelineFillsTheBoardWithEvidence()
    {
        LevelWorkspaceFixture fixture;
        fixture.typeText("levelNumber", "150");
        fixture.triggerAndEvaluate("otherStory");
        const Level level = fixture.level();
        const Solve solve = fixture.evaluator().analysis()->solve.value();
        auto& timeline = fixture.findObject<Timeline>("solveTimeline");
        QCOMPARE(timeline.position(), 0);
        for (const SolveStep& step : solve.steps) {
            fixture.findObject<QAction>("stepForward").trigger();
            const CellSet highlighted = fixture.findCells(
                [](const CellAppearance& appearance) { return appearance.outline.has_value(); });
            QCOMPARE(
                fixture.findCells([](const CellAppearance& appearance) { return appearance.tint != Tint(); }),
                step.evidence - highlighted);
            if (step.placed)
                QVERIFY(timeline.caption().contains(formatCell(step.placed->cell).c_str()));
        }
        for (const Cell cell : CellSet::makeFullBoard(level.board.order()))
            QCOMPARE(fixture.board().scene().at(cell).value, level.board.solution.at(cell));
        QCOMPARE(fixture.getLabelText("effort"), formatEffort(level.effort));
        QCOMPARE(fixture.findObject<MeterList>("techniques").meters().front().maximum, timeline.stepCount());
    }

    void captionsUseTheCurrentLettering()
    {
        LevelWorkspaceFixture fixture;
        fixture.triggerAndEvaluate("otherStory");
        fixture.triggerAndEvaluate("stepForward");
        const int rune =
            fixture.level().board.runes[fixture.evaluator().analysis()->solve->steps[0].placed->value];
        fixture.triggerAndEvaluate("letters");
        QCoreApplication::processEvents();
        const QString caption = fixture.findObject<Timeline>("solveTimeline").caption();
        fixture.triggerAndEvaluate("runes");
        QVERIFY2(caption.contains(QString(" is %1").arg(QChar('A' + rune))), qPrintable(caption));
    }

    void conflictingCluesAreHighlightedAndCanBeRemoved()
    {
        LevelWorkspaceFixture fixture;
        pasteBoard(fixture, "1 2 3 4\n2 . . 2\n3 4 1 2\n4 . . 3\n");
        QCOMPARE(fixture.getLabelText("verdict"), "No solution");
        const CellSet conflictingCells = fixture.findCells(
            [](const CellAppearance& appearance) { return appearance.outline == Tone::Bad; });
        QVERIFY(conflictingCells.contains({1, 3}));
        QVERIFY(!fixture.findObject<QAbstractButton>("keep").isEnabled());

        fixture.triggerAndEvaluate("editTool");
        fixture.clickCell({1, 3});
        QCOMPARE(fixture.getLabelText("verdict"), "Fair: one solution");
        fixture.clickButton("keep");
        QCOMPARE(fixture.document().project().levels.at(0).entry->level.recipe.group, "C4");
    }

    void aCopiedGameIdPastesBack()
    {
        LevelWorkspaceFixture fixture;
        fixture.typeText("levelNumber", "34");
        const Grid puzzle = fixture.level().board.puzzle();
        fixture.triggerAndEvaluate("copyGameId");
        const QString id = QGuiApplication::clipboard()->text();
        QCOMPARE(*readGameId(id.toStdString()), puzzle);
        fixture.typeText("levelNumber", "1");
        pasteBoard(fixture, id);
        QCOMPARE(fixture.level().board.puzzle(), puzzle);
    }

    void aPlaytestChangesNothingInTheDesign()
    {
        LevelWorkspaceFixture fixture;
        fixture.triggerAndEvaluate("stepSeedUp");
        const ProjectState before = fixture.document().state();
        const Cell blank = *(CellSet::makeFullBoard(4) - fixture.shownClues()).begin();
        fixture.triggerAndEvaluate("playtest");
        auto& playBoard = fixture.findObject<BoardWidget>("playBoard");
        QVERIFY(playBoard.isVisible() && !fixture.board().isVisible());
        QTest::mouseClick(&playBoard, Qt::LeftButton, {}, playBoard.cellRect(blank).center());
        QTest::keyClick(&playBoard, '1');
        QCOMPARE_NE(playBoard.scene().at(blank).value, Grid::blank);
        QVERIFY(!fixture.findObject<QAction>("undo").isEnabled());
        QTest::keyClick(&playBoard, Qt::Key_R, Qt::ControlModifier);
        QTest::keyClick(&playBoard, Qt::Key_Escape);
        QVERIFY(fixture.board().isVisible());
        QCOMPARE(fixture.document().state(), before);
        QVERIFY(fixture.findObject<QAction>("undo").isEnabled());
    }

    void theSolveTimelineFollowsAReplacedAnalysis()
    {
        test::LevelWorkspaceFixture fixture;
        fixture.triggerAndEvaluate("otherStory");
        auto& timeline = fixture.findObject<Timeline>("solveTimeline");
        timeline.setPosition(timeline.stepCount());
        QCOMPARE_GT(timeline.position(), 0);

        // The result of a long search that finds a contradiction. No small board needs such a search.
        auto& evaluator = const_cast<DraftEvaluator&>(fixture.evaluator());
        Verdict verdict;
        verdict.kind = Verdict::Kind::Contradictory;
        const_cast<Analysis&>(*evaluator.analysis()) = analyzeWithVerdict(*evaluator.result(), verdict, {});
        emit evaluator.analysisUpdated();
        QCOMPARE(timeline.stepCount(), 0);
        QCOMPARE(timeline.caption(), "The clues clash, so there is nothing to solve.");
    }
};

RUNEGRID_TEST(LevelVerdictTest)
#include "LevelVerdictTest.moc"
