#include "tests/main/TestMain.h"
#include "tests/support/CommandLine.h"
#include "tests/support/Paths.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QScopeGuard>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <csignal>

namespace runegrid::test {

/// Tests the mechanics commands through the command line.
class MechanicsCommandTest : public QObject {
    Q_OBJECT

    static QString getExamplePath(const QString& name)
    {
        return getSourcePath("resources/mechanics/" + name + ".json");
    }

    static QByteArray readTrimmedFile(const QString& path)
    {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll().trimmed() : QByteArray();
    }

    static CommandResult runWithSolver(const QString& solverPath, const QStringList& arguments)
    {
        const QByteArray previousSolver = qEnvironmentVariable("RUNEGRID_CLINGO", "clingo").toLocal8Bit();
        const QScopeGuard restoreGuard([&] { qputenv("RUNEGRID_CLINGO", previousSolver); });
        qputenv("RUNEGRID_CLINGO", solverPath.toLocal8Bit());
        return runRunegrid(arguments);
    }

    /// Returns the path of a domain that keeps the solver busy: adaptation has no other search.
    static QString writeSlowDomain(const QTemporaryDir& directory)
    {
        QFile file(directory.filePath("slow.json"));
        if (file.open(QIODevice::WriteOnly))
            file.write(readTrimmedFile(getExamplePath("platformer-long"))
                           .replace("\"bounds\"", "\"task\": \"adapt\", \"bounds\""));
        return file.fileName();
    }

