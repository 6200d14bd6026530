#include "ui/shell/MainWindow.h"

#include "model/io/Files.h"
#include "tests/main/TestMain.h"
#include "tests/support/MainWindowFixture.h"
#include "ui/document/FileSession.h"
#include "ui/graphics/render/BoardPainter.h"
#include "ui/shell/HelpPage.h"
#include "ui/shell/WorkspaceList.h"
#include "ui/shell/WorkspacePreloader.h"
#include "ui/style/Controls.h"
#include "ui/widgets/controls/Banner.h"

#include <QDir>
#include <QDropEvent>
#include <QLabel>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QSpinBox>
#include <QSplitter>
#include <QTemporaryDir>
#include <QTreeWidget>

using namespace runegrid;

class MainWindowTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_directory;

    QString saveProject(test::MainWindowFixture& fixture, const QString& name)
    {
        QString path = m_directory.filePath(name + ".runegrid");
        fixture.saveAs(path);
        return path;
    }

    static void pinCell(test::MainWindowFixture& fixture)
    {
        fixture.document().editDraft("Pin", [](Draft& draft) {
            draft.origin = Origin::Chosen;
            draft.recipe.pins.insert({1, 2});
            draft.hasUncommittedChanges = true;
        });
    }

private slots:
    void preloadingBuildsEveryWorkspaceAndChangesNothing()
    {
        test::MainWindowFixture fixture;
        fixture.waitForJobs();
        const QWidget* focusedWidget = fixture.window.focusWidget();
        WorkspacePreloader preloader(fixture.window);
        fixture.waitUntil([&] { return preloader.isFinished(); });
        QCOMPARE(std::ssize(fixture.window.findChildren<Workspace*>()), std::ssize(getWorkspaceEntries()));
        QCOMPARE(fixture.window.currentWorkspaceId(), WorkspaceId::Level);
        QCOMPARE(fixture.window.focusWidget(), focusedWidget);
        QCOMPARE(fixture.document().undoStack().count(), 0);
        QVERIFY(!fixture.window.isWindowModified());
    }

    void aParagraphHasTheSizesOfALabel()
    {
        const std::unique_ptr<QLabel> paragraph(makeParagraph());
        QLabel expected;
        expected.setWordWrap(true);
        for (const QString& text :
             {QString(), QString("Word"), QString("Two\nlines"), QString("Several words. ").repeated(12)}) {
            paragraph->setText(text);
            expected.setText(text);
            for (const int width : {90, 200, 700})
                QCOMPARE(paragraph->heightForWidth(width), expected.heightForWidth(width));
            QCOMPARE(paragraph->sizeHint().height(), expected.sizeHint().height());
            QCOMPARE(paragraph->minimumSizeHint().height(), expected.minimumSizeHint().height());
        }
    }

    void init()
    {
        preferences::openSettings().clear();
        QDir(getRecoveryDirectory()).removeRecursively();
    }

    void opensOnLevelOneAndCreatesOtherWorkspacesLazily()
    {
        test::MainWindowFixture fixture;
        QCOMPARE(fixture.window.currentWorkspaceId(), WorkspaceId::Level);
        QCOMPARE(fixture.window.findChildren<Workspace*>().size(), 1);
        test::MainWindowFixture::waitForJobs();
        QCOMPARE(fixture.document().draft().number, 1);
        QVERIFY(!fixture.window.isWindowModified());
        QVERIFY(fixture.scriptedPrompts.askedQuestions.isEmpty() && fixture.scriptedPrompts.errors.isEmpty());
    }

    void undoWorksWhileAFieldHasTheFocus()
    {
        test::MainWindowFixture fixture;
        auto& numberField = fixture.findObject<QSpinBox>("levelNumber");
        numberField.setFocus();
        QTest::keyClick(&numberField, Qt::Key_Up);
        QCOMPARE(fixture.document().draft().number, 2);
        QTest::keyClick(&numberField, Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(fixture.document().draft().number, 1);
        auto& seedField = fixture.findObject<QWidget>("seedText");
        seedField.setFocus();
        QTest::keyClick(&seedField, Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(fixture.document().draft().number, 2);
    }

    void exportHasItsShortcutBeforeItsWorkspaceIsBuilt()
    {
        test::MainWindowFixture fixture;
        QTest::keyClick(&fixture.findObject<QWidget>("board"), Qt::Key_E, Qt::ControlModifier);
        QVERIFY(fixture.window.findChild<QWidget*>("exportDialog"));
    }

    void recentFilesComeNewestFirstAndOpen()
    {
        test::MainWindowFixture fixture;
        const QString first = saveProject(fixture, "rock & roll");
        const QString second = saveProject(fixture, "second");
        auto& menu = fixture.findObject<QMenu>("recentFiles");
        emit menu.aboutToShow();
        menu.actions().at(1)->trigger();
        fixture.waitForFiles();
        QCOMPARE(fixture.document().path(), first);
        QCOMPARE(preferences::getRecentFiles(), (QStringList{first, second}));
    }

    void aDroppedProjectOpens()
    {
        test::MainWindowFixture fixture;
        const QString path = saveProject(fixture, "dropped");
        fixture.triggerAction("new");
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        // Qt 6.12 adds the constructor that takes a QPointF, and deprecates the other.
        const std::conditional_t<(QT_VERSION >= QT_VERSION_CHECK(6, 12, 0)), QPointF, QPoint> position(5, 5);
        QDragEnterEvent enter(position, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
        QDropEvent drop({5, 5}, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&fixture.window, &enter);
        QCoreApplication::sendEvent(&fixture.window, &drop);
        QCOMPARE(drop.dropAction(), Qt::CopyAction);
        QTRY_COMPARE(fixture.document().path(), path);
    }

    void anUnsupportedFileIsReportedOnce()
    {
        test::MainWindowFixture fixture;
        QVERIFY(saveFile(m_directory.filePath("notes.json"), "[1, 2]"));
        for (const char* name : {"notes.json", "missing.runegrid", "missing"}) {
            fixture.openFile(m_directory.filePath(name));
            QTRY_COMPARE(fixture.scriptedPrompts.errors.size(), 1);
            QVERIFY(fixture.scriptedPrompts.errors.takeFirst().contains(name));
        }
    }

    void theExampleOpensUntitled()
    {
        test::MainWindowFixture fixture;
        fixture.triggerAction("openExample");
        QVERIFY(!fixture.document().project().levels.empty());
        QVERIFY(fixture.document().path().isEmpty());
        QCOMPARE(fixture.window.currentWorkspaceId(), WorkspaceId::Campaign);
    }

    void layoutAndAppearanceArePersisted()
    {
        QList<int> sizes;
        const auto findSplitter = [](test::MainWindowFixture& fixture) {
            return fixture.window.currentWorkspace().findChild<QSplitter*>();
        };
        {
            test::MainWindowFixture fixture(Appearance::Light, {1500, 900});
            fixture.triggerAction("darkTheme");
            fixture.triggerAction("letters");
            QVERIFY(getTheme().dark);
            sizes = findSplitter(fixture)->sizes();
            sizes[0] += 40;
            sizes[1] -= 40;
            findSplitter(fixture)->setSizes(sizes);
            QVERIFY(fixture.window.close());
        }
        setWindowLettering(Lettering::Runes);
        test::MainWindowFixture fixture(Appearance::Light, {1500, 900});
        QCOMPARE(findSplitter(fixture)->sizes(), sizes);
        QCOMPARE(getWindowLettering(), Lettering::Letters);
        QVERIFY(fixture.findObject<QAction>("darkTheme").isChecked());
    }

    void anUntitledProjectsDraftIsNotDiscardedWithoutAsking()
    {
        test::MainWindowFixture fixture;
        pinCell(fixture);
        fixture.showWorkspace(WorkspaceId::Campaign);
        fixture.scriptedPrompts.answers << "Back to the level";
        fixture.triggerAction("quit");
        QVERIFY(fixture.window.isVisible());
        QCOMPARE(fixture.window.currentWorkspaceId(), WorkspaceId::Level);
        fixture.scriptedPrompts.answers << "Discard";
        fixture.triggerAction("new");
        QCOMPARE(fixture.document().draft(), Draft());
    }

    void draftChangesAreRecoveredAfterACrash()
    {
        Draft draft;
        {
            test::MainWindowFixture fixture;
            pinCell(fixture);
            draft = fixture.document().draft();
            QTRY_VERIFY(!QDir(getRecoveryDirectory()).entryList({"*.note"}).isEmpty());
        }
        test::MainWindowFixture fixture;
        fixture.findObject<Banner>("recoveryNotice").findChild<QPushButton*>()->click();
        fixture.waitForFiles();
        QCOMPARE(fixture.document().draft(), draft);
    }

    void dialogPromptsEscapeUserText()
    {
        QWidget owner;
        QString shownText;
        QTimer::singleShot(0, &owner, [&] {
            auto* box = owner.findChild<QMessageBox*>();
            shownText = box->text();
            box->defaultButton()->click();
        });
        QCOMPARE(DialogPrompts(owner).askQuestion({"Save <i>x</i>?", "", {"Save", "Discard"}}), 0);
        QVERIFY(shownText.contains("&lt;i&gt;"));
        QTimer::singleShot(0, &owner,
                           [&] { QTest::keyClick(owner.findChild<QMessageBox*>(), Qt::Key_Escape); });
        QVERIFY(!DialogPrompts(owner).askQuestion({"Discard?", "", {"Discard"}}));
    }

    void theShortcutSheetCoversEveryWorkspace()
    {
        test::MainWindowFixture fixture;
        fixture.document().editProject("Reseed", [](Project& project) { project.campaign.seed = 9; });
        fixture.triggerAction("shortcuts");
        const auto& list = fixture.findObject<QTreeWidget>("shortcutList");
        QCOMPARE(list.findItems("Undo", Qt::MatchRecursive).size(), 1);
        QCOMPARE(list.topLevelItemCount(), 1 + static_cast<int>(getWorkspaceEntries().size()));
        QCOMPARE(list.findItems("Save as", Qt::MatchRecursive).size(), 1);
        for (int section = 0; section < list.topLevelItemCount(); ++section)
            QVERIFY2(list.topLevelItem(section)->childCount() > 0,
                     qPrintable(list.topLevelItem(section)->text(0)));
    }

    void everyActionHasAUniqueId()
    {
        test::MainWindowFixture fixture;
        for (const WorkspaceEntry& entry : getWorkspaceEntries())
            fixture.window.workspace(entry.id);
        const QList<QAction*> actions = getActions(fixture.window);
        QCOMPARE_GT(actions.size(), 100);
        for (QAction* action : actions)
            QVERIFY2(findAction(fixture.window, action->objectName()) == action,
                     qPrintable(action->objectName()));
    }

    void aJobFailureIsShownInTheWindow()
    {
        test::MainWindowFixture fixture;
        fixture.waitForJobs();
        Job job;
        job.start([](const JobContext&) -> int { throw std::runtime_error("out of memory"); }, [](int) {});
        const auto& banner = fixture.findObject<Banner>("jobFailureNotice");
        QTRY_VERIFY(banner.isVisible());
        QVERIFY2(banner.text().contains("out of memory"), qPrintable(banner.text()));
        QCOMPARE(Job::runningCount(), 0);
    }

    void everyWorkspaceHasItsHelpPage()
    {
        test::MainWindowFixture fixture;
        for (const WorkspaceEntry& entry : getWorkspaceEntries()) {
            fixture.showWorkspace(entry.id);
            fixture.triggerAction("help");
            const auto* page = fixture.window.findChild<HelpPage*>();
            QCOMPARE(page->source().fileName(), entry.helpPage);
            QVERIFY2(page->toPlainText().contains(entry.name), entry.helpPage);
        }
    }
};

RUNEGRID_TEST(MainWindowTest)
#include "MainWindowTest.moc"
