#include "generator/validation/LevelValidation.h"
#include "model/formats/PackFormat.h"
#include "model/project/ProjectEdits.h"
#include "model/puzzle/Random.h"
#include "model/puzzle/RuneNames.h"
#include "tests/main/TestMain.h"
#include "tests/support/LevelWorkspaceFixture.h"
#include "tests/support/Paths.h"
#include "tests/support/SampleProjects.h"
#include "ui/dialogs/import/ImportDialog.h"
#include "ui/document/EffortFormat.h"
#include "ui/widgets/controls/Badge.h"
#include "ui/widgets/controls/Banner.h"

#include <QDialog>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QProcess>

using namespace runegrid;
using test::LevelWorkspaceFixture;

class LevelAuthoringTest : public QObject {
    Q_OBJECT

    static void clickBoardCell(LevelWorkspaceFixture& fixture, const QString& boardName, Cell cell,
                               Qt::MouseButton button = Qt::LeftButton)
    {
        auto& board = fixture.findObject<BoardWidget>(boardName);
        QTest::mouseClick(&board, button, {}, board.cellRect(cell).center());
    }

    /// Each character of `rows` is a rune's key, or "." to skip the cell.
    static void typeRunes(LevelWorkspaceFixture& fixture, const QStringList& rows)
    {
        for (const Cell cell : CellSet::makeFullBoard(static_cast<int>(rows.size()))) {
            if (const char key = rows[cell.row][cell.column].toLatin1(); key != '.') {
                clickBoardCell(fixture, "composeBoard", cell);
                QTest::keyClick(&fixture.findObject<BoardWidget>("composeBoard"), key);
            }
        }
        LevelWorkspaceFixture::waitForJobs();
    }

    static void clickAndWait(LevelWorkspaceFixture& fixture, const QString& button)
    {
        fixture.clickButton(button);
        LevelWorkspaceFixture::waitForJobs();
    }

    static void addStep(LevelWorkspaceFixture& fixture, const QString& text, const CellSet& cells,
                        std::optional<Cell> move)
    {
        fixture.clickButton("addTutorialStep");
        QTest::keyClicks(&fixture.findObject<QPlainTextEdit>("stepText"), text);
        for (const Cell cell : cells)
            clickBoardCell(fixture, "tutorialBoard", cell);
        if (move)
            clickBoardCell(fixture, "tutorialBoard", *move, Qt::RightButton);
    }

    static void openProject(LevelWorkspaceFixture& fixture)
    {
        fixture.document().setProject("Fill", test::makeCampaignProject(3));
        fixture.waitForEvaluation();
    }

    static void draftTutorial(LevelWorkspaceFixture& fixture)
    {
        fixture.triggerAndEvaluate("editTutorial");
        clickAndWait(fixture, "draftTutorial");
        fixture.clickButton("leaveTutorial");
    }

    static void exportOverrides(LevelWorkspaceFixture& fixture, const QString& path)
    {
        fixture.triggerAction("exportOverrides");
        fixture.scriptedPrompts.paths << path;
        clickAndWait(fixture, "exportButton");
    }

    /// Backtracking is slowest on a large board with about 60% of its cells given.
    static Grid makeUndecidedPuzzle()
    {
        Grid puzzle(31);
        for (Random random(1); checkUniqueness(puzzle, Rules::Latin).kind != Verdict::Kind::Unknown;) {
            for (const Cell cell : CellSet::makeFullBoard(31)) {
                // Exchanging the last two rows leaves no table whose known solution would guide the search.
                const int value = (cell.column + (cell.row < 29 ? cell.row : 59 - cell.row)) % 31;
                puzzle.set(cell, random.nextBelow(100) < 60 ? value : Grid::blank);
            }
        }
        return puzzle;
    }

