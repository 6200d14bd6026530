#include "model/formats/ProjectFormat.h"
#include "model/project/ArtworkEdits.h"
#include "tests/main/TestMain.h"
#include "tests/support/CommandLine.h"
#include "tests/support/SampleProjects.h"
#include "tests/support/ShippingSamples.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace runegrid;
using namespace runegrid::test;

class ShippingCommandsTest : public QObject {
    Q_OBJECT

    Project m_project;
    std::optional<TemporaryDirectory> m_directory;

    CommandResult runCommand(const QString& line) const
    {
        return runRunegrid(line.split(u' '), {}, m_directory->path());
    }
    QJsonDocument runForJson(const QString& line) const
    {
        return QJsonDocument::fromJson(runCommand(line).standardOutput);
    }
    void saveProject() const { m_directory->writeEntry("game.runegrid", writeProject(m_project)); }
    QString getId(int number) const
    {
        return QString::fromStdString(findLevel(m_project, number)->entry->id);
    }

private slots:
    void init()
    {
        m_directory.emplace();
        m_project = makeCampaignProject(6);
        saveProject();
    }

    void diffComparesPacksProjectsAndTheShippedRelease()
    {
        RUNEGRID_VERIFY_CONTAINS(runCommand("diff game.runegrid").standardError,
                                 "nothing is marked as shipped");
        QCOMPARE(runCommand("export game.runegrid -o old.json --mark-shipped").exitCode, 0);
        QCOMPARE(runCommand("diff old.json game.runegrid").exitCode, 0);
        QCOMPARE(runCommand("regenerate game.runegrid --levels 3 --seed 9").exitCode, 0);
        const QJsonDocument diff = runForJson("diff old.json game.runegrid --json");
        QCOMPARE(diff.object().keys(),
                 QStringList({"added", "boardChanged", "moved", "removed", "textChanged"}));
        QCOMPARE(diff["boardChanged"].toArray(), QJsonArray{getId(3)});
        QCOMPARE(runForJson("diff game.runegrid --json"), diff);
        const CommandResult notes = runCommand("diff game.runegrid --markdown");
        QCOMPARE(notes.exitCode, 1);
        RUNEGRID_VERIFY_CONTAINS(notes.standardOutput, "# Changes since old.json");
        QCOMPARE(runCommand("diff old.json missing.json").exitCode, 2);
    }

    void exportThenImportLeavesTheBytesUnchanged_data()
    {
        QTest::addColumn<QString>("options");
        for (const char* options :
             {"--format pack", "--format overrides", "--format csv", "--format pack --language de",
              "--format pack --language en", "--format csv --language de"})
            QTest::newRow(options) << options;
    }

    void exportThenImportLeavesTheBytesUnchanged()
    {
        QFETCH(QString, options);
        editLevels(m_project, {getId(1).toStdString()}, [](ProjectLevel& entry) {
            entry.level.tutorial = {{"First", entry.level.board.identityLine()}, {"Second"}};
            recordExpectedRunes(entry.level.tutorial[0], entry.level.board);
        });
        QVERIFY(addRuneSet(m_project, makeShapeRunes()));
        setRuneChoice(m_project, {RuneScope::Project, {}, {"Wedge", "Leaf", "Bar"}});
        translateAllUnits(m_project, "de");
        addTestLanguage(m_project, "fr");
        QVERIFY(retitleLevel(m_project, getId(2).toStdString(), "=Outdated", ""));
        lockLevels(m_project, {getId(4).toStdString()}, true);
        saveProject();
        QCOMPARE(runCommand("export game.runegrid -o out " + options).exitCode, 0);
        const CommandResult imported = runCommand("import game.runegrid out");
        QCOMPARE(imported.standardError, "");
        QCOMPARE(imported.exitCode, 0);
        QCOMPARE(m_directory->readEntry("game.runegrid"), writeProject(m_project));
    }

    void aSpreadsheetAddsALanguage()
    {
        RUNEGRID_VERIFY_CONTAINS(runCommand("export game.runegrid --language de").standardError,
                                 "no language \"de\"");
        RUNEGRID_VERIFY_CONTAINS(runCommand("export game.runegrid --format csv --language de").standardOutput,
                                 ",title:de,subtitle:de,");
        m_directory->writeEntry("text.csv", "id;title:de\nunknown;x\n" + getId(2).toStdString() + ";Grüße\n");
        const CommandResult preview = runCommand("import game.runegrid text.csv --dry-run");
        QCOMPARE(QString(preview.standardOutput), "level 2, title:de: \"\" -> \"Grüße\"\n1 edit\n");
        RUNEGRID_VERIFY_CONTAINS(preview.standardError, "no level has the ID \"unknown\"");
        QCOMPARE(m_directory->readEntry("game.runegrid"), writeProject(m_project));
        QCOMPARE(runCommand("import game.runegrid text.csv").exitCode, 0);

        const QJsonValue level = runForJson("export game.runegrid")["levels"][1];
        QCOMPARE(level["title"].toString().toStdString(), m_project.levels[1].entry->level.title);
        QCOMPARE(level["translations"]["de"]["title"].toString(), "Grüße");
        const QJsonDocument german = runForJson("export game.runegrid --language de");
        QCOMPARE(german["language"].toString(), "de");
        QCOMPARE(german["levels"][1]["title"].toString(), "Grüße");
        QCOMPARE(german["levels"][1]["boardHash"], level["boardHash"]);
        RUNEGRID_VERIFY_CONTAINS(runCommand("export game.runegrid --language de").standardError,
                                 "translations into de: ");
        RUNEGRID_VERIFY_CONTAINS(runCommand("export game.runegrid --format svg --language de").standardOutput,
                                 "Grüße");
        QCOMPARE(runForJson(
                     "export game.runegrid --format xcstrings")["strings"]["level." + getId(2) + ".title"]
                                                               ["localizations"]["de"]["stringUnit"]["value"]
                                                                   .toString(),
                 "Grüße");
    }

