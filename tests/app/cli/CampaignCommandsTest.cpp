#include "model/io/Files.h"
#include "tests/main/TestMain.h"
#include "tests/support/CommandLine.h"
#include "tests/support/SampleProjects.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

using namespace runegrid;

class CampaignCommandsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_directory;

    QString projectPath() const { return m_directory.filePath("p.runegrid"); }
    QString targetsPath() const { return m_directory.filePath("targets.csv"); }

    QJsonObject exportPack(const QStringList& arguments = {}) const
    {
        return QJsonDocument::fromJson(test::runRunegrid(QStringList{"export", projectPath()} + arguments)
                                           .standardOutput.toStdString()
                                           .c_str())
            .object();
    }

private slots:
    void initTestCase()
    {
        QCOMPARE(test::runRunegrid({"new", projectPath(), "--levels", "1-20"}).exitCode, 0);
    }

    void aChapterIsExportedAlone()
    {
        const QJsonObject pack = exportPack({"--chapter", "ECHOES"});
        QCOMPARE(pack["chapters"].toArray(), QJsonArray({QJsonObject{{"id", "echoes"}, {"name", "Echoes"}}}));
        const QJsonArray levels = pack["levels"].toArray();
        QCOMPARE(levels.size(), 12);
        QCOMPARE(levels.first()["role"].toString(), "lesson");
        QCOMPARE(levels.last()["role"].toString(), "finale");
        RUNEGRID_VERIFY_CONTAINS(
            test::runRunegrid({"export", projectPath(), "--chapter", "Nine"}).standardError,
            "\"First Light\"");
    }

    void invalidTargetsAndPoolsChangeNothing()
    {
        const std::string before = *readFile(projectPath());
        QVERIFY(saveFile(targetsPath(), "number,seconds\n3,40\n21,40\n"));
        const auto unknownLevel =
            test::runRunegrid({"regenerate", projectPath(), "--targets", targetsPath()});
        QCOMPARE(unknownLevel.exitCode, 2);
        RUNEGRID_VERIFY_CONTAINS(unknownLevel.standardError, "level 21");
        QCOMPARE(test::runRunegrid({"regenerate", projectPath(), "--group-pool", "C6,C99"}).exitCode, 2);
        QCOMPARE(*readFile(projectPath()), before);
    }

    void targetsAndAPoolAreSavedForTheirRange()
    {
        QVERIFY(saveFile(targetsPath(), "number,seconds\n9,110\n10,60\n11,110\n12,5\n"));
        const QJsonArray before = exportPack()["levels"].toArray();
        QCOMPARE(test::runRunegrid({"regenerate", projectPath(), "--levels", "10-12", "--targets",
                                    targetsPath(), "--group-pool", "c6, Q8"})
                     .exitCode,
                 0);
        const QJsonArray after = exportPack()["levels"].toArray();
        QCOMPARE(after[8], before[8]);
        QCOMPARE(after[9]["group"], "C6");
        QCOMPARE(after[9]["targetEffort"], 60);
        QCOMPARE(after[9]["targetClamped"], false);
        QCOMPARE(after[10]["group"], "Q8");
        QCOMPARE_LE(std::abs(after[10]["effort"].toInt() - 110), 11);
        QCOMPARE(after[11]["targetClamped"], true);
        QCOMPARE_GT(after[11]["targetEffort"].toInt(), 30);
        RUNEGRID_VERIFY_CONTAINS(test::runRunegrid({"regenerate", projectPath()}).standardOutput,
                                 "0 levels changed");
    }
};

RUNEGRID_TEST(CampaignCommandsTest)
#include "CampaignCommandsTest.moc"