    /// Waits for `process` to start clingo and returns clingo's /proc directory; empty on timeout.
    static QString waitForSolverProcess(QProcess& process)
    {
        QString solverProcPath;
        const auto isRunning = [&] {
            solverProcPath =
                "/proc/" + readTrimmedFile(QString("/proc/%1/task/%1/children").arg(process.processId()));
            return readTrimmedFile(solverProcPath + "/comm") == "clingo";
        };
        return process.waitForStarted() && QTest::qWaitFor(isRunning, 30'000) ? solverProcPath : QString();
    }

private slots:
    void generateWritesTheDocumentedJson()
    {
        const CommandResult result =
            runRunegrid({"mechanics", "generate", getExamplePath("rpg"), "--json", "--answers", "3"});
        QCOMPARE(result.exitCode, 0);
        const QJsonDocument json = QJsonDocument::fromJson(result.standardOutput);
        QCOMPARE(json["status"].toString(), "optimal");
        QCOMPARE(json["cost"].toObject(), (QJsonObject{{"mechanics", 1}, {"atoms", 2}, {"references", 2}}));
        QCOMPARE(json["plans"][0]["actions"][0], json["mechanics"][0]["name"]);
        QCOMPARE(json["alternatives"].toArray().size(), 2);
        QCOMPARE(runRunegrid({"mechanics", "generate", getExamplePath("rpg"), "--json", "--answers", "3"})
                     .standardOutput,
                 result.standardOutput);
    }

    void theResultHoldsTheMapsAndEveryTurn()
    {
        const QJsonDocument maze = QJsonDocument::fromJson(
            runRunegrid({"mechanics", "generate", getExamplePath("maze"), "--json"}).standardOutput);
        QCOMPARE(maze["levels"][0]["map"][0].toString(), "P..#.....#...");
        QCOMPARE(maze["plans"][0]["start"]["player"].toObject(), (QJsonObject{{"x", 0}, {"y", 8}}));
        QCOMPARE(maze["plans"][0]["turns"][0]["state"]["player"].toObject(),
                 (QJsonObject{{"x", 1}, {"y", 8}}));

        const QJsonDocument duel = QJsonDocument::fromJson(
            runRunegrid({"mechanics", "generate", getExamplePath("duel"), "--json"}).standardOutput);
        const QJsonArray turns = duel["plans"][0]["turns"].toArray();
        QCOMPARE(turns.size(), duel["plans"][0]["actions"].toArray().size());
        QCOMPARE(turns[1]["actor"].toString(), "enemy");
        QCOMPARE(turns.last()["state"]["enemy"]["health"], 0);
        QCOMPARE(duel["plans"][0]["needsHelp"], false);
        QCOMPARE(duel["plans"][1]["needsHelp"], true);
    }

    void noAnswerIsStatusOne()
    {
        const QByteArray domain = runRunegrid({"mechanics", "example", "platformer"})
                                      .standardOutput.replace("\"horizon\": 10", "\"horizon\": 2");
        const CommandResult impossible = runRunegrid({"mechanics", "generate", "-", "--json"}, domain);
        QCOMPARE(impossible.exitCode, 1);
        QCOMPARE(QJsonDocument::fromJson(impossible.standardOutput)["status"].toString(), "impossible");
    }

    void theTimeLimitEndsASearchWithNoAnswer()
    {
#ifdef Q_OS_UNIX
        // Adaptation has no other search than the solver, and this one never answers.
        const QTemporaryDir directory;
        QFile solver(directory.filePath("clingo"));
        QVERIFY(solver.open(QIODevice::WriteOnly));
        solver.write("#!/bin/sh\nexec tail -f /dev/null\n");
        solver.close();
        QVERIFY(solver.setPermissions(solver.permissions() | QFile::ExeOwner));
        const CommandResult result =
            runWithSolver(solver.fileName(), {"mechanics", "generate", getExamplePath("adaptation"), "--json",
                                              "--time-limit", "1"});
        QCOMPARE(result.exitCode, 1);
        QCOMPARE(QJsonDocument::fromJson(result.standardOutput)["status"].toString(), "unknown");
#else
        QSKIP("It runs a shell script");
#endif
    }

    void aBadDomainIsStatusTwo()
    {
        const CommandResult result =
            runRunegrid({"mechanics", "check", "-"}, R"({"format": "runegrid-mechanics", "version": 1})");
        QCOMPARE(result.exitCode, 2);
        QVERIFY2(result.standardError.contains("agents: no entity takes turns"),
                 qPrintable(result.standardError));
    }

    void adaptingMakesItPlayable()
    {
        const QTemporaryDir directory;
        const CommandResult before = runRunegrid({"mechanics", "check", getExamplePath("adaptation")});
        QCOMPARE(before.exitCode, 1);
        QVERIFY(before.standardOutput.contains("Step 3: cannot be won in 6 turns"));
        const CommandResult adapted = runRunegrid(
            {"mechanics", "generate", getExamplePath("adaptation"), "--save", directory.filePath("a.json")});
        QVERIFY(adapted.standardOutput.contains("- move up 1\n    + move up 2"));
        QCOMPARE(runRunegrid({"mechanics", "check", directory.filePath("a.json")}).exitCode, 0);
    }

    void combinedDomainsGenerate()
    {
        const CommandResult combined = runRunegrid(
            {"mechanics", "combine", getExamplePath("starter-top-down"), getExamplePath("coins")});
        QVERIFY2(combined.standardError.contains("not joined: coin 1"), qPrintable(combined.standardError));
        QCOMPARE(runRunegrid({"mechanics", "generate", "-"}, combined.standardOutput).exitCode, 0);
    }

    void playEndsInVictoryOrFailure()
    {
        const CommandResult won =
            runRunegrid({"mechanics", "play", getExamplePath("adaptation"), "--level", "2"},
                        "walk\n1\nfly\nJump\nundo\n2\n1\r\n1\n");
        QCOMPARE(won.exitCode, 0);
        for (const char* text :
             {"Legal actions", "Goal: player is on the goal", "no action \"fly\"", "Victory in 5 turns"})
            QVERIFY2(won.standardOutput.contains(text), text);
        const CommandResult lost =
            runRunegrid({"mechanics", "play", getExamplePath("controls")}, "Walk\nWalk\nWalk\n");
        QCOMPARE(lost.exitCode, 1);
        QVERIFY(lost.standardOutput.contains("Failure: it must stay true"));
        QCOMPARE(runRunegrid({"mechanics", "play", getExamplePath("rpg")}).exitCode, 1);
    }

    void aSolverThatDoesNotRunIsNamed()
    {
        const QString failingProgram = QStandardPaths::findExecutable("false");
        if (failingProgram.isEmpty())
            QSKIP("It needs the program false");
        const CommandResult result =
            runWithSolver(failingProgram, {"mechanics", "generate", getExamplePath("adaptation")});
        QCOMPARE(result.exitCode, 2);
        QVERIFY2(result.standardError.contains(failingProgram + " failed with status 1"),
                 qPrintable(result.standardError));
    }

    void savingNeverReplacesAProject()
    {
        const QTemporaryDir directory;
        const QString project = directory.filePath("game.runegrid");
        QCOMPARE(runRunegrid({"new", project, "--levels", "1"}).exitCode, 0);
        QCOMPARE(runRunegrid({"mechanics", "generate", getExamplePath("rpg"), "--save", project}).exitCode,
                 2);
        QCOMPARE(runRunegrid({"check", project}).exitCode, 0);
    }

    void interruptingItStillGivesTheResult()
    {
#ifdef Q_OS_LINUX
        const QTemporaryDir directory;
        QProcess process;
        process.start(getCommandLinePath(), {"mechanics", "generate", writeSlowDomain(directory), "--json"});
        QVERIFY(!waitForSolverProcess(process).isEmpty());
        kill(static_cast<pid_t>(process.processId()), SIGINT);
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitStatus(), QProcess::NormalExit);
        QVERIFY(QJsonDocument::fromJson(process.readAllStandardOutput())["status"].isString());
#else
        QSKIP("It reads /proc");
#endif
    }

    void killingTheCommandTerminatesTheSolver()
    {
#ifdef Q_OS_LINUX
        const QTemporaryDir directory;
        QProcess process;
        process.start(getCommandLinePath(), {"mechanics", "generate", writeSlowDomain(directory)});
        const QString solverProcPath = waitForSolverProcess(process);
        QVERIFY(!solverProcPath.isEmpty());
        process.kill();
        QVERIFY(process.waitForFinished());
        // A terminated process has an empty cmdline, even before it is reaped.
        QTRY_VERIFY_WITH_TIMEOUT(readTrimmedFile(solverProcPath + "/cmdline").isEmpty(), 1000);
#else
        QSKIP("It reads /proc");
#endif
    }
};

RUNEGRID_TEST(MechanicsCommandTest)

} // namespace runegrid::test

#include "MechanicsCommandTest.moc"
