#include "model/base/Duration.h"
#include "model/formats/PackFormat.h"
#include "model/formats/ProjectFormat.h"
#include "tests/main/TestMain.h"
#include "tests/support/CommandLine.h"
#include "tests/support/Paths.h"
#include "tests/support/SampleProjects.h"

#include <QJsonDocument>
#include <QJsonValue>
#include <QProcess>
#include <QStandardPaths>

#include <filesystem>
#include <thread>

#ifndef _WIN32
#include <sys/stat.h>
#endif

using namespace runegrid;
using namespace runegrid::test;

class ProjectCommandsTest : public QObject {
    Q_OBJECT

    const QString m_projectFileName = "mon jeu é 関卡.runegrid";
    std::optional<TemporaryDirectory> m_directory;

    /// Replaces PROJECT in `line` with the project's file name.
    CommandResult runCommand(const QString& line, const std::string& input = {}) const
    {
        return runRunegrid(line.split(u' ').replaceInStrings("PROJECT", m_projectFileName),
                           QByteArray::fromStdString(input), m_directory->path());
    }

    std::string readProjectBytes() const { return m_directory->readEntry(m_projectFileName); }
    Project loadProject() const { return *readProject(readProjectBytes()); }

private slots:
    void init()
    {
        m_directory.emplace();
        QCOMPARE(runCommand("new PROJECT --levels 1-30 --seed 18446744073709551615").exitCode, 0);
    }

    void aNewProjectExportsWhatGenerateGives()
    {
        QCOMPARE(loadProject().campaign.seed, 18446744073709551615U);
        QCOMPARE(runCommand("export PROJECT --format pack").standardOutput,
                 runCommand("generate --levels 1-30 --seed 18446744073709551615").standardOutput);
    }

    void lockedLevelsSurviveRegenerating()
    {
        const std::string originalBytes = readProjectBytes();
        QCOMPARE(runCommand("regenerate PROJECT").exitCode, 0);
        QCOMPARE(runCommand("lock PROJECT --levels 1-5,9").exitCode, 0);
        QCOMPARE(runCommand("unlock PROJECT --levels 1-30").exitCode, 0);
        QCOMPARE(readProjectBytes(), originalBytes);

        QCOMPARE(runCommand("lock PROJECT --levels 1-5").exitCode, 0);
        const Project before = loadProject();
        const CommandResult dryRun = runCommand("regenerate PROJECT --seed 0 --dry-run");
        RUNEGRID_VERIFY_CONTAINS(dryRun.standardOutput, "level 30: ");
        RUNEGRID_VERIFY_CONTAINS(dryRun.standardOutput, "25 levels would change; left alone: 5 locked");
        QCOMPARE(loadProject(), before);

        QCOMPARE(runCommand("regenerate PROJECT --seed 0").exitCode, 0);
        const Project after = loadProject();
        QCOMPARE(after.campaign.seed, 0U);
        QCOMPARE(getLockedLevels(after.levels), getLockedLevels(before.levels));
        QCOMPARE_NE(after.levels[29].entry->level.board, before.levels[29].entry->level.board);
        QCOMPARE(after.levels[29].entry->id, before.levels[29].entry->id);
    }

    void generateAcceptsExportedOverrides()
    {
        QCOMPARE(runCommand("lock PROJECT --levels 2").exitCode, 0);
        QCOMPARE(runCommand("export PROJECT --format overrides -o overrides.json").exitCode, 0);
        QCOMPARE(runCommand("check overrides.json").exitCode, 0);
        const auto levels = *readPack(
            runCommand("generate --levels 1-3 --overrides overrides.json").standardOutput.toStdString());
        QCOMPARE(levels.at(1).entry->level.board, loadProject().levels[1].entry->level.board);
    }

    void anExportPassesTheIndependentChecker()
    {
        const QString checker = getReferencePath("check-pack");
        if (checker.isEmpty() || QStandardPaths::findExecutable("cadical").isEmpty())
            QSKIP("the reference checker is not there");
        QCOMPARE(runCommand("export PROJECT -o pack.json").exitCode, 0);
        QCOMPARE(QProcess::execute(checker, {"--distinct", m_directory->filePath("pack.json")}), 0);
    }

