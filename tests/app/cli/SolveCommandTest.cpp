#include "tests/main/TestMain.h"
#include "tests/support/CommandLine.h"
#include "tests/support/ReferenceData.h"

#include "model/puzzle/Random.h"
#include "model/puzzle/Terms.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace runegrid;

class SolveCommandTest : public QObject {
    Q_OBJECT

    static Tier parseTier(const QJsonValue& tierName)
    {
        return *parseEnum<Tier>(tierName.toString().toStdString());
    }

private slots:
    void solvesEveryPuzzleOfTheGroupPuzzleWithinItsTier()
    {
        const QList<QJsonObject> puzzles = test::loadReferenceLines("data/group-puzzles.jsonl");
        if (puzzles.isEmpty())
            QSKIP("no reference data");
        QByteArray ids;
        for (const QJsonObject& puzzle : puzzles)
            ids += puzzle["id"].toString().toUtf8() + '\n';
        const test::CommandResult result = test::runRunegrid({"solve", "-", "--json"}, ids);
        QCOMPARE(result.standardError, "");
        QCOMPARE(result.exitCode, 0);
        const QList<QJsonObject> answers = test::parseJsonLines(result.standardOutput);
        QCOMPARE(answers.size(), puzzles.size());
        for (int index = 0; index < puzzles.size(); ++index) {
            QCOMPARE(answers[index]["solutions"], 1);
            QCOMPARE(answers[index]["solution"], puzzles[index]["solution"]);
            QCOMPARE(answers[index]["smallGroup"], puzzles[index]["smallGroup"]);
            const Tier actualTier = parseTier(answers[index]["tier"]);
            const Tier peerTier = parseTier(puzzles[index]["peerTier"]);
            QVERIFY2(actualTier <= peerTier && (actualTier == Tier::Singles) == (peerTier == Tier::Singles),
                     qPrintable(puzzles[index]["id"].toString()));
        }
    }

    void decidesABoardThatBacktrackingCannot()
    {
        constexpr int order = 31;
        Random random(1);
        QByteArray grid;
        for (int row = 0; row < order; ++row) {
            for (int column = 0; column < order; ++column)
                grid.append(random.nextBelow(100) < 60 ? QByteArray::number((row + column) % order + 1)
                                                       : QByteArray("."))
                    .append(' ');
            grid += '\n';
        }
        const test::CommandResult result =
            test::runRunegrid({"solve", "-", "--json", "--time-limit", "200"}, grid);
        QCOMPARE(test::parseJsonLines(result.standardOutput).value(0)["solutions"], 2);
    }

    void printsALinePerBoardAndExitsWith1IfAnyIsUnfair()
    {
        const test::CommandResult result =
            test::runRunegrid({"solve", "-", "--json"}, "4i:1_2b2j3\n4:p\n4i:1_1n\n");
        QCOMPARE(result.exitCode, 1);
        const QList<QJsonObject> answers = test::parseJsonLines(result.standardOutput);
        QCOMPARE(answers.size(), 3);
        QCOMPARE(answers[0]["tier"], "singles");
        QCOMPARE(answers[0]["symbols"], (QJsonArray{"1", "2", "3", "4"}));
        QVERIFY(answers[0]["other"].isNull());
        QCOMPARE(answers[1]["solutions"], 2);
        QVERIFY(answers[1]["other"].isArray());
        QCOMPARE_NE(answers[1]["other"], answers[1]["solution"]);
        QCOMPARE(answers[2]["solutions"], 0);
        QVERIFY(result.standardError.contains("standard input: line 3: Row 1 has 1 twice"));
    }

    void theRulesDecideTheVerdict()
    {
        const QByteArray grid = "* e a b c\ne e a b c\na a b . .\nb b . . .\nc c . . .\n";
        const QByteArray larger = "5dh:1_2_3_4_5_2_3c3a5b4d5d\n";
        QCOMPARE(test::parseJsonLines(
                     test::runRunegrid({"solve", "-", "--json"}, grid).standardOutput)[0]["rules"],
                 "group");
        QCOMPARE(test::runRunegrid({"solve", "-"}, larger).exitCode, 0);
        QCOMPARE(test::runRunegrid({"solve", "-", "--rules", "LATIN"}, larger).exitCode, 1);
    }

    void explainsEachStep()
    {
        const test::CommandResult result =
            test::runRunegrid({"solve", "-", "--explain"}, "a b . .\nb . . .\n. . . .\n. . . c\n");
        QCOMPARE(result.exitCode, 0);
        QVERIFY(result.standardOutput.startsWith(
            "One solution under latin rules: C4 (Cycles), 4 clues, tier singles"));
        QVERIFY(result.standardOutput.contains("  a b c d\n  b c d a\n"));
        QVERIFY(result.standardOutput.contains("\n12. ") && !result.standardOutput.contains("\n13. "));
    }

    void readsBackWhatItPrints()
    {
        for (const char* text : {"4i:1_2b2j3", "b a .\na . .\n. . ."}) {
            const QByteArray printed = test::runRunegrid({"solve", "-"}, text).standardOutput;
            const auto solveToGrid = [](const QByteArray& input) {
                return test::parseJsonGrid(
                    test::parseJsonLines(test::runRunegrid({"solve", "-", "--json"}, input).standardOutput)
                        .value(0)["solution"]);
            };
            QCOMPARE_GT(solveToGrid(text).order(), 0);
            QCOMPARE(solveToGrid(printed), solveToGrid(text));
        }
    }

    void aNonGroupSquareExitsWith1()
    {
        const test::CommandResult result =
            test::runRunegrid({"solve", "-"}, "1 2 3 4 5\n2 1 4 5 3\n3 5 1 2 4\n4 3 5 1 2\n5 4 2 3 .\n");
        QCOMPARE(result.exitCode, 1);
        QVERIFY(result.standardError.contains("no group's table"));
    }

    void listsTheGroups()
    {
        const QJsonArray groups =
            QJsonDocument::fromJson(test::runRunegrid({"groups", "--json"}).standardOutput).array();
        QCOMPARE(groups.size(), 142);
        QCOMPARE(groups[1]["name"], "V4");
        QCOMPARE(groups[1]["smallGroup"], (QJsonArray{4, 2}));
        QCOMPARE(groups[1]["table"][1], (QJsonArray{1, 0, 3, 2}));
        QCOMPARE(test::runRunegrid({"groups", "--order", "8"}).standardOutput.count('\n'), 6);
    }
};

RUNEGRID_TEST(SolveCommandTest)
#include "SolveCommandTest.moc"
