#include "model/formats/PackFormat.h"
#include "generator/pipeline/LevelGenerator.h"
#include "model/formats/Defaults.h"
#include "tests/main/TestMain.h"
#include "tests/support/SampleProjects.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace runegrid;
using namespace runegrid::test;

class PackFormatTest : public QObject {
    Q_OBJECT

    static QJsonArray parseLevelsJson(const std::string& pack)
    {
        return QJsonDocument::fromJson(QByteArray::fromStdString(pack))["levels"].toArray();
    }

    /// A pack with only the required fields, plus keys specific to a game.
    static constexpr const char* minimalPack =
        R"({"format": "runegrid-pack", "version": 1, "studio": "ours", "levels": [
        {"number": 9, "title": "Nine", "group": "c3", "rules": "latin", "tier": "singles", "identity": 0,
         "symbols": ["fire", "Sun", "water"], "music": "calm",
         "solution": [[0, 1, 2], [1, 2, 0], [2, 0, 1]],
         "clues": [[0, null, null], [null, 2, null], [null, null, null]]}]})";

private slots:
    void aPackIsReadBackAndWrittenTheSame()
    {
        const Project project = makeFullFeaturedProject();
        const std::string pack = writePack(project.levels);
        const std::vector<NumberedLevel> read = *readPack(pack);
        QCOMPARE(writePack(read), pack);
        for (std::size_t index = 0; index < read.size(); ++index) {
            QCOMPARE(read[index].entry->level.board, project.levels[index].entry->level.board);
            QCOMPARE(read[index].entry->origin, Origin::Handmade);
        }
        QVERIFY2(pack.find("Private") == std::string::npos, std::string(pack).c_str());
    }

    void seedsAreStrings()
    {
        const QJsonArray levels = parseLevelsJson(writePack(makeFullFeaturedProject().levels));
        QCOMPARE(levels[3]["seed"].toString(), "0");
        QCOMPARE(levels[4]["seed"].toString(), "9007199254740993");
        QCOMPARE(levels[5]["seed"].toString(), "18446744073709551615");
    }

    void theFormat1FixtureOpens()
    {
        const std::vector<NumberedLevel> levels = *readPack(readFixture("format1-pack.json"));
        QCOMPARE(levels.size(), 6U);
        QCOMPARE(getLockedLevels(levels).size(), 1U);
        QVERIFY(levels[1].entry->level.isFallback());
        QCOMPARE(levels[3].entry->level.board.clues.size(), 20);
        QCOMPARE(levels[3].entry->level.recipe.bans, (CellSet{{0, 5}}));
        QCOMPARE(levels[5].entry->level.recipe.seed, 18446744073709551615U);
    }

    void chunkingDoesNotChangeTheOutput()
    {
        const Project project = makeCampaignProject(5);
        const std::span levels(project.levels);
        PackStream stream;
        std::string bytes;
        for (const auto run : {levels.first(0), levels.first(2), levels.first(0), levels.subspan(2)})
            bytes += stream.formatChunk(formatPackChunk(run));
        QCOMPARE(bytes + stream.finish(), writePack(levels));
        QVERIFY(readPack(PackStream().finish())->empty());
    }

    void replayingATraceGivesTheClues()
    {
        Trace trace;
        GenerateOptions options;
        options.trace = &trace;
        const Level level = *generateLevel({}, getDefaultLibrary(), options).level;
        const auto writeProvenField = [](JsonWriter& json) { json.field("proven", true); };
        const QJsonValue written =
            parseLevelsJson(writePack(level, {1, {}, false, &trace, writeProvenField}))[0];
        QVERIFY(written["proven"].toBool());
        CellSet clues;
        for (const QJsonValue event : written["trace"].toArray().last()["events"].toArray()) {
            if (event["cell"].isArray())
                clues.set({event["cell"][0].toInt(), event["cell"][1].toInt()}, event["event"] != "pruned");
        }
        QCOMPARE(clues, level.board.clues);
    }

    void aGamesOwnKeysAndSymbolsAreTolerated()
    {
        const Result<std::vector<NumberedLevel>> levels = readPack(minimalPack);
        QCOMPARE(getErrorText(levels), "");
        const ProjectLevel& entry = *levels->front().entry;
        QCOMPARE(entry.level.board.runes, (std::array<std::uint8_t, maxOrder>{1, 0, 2}));
        QVERIFY(entry.id.starts_with("9-"));
    }

    void levelsAreSortedAndKeepDistinctIds()
    {
        const std::string copied = replaceFirst(readFixture("format1-pack.json"), "chosen11", "chosen10");
        const std::vector<NumberedLevel> levels =
            *readPack(replaceFirst(copied, "\"number\": 1,", "\"number\": 99,"));
        QCOMPARE(levels[4].number, 99);
        QCOMPARE(levels[2].entry->id, "chosen10");
        QCOMPARE(levels[3].entry->id, "chosen10-11");
        RUNEGRID_VERIFY_CONTAINS(
            getErrorText(readPack(replaceFirst(copied, "\"number\": 1,", "\"number\": 2,"))),
            "levels[1].number: an earlier level is number 2 too");
    }

    void anInconsistentLevelIsRejectedOrListedAsDamaged_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("message");
        QTest::newRow("clue") << "[null, 2, null]"
                              << "[null, 1, null]"
                              << "contradict the solution at r2c2";
        QTest::newRow("not Latin") << "[1, 2, 0]"
                                   << "[1, 2, 2]"
                                   << "each value once";
        QTest::newRow("no group") << "[1, 2, 0], [2, 0, 1]"
                                  << "[2, 0, 1], [1, 2, 0]"
                                  << "(ab)c differs";
        QTest::newRow("identity") << "\"identity\": 0"
                                  << "\"identity\": 1"
                                  << "the solution's identity is 0";
        QTest::newRow("index") << "\"music\": \"calm\""
                               << "\"smallGroup\": [3, 2]"
                               << "C3 is [3, 1]";
    }

    void anInconsistentLevelIsRejectedOrListedAsDamaged()
    {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, message);
        const std::string pack = replaceFirst(minimalPack, from.toStdString(), to.toStdString());
        RUNEGRID_VERIFY_CONTAINS(getErrorText(readPack(pack)), message);
        std::vector<CorruptLevel> damaged;
        QVERIFY(inspectPack(pack, &damaged)->empty());
        QCOMPARE(damaged.at(0).number, 9);
        QCOMPARE(QString::fromStdString(damaged[0].reason), getErrorText(readPack(pack)));
    }

    void aMalformedBoardIsRejected()
    {
        const auto getErrorAfterReplacing = [](const char* from, const char* to) {
            return getErrorText(readPack(replaceFirst(minimalPack, from, to)));
        };
        RUNEGRID_VERIFY_CONTAINS(getErrorAfterReplacing("[1, 2, 0]", "[1, 2]"),
                                 "levels[0].solution[1]: expected 3 items, not 2");
        RUNEGRID_VERIFY_CONTAINS(getErrorAfterReplacing("[1, 2, 0]", "[1, null, 0]"),
                                 "solution[1][1]: expected a whole number");
        RUNEGRID_VERIFY_CONTAINS(getErrorAfterReplacing(", [2, 0, 1]", ""),
                                 "a board has 3 to 32 rows, not 2");
        RUNEGRID_VERIFY_CONTAINS(getErrorAfterReplacing("\"music\": \"calm\"", "\"pins\": [[0, 3]]"),
                                 "pins[0][1]: expected");
    }
};

RUNEGRID_TEST(PackFormatTest)
#include "PackFormatTest.moc"
