#include "model/formats/PackFormat.h"
#include "model/formats/ProjectFormat.h"
#include "model/project/ProjectEdits.h"
#include "model/project/RequirementParts.h"
#include "tests/main/TestMain.h"
#include "tests/support/CommandLine.h"
#include "tests/support/Paths.h"
#include "tests/support/SampleProjects.h"

#include <QProcess>

using namespace runegrid;
using namespace runegrid::test;

/// No command drops data that it was not asked to change.
class LostWorkTest : public QObject {
    Q_OBJECT

    std::optional<TemporaryDirectory> m_directory;

    CommandResult runCommand(const QString& line) const
    {
        return runRunegrid(line.split(u' '), {}, m_directory->path());
    }

    Project loadProject() const { return *readProject(m_directory->readEntry("p.runegrid")); }

private slots:
    void init()
    {
        m_directory.emplace();
        m_directory->writeEntry("p.runegrid", writeProject(makeCampaignProject(6)));
    }

    void concurrentCommandsKeepEveryChange()
    {
        QVERIFY(QFile::link("p.runegrid", m_directory->filePath("link")));
        std::array<QProcess, 6> processes;
        for (int number = 1; QProcess & process : processes) {
            process.setWorkingDirectory(m_directory->path());
            process.start(getCommandLinePath(), {"lock", number % 2 == 0 ? "link" : "p.runegrid", "--levels",
                                                 QString::number(number)});
            ++number;
        }
        for (QProcess& process : processes) {
            QVERIFY(process.waitForFinished(120'000));
            QCOMPARE(process.exitCode(), 0);
        }
        QCOMPARE(getLockedLevels(loadProject().levels).size(), processes.size());
    }

    void anOutputReplacesNoInputAndNoProject_data()
    {
        QTest::addColumn<QString>("line");
        for (const char* line : {"generate --levels 1-6 --overrides pack.json -o pack.json",
                                 "generate --group C4 --template template.json -o ./template.json",
                                 "explore --group C4 --template template.json -o template.json",
                                 "design --group C4 --template template.json -o template.json",
                                 "generate --levels 1 -o project.json", "generate --levels 1 -o link.json",
                                 "export pack.json -o project.json", "repair pack.json -o link.json"})
            QTest::newRow(line) << line;
    }

    void anOutputReplacesNoInputAndNoProject()
    {
        QFETCH(QString, line);
        m_directory->writeEntry("pack.json", writePack(loadProject().levels));
        m_directory->writeEntry("template.json", readFixture("format1-template.json"));
        m_directory->writeEntry("project.json", readFixture("format1.runegrid"));
        QVERIFY(QFile::link("p.runegrid", m_directory->filePath("link.json")));
        const QString outputName = line.section(u' ', -1);
        const std::string before = m_directory->readEntry(outputName);
        const CommandResult result = runCommand(line);
        QCOMPARE(result.exitCode, 2);
        RUNEGRID_VERIFY_CONTAINS(result.standardError, "never replaces");
        QCOMPARE(m_directory->readEntry(outputName), before);
    }

    void aGamesKeysAndSymbolsSurviveEveryCommand()
    {
        Project project = loadProject();
        project.customKeys = {{"build", "7"}};
        editLevels(project, getIdsInRange(project, 1, 1), [](ProjectLevel& entry) {
            entry.level.customRuneNames = {"Amber", "Coral", "Jade", "Onyx"};
            entry.level.customKeys = {{"prize", "[1.50, null]"}};
        });
        m_directory->writeEntry("p.runegrid", writeProject(project));
        m_directory->writeEntry("pack.json", writePack(project.levels, project.customKeys));
        QCOMPARE(runCommand("repair pack.json --levels 1 --clues 12 -o pack.json").exitCode, 0);
        QCOMPARE(runCommand("regenerate p.runegrid --seed 2").exitCode, 0);
        for (const char* line : {"repair pack.json", "export pack.json",
                                 "generate --levels 1-3 --overrides pack.json", "export p.runegrid"}) {
            const CommandResult result = runCommand(line);
            QCOMPARE(result.exitCode, 0);
            for (const char* expected :
                 {R"("build": 7)", R"("prize": [1.50, null])", "Amber", "Coral", "Jade", "Onyx"})
                RUNEGRID_VERIFY_CONTAINS(result.standardOutput, expected);
        }
    }

    void regeneratingKeepsTypedTextAndListsReplacedText()
    {
        const std::string bytes = m_directory->readEntry("p.runegrid");
        m_directory->writeEntry("p.runegrid", replaceFirst(bytes, "\"Cycles I\"", "\"Harbour\""));
        QCOMPARE(runCommand("regenerate p.runegrid --seed 2").exitCode, 0);
        QCOMPARE(loadProject().levels[0].entry->level.title, "Harbour");

        Project project = loadProject();
        project.campaign.chapters[0].schedule.front().groups = {"V4"};
        m_directory->writeEntry("p.runegrid", writeProject(project));
        const QString report = runCommand("regenerate p.runegrid --dry-run").standardOutput;
        RUNEGRID_VERIFY_CONTAINS(report, "title \"Cycles II\" -> ");
        QVERIFY(!report.contains("Harbour"));
    }

    void aSecondDesignAddsToTheRange()
    {
        const auto designRange = [&](const QString& arguments) {
            runCommand("design p.runegrid --levels 1-2 " + arguments);
            return toDisplayString(getEffectiveRequirements(loadProject(), 1));
        };
        QCOMPARE(designRange("--clues 10..12 --pin r1c2"), "10 to 12 clues and pinning r1c2");
        QCOMPARE(designRange("--ban r4c4"), "10 to 12 clues, pinning r1c2 and banning r4c4");
        QCOMPARE(designRange("--clues ..9 --ban r1c2").find("at most 9 clues and banning r1c2"), 0U);
        QCOMPARE(designRange("--replace --clues 8"), "exactly 8 clues");
    }

    void aDuplicateIdIsListedAndStopsAnExport()
    {
        const Project project = loadProject();
        m_directory->writeEntry("p.runegrid", replaceFirst(writeProject(project), project.levels[4].entry->id,
                                                           project.levels[1].entry->id));
        QCOMPARE(runCommand("lock p.runegrid --levels 2").exitCode, 0);
        QCOMPARE(getLockedLevels(loadProject().levels).size(), 1U);
        for (const char* line : {"check p.runegrid", "export p.runegrid"}) {
            const CommandResult result = runCommand(line);
            QCOMPARE(result.exitCode, 1);
            RUNEGRID_VERIFY_CONTAINS(result.standardError, "level 5");
            RUNEGRID_VERIFY_CONTAINS(result.standardError, "an earlier level has its ID");
        }
    }

    void anAssistedLevelNeedsItsIdentityFirst()
    {
        m_directory->writeEntry("pack.json", R"({"format": "runegrid-pack", "version": 1, "levels": [
            {"number": 1, "title": "One", "group": "C3", "rules": "assisted", "tier": "singles", "identity": 1,
             "symbols": ["Sun", "Peak", "Moon"], "solution": [[2, 0, 1], [0, 1, 2], [1, 2, 0]],
             "clues": [[2, 0, 1], [0, 1, 2], [1, 2, null]]}]})");
        for (const char* line : {"check pack.json", "export pack.json"}) {
            const CommandResult result = runCommand(line);
            QCOMPARE(result.exitCode, 1);
            RUNEGRID_VERIFY_CONTAINS(result.standardError,
                                     "assisted rules need the identity in the first row");
        }
    }

    void aPackMayHaveMoreLevelsThanAProject()
    {
        std::string pack = R"({"format": "runegrid-pack", "version": 1, "levels": [)";
        for (int number = 1; number <= maxProjectLevels + 1; ++number) {
            pack +=
                translate(R"({"number": %1, "title": "T", "group": "C3", "rules": "latin", "tier": "singles",
                "identity": 0, "symbols": ["Sun", "Peak", "Moon"], "solution": [[0,1,2], [1,2,0], [2,0,1]],
                "clues": [[0,1,2], [1,2,0], [2,0,null]]},)",
                          number);
        }
        pack.back() = ']';
        const auto levels = readPack(pack + '}');
        QCOMPARE(getErrorText(levels), "");
        QCOMPARE(std::ssize(*levels), maxProjectLevels + 1);
    }
};

RUNEGRID_TEST(LostWorkTest)
#include "LostWorkTest.moc"
