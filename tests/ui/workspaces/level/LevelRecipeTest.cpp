#include "generator/campaign/ProjectGrowth.h"
#include "generator/pipeline/LevelGenerator.h"
#include "model/formats/PackFormat.h"
#include "model/io/Files.h"
#include "tests/main/TestMain.h"
#include "tests/support/LevelWorkspaceFixture.h"
#include "ui/dialogs/export/ExportDialog.h"
#include "ui/widgets/controls/Timeline.h"

#include <QLineEdit>
#include <QListWidget>
#include <QTemporaryDir>

using namespace runegrid;
using test::LevelWorkspaceFixture;

/// Covers the recipe controls, pins and bans, the generation timeline, and export.
class LevelRecipeTest : public QObject {
    Q_OBJECT

private slots:
    void aLevelNumberGivesTheCampaignsLevel()
    {
        LevelWorkspaceFixture fixture;
        const Project campaign = *addCampaignLevels(fixture.document().project(), makeLevelNumbers(1, 60));
        QCOMPARE(fixture.level(), campaign.levels[0].entry->level);
        QVERIFY(!fixture.document().undoStack().canUndo());
        for (const int number : {5, 36, 60}) {
            fixture.typeText("levelNumber", QString::number(number));
            const Level& expected = campaign.levels[number - 1].entry->level;
            QCOMPARE(fixture.level(), expected);
            QCOMPARE(fixture.shownClues(), expected.board.clues);
            QCOMPARE(fixture.findObject<QLineEdit>("title").text(), QString::fromStdString(expected.title));
            QVERIFY(fixture.findObject<QComboBox>("group").currentText().startsWith(
                expected.recipe.group.c_str()));
        }
    }

    void aPrefetchedLevelIsShownAtOnceAndFollowsTheProject()
    {
        LevelWorkspaceFixture fixture;
        const auto stepLevel = [&] {
            fixture.waitForJobs();
            fixture.findObject<QAction>("nextLevel").trigger();
        };
        const auto generatePlannedLevel = [&](int number) {
            return addCampaignLevels(fixture.document().project(), std::vector{number})
                ->levels[0]
                .entry->level;
        };
        stepLevel();
        stepLevel();
        QVERIFY(!fixture.evaluator().isGenerating());
        QCOMPARE(fixture.level(), generatePlannedLevel(3));
        QCOMPARE(fixture.shownClues(), fixture.level().board.clues);

        fixture.waitForJobs();
        fixture.document().editProject("Seed", [](Project& project) { project.campaign.seed += 77; });
        stepLevel();
        fixture.waitForEvaluation();
        QCOMPARE(fixture.level(), generatePlannedLevel(4));

        fixture.selectGroup("D4");
        fixture.clickButton("nextSeed");
        fixture.waitForJobs();
        fixture.findObject<QAction>("stepSeedUp").trigger();
        QVERIFY(!fixture.evaluator().isGenerating());
        QCOMPARE(
            fixture.level().board,
            generateLevel(fixture.evaluator().recipe(), *fixture.document().project().library).level->board);
    }

    void enlargingIncreasesTheCellSizeOfTheLargestBoard()
    {
        LevelWorkspaceFixture fixture;
        fixture.selectGroup("C32");
        const QRect before = fixture.board().cellRect({30, 29});
        fixture.triggerAndEvaluate("enlargeBoard");
        QTRY_COMPARE_GE(fixture.board().cellRect({30, 29}).width(), before.width() * 3 / 2);
        fixture.clickCell({30, 29});
        QCOMPARE(fixture.board().currentCell(), std::optional(Cell{30, 29}));
        fixture.triggerAndEvaluate("enlargeBoard");
        QTRY_COMPARE(fixture.board().cellRect({30, 29}), before);
    }