    static QJsonArray parseList(const char* json) { return QJsonDocument::fromJson(json).array(); }

private slots:
    void aGivenLevelIsAuthoredFromABlankBoardAndExported()
    {
        LevelWorkspaceFixture fixture;
        fixture.triggerAndEvaluate("newBlankBoard");
        fixture.clickButton("changeRunes");
        int usedIndex = 0;
        for (const char* name : {"Wave", "Tree", "Eye", "Fish"}) {
            fixture.clickButton(QString("usedRune%1").arg(usedIndex++));
            fixture.clickButton(QString("rune%1").arg(*findRune(name)));
        }
        fixture.findObject<QDialog>("runeDialog").close();
        typeRunes(fixture, {"31.2", "1..3", "..3.", "2..."});
        QCOMPARE(fixture.getLabelText("tableCount"), "1 solution");
        clickAndWait(fixture, "completeBoard");

        fixture.triggerAndEvaluate("editTutorial");
        addStep(fixture, "Each rune appears once in a row.", {{0, 0}, {0, 1}, {0, 3}}, std::nullopt);
        addStep(fixture, "Only Fish is missing.", {{0, 0}}, Cell{0, 2});
        addStep(fixture, "Now the column.", {{1, 0}, {3, 0}}, Cell{2, 0});
        fixture.clickButton("leaveTutorial");
        fixture.typeText("title", "First steps");
        fixture.typeText("subtitle", "One of each.");
        fixture.clickButton("keep");
        const test::TemporaryDirectory directory;
        exportOverrides(fixture, directory.filePath("pack.json"));
        QVERIFY(fixture.scriptedPrompts.askedQuestions.isEmpty() && fixture.scriptedPrompts.errors.isEmpty());

        const std::string pack = directory.readEntry("pack.json");
        const QJsonArray levels = QJsonDocument::fromJson(pack.c_str())["levels"].toArray();
        QCOMPARE(levels.size(), 1);
        const QJsonValue level = levels[0];
        QCOMPARE(level["title"].toString() + '|' + level["subtitle"].toString(), "First steps|One of each.");
        QCOMPARE(level["template"].toString("missing") + level["seed"].toString(), "0");
        QVERIFY(level["locked"].toBool());
        QCOMPARE(level["symbols"].toArray(), parseList(R"(["Eye", "Wave", "Fish", "Tree"])"));
        QCOMPARE(level["solution"].toArray(), parseList("[[0,1,2,3], [1,2,3,0], [2,3,0,1], [3,0,1,2]]"));
        QCOMPARE(level["clues"].toArray(),
                 parseList("[[0,1,null,3], [1,null,null,0], [null,null,0,null], [3,null,null,null]]"));
        QCOMPARE(level["tutorial"].toArray(), parseList(R"([
            {"text": "Each rune appears once in a row.", "cells": [[0,0], [0,1], [0,3]]},
            {"text": "Only Fish is missing.", "cells": [[0,0]], "move": [0,2]},
            {"text": "Now the column.", "cells": [[1,0], [3,0]], "move": [2,0]}])"));
        QCOMPARE(checkLevels(*readPack(pack))->size(), 0);
        if (const QString checker = test::getReferencePath("check-pack"); !checker.isEmpty())
            QCOMPARE(QProcess::execute(checker, {directory.filePath("pack.json")}), 0);
    }

    void composedLessonsKnowTheirPatternsAndHaveDistinctTitles()
    {
        LevelWorkspaceFixture fixture;
        for (const int number : {1, 2}) {
            fixture.triggerAndEvaluate("newBlankBoard");
            QCOMPARE(fixture.findObject<BoardWidget>("composeBoard").currentCell(), Cell{});
            typeRunes(fixture, {"12..", "2...", "....", "4..."});
            clickAndWait(fixture, "completeBoard");
            QCOMPARE(fixture.getLabelText("composeVerdict"),
                     "Fair · " + formatEffort(fixture.level().effort));
            QCOMPARE(fixture.getLabelText("target"), "clues");
            if (number == 1) {
                fixture.triggerAndEvaluate("editTutorial");
                clickAndWait(fixture, "draftTutorial");
            }
            const QString button = number == 1 ? "keepWithTutorial" : "keepComposed";
            QCOMPARE(fixture.findObject<QAbstractButton>(button).text(),
                     QString("Keep as level %1").arg(number));
            clickAndWait(fixture, button);
            QVERIFY(!fixture.findObject<QAbstractButton>(button).isEnabled());
        }
        const std::vector<NumberedLevel>& levels = fixture.document().project().levels;
        QCOMPARE(levels.size(), 2U);
        QVERIFY(levels[0].entry->level.recipe.patterns.contains(Technique::FirstLineMirror));
        QCOMPARE(levels[0].entry->placement.role, LevelRole::Lesson);
        QCOMPARE(levels[1].entry->placement.role, LevelRole::Normal);
        QCOMPARE_NE(levels[0].entry->level.title, levels[1].entry->level.title);
    }

