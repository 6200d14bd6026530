#include "model/io/Files.h"
#include "tests/main/TestMain.h"
#include "tests/support/CommandLine.h"
#include "tests/support/Paths.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace runegrid;

class UsageTest : public QObject {
    Q_OBJECT

    static QString readManual()
    {
        return QString::fromStdString(*readFile(test::getSourcePath("docs/command-line.md")));
    }

    static QStringList findCaptures(const QString& pattern, const QString& text)
    {
        QStringList found;
        for (const auto& match :
             QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text))
            found << match.captured(1);
        return found;
    }

private slots:
    void badUsageNamesItsCause_data()
    {
        QTest::addColumn<QString>("cause");
        const auto addRow = [](const char* arguments, const char* cause) {
            QTest::newRow(arguments) << cause;
        };
        addRow(" ", "name a command");
        addRow("frobnicate", "unknown command \"frobnicate\"");
        addRow("solve", "FILE is missing");
        addRow("solve a b", "unexpected argument \"b\"");
        addRow("solve missing.txt", "cannot read missing.txt");
        addRow("solve - --rule latin", "Unknown option 'rule'");
        addRow("solve - --rules", "Missing value");
        addRow("solve - --rules chess", "latin, assisted and group");
        addRow("groups --order 8 --order 9", "more than once");
        addRow("groups --order 33", "from 3 to 32");
        addRow("groups -o no/such/folder/groups.txt", "cannot write");
        addRow("generate --group Z99", "unknown group \"Z99\"");
        addRow("generate --group C4 --seed 18446744073709551616", "2^64");
        addRow("generate --group C4 --seed -1", "not a seed");
        addRow("generate --group C4 --pin r5c1", "r5c1 is off the board");
        addRow("generate --group C4 --ban 1,2", "not a cell");
        addRow("generate --group C4 --clues few", "nor min");
        addRow("generate --group C4 --template gone.json", "cannot read gone.json");
        addRow("generate --levels 9-3", "runs backwards");
        addRow("generate --levels 0-3", "levels run from 1");
        addRow("generate --levels 1-999999999", "from 1 to 1000000");
    }

    void badUsageNamesItsCause()
    {
        QFETCH(QString, cause);
        const test::CommandResult result =
            test::runRunegrid(QProcess::splitCommand(QString(QTest::currentDataTag())));
        QCOMPARE(result.exitCode, 2);
        QCOMPARE(result.standardOutput, "");
        QVERIFY2(result.standardError.contains(cause), qPrintable(result.standardError));
    }

    void outputFileMatchesStdoutAndIsPreservedOnFailure()
    {
        const QTemporaryDir directory;
        const QString path = directory.filePath("résumé 1.txt");
        QCOMPARE(test::runRunegrid({"groups", "-o", path}).standardOutput, "");
        QCOMPARE(test::runRunegrid({"solve", "-", "-o", path}, "nonsense").exitCode, 2);
        QCOMPARE(*readFile(path), test::runRunegrid({"groups", "-o", "-"}).standardOutput.toStdString());
    }

    void theManualAndTheHelpAgree()
    {
        const QString text = readManual();
        const QStringList commands =
            findCaptures("^  ([a-z]+(?: [a-z]+)?)  ", test::runRunegrid({"--help"}).standardOutput);
        QVERIFY(commands.contains("solve"));
        QString allHelp;
        for (const QString& command : commands) {
            QVERIFY2(text.contains('`' + command), qPrintable(command));
            const test::CommandResult help = test::runRunegrid(command.split(' ') << "--help");
            QCOMPARE(help.exitCode, 0);
            QVERIFY(help.standardOutput.startsWith("Usage: runegrid " + command.toUtf8()));
            allHelp += help.standardOutput;
        }
        for (const QString& option : findCaptures("(--[a-z][a-z-]*)", text))
            QVERIFY2(allHelp.contains(option + ' '), qPrintable(option));
    }

    /// Runs the commands in order in one directory. A code block after "Save this as `NAME`:" is written to
    /// that file.
    void everyCommandOfTheManualRuns()
    {
        const QTemporaryDir directory;
        const QString text = readManual();
        const QRegularExpression savedFile("this as `([^`]+)`:\\s+```\\w*\\n([^`]*)```");
        for (const auto& file : savedFile.globalMatch(text))
            QVERIFY(saveFile(directory.filePath(file.captured(1)), file.captured(2).toStdString()));
        const QStringList commands = findCaptures("^runegrid (.*)$", text);
        QCOMPARE_GT(commands.size(), 15);
        for (const QString& command : commands) {
            QByteArray piped;
            for (const QString& stage : command.split(" | runegrid ")) {
                const test::CommandResult result =
                    test::runRunegrid(QProcess::splitCommand(stage), piped, directory.path());
                QVERIFY2(result.exitCode == 0, qPrintable(command + ": " + result.standardError));
                piped = result.standardOutput;
            }
        }
    }
};

RUNEGRID_TEST(UsageTest)
#include "UsageTest.moc"
