#include "ui/workspaces/campaign/LevelBrowser.h"
#include "model/formats/PackFormat.h"
#include "model/formats/ProjectFormat.h"
#include "model/io/Files.h"
#include "tests/main/TestMain.h"
#include "tests/support/CampaignWorkspaceFixture.h"
#include "ui/widgets/board/BoardGallery.h"
#include "ui/widgets/controls/SegmentedControl.h"
#include "ui/workspaces/campaign/LevelImportController.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QDialog>
#include <QInputDialog>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTableView>
#include <QTemporaryDir>
#include <QToolButton>

using namespace runegrid;

class LevelBrowserTest : public QObject {
    Q_OBJECT

    static QList<int> getSelectedNumbers(test::CampaignWorkspaceFixture& fixture)
    {
        QList<int> numbers;
        for (const NumberedLevel& level : fixture.window.findChild<LevelBrowser*>()->selectedLevels())
            numbers << level.number;
        return numbers;
    }

    static void undoAll(test::CampaignWorkspaceFixture& fixture)
    {
        fixture.document().undoStack().setIndex(0);
        fixture.waitForJobs();
    }

private slots:
    void aLockedTitleOffersToUnlock()
    {
        test::CampaignWorkspaceFixture fixture(2);
        fixture.window.showInCampaign(fixture.document().project().levels[0].entry->id);
        auto& unlockButton = fixture.findObject<QAbstractButton>("unlockText");
        QVERIFY(!unlockButton.isVisible());
        fixture.triggerAction("lockLevels");
        QVERIFY(unlockButton.isVisible());
        unlockButton.click();
        QVERIFY(!fixture.document().project().levels[0].entry->locked);
        QVERIFY(!fixture.findObject<QLineEdit>("levelTitle").isReadOnly());
    }

    void aLongTitleLosesItsFamilyNameFirst()
    {
        const QFontMetrics metrics((QFont()));
        const QString expected = "12 · Quiet Harbour";
        QCOMPARE(elideTitle("12 · Turning Mirrors: Quiet Harbour", metrics,
                            metrics.horizontalAdvance(expected) + 4),
                 expected);
    }

    void theExportShortcutWorksInTheSearchField()
    {
        test::CampaignWorkspaceFixture fixture(2);
        auto& search = fixture.findObject<QLineEdit>("levelSearch");
        search.setFocus();
        QTest::keyClick(&search, Qt::Key_E, Qt::ControlModifier);
        QVERIFY(fixture.window.findChild<QDialog*>("exportDialog"));
    }

    void searchFilterAndSortKeepTheSelection()
    {
        test::CampaignWorkspaceFixture fixture(40);
        QAbstractItemModel& model = *fixture.thumbnailView().model();
        const QAbstractItemModelTester tester(&model);
        auto& search = fixture.findObject<QLineEdit>("levelSearch");
        fixture.selectLevels(3, 3);
        search.setText("v4 1-7");
        QCOMPARE(model.rowCount(), 2);
        QCOMPARE(getSelectedNumbers(fixture), QList<int>{3});
        search.setText("TWIN reflections 3");
        QCOMPARE(model.rowCount(), 1);
        search.clear();

        fixture.triggerAction("approveLevels");
        fixture.findObject<QComboBox>("levelFilter").setCurrentText("Drafts");
        QCOMPARE(model.rowCount(), 39);
        fixture.window.showInCampaign(fixture.getEntry(3).id);
        QCOMPARE(model.rowCount(), 40);

        const int effortColumn = static_cast<int>(LevelColumn::Effort);
        fixture.findObject<QTableView>("levelTable").sortByColumn(effortColumn, Qt::DescendingOrder);
        for (int row = 1; row < 40; ++row)
            QCOMPARE_GE(model.index(row - 1, effortColumn).data().toInt(),
                        model.index(row, effortColumn).data().toInt());
        QCOMPARE(getSelectedNumbers(fixture), QList<int>{3});
    }