    void aRuneIsShownBeforeItsAnalysis()
    {
        LevelWorkspaceFixture fixture;
        fixture.triggerAndEvaluate("newBlankBoard");
        auto& board = fixture.findObject<BoardWidget>("composeBoard");
        fixture.clickButton("showCandidates");
        typeRunes(fixture, {"12..", "2...", "....", "...."});
        QCOMPARE(board.scene().at({0, 2}).pencilMarks, Mask{0b1100});

        board.setCurrentCell(Cell{0, 3});
        QKeyEvent keyPress(QEvent::KeyPress, Qt::Key_1, {}, "1");
        QCoreApplication::sendEvent(&board, &keyPress);
        QCOMPARE(board.scene().at({0, 3}).value, 0);
        QVERIFY(board.scene().at({0, 0}).outline == Tone::Bad);
        LevelWorkspaceFixture::waitForJobs();
        RUNEGRID_VERIFY_CONTAINS(fixture.getLabelText("tableSummary"), "r1c1 and r1c4");
        fixture.triggerAndEvaluate("undo");
        QCOMPARE(board.scene().at({0, 3}).value, Grid::blank);
    }

    void draggingALineNumberIsOneUndoStep()
    {
        LevelWorkspaceFixture fixture;
        const Board original = fixture.level().board;
        fixture.triggerAndEvaluate("composeBoard");
        auto& board = fixture.findObject<BoardWidget>("composeBoard");
        const auto getHandle = [&](int line) { return board.getLineNumberRect(line, Qt::Vertical).center(); };
        QTest::mousePress(&board, Qt::LeftButton, {}, getHandle(0));
        QTest::mouseMove(&board, getHandle(1));
        QTest::mouseMove(&board, getHandle(2));
        QTest::mouseRelease(&board, Qt::LeftButton, {}, getHandle(2));
        fixture.waitForEvaluation();
        QCOMPARE(fixture.level().board.solution, original.solution.relabeled({2, 0, 1, 3}));
        fixture.triggerAndEvaluate("undo");
        QCOMPARE(fixture.level().board, original);
    }

    void playtestRunsTheTutorialAndStepsToTheNextLevel()
    {
        LevelWorkspaceFixture fixture;
        openProject(fixture);
        draftTutorial(fixture);
        fixture.clickButton("keep");
        const Level level = fixture.level();
        fixture.triggerAndEvaluate("playtest");
        auto& board = fixture.findObject<BoardWidget>("playBoard");
        for (const TutorialStep& step : level.tutorial) {
            QCOMPARE(fixture.getLabelText("tutorialText").toStdString(), step.text);
            if (!step.move) {
                fixture.clickButton("tutorialNext");
                continue;
            }
            QCOMPARE(board.currentCell(), step.move);
            const int rune = level.board.runes[level.board.solution.at(*step.move)];
            QTest::keyClick(&board, static_cast<char>('1' + (rune + 1) % 4));
            QCOMPARE(fixture.getLabelText("tutorialText").toStdString(), step.text);
            QTest::keyClick(&board, static_cast<char>('1' + rune));
        }
        QVERIFY(!fixture.findObject<QWidget>("tutorialGuide").isVisible());

        fixture.triggerAndEvaluate("nextLevel");
        QVERIFY(board.isVisible());
        const Board& nextBoard = fixture.document().project().levels[1].entry->level.board;
        for (const Cell cell : CellSet::makeFullBoard(nextBoard.order()))
            QCOMPARE(board.scene().at(cell).style == CellStyle::Clue, nextBoard.clues.contains(cell));
    }

