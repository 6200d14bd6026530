#include "generator/validation/LevelValidation.h"
#include "model/formats/PackFormat.h"
#include "model/formats/ProjectFormat.h"
#include "model/formats/TemplateFormat.h"
#include "model/io/Files.h"
#include "model/project/ProjectEdits.h"
#include "tests/main/TestMain.h"
#include "tests/support/CommandLine.h"
#include "tests/support/Paths.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace runegrid::test {

class DesignCommandsTest : public QObject {
    Q_OBJECT

    static CommandResult runCommand(const QString& line, const QByteArray& input = {},
                                    const QString& directory = {})
    {
        return runRunegrid(line.split(' '), input, directory);
    }

    static QJsonObject getLevelJson(const CommandResult& result, int index = 0)
    {
        return QJsonDocument::fromJson(result.standardOutput)["levels"][index].toObject();
    }

    static std::vector<NumberedLevel> parseOutputLevels(const CommandResult& result)
    {
        return *readPack(result.standardOutput.toStdString());
    }

    static QByteArray makeUnfairPack()
    {
        Level level = parseOutputLevels(runCommand("generate --group S3 --clues min"))[0].entry->level;
        level.board.clues.erase(level.board.clues.toVector().back());
        return QByteArray::fromStdString(writePack(level));
    }

private slots:
    void everyAnswerPassesTheChecks_data()
    {
        QTest::addColumn<QByteArray>("input");
        for (const char* line :
             {"fewest --group C6", "fewest --group S3 --rules group", "fewest --group C3xC3 --time-limit 1",
              "design --group Q8 --tier sets --symmetry mirror --pin r1c2 --ban r3c3 --answers 2",
              "design --group S3 --rules assisted --use rectangle --answers 2",
              "progression --techniques last-cell,only-rune,row-set --count 4"})
            QTest::newRow(line) << QByteArray();
        QTest::newRow("repair -") << makeUnfairPack();
        QTest::newRow("repair - --within singles") << QByteArray("1 2 . .\n. . . .\n. . . .\n. . . .\n");
    }

    void everyAnswerPassesTheChecks()
    {
        QFETCH(QByteArray, input);
        const CommandResult result = runCommand(QTest::currentDataTag(), input);
        QVERIFY2(result.exitCode == 0, qPrintable(result.standardError));
        QVERIFY(!parseOutputLevels(result).empty());
        QVERIFY(checkLevels(parseOutputLevels(result))->empty());

        if (const QString checker = getReferencePath("check-pack"); !checker.isEmpty()) {
            QProcess process;
            process.start(checker, {"-"});
            process.write(result.standardOutput);
            process.closeWriteChannel();
            QVERIFY(process.waitForFinished());
            QVERIFY2(process.exitCode() == 0,
                     process.readAllStandardOutput() + process.readAllStandardError());
        }
    }

    void fewestReportsWhetherItIsProven()
    {
        QCOMPARE(getLevelJson(runCommand("fewest --group S3"))["proven"], true);
        // At order 16 the lower bound is about half the best count, so no machine closes the gap.
        QCOMPARE(getLevelJson(runCommand("fewest --group D8 --time-limit 1"))["proven"], false);
    }

    void repairReportsTheDifference()
    {
        const CommandResult result = runCommand("repair -", makeUnfairPack());
        QCOMPARE(getLevelJson(result)["added"].toArray().size(), 1);
        QCOMPARE(getLevelJson(result)["removed"].toArray().size(), 0);
        QCOMPARE(getLevelJson(result)["proven"], true);
        QVERIFY(runCommand("repair -", result.standardOutput).standardError.contains("nothing needs repair"));

        const CommandResult refused = runCommand("repair - --ban r1,r2", makeUnfairPack());
        QCOMPARE(refused.exitCode, 1);
        QVERIFY(refused.standardOutput.isEmpty() && refused.standardError.contains("Proven impossible"));
    }

    void repairNeverPassesALevelThatCheckWouldRefuse()
    {
        const QByteArray pack = runCommand("generate --group V4").standardOutput;
        const CommandResult regraded =
            runCommand("repair -", QByteArray(pack).replace("\"singles\"", "\"sets\""));
        QCOMPARE(getLevelJson(regraded)["tier"], "singles");
        QCOMPARE(regraded.standardError, "runegrid: level 1: its tier is singles, though it stated sets\n");

        const CommandResult refused =
            runCommand("repair -", QByteArray(pack).replace("\"V4\"", "\"C4\"").replace("[4, 2]", "[4, 1]"));
        QCOMPARE(refused.exitCode, 1);
        QVERIFY(refused.standardOutput.isEmpty() &&
                refused.standardError.contains("its solution is V4, not C4"));
    }

