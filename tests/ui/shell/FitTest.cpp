#include "tests/main/TestMain.h"
#include "tests/support/MainWindowFixture.h"
#include "ui/shell/WorkspaceList.h"
#include "ui/widgets/board/BoardWidget.h"

#include <QAbstractButton>
#include <QLabel>
#include <QLineEdit>
#include <QProcess>
#include <QWindow>

using namespace runegrid;

/// No text is clipped and clicks hit the correct cell, on the smallest screen and at every scale factor.
class FitTest : public QObject {
    Q_OBJECT

    /// A 1280 x 720 screen minus a title bar.
    static constexpr QSize minimumWindowSize{1280, 690};

    static QString getClippedText(const QWidget& widget)
    {
        const auto* label = qobject_cast<const QLabel*>(&widget);
        const auto* button = qobject_cast<const QAbstractButton*>(&widget);
        if (!widget.isVisible() || (!label && !button))
            return {};
        // The button of an action inside a QLineEdit draws only its icon.
        if (qobject_cast<const QLineEdit*>(widget.parentWidget()))
            return {};
        QString text = label ? label->text() : button->text();
        const bool fits = label && label->wordWrap()
                              ? label->heightForWidth(label->width()) <= label->height()
                              : widget.minimumSizeHint().width() <= widget.width() + 2 &&
                                    widget.minimumSizeHint().height() <= widget.height() + 2;
        return fits ? QString() : text;
    }

    static void openGroupRecipe(test::MainWindowFixture& fixture, const char* group)
    {
        Recipe recipe;
        recipe.group = group;
        fixture.window.openRecipe(recipe);
        test::MainWindowFixture::waitForJobs();
    }

private slots:
    void everyWorkspaceFitsTheSmallestScreen()
    {
        test::MainWindowFixture fixture(Appearance::Light, minimumWindowSize);
        QStringList problems;
        const auto checkLayout = [&](const QString& location) {
            test::MainWindowFixture::waitForJobs();
            const QSize requiredSize = fixture.window.minimumSizeHint();
            if (requiredSize.expandedTo(minimumWindowSize) != minimumWindowSize)
                problems << QString("%1 needs %2 x %3")
                                .arg(location)
                                .arg(requiredSize.width())
                                .arg(requiredSize.height());
            for (const QWidget* widget : fixture.window.findChildren<QWidget*>()) {
                if (const QString text = getClippedText(*widget); !text.isEmpty())
                    problems << location + " clips " + text;
            }
        };
        for (const bool withLevels : {false, true}) {
            if (withLevels)
                fixture.triggerAction("openExample");
            for (const WorkspaceEntry& entry : getWorkspaceEntries()) {
                fixture.showWorkspace(entry.id);
                checkLayout(entry.name);
            }
        }
        fixture.showWorkspace(WorkspaceId::Campaign);
        for (QAbstractButton* button :
             fixture.findObject<QWidget>("campaignPages").findChildren<QAbstractButton*>()) {
            button->click();
            checkLayout("Campaign page " + button->text());
        }
        fixture.showWorkspace(WorkspaceId::Level);
        for (const char* actionId : {"composeBoard", "editTutorial", "playtest"}) {
            fixture.triggerAction(actionId);
            checkLayout(actionId);
        }
        openGroupRecipe(fixture, "C32");
        checkLayout("Order 32");
        problems.removeDuplicates();
        QVERIFY2(problems.isEmpty(), qPrintable(problems.join('\n')));
    }

    void clicksLandOnTheirCells()
    {
        test::MainWindowFixture fixture(Appearance::Light, minimumWindowSize);
        QCOMPARE(fixture.window.devicePixelRatio(), qEnvironmentVariable("QT_SCALE_FACTOR", "1").toDouble());
        for (const auto& [group, order] : {std::pair("C4", 4), std::pair("C32", 32)}) {
            openGroupRecipe(fixture, group);
            auto& board = fixture.findObject<BoardWidget>("board");
            QCOMPARE_GE(board.cellRect({0, 0}).width(), 9);
            for (const Cell cell :
                 {Cell{0, 0}, Cell{1, order - 1}, Cell{order - 1, 2}, Cell{order - 1, order - 1}}) {
                const QRect box = board.cellRect(cell).adjusted(2, 2, -2, -2);
                QVERIFY(board.rect().contains(box));
                for (const QPoint corner : {box.topLeft(), box.bottomRight()}) {
                    board.setCurrentCell({});
                    QTest::mouseClick(fixture.window.windowHandle(), Qt::LeftButton, {},
                                      board.mapTo(&fixture.window, corner));
                    QCOMPARE(board.currentCell(), cell);
                }
            }
        }
    }

    void theSameHoldsAtOtherScales_data()
    {
        QTest::addColumn<QString>("scale");
        QTest::newRow("150%") << "1.5";
        QTest::newRow("200%") << "2";
    }

    // The scale factor is fixed at process startup, so each one needs a child process.
    void theSameHoldsAtOtherScales()
    {
        QFETCH(QString, scale);
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_SCALE_FACTOR", scale);
        QProcess childProcess;
        childProcess.setProcessEnvironment(environment);
        childProcess.start(QCoreApplication::applicationFilePath(),
                           {"FitTest", "everyWorkspaceFitsTheSmallestScreen", "clicksLandOnTheirCells"});
        QVERIFY(childProcess.waitForFinished(-1));
        QVERIFY2(childProcess.exitStatus() == QProcess::NormalExit && childProcess.exitCode() == 0,
                 childProcess.readAllStandardOutput());
    }
};

RUNEGRID_TEST(FitTest)
#include "FitTest.moc"
