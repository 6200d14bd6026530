#include "model/formats/PlaytestLogFormat.h"
#include "model/formats/ProjectFormat.h"
#include "model/io/Files.h"
#include "model/puzzle/BoardHash.h"
#include "tests/main/TestMain.h"
#include "tests/support/MainWindowFixture.h"
#include "tests/support/SampleProjects.h"
#include "tests/support/SimulatedTesters.h"
#include "ui/document/PlaytestStore.h"
#include "ui/widgets/board/BoardWidget.h"
#include "ui/widgets/controls/Banner.h"
#include "ui/widgets/controls/SegmentedControl.h"
#include "ui/widgets/controls/Timeline.h"
#include "ui/widgets/plot/PlotWidget.h"
#include "ui/workspaces/playtests/PlaytestTable.h"

#include <QCheckBox>
#include <QClipboard>
#include <QDesktopServices>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

using namespace runegrid;
using namespace runegrid::test;

class PlaytestsWorkspaceTest : public QObject {
    Q_OBJECT

    Project m_project;
    std::vector<PlaytestLog> m_logs;
    std::unique_ptr<TemporaryDirectory> m_directory;
    std::unique_ptr<MainWindowFixture> m_fixture;
    QUrl m_openedUrl;

    QString writeLog(std::size_t index) const
    {
        return m_directory->writeEntry(QString("log%1.json").arg(index), writePlaytestLog(m_logs[index]));
    }

    void importAllLogs()
    {
        for (std::size_t index = 0; index < m_logs.size(); ++index)
            m_fixture->openFile(writeLog(index));
        m_fixture->waitForJobs();
    }

    QString getText(const QString& bannerName)
    {
        m_fixture->waitForJobs();
        const auto& banner = m_fixture->findObject<Banner>(bannerName);
        return banner.isVisible() ? banner.text() : QString();
    }

    QString getSummary()
    {
        m_fixture->showWorkspace(WorkspaceId::Playtests);
        m_fixture->waitForJobs();
        return m_fixture->findObject<QLabel>("playtestSummary").text();
    }

public slots:
    void recordUrl(const QUrl& url) { m_openedUrl = url; }

private slots:
    void initTestCase()
    {
        m_project = makeCampaignProject(8);
        Random random(1);
        m_logs = simulateLogs(std::span(m_project.levels).first(6), PlayerProfile(250, 8800), 3, random);
        QDesktopServices::setUrlHandler("file", this, "recordUrl");
    }

    void cleanupTestCase() { QDesktopServices::unsetUrlHandler("file"); }

    void init()
    {
        m_directory = std::make_unique<TemporaryDirectory>();
        m_fixture = std::make_unique<MainWindowFixture>();
        m_fixture->document().setProject("Set project", m_project);
    }

    void cleanup() { m_fixture.reset(); }

    void logsArriveByDropPasteAndFileAndAreKeptBesideTheProject()
    {
        m_fixture->openFile(writeLog(0));
        QCOMPARE(m_fixture->window.currentWorkspaceId(), WorkspaceId::Playtests);
        QCOMPARE(getText("playtestNotice"), "Save the project to keep these logs with it.");
        m_fixture->saveAs(m_directory->filePath("game.runegrid"));
        QCOMPARE(getText("playtestNotice"), "");

        QGuiApplication::clipboard()->setText(QString::fromStdString(writePlaytestLog(m_logs[1])));
        m_fixture->triggerAction("pasteLogs");
        m_fixture->scriptedPrompts.paths << writeLog(0) << m_directory->writeEntry("cut.json", "{\"format")
                                         << writeLog(2);
        m_fixture->triggerAction("addLogs");
        QCOMPARE(getSummary(), "3 testers · 18 attempts · 6 levels");
        RUNEGRID_VERIFY_CONTAINS(getText("playtestErrors"), "cut.json");
        QCOMPARE(m_directory->readEntry("game.runegrid"), writeProject(m_project));
        QVERIFY(!m_fixture->document().isModified());

        m_fixture->triggerAction("new");
        QCOMPARE(getSummary(), "0 testers · 0 attempts · 0 levels");
        m_fixture->openFile(m_directory->filePath("game.runegrid"));
        QCOMPARE(getSummary(), "3 testers · 18 attempts · 6 levels");

        auto& testerMenu = m_fixture->findObject<QMenu>("removeTester");
        emit testerMenu.aboutToShow();
        m_fixture->scriptedPrompts.answers << "Remove";
        testerMenu.actions().front()->trigger();
        QCOMPARE(getText("playtestErrors"), "");
        m_fixture->triggerAction("reload");
        QCOMPARE(getSummary(), "2 testers · 12 attempts · 6 levels");
    }

    void attemptsOnAChangedBoardAreSetAsideUntilUndo()
    {
        importAllLogs();
        m_fixture->document().editProject("Change board",
                                          [](Project& project) { makeAmbiguous(project.levels[0]); });
        RUNEGRID_VERIFY_CONTAINS(getText("playtestNotice"), "3 attempts on boards that have since changed");
        QCOMPARE(getSummary(), "3 testers · 15 attempts · 5 levels");
        m_fixture->triggerAction("undo");
        QCOMPARE(getSummary(), "3 testers · 18 attempts · 6 levels");
    }