    void anUnfairLevelGivesStatus1AndAdviceDoesNot()
    {
        Project edited = loadProject();
        edited.levels[7].entry = edited.levels[7].entry.withEdit(
            [&](ProjectLevel& entry) { entry.level = edited.levels[6].entry->level; });
        const CommandResult advised = runCommand("check -", writeProject(edited));
        QCOMPARE(advised.exitCode, 0);
        RUNEGRID_VERIFY_CONTAINS(advised.standardOutput, "advice: level 8: ");

        makeAmbiguous(edited.levels[11]);
        m_directory->writeEntry(m_projectFileName, writeProject(edited));
        m_directory->writeEntry("pack.json", "earlier");
        for (const char* line : {"check PROJECT", "export PROJECT -o pack.json"}) {
            const CommandResult result = runCommand(line);
            QCOMPARE(result.exitCode, 1);
            RUNEGRID_VERIFY_CONTAINS(result.standardError, "level 12 ");
        }
        QCOMPARE(m_directory->readEntry("pack.json"), "earlier");
    }

    void checkRecomputesEffort()
    {
        QCOMPARE(runCommand("check PROJECT").standardOutput, "30 levels checked, all fair\n");
        Project edited = loadProject();
        const int effort = edited.levels[2].entry->level.effort;
        edited.levels[2].entry =
            edited.levels[2].entry.withEdit([](ProjectLevel& entry) { entry.level.effort = 900; });
        const CommandResult result = runCommand("check -", writeProject(edited));
        QCOMPARE(result.exitCode, 0);
        QCOMPARE(
            result.standardOutput.toStdString(),
            translate(
                "advice: level 3: its effort is %1, though it states 15 min\n30 levels checked, all fair\n",
                formatDuration(effort)));
    }

    void checkFindsAnIdThatTwoLevelsOfAPackShare()
    {
        const Project original = loadProject();
        const std::string pack = replaceFirst(writePack(original.levels), original.levels[4].entry->id,
                                              original.levels[1].entry->id);
        const CommandResult result = runCommand("check -", pack);
        QCOMPARE(result.exitCode, 1);
        RUNEGRID_VERIFY_CONTAINS(result.standardError, "levels[4].id: an earlier level has this ID too");
        QCOMPARE(readPack(pack)->size(), 30U);
    }

    void repairMayReplaceTheProjectThatItReads()
    {
        Project edited = loadProject();
        makeAmbiguous(edited.levels[11]);
        m_directory->writeEntry(m_projectFileName, writeProject(edited));
        QCOMPARE(runCommand("repair PROJECT -o PROJECT").exitCode, 0);
        QCOMPARE(runCommand("check PROJECT").exitCode, 0);
    }

    void checkListsEveryDamagedLevel()
    {
        std::string pack = replaceFirst(readFixture("format1-pack.json"), "[0, 1, 2, 3]", "[0, 1, 3, 2]");
        pack = replaceFirst(pack, "\"tier\": \"patterns\"", "\"tier\": \"singles\"");
        const CommandResult result = runCommand("check - --json", pack);
        QCOMPARE(result.exitCode, 1);
        const QJsonDocument report = QJsonDocument::fromJson(result.standardOutput);
        QCOMPARE(report["levels"].toInt(), 6);
        QCOMPARE(report["faults"][0]["kind"].toString(), "malformed");
        QCOMPARE(report["faults"][1]["number"].toInt(), 11);
        QCOMPARE(report["faults"][1]["kind"].toString(), "wrong-tier");
    }

