#include "model/formats/PackFormat.h"
#include "model/formats/ProjectFormat.h"
#include "model/project/LevelImport.h"
#include "model/project/ProjectEdits.h"
#include "model/puzzle/Symbols.h"
#include "tests/main/TestMain.h"
#include "tests/support/SampleProjects.h"

using namespace runegrid;
using namespace runegrid::test;

/// The keys, symbols and text that a game or a designer adds to levels.
class GameDataTest : public QObject {
    Q_OBJECT

    static constexpr const char* gamePack = R"({"format": "runegrid-pack", "version": 1, "levels": [
        {"number": 1, "title": "Harbour", "subtitle": "Mind the tide.", "group": "C4", "rules": "latin",
         "tier": "singles", "identity": 0, "symbols": ["Red", "Snow", "sun", "Blue"],
         "prize": {"coins": [1.50, 123456789012345678901234, -2, null], "é": true}, "added": "May",
         "proven": true, "lowerBound": 3,
         "solution": [[0, 1, 2, 3], [1, 2, 3, 0], [2, 3, 0, 1], [3, 0, 1, 2]],
         "clues": [[0, 1, 2, 3], [1, 2, 3, 0], [2, 3, 0, 1], [3, 0, 1, null]]}], "build": 7})";

    static QString exportPack(const Project& project)
    {
        const Project saved = *readProject(writeProject(project));
        return QString::fromStdString(writePack(saved.levels, saved.customKeys));
    }

    static void verifyCustomKeys(const QString& pack)
    {
        RUNEGRID_VERIFY_CONTAINS(
            pack, R"("prize": {"coins": [1.50, 123456789012345678901234, -2, null], "é": true})");
        RUNEGRID_VERIFY_CONTAINS(pack, R"("added": "May")");
        RUNEGRID_VERIFY_CONTAINS(pack, R"("build": 7)");
        QVERIFY(!pack.contains("proven"));
    }

private slots:
    void keysAndSymbolsSurviveImportSaveAndExport()
    {
        Project project = makeCampaignProject(2);
        QVERIFY(importLevels(project, *readProjectOrPack(gamePack)));
        QCOMPARE(*readProject(writeProject(project)), project);
        verifyCustomKeys(exportPack(project));
        RUNEGRID_VERIFY_CONTAINS(exportPack(project), R"("symbols": ["Red", "Snow", "sun", "Blue"])");
    }

    void keysSymbolsAndTextSurviveANewBoard()
    {
        Project project = *readProjectOrPack(gamePack);
        QVERIFY(putLevel(project, 1, makeCampaignProject(2).levels[1].entry->level, Origin::Chosen));
        verifyCustomKeys(exportPack(project));
        const Level& level = project.levels[0].entry->level;
        QCOMPARE(level.title, "Harbour");
        QCOMPARE(level.subtitle, "Mind the tide.");
        std::set<std::string_view> symbols;
        for (int element = 0; element < level.board.order(); ++element)
            symbols.insert(getSymbol(level, element));
        QCOMPARE(symbols, (std::set<std::string_view>{"Red", "Snow", "sun", "Blue"}));
    }

    void onlyGeneratedTextIsReplaced()
    {
        const Project campaign = makeCampaignProject(12);
        Level replacement = campaign.levels[0].entry->level;
        replacement.title = "New title";
        replacement.subtitle = "New subtitle";
        for (const auto& levels : {campaign.levels, *readPack(writePack(campaign.levels))}) {
            for (const NumberedLevel& level : levels) {
                ProjectLevel entry = *level.entry;
                QCOMPARE(replaceEntryLevel(entry, replacement, Origin::Chosen).level.title, "New title");
                entry.level.title += " again";
                const Level replaced = replaceEntryLevel(entry, replacement, Origin::Chosen).level;
                QCOMPARE(replaced.title, entry.level.title);
                QCOMPARE(replaced.subtitle, "New subtitle");
            }
        }
    }

    void importingAnExportChangesNothing()
    {
        Project project = *readProjectOrPack(gamePack);
        const Project before = project;
        QVERIFY(importLevels(project, *readProjectOrPack(exportPack(project).toStdString())));
        QCOMPARE(project, before);
    }
};

RUNEGRID_TEST(GameDataTest)
#include "GameDataTest.moc"
