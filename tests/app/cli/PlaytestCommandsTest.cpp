#include "generator/validation/ProjectLoader.h"
#include "model/formats/PlaytestLogFormat.h"
#include "model/formats/ProjectFormat.h"
#include "tests/main/TestMain.h"
#include "tests/support/CommandLine.h"
#include "tests/support/SampleProjects.h"
#include "tests/support/SimulatedTesters.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace runegrid;
using namespace runegrid::test;

class PlaytestCommandsTest : public QObject {
    Q_OBJECT

    Project m_project;
    TemporaryDirectory m_projectDirectory;
    TemporaryDirectory m_logDirectory;
    QString m_projectPath;

private slots:
    void initTestCase()
    {
        m_project = makeCampaignProject(12);
        m_projectPath = m_projectDirectory.writeEntry("game.runegrid", writeProject(m_project));
        Random random(1);
        for (const PlaytestLog& log :
             simulateLogs(std::span(m_project.levels).first(10), PlayerProfile(330, 6600), 3, random))
            m_logDirectory.writeEntry(QString::fromStdString(log.tester + ".json"), writePlaytestLog(log));
    }

    void theReportSkipsBadFilesAndCountsRepeatsOnce()
    {
        const QString truncated = m_projectDirectory.writeEntry(
            "truncated.json", m_logDirectory.readEntry("simulated-1.json").substr(0, 500));
        const CommandResult result =
            runRunegrid({"playtest-report", m_projectPath, truncated, m_logDirectory.path(), m_projectPath,
                         m_logDirectory.filePath("simulated-1.json"), "--json"});
        QCOMPARE(result.exitCode, 0);
        RUNEGRID_VERIFY_CONTAINS(result.standardError, "skipped " + truncated);
        RUNEGRID_VERIFY_CONTAINS(result.standardError, "skipped " + m_projectPath);
        const QJsonArray levels = QJsonDocument::fromJson(result.standardOutput)["levels"].toArray();
        QCOMPARE(levels.size(), 12);
        QCOMPARE(levels[0]["id"].toString().toStdString(), m_project.levels[0].entry->id);
        QCOMPARE(levels[0]["attemptCount"].toInt(), 3);
        QCOMPARE(levels[0]["completionCount"].toInt(), 3);
        QCOMPARE(levels[0]["effort"].toInt(), m_project.levels[0].entry->level.effort);
        QCOMPARE_GT(levels[0]["medianSeconds"].toDouble(), levels[0]["effort"].toDouble());
        QCOMPARE(levels[11]["medianSeconds"], QJsonValue());

        RUNEGRID_VERIFY_CONTAINS(
            runRunegrid({"playtest-report", m_projectPath, m_logDirectory.path()}).standardOutput,
            "30 attempts on 10 levels");
        QCOMPARE(runRunegrid({"playtest-report", m_projectPath, truncated}).exitCode, 2);
        RUNEGRID_VERIFY_CONTAINS(runRunegrid({"playtest-report", m_projectPath}).standardError,
                                 "LOG is missing");
    }

    void theReportNeverReplacesALog()
    {
        const QString logPath = m_logDirectory.filePath("simulated-1.json");
        for (const QString& operand : {logPath, m_logDirectory.path()})
            RUNEGRID_VERIFY_CONTAINS(
                runRunegrid({"playtest-report", m_projectPath, operand, "-o", logPath}).standardError,
                "never replaces");
    }

    void calibrateSavesTheProfileAndChangesNoBoard()
    {
        const auto calibrate = [&](const QStringList& options) {
            return QJsonDocument::fromJson(
                       runRunegrid(QStringList{"calibrate", m_projectPath, m_logDirectory.path(), "--json"} +
                                   options)
                           .standardOutput)
                .object();
        };
        const QJsonObject preview = calibrate({"--dry-run", "--threads", "1"});
        QCOMPARE(m_projectDirectory.readEntry("game.runegrid"), writeProject(m_project));
        const QJsonObject result = calibrate({});
        QCOMPARE(result["adopted"].toBool(), true);
        QCOMPARE(result["errorAfter"], preview["errorAfter"]);
        QCOMPARE_LT(result["errorAfter"].toDouble(), result["errorBefore"].toDouble());

        const Project calibrated = *loadProject(m_projectDirectory.readEntry("game.runegrid"));
        for (std::size_t index = 0; index < m_project.levels.size(); ++index) {
            QCOMPARE(calibrated.levels[index].entry->level.board, m_project.levels[index].entry->level.board);
            QCOMPARE_GT(calibrated.levels[index].entry->level.effort,
                        2 * m_project.levels[index].entry->level.effort);
        }
        QCOMPARE(runRunegrid({"check", m_projectPath}).exitCode, 0);
        QCOMPARE(calibrate({})["adopted"].toBool(true), false);
    }

    void aPageOf200LevelsIsUnderOneMegabyte()
    {
        const QByteArray pack = runRunegrid({"generate", "--group", "D6", "--count", "200"}).standardOutput;
        const CommandResult page = runRunegrid({"export", "-", "--format", "html"}, pack);
        QCOMPARE(page.standardOutput.count("\"boardHash\""), 200);
        QCOMPARE_LT(page.standardOutput.size(), 1'000'000);
    }
};

RUNEGRID_TEST(PlaytestCommandsTest)
#include "PlaytestCommandsTest.moc"
