#include "ui/widgets/play/PlaytestView.h"

#include "model/groups/GroupCatalog.h"
#include "tests/main/TestMain.h"
#include "ui/widgets/board/BoardWidget.h"
#include "ui/widgets/controls/Banner.h"
#include "ui/widgets/groups/RuneStrip.h"

#include <QAbstractButton>
#include <QAction>
#include <QSignalSpy>

#include <numeric>

using namespace runegrid;

class PlaytestTest : public QObject {
    Q_OBJECT

    /// The runes are in reverse order of the values, so key 1 (Sun) is value 3.
    static Board makeCyclicBoard()
    {
        return {makeCyclicTable(4), 0, {3, 2, 1, 0}, {{0, 0}, {0, 1}, {1, 0}, {3, 3}}};
    }

    struct Fixture {
        explicit Fixture(const Board& level, Rules rules = Rules::Latin)
        {
            view.setBoard(level, rules);
            view.resize(900, 600);
            view.show();
            view.activateWindow();
            view.setFocus();
            QVERIFY(QTest::qWaitForWindowActive(&view));
        }

        void clickCell(Cell cell, Qt::MouseButton button = Qt::LeftButton)
        {
            QTest::mouseClick(&board, button, {}, board.cellRect(cell).center());
        }
        void clickRune(int runeIndex, Qt::MouseButton button = Qt::LeftButton)
        {
            QTest::mouseClick(keypad.viewport(), button, {},
                              keypad.visualItemRect(keypad.item(runeIndex)).center());
        }
        void clickButton(const char* name)
        {
            QTest::mouseClick(view.findChild<QAbstractButton*>(name), Qt::LeftButton);
        }
        void typeKeys(const QString& keys) { QTest::keyClicks(&board, keys); }
        int getRune(Cell cell) const
        {
            const int value = board.scene().at(cell).value;
            return value == Grid::blank ? value : board.scene().runes[value];
        }
        QString message() const { return banner.isVisible() ? banner.text() : QString(); }

        PlaytestView view;
        BoardWidget& board = *view.findChild<BoardWidget*>();
        RuneStrip& keypad = *view.findChild<RuneStrip*>();
        Banner& banner = *view.findChild<Banner*>();
    };

private slots:
    void showsOnlyWhatThePlayerSees()
    {
        Fixture fixture(makeCyclicBoard());
        for (const Cell cell : CellSet::makeFullBoard(4))
            QCOMPARE(fixture.getRune(cell), makeCyclicBoard().clues.contains(cell)
                                                ? 3 - makeCyclicBoard().solution.at(cell)
                                                : Grid::blank);
        // The order of the values determines the pencil mark positions, and must not reveal the first row.
        QVERIFY(std::is_sorted(fixture.board.scene().runes.begin(), fixture.board.scene().runes.begin() + 4));
        QVERIFY(!fixture.board.scene().headers);
        QVERIFY(fixture.keypad.item(0)->toolTip().contains("Sun"));
        fixture.view.setBoard(makeCyclicBoard(), Rules::Group);
        QVERIFY(fixture.board.scene().headers);
    }

    void canBeSolvedWithMouseAndKeyboard()
    {
        const Board level = makeCyclicBoard();
        Fixture fixture(level);
        for (const Cell cell : CellSet::makeFullBoard(4) - level.clues) {
            QCOMPARE(fixture.message(), "");
            fixture.clickCell(cell);
            const int runeIndex = level.runes[level.solution.at(cell)];
            cell.row % 2 == 0 ? fixture.clickRune(runeIndex)
                              : fixture.typeKeys(QString::number(runeIndex + 1));
        }
        QVERIFY2(fixture.message().contains("without hints"), qPrintable(fixture.message()));
    }

    void cluesCannotBeChanged()
    {
        Fixture fixture(makeCyclicBoard());
        fixture.clickCell({0, 0});
        QTest::keyClick(&fixture.board, Qt::Key_Delete);
        fixture.typeKeys("1");
        QCOMPARE(fixture.getRune({0, 0}), 3);
        QVERIFY(fixture.message().contains("That cell is a clue") && !fixture.view.state().canUndo());
    }

