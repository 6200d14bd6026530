#include "model/formats/PackFormat.h"
#include "model/io/Files.h"
#include "tests/main/TestMain.h"
#include "tests/support/CampaignWorkspaceFixture.h"
#include "tests/support/CommandLine.h"
#include "tests/support/Paths.h"
#include "ui/widgets/board/BoardWidget.h"

#include <QFile>
#include <QProcess>
#include <QTemporaryDir>

using namespace runegrid;

/// End-to-end test of the main window, from an empty project to an exported pack.
class CurateCampaignTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_directory;

    QString projectPath() const { return m_directory.filePath("campaña 関卡.runegrid"); }
    QString packPath() const { return m_directory.filePath("pack.json"); }

    static void addClueManually(test::CampaignWorkspaceFixture& fixture, int number)
    {
        const Board before = fixture.getEntry(number).level.board;
        const Cell blank = *(CellSet::makeFullBoard(before.order()) - before.clues).begin();
        fixture.selectLevels(number, number);
        fixture.triggerAction("openLevel");
        QCOMPARE(fixture.window.currentWorkspaceId(), WorkspaceId::Level);
        auto& board = fixture.findObject<BoardWidget>("board");
        const auto showsClues = [&](const CellSet& clues) {
            return board.scene().order() == before.order() &&
                   std::ranges::all_of(CellSet::makeFullBoard(before.order()).toVector(), [&](Cell cell) {
                       return isGiven(board.scene().at(cell).style) == clues.contains(cell);
                   });
        };
        QTRY_VERIFY(showsClues(before.clues));
        fixture.triggerAction("editTool");
        QTest::mouseClick(&board, Qt::LeftButton, {}, board.cellRect(blank).center());
        const CellSet editedClues = before.clues | CellSet{blank};
        QTRY_VERIFY(showsClues(editedClues));
        fixture.triggerAction("keepLevel");
        QTRY_COMPARE(fixture.getEntry(number).level.board.clues, editedClues);
        fixture.showWorkspace(WorkspaceId::Campaign);
    }

private slots:
    void fromAnEmptyProjectToAnExportedPack()
    {
        std::vector<NumberedLevel> locked;
        Project saved;
        {
            test::CampaignWorkspaceFixture fixture;
            fixture.clickButton("newCampaign");
            fixture.clickButton("generateLevels");
            fixture.waitForJobs();
            QCOMPARE(fixture.project().levels.size(), 200U);

            for (int number = 1; number <= 5; ++number)
                addClueManually(fixture, number);
            fixture.selectLevels(1, 5);
            fixture.triggerAction("lockLevels");
            locked = getLockedLevels(fixture.project().levels);
            QCOMPARE(locked.size(), 5U);

            const Project before = fixture.project();
            fixture.dragLastHandleTo(100);
            QCOMPARE_LT(fixture.project().campaign.chapters[8].curve.back().seconds, 110);
            QCOMPARE(fixture.project().levels, before.levels);
            fixture.clickButton("reviewStale");
            // The handle moves the targets of the levels after the previous handle.
            const auto& curve = fixture.project().campaign.chapters[8].curve;
            const int affectedCount = curve.back().slot - curve[curve.size() - 2].slot;
            QCOMPARE(fixture.waitForImpactView().model()->rowCount(), affectedCount);
            fixture.acceptImpact();
            QCOMPARE_LT(fixture.getEntry(199).level.effort, findLevel(before, 199)->entry->level.effort);
            QVERIFY(fixture.audit().staleLevels().empty());

            fixture.saveAs(projectPath());
            saved = fixture.project();
            fixture.window.close();
        }

        test::CampaignWorkspaceFixture fixture;
        fixture.openFile(projectPath());
        fixture.showWorkspace(WorkspaceId::Campaign);
        QCOMPARE(fixture.project(), saved);
        QCOMPARE(getLockedLevels(fixture.project().levels), locked);
        fixture.triggerAction("exportLevels");
        fixture.scriptedPrompts.paths << packPath();
        fixture.clickButton("exportButton");
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(packPath()), 60'000);

        const Result<std::vector<NumberedLevel>> pack = loadFile(packPath(), readPack);
        QVERIFY(pack);
        QCOMPARE(pack->size(), 200U);
        QCOMPARE(writePack(getLockedLevels(*pack)), writePack(locked));
        QCOMPARE(test::runRunegrid({"export", projectPath(), "--format", "pack", "-o", "-"})
                     .standardOutput.toStdString(),
                 *readFile(packPath()));
        QCOMPARE(fixture.scriptedPrompts.errors, QStringList());
    }

    void thePackPassesTheIndependentChecker()
    {
        const QString checker = test::getReferencePath("check-pack");
        if (!QFile::exists(checker))
            QSKIP("There is no reference data.");
        QCOMPARE(QProcess::execute(checker, {"--distinct", packPath()}), 0);
    }
};

RUNEGRID_TEST(CurateCampaignTest)
#include "CurateCampaignTest.moc"
