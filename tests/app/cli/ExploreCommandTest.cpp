#include "model/formats/Defaults.h"
#include "model/formats/TemplateFormat.h"
#include "model/io/Files.h"
#include "tests/main/TestMain.h"
#include "tests/support/CommandLine.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSet>
#include <QTemporaryDir>

#include <numeric>

using namespace runegrid;

namespace {

test::CommandResult runExploreTestCommand(const QString& commandLine, const QStringList& extraArguments = {})
{
    return test::runRunegrid(commandLine.split(' ') + extraArguments);
}

/// Computes a level's measures from its pack entry alone.
QMap<QString, int> computePackLevelMeasures(const QJsonObject& level)
{
    const QJsonArray clues = level["clues"].toArray();
    const QJsonArray solution = level["solution"].toArray();
    const int order = static_cast<int>(clues.size());
    const int identity = level["identity"].toInt();
    const auto isClue = [&](int row, int column) { return !clues[row][column].isNull(); };

    QMap<QString, int> measures{{"effort", level["effort"].toInt()}};
    QSet<int> rows;
    QSet<int> columns;
    std::array<int, 3> symmetricClueCounts{};
    for (int cell = 0; cell < order * order; ++cell) {
        const int row = cell / order;
        const int column = cell % order;
        if (!isClue(row, column))
            continue;
        rows << row;
        columns << column;
        measures["clues"] += 1;
        measures["identityRow"] += row == identity;
        measures["identityColumn"] += column == identity;
        measures["inverses"] += row != column && solution[row][column] == identity;
        measures["nonCommuting"] += solution[row][column] != solution[column][row];
        symmetricClueCounts[0] += isClue(column, row);
        symmetricClueCounts[1] += isClue(order - 1 - row, order - 1 - column);
        symmetricClueCounts[2] += isClue(row, order - 1 - column);
    }
    measures["rowsTouched"] = static_cast<int>(rows.size());
    measures["columnsTouched"] = static_cast<int>(columns.size());
    measures["symmetry"] = qRound(100.0 * std::ranges::max(symmetricClueCounts) / measures["clues"]);
    return measures;
}

} // namespace

class ExploreCommandTest : public QObject {
    Q_OBJECT

private slots:
    void anOrderSweepsTheLevelsThatGenerateDraws()
    {
        const QJsonArray levels =
            QJsonDocument::fromJson(
                runExploreTestCommand("generate --order 6 --count 20").standardOutput)["levels"]
                .toArray();
        int effortSum = 0;
        for (const auto& level : levels)
            effortSum += level.toObject()["effort"].toInt();
        const test::CommandResult result = runExploreTestCommand("explore --order 6 --count 20 --json");
        QCOMPARE(result.exitCode, 0);
        const QJsonDocument report = QJsonDocument::fromJson(result.standardOutput);
        QCOMPARE(report["group"].toString(), "order 6");
        QCOMPARE(qRound(report["effort"]["mean"].toDouble() * 20), effortSum);
    }

    void agreesWithGenerate_data()
    {
        QTest::addColumn<QString>("recipe");
        QTest::newRow("few boards") << "--group C4 --phase challenge --count 300";
        QTest::newRow("shaped")
            << "--group D4 --template pairGuided --shape ring --phase expand --seed 77 --count 200";
        QTest::newRow("minimal")
            << "--group S3 --template scatter --rules group --clues min --pin r2c3 --count 200";
    }