    void anEntryClearsThePencilMarksThatItEliminates()
    {
        Fixture fixture(makeCyclicBoard());
        fixture.clickCell({2, 2});
        fixture.typeKeys(".12.");
        fixture.clickRune(3, Qt::RightButton);
        QCOMPARE(fixture.board.scene().at({2, 2}).pencilMarks, bit(0) | bit(1) | bit(3));
        QTest::keyClick(&fixture.board, Qt::Key_Left);
        fixture.typeKeys("1");
        QCOMPARE(fixture.board.scene().at({2, 2}).pencilMarks, bit(1) | bit(3));
        fixture.clickCell({2, 2}, Qt::RightButton);
        QCOMPARE(fixture.board.scene().at({2, 2}).pencilMarks, 0U);
    }

    void playtestUndoOverridesWindowUndo()
    {
        Fixture fixture(makeCyclicBoard());
        const QAction* designUndo = fixture.view.addAction("Undo", QKeySequence::Undo);
        const QSignalSpy designUndoSpy(designUndo, &QAction::triggered);
        fixture.typeKeys("2");
        QCOMPARE(fixture.getRune({0, 2}), 1);
        for (int iteration = 0; iteration < 2; ++iteration)
            QTest::keySequence(&fixture.board, QKeySequence::Undo);
        QCOMPARE(fixture.getRune({0, 2}), Grid::blank);
        QCOMPARE(designUndoSpy.count(), 0);
        fixture.clickButton("playRedo");
        fixture.clickButton("playRestart");
        QCOMPARE(fixture.getRune({0, 2}), Grid::blank);
        fixture.clickButton("playUndo");
        QCOMPARE(fixture.getRune({0, 2}), 1);

        const QSignalSpy leaveSpy(&fixture.view, &PlaytestView::leaveRequested);
        QTest::keyClick(&fixture.board, Qt::Key_Escape);
        QCOMPARE(leaveSpy.count(), 1);
    }

    void aViolationIsReportedImmediatelyAndAMistakeOnRequest()
    {
        Fixture fixture(makeCyclicBoard());
        fixture.typeKeys("4");
        QCOMPARE(fixture.message(), "Row 1 has Spark more than once.");
        QCOMPARE(fixture.board.scene().at({0, 2}).outline, Tone::Bad);
        QTest::keyClick(&fixture.board, Qt::Key_Backspace);
        fixture.clickCell({1, 1});
        fixture.typeKeys("4");
        QCOMPARE(fixture.message(), "");
        fixture.clickButton("playCheck");
        QTRY_VERIFY(fixture.message().contains("cannot be finished with the rune in red"));
        QCOMPARE(fixture.board.scene().at({1, 1}).outline, Tone::Bad);
    }

    void hintsAloneFinishTheBoard()
    {
        Fixture fixture(makeCyclicBoard());
        for (int hintCount = 0; hintCount < 12; ++hintCount) {
            fixture.clickButton("playHint");
            QVERIFY(QTest::qWaitFor([&] { return !fixture.message().isEmpty(); }));
            const Cell cell = *fixture.board.currentCell();
            QVERIFY2(fixture.message().endsWith("marked cell?"), qPrintable(fixture.message()));
            QCOMPARE(fixture.board.scene().at(cell).outline, Tone::Accent);
            QCOMPARE(fixture.getRune(cell), Grid::blank);
            fixture.typeKeys("?");
            QCOMPARE(fixture.getRune(cell), 3 - makeCyclicBoard().solution.at(cell));
        }
        QVERIFY(fixture.message().contains("Hints used: 12"));
    }

    void aKeyOfTwoDigitsIsOneMove()
    {
        Board level{(*findGroup("C32"))->table, 0, {}, {}};
        std::iota(level.runes.begin(), level.runes.end(), std::uint8_t{0});
        Fixture fixture(level);
        fixture.typeKeys("27");
        QCOMPARE(fixture.getRune({0, 0}), 26);
        fixture.view.undo();
        QVERIFY(!fixture.view.state().canUndo());
        fixture.typeKeys(".12");
        QCOMPARE(fixture.board.scene().at({0, 0}).pencilMarks, bit(11));
        QVERIFY(fixture.keypad.viewport()->rect().contains(
            fixture.keypad.visualItemRect(fixture.keypad.item(31))));
    }
};

RUNEGRID_TEST(PlaytestTest)
#include "PlaytestTest.moc"
