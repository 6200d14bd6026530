#include "model/formats/PackFormat.h"
#include "model/formats/PlaytestLogFormat.h"
#include "model/playtest/AttemptSet.h"
#include "model/playtest/EventRecorder.h"
#include "model/puzzle/BoardHash.h"
#include "model/puzzle/Random.h"
#include "model/puzzle/Symbols.h"
#include "tests/main/TestMain.h"
#include "tests/support/SampleProjects.h"

#include <QFile>

#include <set>

using namespace runegrid;
using namespace runegrid::test;

class PlaytestLogTest : public QObject {
    Q_OBJECT

    static constexpr const char* sampleLog =
        R"({"format": "runegrid-playtest-log", "version": 1, "tester": "t1",
        "device": "phone", "attempts": [
        {"id": "a", "level": "one", "boardHash": "00ff", "completed": true, "seconds": 41.25, "events": [
            {"ms": 100, "kind": "mark", "cell": [1, 2], "value": 3}, {"ms": 200, "kind": "hint"},
            {"ms": 300, "kind": "fill", "cell": [0, 2], "value": 1, "pressure": 4},
            {"ms": 300, "kind": "undo"}, {"ms": 500, "kind": "erase", "cell": [1, 2]}]}]})";

private slots:
    void theBoardHashDependsOnlyOnTheTableRunesCluesAndRules()
    {
        const Level level = readPack(readFixture("format1-pack.json"))->front().entry->level;
        // Saved games store this value.
        QCOMPARE(computeBoardHash(level), "7529185966557227");
        std::vector<Level> variants(6, level);
        variants[1].board.solution.set({0, 0}, 1);
        std::swap(variants[2].board.runes[0], variants[2].board.runes[1]);
        setSymbol(variants[3], 0, "Comet");
        variants[4].board.clues.set({0, 0}, !level.board.clues.contains({0, 0}));
        variants[5].recipe.rules = Rules::Group;
        std::set<std::string> hashes;
        for (const Level& variant : variants)
            hashes.insert(computeBoardHash(variant));
        QCOMPARE(hashes.size(), variants.size());

        Level retitled = variants[3];
        retitled.title = "Another title";
        retitled.effort += 1;
        retitled.recipe.seed += 1;
        QCOMPARE(computeBoardHash(readPack(writePack(retitled))->front().entry->level),
                 computeBoardHash(variants[3]));
    }

    void aLogRoundTripsAndUnknownKeysAreSkipped()
    {
        const Result<PlaytestLog> log = readPlaytestLog(sampleLog);
        QCOMPARE(getErrorText(log), "");
        QCOMPARE(log->attempts[0].seconds, 41.25);
        QCOMPARE(log->attempts[0].events.size(), 5U);
        QCOMPARE(log->attempts[0].events[2], (PlayEvent{300, PlayEventKind::Fill, Cell{0, 2}, 1}));
        QCOMPARE(*readPlaytestLog(writePlaytestLog(*log)), *log);
    }

    void anInvalidLogNamesTheCause_data()
    {
        QTest::addColumn<QString>("original");
        QTest::addColumn<QString>("replacement");
        QTest::addColumn<QString>("expectedError");
        QTest::newRow("truncated") << "]}]}"
                                   << ""
                                   << "not valid JSON";
        QTest::newRow("foreign") << "playtest-log"
                                 << "pack"
                                 << "runegrid-pack";
        QTest::newRow("newer") << "\"version\": 1"
                               << "\"version\": 2"
                               << "version";
        QTest::newRow("no attempts") << "attempts"
                                     << "tries"
                                     << "attempts";
        QTest::newRow("no tester") << "\"t1\""
                                   << "\"\""
                                   << "tester";
        QTest::newRow("time") << "500"
                              << "299"
                              << "299 follows 300";
        QTest::newRow("seconds") << "41.25"
                                 << "-1"
                                 << "seconds";
        QTest::newRow("kind") << "undo"
                              << "redo"
                              << "\"redo\"";
        QTest::newRow("cell") << "[0, 2]"
                              << "[0, 32]"
                              << "cell";
        QTest::newRow("no cell") << "\"cell\": [0, 2],"
                                 << ""
                                 << "cell";
        QTest::newRow("events") << "\"events\": ["
                                << "\"events\": [" +
                                       QString(R"({"ms": 0, "kind": "undo"},)").repeated(maxAttemptEvents)
                                << "10000";
    }

    void anInvalidLogNamesTheCause()
    {
        QFETCH(QString, original);
        QFETCH(QString, replacement);
        QFETCH(QString, expectedError);
        RUNEGRID_VERIFY_CONTAINS(getErrorText(readPlaytestLog(replaceFirst(sampleLog, original.toStdString(),
                                                                           replacement.toStdString()))),
                                 expectedError);
    }

    void anOversizedFileIsRefused()
    {
        const TemporaryDirectory directory;
        const QString path = directory.writeEntry("large.json", sampleLog);
        QVERIFY(QFile::resize(path, maxPlaytestLogBytes + 1));
        RUNEGRID_VERIFY_CONTAINS(getErrorText(loadPlaytestLog(path)),
                                 "large.json: the log is larger than the limit of 128 MiB");
    }

    void aRepeatedAttemptCountsOnceAndTheLongerVersionWins()
    {
        const PlaytestLog finished = *readPlaytestLog(sampleLog);
        PlaytestLog unfinished = finished;
        unfinished.attempts[0].isCompleted = false;
        unfinished.attempts[0].events.pop_back();
        AttemptSet attempts;
        QCOMPARE(attempts.mergeLog(unfinished), 1);
        QCOMPARE(attempts.mergeLog(finished), 1);
        QCOMPARE(attempts.mergeLog(finished), 0);
        QCOMPARE(attempts.mergeLog(unfinished), 0);
        QCOMPARE(attempts.mergeLog({"t2", finished.attempts}), 1);
        QCOMPARE(attempts.makeLog("t1"), finished);
    }

    void recordedEventsReproduceAnySequenceOfOperations()
    {
        constexpr int order = 4;
        Random random(17);
        PlayState state{Grid(order)};
        EventRecorder recorder(state);
        for (int step = 0; step < 300; ++step) {
            const Cell cell{random.nextBelow(2), random.nextBelow(order)};
            const int value = random.nextBelow(order);
            const int operation = random.nextBelow(9);
            // Operation 1 replaces the previous move.
            if (operation < 2)
                state.undo();
            if (operation == 1 || operation == 2)
                state.enterValue(cell, value);
            else if (operation == 3)
                state.redo();
            else if (operation == 4)
                state.eraseCell(cell);
            else if (operation > 4)
                state.togglePencilMark(cell, value);
            recorder.recordState(state, step);

            PlayState replay{Grid(order)};
            for (const PlayEvent& event : recorder.events())
                replay.applyEvent(event);
            QCOMPARE(replay.grid(), state.grid());
            for (const Cell blank : CellSet::makeFullBoard(order) - state.grid().filledCells())
                QCOMPARE(replay.pencilMarks(blank), state.pencilMarks(blank));
        }
    }
};

RUNEGRID_TEST(PlaytestLogTest)
#include "PlaytestLogTest.moc"