    void agreesWithGenerate()
    {
        QFETCH(QString, recipe);
        const QJsonArray levels =
            QJsonDocument::fromJson(runExploreTestCommand("generate " + recipe).standardOutput)["levels"]
                .toArray();
        const QJsonDocument statistics =
            QJsonDocument::fromJson(runExploreTestCommand("explore --json " + recipe).standardOutput);
        QCOMPARE_GE(levels.size(), 200);

        QMap<QString, QList<int>> values;
        QMap<QString, int> tiers;
        QSet<QByteArray> boards;
        int fallbackCount = 0;
        for (const auto& entry : levels) {
            const QJsonObject level = entry.toObject();
            const QMap<QString, int> measures = computePackLevelMeasures(level);
            for (auto measure = measures.begin(); measure != measures.end(); ++measure)
                values[measure.key()] << measure.value();
            boards << QJsonDocument(QJsonArray{level["solution"], level["clues"]}).toJson();
            fallbackCount += level["fallback"].toBool();
            ++tiers[level["tier"].toString()];
        }
        QCOMPARE(statistics["count"].toInt(), levels.size());
        QCOMPARE(statistics["distinct"].toInt(), boards.size());
        QCOMPARE(statistics["fallbacks"].toInt(-1), fallbackCount);
        for (auto tier = tiers.begin(); tier != tiers.end(); ++tier)
            QCOMPARE(statistics["tier"]["histogram"][tier.key()].toInt(), tier.value());
        for (auto measure = values.begin(); measure != values.end(); ++measure) {
            const QJsonValue reported = statistics[measure.key()];
            const double mean =
                std::accumulate(measure->begin(), measure->end(), 0.0) / static_cast<double>(levels.size());
            QCOMPARE(reported["min"].toInt(-1), std::ranges::min(*measure));
            QCOMPARE(reported["max"].toInt(-1), std::ranges::max(*measure));
            QVERIFY2(qAbs(reported["mean"].toDouble(-1) - mean) < 1e-6, qPrintable(measure.key()));
        }
    }

    void comparesAFileWithTheTemplateThatItCameFrom()
    {
        const QTemporaryDir directory;
        Template edited = **getDefaultLibrary().findTemplate("identityHeavy");
        edited.steps.resize(1);
        QVERIFY(saveFile(directory.filePath("mine.json"), writeTemplateFile(edited)));
        const QJsonDocument comparison = QJsonDocument::fromJson(
            runExploreTestCommand("explore --group D4 --count 50 --json --versus identityheavy --template",
                                  {directory.filePath("mine.json")})
                .standardOutput);
        const QJsonDocument builtIn = QJsonDocument::fromJson(
            runExploreTestCommand("explore --group D4 --count 50 --json").standardOutput);
        QCOMPARE(comparison["versus"]["fidelity"], builtIn["fidelity"]);
        QCOMPARE_LT(comparison["fidelity"]["mean"].toDouble(), builtIn["fidelity"]["mean"].toDouble());
    }

    void writesEveryFormat()
    {
        QVERIFY(
            runExploreTestCommand("explore --group C4 --phase challenge").standardOutput.contains("Used up"));
        QCOMPARE(
            runExploreTestCommand("explore --group C5 --count 40 --format seeds").standardOutput.count('\n'),
            41);
        QCOMPARE(runExploreTestCommand("explore --matrix --order 6 --count 5 --format csv")
                     .standardOutput.count('\n'),
                 15);
        QCOMPARE(
            QJsonDocument::fromJson(runExploreTestCommand("explore --matrix --count 2 --json").standardOutput)
                .array()
                .size(),
            70);
        QVERIFY(runExploreTestCommand("explore --matrix --order 4 --count 5 --figure fidelity --format svg")
                    .standardOutput.contains(">V4<"));
        QVERIFY(!QImage::fromData(
                     runExploreTestCommand("explore --group C5 --count 40 --format png").standardOutput)
                     .isNull());
    }

    void namesTheCauseOfAFailure_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
        QTest::newRow("count") << "--group C4 --count 1000001" << 2 << "--count";
        QTest::newRow("no group") << "--count 5" << 2 << "--group";
        QTest::newRow("figure") << "--order 8 --figure work" << 2 << "--matrix";
        QTest::newRow("rival") << "--group C4 --versus moon" << 2 << "moon";
        QTest::newRow("shape") << "--matrix --shape moon" << 2 << "moon";
        QTest::newRow("no level") << "--group C4 --clues 2 --count 5" << 1 << "clues";
    }

    void namesTheCauseOfAFailure()
    {
        QFETCH(QString, arguments);
        QFETCH(QString, cause);
        const test::CommandResult result = runExploreTestCommand("explore " + arguments);
        QTEST(result.exitCode, "status");
        QVERIFY2(result.standardError.contains(cause), qPrintable(result.standardError));
    }
};

RUNEGRID_TEST(ExploreCommandTest)
#include "ExploreCommandTest.moc"
