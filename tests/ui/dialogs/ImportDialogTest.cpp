#include "ui/dialogs/import/ImportDialog.h"

#include "model/io/Files.h"
#include "tests/main/TestMain.h"
#include "tests/support/ScriptedPrompts.h"
#include "ui/widgets/board/BoardWidget.h"

#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTemporaryDir>

using namespace runegrid;

class ImportDialogTest : public QObject {
    Q_OBJECT

    struct Fixture {
        Fixture() { dialog.show(); }

        bool hasVisibleText(const QString& text) const
        {
            return std::ranges::any_of(dialog.findChildren<QLabel*>(), [&](const QLabel* label) {
                return label->isVisible() && label->text().contains(text);
            });
        }

        test::ScriptedPrompts prompts;
        ImportDialog dialog{prompts};
        QPushButton& acceptButton = *dialog.findChild<QPushButton*>("importAccept");
        BoardWidget& board = *dialog.findChild<BoardWidget*>();
    };

private slots:
    void aPastedGridBecomesALevel()
    {
        Fixture fixture;
        QVERIFY(fixture.hasVisibleText("Nothing to import") && !fixture.acceptButton.isEnabled());
        QApplication::clipboard()->setText("a\tb\t\t\nb\t\t\t\n\t\t\t\n\t\t\tc\n");
        fixture.dialog.findChild<QPlainTextEdit*>()->paste();
        QTRY_VERIFY(fixture.acceptButton.isEnabled());
        QVERIFY(fixture.hasVisibleText("One solution") && fixture.hasVisibleText("C4 (Cycles)"));
        QTest::mouseClick(&fixture.acceptButton, Qt::LeftButton);
        QCOMPARE(fixture.dialog.result(), QDialog::Accepted);
        const Level& level = *fixture.dialog.draft().level;
        QCOMPARE(level.board.clues, (CellSet{{0, 0}, {0, 1}, {1, 0}, {3, 3}}));
        QCOMPARE_GT(level.effort, 0);
        QVERIFY(!level.title.empty());
    }

    void theVerdictUpdatesWithTheText()
    {
        Fixture fixture;
        fixture.dialog.setText("1 2 3 4\n2 1 4 3\n3 4 . .\n4 3 . .");
        QTRY_VERIFY(fixture.hasVisibleText("More than one solution"));
        QCOMPARE_NE(fixture.board.scene().at({2, 2}).alternativeValue, Grid::blank);
        fixture.dialog.setText("1 . 1\n. . .\n. . .");
        QVERIFY(!fixture.acceptButton.isEnabled());
        QTRY_VERIFY(fixture.hasVisibleText("Row 1 has 1 twice"));
        QCOMPARE(fixture.board.scene().at({0, 2}).outline, Tone::Bad);
        fixture.dialog.setText("1 . 2\n. .\n. . .");
        QTRY_VERIFY(fixture.hasVisibleText("Line 2 has 2 cells"));
        QVERIFY(!fixture.acceptButton.isEnabled());
    }

    void thePreviewShowsTheStoredBoard()
    {
        Fixture fixture;
        fixture.dialog.setText("a b c d .\nc d e a b\ne a . c d\nb c d e a\nd . a b c");
        QTRY_VERIFY(fixture.hasVisibleText("shown reordered"));
        const Level& level = *fixture.dialog.draft().level;
        QCOMPARE(fixture.board.scene(), BoardScene::fromSolution(level.board, Rules::Latin));
        QCOMPARE(level.recipe.templateName, "");
        QCOMPARE(level.recipe.seed, 0);
    }

    void skippedLinesAreReported()
    {
        Fixture fixture;
        fixture.dialog.setText("My puzzle\n1 2 .\n2 . .\n. . .");
        QTRY_VERIFY(fixture.hasVisibleText("Skipped line 1 (\"My puzzle\")"));
        fixture.dialog.setText("1 2 .\n2 . .\n. . .");
        QTRY_VERIFY(!fixture.hasVisibleText("Skipped"));
    }

    void anAmbiguousLayoutIsResolvedInTheDialog()
    {
        Fixture fixture;
        fixture.dialog.setText(",1,2,3\n1,,,\n2,,,\n3,,,\n");
        QTRY_VERIFY(fixture.hasVisibleText("layout is ambiguous"));
        fixture.dialog.findChild<QComboBox*>("importHeaders")->setCurrentText("Yes");
        QTRY_VERIFY(fixture.hasVisibleText("Order 3 · 0 clues · Group rules"));
    }

    void oneOfManyGameIdsIsChosenFromAFile()
    {
        const QTemporaryDir directory;
        const QString path = directory.filePath("ids.txt");
        QVERIFY(saveFile(path, (QByteArray("4i:1_2b2j3\n").repeated(3000) + "3:i\n").toStdString()));
        Fixture fixture;
        fixture.prompts.paths << directory.filePath("missing.txt") << path;
        auto* openButton = fixture.dialog.findChild<QPushButton*>("importOpen");
        openButton->click();
        QTRY_COMPARE(fixture.prompts.errors.size(), 1);
        openButton->click();
        QTRY_VERIFY(fixture.hasVisibleText("C4"));
        fixture.dialog.findChild<QSpinBox*>("importBoardNumber")->setValue(3001);
        QTRY_VERIFY(fixture.acceptButton.isEnabled());
        QCOMPARE(fixture.dialog.draft().recipe.group, "C3");
    }
};

RUNEGRID_TEST(ImportDialogTest)
#include "ImportDialogTest.moc"