    void goesFromRecipeToExportedFile()
    {
        LevelWorkspaceFixture fixture;
        const Recipe planned = fixture.level().recipe;
        fixture.selectGroup("D4");
        fixture.selectComboItem("template", "pairGuided");
        fixture.selectComboItem("phase", "Expand");
        fixture.selectComboItem("shape", "ring");
        fixture.selectComboItem("rules", "Assisted");
        fixture.typeText("clueCount", "34");
        fixture.typeText("seedText", "18446744073709551615");
        fixture.triggerAndEvaluate("pinTool");
        fixture.clickCell({6, 2});

        Recipe recipe;
        recipe.group = "D4";
        recipe.templateName = "pairGuided";
        recipe.phase = Phase::Expand;
        recipe.shape = "ring";
        recipe.rules = Rules::Assisted;
        recipe.clues = {ClueRequest::Kind::Exactly, 34};
        recipe.seed = UINT64_MAX;
        recipe.pins = {{6, 2}};
        recipe.titleIndex = planned.titleIndex;
        recipe.patterns = planned.patterns;
        recipe.tierCap = planned.tierCap;
        const Level expected = generateLevel(recipe, *fixture.document().project().library).level.value();
        QCOMPARE(fixture.level(), expected);
        QCOMPARE(fixture.getLabelText("clues"), "34");
        QCOMPARE(fixture.getLabelText("verdict"), "Fair: one solution");

        fixture.typeText("packNumber", "17");
        fixture.clickButton("keep");
        const QTemporaryDir directory;
        fixture.scriptedPrompts.paths << directory.filePath("overrides.json");
        fixture.triggerAndEvaluate("exportOverrides");
        fixture.clickButton("exportButton");
        LevelWorkspaceFixture::waitUntil([&] { return QFile::exists(directory.filePath("overrides.json")); });
        const auto levels = loadFile(directory.filePath("overrides.json"), readPack);
        QVERIFY(levels);
        QCOMPARE(levels->size(), 1U);
        QCOMPARE(levels->front().number, 17);
        QVERIFY(levels->front().entry->locked);
        QCOMPARE(levels->front().entry->level.board, expected.board);
    }

    void aDragIsOneUndoStepAndTheTableIsUnchanged()
    {
        LevelWorkspaceFixture fixture;
        fixture.typeText("levelNumber", "34");
        const Board before = fixture.level().board;
        fixture.triggerAndEvaluate("banTool");
        fixture.dragCells({2, 1}, {2, 4});
        const CellSet dragged{{2, 1}, {2, 2}, {2, 3}, {2, 4}};
        QCOMPARE(fixture.findCells([](const CellAppearance& appearance) { return appearance.banned; }),
                 dragged);
        QVERIFY((fixture.shownClues() & dragged).empty());
        QCOMPARE(fixture.level().board.solution, before.solution);
        QCOMPARE(fixture.level().board.runes, before.runes);

        fixture.triggerAndEvaluate("undo");
        QCOMPARE(fixture.level().board, before);
        fixture.triggerAndEvaluate("redo");
        QCOMPARE(fixture.level().recipe.bans, dragged);
    }