    void draggingReordersInBothViews()
    {
        test::CampaignWorkspaceFixture fixture(12);
        const Project before = fixture.project();
        QAbstractItemView& thumbnails = fixture.thumbnailView();
        fixture.selectLevels(1, 2);
        fixture.dragMouse(*thumbnails.viewport(), fixture.scrollToRowCenter(thumbnails, 0),
                          fixture.scrollToRowCenter(thumbnails, 3) + QPoint(20, 0));
        QCOMPARE(fixture.project().levels[2].entry, before.levels[0].entry);
        QCOMPARE(getSelectedNumbers(fixture), (QList<int>{3, 4}));

        fixture.findObject<SegmentedControl>("campaignPages").segment(1)->click();
        auto& table = fixture.findObject<QTableView>("levelTable");
        fixture.dragMouse(*table.viewport(), fixture.scrollToRowCenter(table, 3),
                          fixture.scrollToRowCenter(table, 0) - QPoint(0, 5));
        QCOMPARE(fixture.project(), before);

        table.sortByColumn(static_cast<int>(LevelColumn::Title), Qt::AscendingOrder);
        fixture.dragMouse(*table.viewport(), fixture.scrollToRowCenter(table, 0),
                          fixture.scrollToRowCenter(table, 4));
        QCOMPARE(fixture.project(), before);
    }

    void everyCommandIsOneUndoStep()
    {
        test::CampaignWorkspaceFixture fixture(12);
        const QAbstractItemModelTester tester(fixture.thumbnailView().model());
        const std::string initialBytes = writeProject(fixture.project());
        fixture.selectLevels(6, 6);
        int undoStepCount = 0;
        for (const char* action :
             {"insertLevel", "duplicateLevels", "rerollClues", "rerollLevels", "moveEarlier", "moveLater",
              "approveLevels", "deleteLevels", "lockLevels"}) {
            fixture.triggerAction(action);
            fixture.waitForJobs();
            QVERIFY2(fixture.document().undoStack().index() == ++undoStepCount, action);
        }
        QCOMPARE(fixture.project().levels.size(), 13U);
        QVERIFY(fixture.getEntry(8).locked);
        QVERIFY(!fixture.findObject<QAction>("rerollLevels").isEnabled());
        QVERIFY(fixture.audit().staleLevels().empty());
        undoAll(fixture);
        QCOMPARE(writeProject(fixture.project()), initialBytes);
    }

    void movingToANumberAssignsThatNumber()
    {
        test::CampaignWorkspaceFixture fixture(12);
        fixture.selectLevels(2, 3);
        fixture.triggerAction("moveLevels");
        auto* dialog = fixture.window.findChild<QInputDialog*>();
        dialog->setIntValue(7);
        dialog->accept();
        QCOMPARE(getSelectedNumbers(fixture), (QList<int>{7, 8}));
    }

    void deletingALockedLevelAsksFirst()
    {
        test::CampaignWorkspaceFixture fixture(6);
        fixture.selectLevels(1, 1);
        fixture.triggerAction("lockLevels");
        fixture.selectLevels(1, 3);
        fixture.triggerAction("deleteLevels");
        QCOMPARE(fixture.project().levels.size(), 6U);
        fixture.scriptedPrompts.answers << "Keep the locked ones";
        fixture.triggerAction("deleteLevels");
        QCOMPARE(fixture.project().levels.size(), 4U);
        QVERIFY(fixture.getEntry(1).locked);
    }

    void typingRewritesOnlyTheSelectedLevel()
    {
        test::CampaignWorkspaceFixture fixture(6);
        const Project before = fixture.project();
        fixture.selectLevels(2, 2);
        auto& title = fixture.findObject<QLineEdit>("levelTitle");
        title.selectAll();
        QTest::keyClicks(&title, "<b>Mine</b>");
        QTest::keyClicks(&fixture.findObject<QPlainTextEdit>("levelNotes"), "too easy");
        fixture.selectLevels(3, 3);
        QCOMPARE(fixture.getEntry(2).level.title, "<b>Mine</b>");
        QCOMPARE(fixture.getEntry(2).notes, "too easy");
        QCOMPARE(fixture.project().levels[2], before.levels[2]);
        QCOMPARE(fixture.document().undoStack().count(), 2);

        title.selectAll();
        QTest::keyClick(&title, Qt::Key_Backspace);
        QCOMPARE(fixture.project().levels[2], before.levels[2]);
        fixture.triggerAction("lockLevels");
        QVERIFY(title.isReadOnly());
    }