    void overridesOfferToLockEditsAndRefuseABrokenTutorial()
    {
        LevelWorkspaceFixture fixture;
        openProject(fixture);
        draftTutorial(fixture);
        fixture.triggerAndEvaluate("editTool");
        fixture.clickCell(*fixture.level().tutorial[0].move);
        fixture.clickButton("keep");

        const test::TemporaryDirectory directory;
        fixture.triggerAction("exportOverrides");
        RUNEGRID_VERIFY_CONTAINS(fixture.findObject<Banner>("unlockedEdits").text(),
                                 "Level 1 is edited but not locked");
        clickAndWait(fixture, "lockEdits");
        QVERIFY(fixture.document().project().levels[0].entry->locked);
        fixture.scriptedPrompts.paths << directory.filePath("pack.json");
        clickAndWait(fixture, "exportButton");
        RUNEGRID_VERIFY_CONTAINS(fixture.findObject<Banner>("exportFailure").text(),
                                 "step 1 of its tutorial waits for");
        QCOMPARE(directory.listEntries(), QStringList());
    }

    void anEditedTitleSurvivesANewSeed()
    {
        LevelWorkspaceFixture fixture;
        fixture.typeText("title", "Mine");
        fixture.triggerAndEvaluate("stepSeedUp");
        QCOMPARE(fixture.level().title, "Mine");
        fixture.typeText("title", " ");
        QCOMPARE(fixture.findObject<QLineEdit>("title").text(), "Mine");
    }

    void anUnknownVerdictIsSearchedInTheBackground()
    {
        Draft draft;
        draft.origin = Origin::Handmade;
        draft.puzzle = makeUndecidedPuzzle();
        LevelWorkspaceFixture fixture;
        auto& progress = fixture.findObject<QWidget>("longSearch");
        fixture.document().setDraft("Open", draft);
        // waitForEvaluation() keeps running the event loop, in which the search could deliver its verdict.
        QVERIFY(QTest::qWaitFor([&] { return progress.isVisible(); }, 120'000));
        QCOMPARE(fixture.getLabelText("verdict"), "Unknown");
        progress.findChild<QAbstractButton*>()->click();
        QVERIFY(!progress.isVisible());
        clickAndWait(fixture, "keepSearching");
        QCOMPARE(fixture.getLabelText("verdict"), "More than one solution");

        fixture.triggerAction("importBoard");
        auto& dialog = *fixture.window.findChild<ImportDialog*>();
        QString text;
        for (const Cell cell : CellSet::makeFullBoard(31)) {
            const int value = draft.puzzle->at(cell);
            text.append(value == Grid::blank ? "." : QString::number(value + 1))
                .append(cell.column == 30 ? '\n' : ' ');
        }
        dialog.setText(text);
        LevelWorkspaceFixture::waitForJobs();
        QCOMPARE(dialog.findChild<Badge*>()->text(), "More than one solution");
    }

    void boardKeysWorkOnARussianLayout()
    {
        LevelWorkspaceFixture fixture;
        fixture.clickCell({2, 1});
        // U+0418 is on the B key.
        QKeyEvent keyPress(QEvent::KeyPress, 0x418, {}, "и");
        QCoreApplication::sendEvent(&fixture.board(), &keyPress);
        fixture.waitForEvaluation();
        QCOMPARE(fixture.level().recipe.bans, (CellSet{{2, 1}}));
        RUNEGRID_VERIFY_CONTAINS(fixture.getLabelText("cellFacts"), "banned");
    }
};

RUNEGRID_TEST(LevelAuthoringTest)
#include "LevelAuthoringTest.moc"