    void aPlottedLevelShowsItsHeatMapAndReplays()
    {
        importAllLogs();
        auto& plot = m_fixture->findObject<PlotWidget>("playtestTimes");
        QCOMPARE(plot.plot().series[2].points.size(), 6U);
        emit plot.itemClicked({2, 4});
        QCOMPARE(m_fixture->findObject<PlaytestTable>("playtestTable").selectedLevel()->level.number, 5);
        const Board& board = m_project.levels[4].entry->level.board;
        const PlayEvent& firstEvent = m_logs[0].attempts[4].events.front();
        const Cell cell = firstEvent.cell.value_or(Cell());
        const BoardScene& scene = m_fixture->findObject<BoardWidget>("playtestBoard").scene();
        QCOMPARE(scene.at(cell).tint.kind, Tint::Kind::Heat);
        QCOMPARE(scene.at(*board.clues.begin()).tint.kind, Tint::Kind::None);

        m_fixture->findObject<SegmentedControl>("playtestMode").segment(2)->click();
        auto& timeline = m_fixture->findObject<Timeline>("playtestTimeline");
        QCOMPARE(timeline.stepCount(), std::ssize(m_logs[0].attempts[4].events));
        timeline.setPosition(0);
        QCOMPARE(scene.at(cell).value, Grid::blank);
        timeline.stepBy(1);
        QCOMPARE(scene.at(cell).value, firstEvent.value);
    }

    void calibrateIsOneUndoStepAndChangesNoBoard()
    {
        importAllLogs();
        m_fixture->triggerAction("calibrate");
        RUNEGRID_VERIFY_CONTAINS(getText("calibrationResult"), "adopted");
        const Level& level = m_fixture->document().project().levels[7].entry->level;
        QCOMPARE(level.board, m_project.levels[7].entry->level.board);
        QCOMPARE_GT(level.effort, 2 * m_project.levels[7].entry->level.effort);
        m_fixture->triggerAction("undo");
        QCOMPARE(writeProject(m_fixture->document().project()), writeProject(m_project));
        QCOMPARE(getText("calibrationResult"), "");
    }

    void aLevelFarFromItsPredictionAppearsInProblems()
    {
        importAllLogs();
        m_fixture->showWorkspace(WorkspaceId::Campaign);
        const QAbstractItemModel& problems = *m_fixture->findObject<QAbstractItemView>("problemList").model();
        const auto countPlaytestProblems = [&] {
            m_fixture->waitForJobs();
            return problems
                .match(problems.index(0, 0), Qt::DisplayRole, "was predicted", -1, Qt::MatchContains)
                .size();
        };
        QCOMPARE(countPlaytestProblems(), 6);
        m_fixture->document().playtests().removeTester(m_logs[0].tester);
        QCOMPARE(countPlaytestProblems(), 0);
    }

    void theEditorKeepsItsAttemptsOnlyOnRequest()
    {
        const ProjectLevel& entry = *m_project.levels[4].entry;
        m_fixture->window.openProjectLevel(entry.id);
        m_fixture->triggerAction("playtest");
        m_fixture->waitForJobs();
        const auto applyHint = [&] {
            for (int press = 0; press < 2; ++press) {
                QTest::keyClick(&m_fixture->findObject<BoardWidget>("playBoard"), '?');
                m_fixture->waitForJobs();
            }
        };
        applyHint();
        QVERIFY(m_fixture->document().playtests().attempts()->empty());
        m_fixture->findObject<QCheckBox>("keepAttempts").click();
        const int blankCount =
            entry.level.board.order() * entry.level.board.order() - entry.level.board.clues.size();
        for (int count = 1; count < blankCount; ++count)
            applyHint();
        m_fixture->findObject<QCheckBox>("keepAttempts").click();

        QCOMPARE(getSummary(), "1 tester · 1 attempt · 1 level");
        const LevelPlaytests& playtests =
            *m_fixture->findObject<PlaytestTable>("playtestTable").selectedLevel();
        QCOMPARE(QList({playtests.level.number, playtests.completionCount, playtests.hintCount,
                        playtests.mistakeCount}),
                 QList({5, 1, blankCount, 0}));
    }

    void playInBrowserOpensTheCurrentLevelWithoutUnfairLevels()
    {
        m_fixture->document().editProject("Change board",
                                          [](Project& project) { makeAmbiguous(project.levels[0]); });
        const ProjectLevel& entry = *m_project.levels[2].entry;
        m_fixture->window.openProjectLevel(entry.id);
        m_fixture->triggerAction("playInBrowser");
        m_fixture->waitUntil([&] { return m_openedUrl.isValid(); });
        const QString page = QString::fromStdString(*readFile(m_openedUrl.toLocalFile()));
        QCOMPARE(page.count(QString::fromStdString("\"startLevel\": \"" + entry.id)), 1);
        QCOMPARE(page.count(QString::fromStdString(computeBoardHash(entry.level))), 1);
        QCOMPARE(page.count("\"boardHash\""), 7);
    }
};

RUNEGRID_TEST(PlaytestsWorkspaceTest)
#include "PlaytestsWorkspaceTest.moc"
