#include "tests/main/TestMain.h"
#include "tests/support/CommandLine.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSet>
#include <QTemporaryDir>

namespace runegrid::test {

class GenerateCommandTest : public QObject {
    Q_OBJECT

    static CommandResult runGenerate(const QString& arguments, const QByteArray& input = {})
    {
        return runRunegrid(("generate " + arguments).split(' '), input);
    }

    static QJsonArray generateLevelsJson(const QString& arguments, const QByteArray& input = {})
    {
        return QJsonDocument::fromJson(runGenerate(arguments, input).standardOutput)["levels"].toArray();
    }

    static qsizetype countDistinctBoards(const QJsonArray& levels)
    {
        QSet<QByteArray> boards;
        for (const auto& level : levels)
            boards << QJsonDocument(
                          QJsonArray{level.toObject().value("solution"), level.toObject().value("clues")})
                          .toJson();
        return boards.size();
    }

private slots:
    void repeatsAreCountedAndDistinctSkipsThem()
    {
        const qsizetype distinctCount = countDistinctBoards(generateLevelsJson("--group V4 --count 20"));
        QCOMPARE_LT(distinctCount, 20);
        QVERIFY(runGenerate("--group V4 --count 20")
                    .standardError.contains(QString("%1 of the 20 levels repeat").arg(20 - distinctCount)));

        const QString arguments = QString("--group V4 --distinct --count %1 --threads ").arg(distinctCount);
        const QJsonArray levels = generateLevelsJson(arguments + "3");
        QCOMPARE(levels.size(), distinctCount);
        QCOMPARE(countDistinctBoards(levels), distinctCount);
        QCOMPARE(levels.last()["number"].toInt(), distinctCount);
        QCOMPARE(generateLevelsJson(arguments + "1"), levels);

        const CommandResult exhausted = runGenerate("--group C3 --distinct --count 5000");
        QCOMPARE(exhausted.exitCode, 1);
        QVERIFY2(exhausted.standardError.contains("the recipe gave only"),
                 qPrintable(exhausted.standardError));
    }

    void aPackThatCouldNotBeReadIsRefused()
    {
        for (const char* arguments : {"--group C4 --count 100001", "--levels 1-100001"}) {
            const CommandResult result = runGenerate(arguments);
            QCOMPARE(result.exitCode, 2);
            QVERIFY(result.standardError.contains("at most 100000 levels"));
            QVERIFY(result.standardOutput.isEmpty());
        }
    }

    void theThreadCountChangesNoByte()
    {
        for (const QString arguments :
             {"--levels 1-200", "--order 8 --count 600", "--group Q8 --count 9 --format ids"}) {
            const CommandResult singleThreaded = runGenerate(arguments + " --threads 1");
            QCOMPARE(singleThreaded.exitCode, 0);
            QCOMPARE(runGenerate(arguments + " --threads 3").standardOutput, singleThreaded.standardOutput);
        }
    }

    void aLevelIsTheSameInAnyRangeAndWithItsTrace()
    {
        const QJsonValue level = generateLevelsJson("--levels 1-80").at(76);
        QCOMPARE(generateLevelsJson("--levels 77").at(0), level);
        QJsonObject traced = generateLevelsJson("--levels 77 --trace").at(0).toObject();
        QVERIFY(!traced.take("trace").toArray().isEmpty());
        QCOMPARE(traced, level.toObject());
        QCOMPARE_NE(generateLevelsJson("--levels 77 --seed 5").at(0)["clues"], level["clues"]);
    }

    void countTakesConsecutiveSeeds()
    {
        const QJsonArray levels = generateLevelsJson("--group d4 --seed 18446744073709551614 --count 3");
        QCOMPARE(levels.at(1)["seed"].toString(), "18446744073709551615");
        QCOMPARE(levels.at(2)["clues"], generateLevelsJson("--group D4 --seed 0").at(0)["clues"]);
    }

    void recipeOptionsChangeACampaignLevel()
    {
        const QJsonValue unmodified = generateLevelsJson("--levels 5").at(0);
        const QJsonValue pinned = generateLevelsJson("--levels 5 --pin r6c6 --ban r1c1").at(0);
        QCOMPARE(pinned["solution"], unmodified["solution"]);
        QVERIFY(pinned["clues"][0][0].isNull() && pinned["clues"][5][5].isDouble());
    }

    void overridesReplaceTheirLevelsOnly()
    {
        const QByteArray overrides = runGenerate("--group Q8").standardOutput;
        const QJsonArray levels = generateLevelsJson("--levels 1-3 --overrides -", overrides);
        QCOMPARE(levels.at(0)["clues"], QJsonDocument::fromJson(overrides)["levels"][0]["clues"]);
        QCOMPARE(levels.at(1), generateLevelsJson("--levels 2").at(0));
    }

    void anUnfairOverrideIsRefused()
    {
        QByteArray overrides = runGenerate("--group V4 --clues 15 --ban r1c1").standardOutput;
        const qsizetype cluesOffset = overrides.indexOf("\"clues\"");
        for (const char* row : {"[null, 1, 2, 3]", "[1, 0, 3, 2]"}) {
            const qsizetype rowOffset = overrides.indexOf(row, cluesOffset);
            QCOMPARE_GT(rowOffset, 0);
            overrides.replace(rowOffset, qstrlen(row), "[null, null, null, null]");
        }
        const CommandResult result = runGenerate("--levels 1-3 --overrides -", overrides);
        QCOMPARE(result.exitCode, 1);
        QVERIFY2(result.standardError.contains("second solution") && result.standardOutput.isEmpty(),
                 qPrintable(result.standardError));
    }

    void failuresNameTheCauseAndKeepTheOldFile_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
        QTest::newRow("--group Z99") << 2 << "Z99";
        QTest::newRow("--group C4 --pin r5c1") << 2 << "r5c1";
        QTest::newRow("--group C4 --seed 18446744073709551616") << 2 << "18446744073709551616";
        QTest::newRow("--group C4 --pin r2c2 --ban r2c2") << 2 << "both pinned and banned";
        QTest::newRow("--levels 1-3 --group C4") << 2 << "--group";
        QTest::newRow("--group C4 --trace --format ids") << 2 << "--trace";
        QTest::newRow("--group V4 --ban r1c1,r1c2,r2c1,r2c2") << 1 << "two solutions";
        QTest::newRow("--order 4 --tier patterns") << 1 << "no techniques";
    }

    void failuresNameTheCauseAndKeepTheOldFile()
    {
        QFETCH(int, status);
        QFETCH(QString, cause);
        const QTemporaryDir directory;
        QFile file(directory.filePath("pack.json"));
        QVERIFY(file.open(QIODevice::WriteOnly));
        QCOMPARE(file.write("old"), 3);
        file.close();
        const CommandResult result =
            runRunegrid(QString("generate %1 -o").arg(QTest::currentDataTag()).split(' ') << file.fileName());
        QCOMPARE(result.exitCode, status);
        QVERIFY2(result.standardError.contains(cause), qPrintable(result.standardError));
        QVERIFY(file.open(QIODevice::ReadOnly));
        QCOMPARE(file.readAll(), "old");
    }
};

RUNEGRID_TEST(GenerateCommandTest)

} // namespace runegrid::test

#include "GenerateCommandTest.moc"