    void designTakesATemplateFile()
    {
        const QString path = getSourcePath("tests/fixtures/format1-template.json");
        const CommandResult result =
            runRunegrid({"design", "--group", "S3", "--answers", "1", "--template", path});
        QVERIFY2(result.exitCode == 0, qPrintable(result.standardError));
        QCOMPARE(getLevelJson(result)["template"].toString().toStdString(),
                 loadFile(path, readTemplateFile)->name);
    }

    void aWrongOutputPathEndsASearchBeforeItStarts()
    {
        const CommandResult result = runCommand("fewest --group C4 -o absent/fewest.json");
        QCOMPARE(result.exitCode, 2);
        QVERIFY2(result.standardError.startsWith("runegrid: cannot write"), qPrintable(result.standardError));
    }

    void designDistinguishesImpossibleFromNotFound()
    {
        const CommandResult impossible = runCommand("design --group S3 --clues ..11");
        QCOMPARE(impossible.exitCode, 1);
        QCOMPARE(getLevelJson(impossible)["finding"], "impossible");
        QCOMPARE(getLevelJson(impossible)["unmet"][0], "at most 11 clues");
        // No board takes a day, and an effort bound has no proof, so the result is the same at any timeout.
        const CommandResult notFound = runCommand("design --group D4 --effort 90000.. --time-limit 1");
        QCOMPARE(notFound.exitCode, 1);
        QVERIFY(notFound.standardError.contains("Not found"));
    }

    void designSavesARangeAndFitsAProject()
    {
        const QTemporaryDir directory;
        const auto loadProject = [&] { return *loadFile(directory.filePath("p.runegrid"), readProject); };
        QCOMPARE(runCommand("new p.runegrid --levels 1-12", {}, directory.path()).exitCode, 0);
        const Project before = loadProject();
        QCOMPARE(
            runCommand("design p.runegrid --levels 5-8 --symmetry mirror --dry-run", {}, directory.path())
                .exitCode,
            0);
        QCOMPARE(loadProject(), before);

        QCOMPARE(
            runCommand("design p.runegrid --levels 5-8 --symmetry mirror", {}, directory.path()).exitCode, 0);
        const Project after = loadProject();
        QCOMPARE(after.rangeRequirements.size(), 1U);
        QCOMPARE(measureSymmetry(findLevel(after, 6)->entry->level.board, Symmetry::Mirror), 1000);
        QCOMPARE(findLevel(after, 9)->entry, findLevel(before, 9)->entry);
        QVERIFY(
            runCommand("design p.runegrid", {}, directory.path()).standardError.contains("0 levels changed"));
    }

    void teachingFlagsAnotherOrder()
    {
        const QString example = getSourcePath("resources/examples/onboarding.runegrid");
        QCOMPARE(runRunegrid({"teaching", example}).exitCode, 0);
        const CommandResult result = runRunegrid({"teaching", example, "--techniques", "last-cell,chain"});
        QCOMPARE(result.exitCode, 1);
        QVERIFY(result.standardOutput.contains("EARLY") && result.standardError.contains("Level 2 demands"));
    }

    void badUsageNamesItsCause_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("fewest") << "--group";
        QTest::newRow("design --group C4 --clues 9..3") << "backwards";
        QTest::newRow("design --group C4 --clues many") << "not a range";
        QTest::newRow("design --group C4 --pin r9c9") << "off the board";
        QTest::newRow("design --group C4 --first-move r1") << "one cell";
        QTest::newRow("design --group C4 --use luck") << "unknown technique";
        QTest::newRow("design --group C4 --quality inverses") << "identity-row=2..3";
        QTest::newRow("design --group C4 --dry-run") << "needs a project";
        QTest::newRow("design p.runegrid -o x.json") << "does not apply";
        QTest::newRow("progression --techniques inverse") << "do not offer";
        QTest::newRow("repair missing.json") << "missing.json";
    }

    void badUsageNamesItsCause()
    {
        QFETCH(QString, cause);
        const CommandResult result = runCommand(QTest::currentDataTag());
        QCOMPARE(result.exitCode, 2);
        QVERIFY2(result.standardError.contains(cause), qPrintable(result.standardError));
    }
};

RUNEGRID_TEST(DesignCommandsTest)

} // namespace runegrid::test

#include "DesignCommandsTest.moc"