    void anAlternativeMayKeepTheTable()
    {
        test::CampaignWorkspaceFixture fixture(8);
        fixture.selectLevels(8, 8);
        fixture.triggerAction("approveLevels");
        const Board before = fixture.getEntry(8).level.board;
        fixture.findObject<QAbstractButton>("keepTable").click();
        fixture.waitForJobs();
        fixture.clickRow(fixture.findObject<QListView>("alternatives"), 1);
        const ProjectLevel& after = fixture.getEntry(8);
        QCOMPARE(after.level.board.solution, before.solution);
        QCOMPARE_NE(after.level.board.clues, before.clues);
        QVERIFY(!after.approved);
    }

    void clickingAProblemSelectsItsLevelEvenIfLocked()
    {
        test::CampaignWorkspaceFixture fixture(12);
        auto& problems = fixture.findObject<QListView>("problemList");
        const QAbstractItemModelTester tester(problems.model());
        fixture.document().editProject("Spoil", [](Project& project) {
            editLevels(project, getIdsInRange(project, 9, 9), [](ProjectLevel& entry) {
                entry.level.board.clues = {{0, 0}};
                entry.locked = true;
            });
        });
        fixture.waitForJobs();
        fixture.findObject<SegmentedControl>("campaignSide").segment(1)->click();
        QVERIFY(problems.model()->index(0, 0).data().toString().startsWith("Level 9 · Ambiguous"));
        fixture.clickRow(problems, 0);
        QCOMPARE(getSelectedNumbers(fixture), QList<int>{9});

        fixture.triggerAction("moveEarlier");
        fixture.waitForJobs();
        QVERIFY(problems.model()->index(0, 0).data().toString().startsWith("Level 8 · Ambiguous"));
        undoAll(fixture);
        QVERIFY(std::ranges::none_of(fixture.audit().problems(), &Problem::isUnfair));
    }

    void importingPreservesLockedLevelsAndNotes()
    {
        const QTemporaryDir directory;
        const QString path = directory.filePath("other.json");
        Campaign campaign = getDefaultCampaign();
        campaign.seed = 9;
        const Project other = test::makePlannedProject(10, campaign);
        QVERIFY(saveFile(path, writePack(other.levels)));

        test::CampaignWorkspaceFixture fixture(8);
        fixture.document().editProject("Prepare", [](Project& project) {
            lockLevels(project, getIdsInRange(project, 5, 5), true);
            setLevelNotes(project, project.levels[7].entry->id, "mine");
        });
        const Project before = fixture.project();
        const auto importFile = [&](const QString& file, const QString& answer) {
            fixture.scriptedPrompts.paths = {file};
            fixture.scriptedPrompts.answers = {answer};
            fixture.triggerAction("importLevels");
            fixture.waitForJobs();
        };
        importFile(path, "Replace");
        QCOMPARE(fixture.project().levels.size(), 10U);
        QCOMPARE(fixture.project().levels[4], before.levels[4]);
        QCOMPARE(fixture.getEntry(8).level.board, other.levels[7].entry->level.board);
        QCOMPARE(fixture.getEntry(8).notes, "mine");

        fixture.triggerAction("undo");
        importFile(path, "Append at the end");
        QCOMPARE(fixture.project().levels.size(), 18U);

        QVERIFY(saveFile(path, "{\"format\": "));
        importFile(path, {});
        QVERIFY(fixture.scriptedPrompts.errors.value(0).contains("other.json"));
        QCOMPARE(fixture.project().levels.size(), 18U);
    }

    void anImportWaitsForAnEditThatIsGenerating()
    {
        const QTemporaryDir directory;
        const QString path = directory.filePath("other.json");
        Campaign campaign = getDefaultCampaign();
        campaign.seed = 77;
        QVERIFY(saveFile(path, writePack(test::makePlannedProject(3, campaign).levels)));
        test::CampaignWorkspaceFixture fixture(8);
        auto* controller = fixture.window.findChild<LevelImportController*>();
        fixture.scriptedPrompts.answers = {"Append at the end"};
        controller->generateLevels(9, 10, 1);
        controller->importFile(path);
        controller->generateLevels(20, 20, 1);
        fixture.waitForJobs();
        QCOMPARE(fixture.project().levels.size(), 14U);
    }

    void theEmptyStateOpensTheExample()
    {
        test::CampaignWorkspaceFixture fixture;
        fixture.clickButton("openExample");
        fixture.waitForFiles();
        QCOMPARE(getLockedLevels(fixture.project().levels).size(), 5U);
    }
};

RUNEGRID_TEST(LevelBrowserTest)
#include "LevelBrowserTest.moc"