    void aNewerFileIsRefusedUntouched()
    {
        const std::string newer = replaceFirst(readProjectBytes(), "\"version\": 2", "\"version\": 3");
        m_directory->writeEntry(m_projectFileName, newer);
        for (const char* line :
             {"lock PROJECT --levels 1", "regenerate PROJECT --seed 2", "export PROJECT", "check PROJECT"}) {
            const CommandResult result = runCommand(line);
            QCOMPARE(result.exitCode, 2);
            RUNEGRID_VERIFY_CONTAINS(result.standardError,
                                     m_projectFileName +
                                         ": line 3, version: format version 3 is from a newer");
        }
        QCOMPARE(readProjectBytes(), newer);
    }

#ifndef _WIN32
    void aProjectThatChangesDuringACommandIsNotOverwritten()
    {
        // The command reads from a FIFO that is closed only after another file has been renamed over it.
        const QString path = m_directory->filePath("piped");
        QCOMPARE(mkfifo(QFile::encodeName(path), S_IRUSR | S_IWUSR), 0);
        const std::jthread concurrentWriter([&] {
            QFile pipe(path);
            QVERIFY(pipe.open(QFile::WriteOnly));
            pipe.write(QByteArray::fromStdString(readProjectBytes()));
            std::filesystem::rename(m_directory->writeEntry("theirs", "their work").toStdString(),
                                    path.toStdString());
        });
        const CommandResult result = runCommand("lock piped --levels 1");
        QCOMPARE(result.exitCode, 2);
        RUNEGRID_VERIFY_CONTAINS(result.standardError, "changed on disk");
        QCOMPARE(m_directory->readEntry("piped"), "their work");
    }
#endif

    void aFileOfAnotherKindIsRefusedAsSuch()
    {
        const CommandResult result = runCommand("check -", readFixture("format1-template.json"));
        QCOMPARE(result.exitCode, 2);
        RUNEGRID_VERIFY_CONTAINS(result.standardError, "standard input: its format is neither");
    }

    void badUsageChangesNothing_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("message");
        const auto addRow = [](const char* line, const char* message) {
            QTest::newRow(line) << line << message;
        };
        addRow("new PROJECT --levels 1-5", "exists already");
        addRow("new other.runegrid --levels 1-20001", "at most 20000 levels");
        addRow("new other.runegrid --seed 18446744073709551616", "--seed");
        addRow("lock PROJECT", "--levels");
        addRow("lock PROJECT --levels 29-31", "no level 31");
        addRow("lock absent.runegrid --levels 1", "cannot read absent.runegrid");
        addRow("export PROJECT -o PROJECT", "never replaces");
        addRow("export PROJECT -o other.runegrid", "never replaces");
        addRow("check PROJECT -o PROJECT", "never replaces the file that it reads");
        addRow("teaching PROJECT -o ./PROJECT", "never replaces the file that it reads");
        addRow("generate --levels 1-3 -o PROJECT", "never replaces a project");
        addRow("progression --techniques last-cell --project -o PROJECT", "never replaces a project");
        addRow("export PROJECT -o sheet.jpg", "choose one with --format");
        addRow("export PROJECT --format docx", "unknown format");
        addRow("export PROJECT --format csv --tint pins", "--tint does not apply");
        addRow("export PROJECT -o absent/pack.json", "cannot write");
    }

    void badUsageChangesNothing()
    {
        QFETCH(QString, line);
        QFETCH(QString, message);
        const std::string before = readProjectBytes();
        const CommandResult result = runCommand(line);
        QCOMPARE(result.exitCode, 2);
        RUNEGRID_VERIFY_CONTAINS(result.standardError, message);
        QCOMPARE(readProjectBytes(), before);
        QCOMPARE(m_directory->listEntries().size(), 1);
    }

    void aGermanLocaleWritesTheSameFiles()
    {
        const auto generateOutputs = [&] {
            QByteArrayList all{
                runCommand("regenerate - --seed 9007199254740993", readProjectBytes()).standardOutput};
            for (const QString format : {"pack", "csv", "svg", "png"})
                all << runCommand("export PROJECT --levels 1-4 --format " + format).standardOutput;
            return all;
        };
        const QByteArrayList defaultLocaleOutputs = generateOutputs();
        QVERIFY(!defaultLocaleOutputs.contains(QByteArray()));
        const QByteArray locale = qgetenv("LC_ALL");
        qputenv("LC_ALL", "de_DE.UTF-8");
        const QByteArrayList germanOutputs = generateOutputs();
        qputenv("LC_ALL", locale);
        QCOMPARE(germanOutputs, defaultLocaleOutputs);
    }
};

RUNEGRID_TEST(ProjectCommandsTest)
#include "ProjectCommandsTest.moc"