    void aTranslatedPackNeverOverwritesTheSourceText()
    {
        Project translated = m_project;
        translateAllUnits(translated, "de");
        m_directory->writeEntry("translated.runegrid", writeProject(translated));
        for (const char* options : {" --language de", ""}) {
            saveProject();
            QCOMPARE(runCommand(QString("export translated.runegrid -o pack.json") + options).exitCode, 0);
            QCOMPARE(runCommand("import game.runegrid pack.json").exitCode, 0);
            QCOMPARE(runCommand("diff game.runegrid translated.runegrid").standardOutput, "no changes\n");
            QCOMPARE(runCommand("export game.runegrid").standardOutput,
                     runCommand("export translated.runegrid").standardOutput);
        }
    }

    void importReplacesOrAppendsLevels()
    {
        QCOMPARE(runCommand("generate --group C5 --count 2 -o other.json").exitCode, 0);
        QCOMPARE(runCommand("lock game.runegrid --levels 1").exitCode, 0);
        const CommandResult replaced = runCommand("import game.runegrid other.json");
        RUNEGRID_VERIFY_CONTAINS(replaced.standardError, "1 locked level differs");
        RUNEGRID_VERIFY_CONTAINS(replaced.standardOutput, "1 changed board");
        RUNEGRID_VERIFY_CONTAINS(runCommand("import game.runegrid other.json --append").standardOutput,
                                 "2 new levels");
        QCOMPARE(runCommand("check game.runegrid").exitCode, 0);
    }

    void importedRunesReachThePack()
    {
        QVERIFY(QDir(m_directory->path()).mkdir("shapes"));
        for (const RuneImage& rune : makeShapeRunes().runes)
            m_directory->writeEntry(QString("shapes/%1.svg").arg(rune.name.c_str()), *rune.bytes);
        const CommandResult added =
            runCommand("runes game.runegrid --add shapes --use shapes --colors #fff,#ffe0a0,#402000,#004080");
        QCOMPARE(added.standardError, "");
        QCOMPARE(runForJson("export game.runegrid")["levels"][0]["palette"].toArray(),
                 QJsonArray({"Bar", "Pillar", "Square", "Wedge"}));
        QCOMPARE(runCommand("regenerate game.runegrid --seed 5").exitCode, 0);
        QCOMPARE(runForJson("export game.runegrid")["levels"][0]["palette"].toArray(),
                 QJsonArray({"Bar", "Pillar", "Square", "Wedge"}));

        m_directory->writeEntry("shapes/Box.svg", makeSvg("<path d='M3 3H21V20H3Z'/>"));
        m_directory->writeEntry("shapes/Square.svg", makeSvg("<path d='M3 3H21V21H3Z'/>"));
        RUNEGRID_VERIFY_CONTAINS(runCommand("runes game.runegrid --add shapes").standardError,
                                 "Square and Box are hard to tell apart");
        m_directory->writeEntry("shapes/Bad.svg", makeSvg("<script/>"));
        RUNEGRID_VERIFY_CONTAINS(runCommand("runes game.runegrid --add shapes").standardError,
                                 "Bad.svg: it contains a script");
    }

    void presetsWriteEveryOutput()
    {
        RUNEGRID_VERIFY_CONTAINS(runCommand("export game.runegrid --presets").standardError,
                                 "no export presets");
        QVERIFY(QDir(m_directory->path()).mkdir("out"));
        std::map<QString, std::string> expected;
        for (const QString line :
             {"out/pack.json", "out/sheet.svg --solutions --columns 2 --tint pins", "out/Levels.xcstrings"}) {
            QCOMPARE(runCommand("export game.runegrid --save-preset -o " + line).exitCode, 0);
            expected[line.section(u' ', 0, 0)] = m_directory->readEntry(line.section(u' ', 0, 0));
        }
        QVERIFY(QDir(m_directory->filePath("out")).removeRecursively());
        QCOMPARE(
            runRunegrid({"export", m_directory->filePath("game.runegrid"), "--presets", "--mark-shipped"})
                .exitCode,
            0);
        for (const auto& [path, bytes] : expected)
            QCOMPARE(m_directory->readEntry(path), bytes);
        QCOMPARE(runCommand("diff game.runegrid").exitCode, 0);
    }

    void anInvalidPresetWritesNothing()
    {
        m_project.exportPresets = {{"pack.json", {}}, {"notes.txt", {{"format", "pack"}}}};
        saveProject();
        const CommandResult result = runCommand("export game.runegrid --presets");
        QCOMPARE(result.exitCode, 2);
        RUNEGRID_VERIFY_CONTAINS(result.standardError, "must end in .json");
        QCOMPARE(m_directory->listEntries(), QStringList{"game.runegrid"});
    }
};

RUNEGRID_TEST(ShippingCommandsTest)
#include "ShippingCommandsTest.moc"