    void pinsAndBansFromTheKeyboard()
    {
        LevelWorkspaceFixture fixture;
        fixture.typeText("levelNumber", "34");
        fixture.clickCell({0, 0});
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Right, Qt::Key_P})
            QTest::keyClick(&fixture.board(), key);
        QTest::keyClick(&fixture.board(), Qt::Key_Right, Qt::ShiftModifier);
        fixture.waitForEvaluation();
        QCOMPARE(fixture.level().recipe.pins, (CellSet{{1, 1}, {1, 2}}));
        QTest::keyClick(&fixture.board(), Qt::Key_B);
        fixture.waitForEvaluation();
        QCOMPARE(fixture.level().recipe.pins, (CellSet{{1, 1}}));
        QCOMPARE(fixture.level().recipe.bans, (CellSet{{1, 2}}));
        QTest::keyClick(&fixture.board(), Qt::Key_Delete);
        fixture.waitForEvaluation();
        QVERIFY(fixture.level().recipe.bans.empty());
    }

    void aRejectionReportsItsCauseAndLeavesTheBansEditable()
    {
        LevelWorkspaceFixture fixture;
        fixture.triggerAndEvaluate("banTool");
        fixture.dragCells({2, 0}, {2, 3});
        fixture.dragCells({3, 0}, {3, 3});
        QCOMPARE(fixture.getLabelText("verdict"), "Refused");
        QVERIFY2(fixture.getLabelText("verdictReason").contains("ban", Qt::CaseInsensitive),
                 qPrintable(fixture.getLabelText("verdictReason")));
        QCOMPARE(fixture.findCells([](const CellAppearance& appearance) { return appearance.banned; }).size(),
                 8);
        QVERIFY(!fixture.findObject<QAbstractButton>("keep").isEnabled());
        fixture.clickButton("clearNow");
        QCOMPARE(fixture.getLabelText("verdict"), "Fair: one solution");
    }

    void pinsOutsideASmallerBoardAreRemoved()
    {
        LevelWorkspaceFixture fixture;
        fixture.selectGroup("Q8");
        fixture.triggerAndEvaluate("pinTool");
        fixture.clickCell({1, 1});
        fixture.clickCell({7, 7});
        fixture.selectGroup("S3");
        QCOMPARE(fixture.level().recipe.pins, (CellSet{{1, 1}}));
    }

    void everyTimelineStepShowsItsCluesAndExplanation()
    {
        LevelWorkspaceFixture fixture;
        fixture.typeText("levelNumber", "5");
        const auto draftResult = fixture.evaluator().result();
        const Attempt& attempt = draftResult->trace.attempts.back();
        auto& timeline = fixture.findObject<Timeline>("generationTimeline");
        QCOMPARE(timeline.stepCount(), std::ssize(attempt.events));
        for (int position = timeline.stepCount() - 1; position > 0; --position) {
            timeline.stepBy(-1);
            QCOMPARE(fixture.shownClues(), attempt.getCluesAfter(position));
            const std::optional<Cell> cell = attempt.events[position - 1].cell;
            QCOMPARE(fixture.findCells(
                         [](const CellAppearance& appearance) { return appearance.outline.has_value(); }),
                     cell ? CellSet{*cell} : CellSet());
            if (cell)
                LevelWorkspaceFixture::waitUntil(
                    [&] { return timeline.caption().contains(formatCell(*cell).c_str()); });
        }
    }

    void clickingACellHistoryEntryShowsItsStep()
    {
        LevelWorkspaceFixture fixture;
        const Cell pruned = *fixture
                                 .findCells([](const CellAppearance& appearance) {
                                     return appearance.style == CellStyle::Pruned;
                                 })
                                 .begin();
        fixture.clickCell(pruned);
        auto& history = fixture.findObject<QListWidget>("cellHistory");
        QCOMPARE(history.count(), 3);
        QVERIFY(history.item(1)->text().contains("Pruned"));
        QTest::mouseClick(history.viewport(), Qt::LeftButton, {},
                          history.visualItemRect(history.item(0)).center());
        QVERIFY(isGiven(fixture.board().scene().at(pruned).style));
        QVERIFY(fixture.board().scene().at(pruned).outline);
    }

    void failedAttemptsCanBeOpened()
    {
        LevelWorkspaceFixture fixture;
        fixture.selectGroup("S3");
        fixture.typeText("clueCount", "9");
        const auto draftResult = fixture.evaluator().result();
        QCOMPARE_GT(draftResult->trace.attempts.size(), 1U);
        auto& attempts = fixture.findObject<QComboBox>("attempt");
        QVERIFY(attempts.isVisible());
        QTest::keyClick(&attempts, Qt::Key_Home);
        const Attempt& first = draftResult->trace.attempts.front();
        QVERIFY(fixture.findObject<Timeline>("generationTimeline")
                    .caption()
                    .contains(first.reason.c_str(), Qt::CaseInsensitive));
        QCOMPARE(fixture.shownClues(), first.board.clues);
    }

    void overlaysMarkTheirCells()
    {
        LevelWorkspaceFixture fixture;
        fixture.typeText("levelNumber", "5");
        const Board board = fixture.level().board;
        const auto isTinted = [](const CellAppearance& appearance) { return appearance.tint != Tint(); };
        const std::vector<std::pair<QString, CellSet>> overlays{
            {"showIdentityLine", board.identityLine()},
            {"showInverses", board.inverses()},
            {"showNonCommuting", board.nonCommutingPairs()},
            {"showScores", board.clues},
            {"showRedundant", findRedundantClues(board, Rules::Latin, Tier::Singles)},
            {"showSolveOrder", CellSet::makeFullBoard(6) - board.clues}};
        for (const auto& [action, cells] : overlays) {
            fixture.triggerAndEvaluate(action);
            QVERIFY(!cells.empty());
            QVERIFY2(fixture.findCells(isTinted) == cells, qPrintable(action));
            fixture.triggerAndEvaluate(action);
        }
        fixture.triggerAndEvaluate("showSolution");
        for (const Cell cell : CellSet::makeFullBoard(6))
            QCOMPARE(fixture.board().scene().at(cell).value, board.solution.at(cell));
    }

    void aTemplateEditUpdatesTheBoard()
    {
        LevelWorkspaceFixture fixture;
        const CellSet originalClues = fixture.level().board.clues;
        fixture.document().editProject("Rename", [](Project& project) {
            project.library =
                project.library.withEdit([](Library& library) { library.templates[0].name = "other"; });
        });
        fixture.waitForEvaluation();
        QCOMPARE(fixture.getLabelText("verdict"), "Refused");
        QVERIFY(fixture.getLabelText("verdictReason").contains("identityHeavy"));
        fixture.triggerAndEvaluate("undo");
        QCOMPARE(fixture.shownClues(), originalClues);
    }
};

RUNEGRID_TEST(LevelRecipeTest)
#include "LevelRecipeTest.moc"
