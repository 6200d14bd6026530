#include "generator/pipeline/LevelGenerator.h"
#include "generator/statistics/playtests/Calibration.h"
#include "model/puzzle/BoardHash.h"
#include "tests/main/TestMain.h"
#include "tests/support/SampleProjects.h"
#include "tests/support/SimulatedTesters.h"

using namespace runegrid;
using namespace runegrid::test;

class PlaytestsTest : public QObject {
    Q_OBJECT

    Project m_project;

    const Level& getFirstLevel() const { return m_project.levels[0].entry->level; }

    PlaytestAttempt makeAttempt(const std::string& id, bool isCompleted, double seconds) const
    {
        return {id,     m_project.levels[0].entry->id, computeBoardHash(getFirstLevel()), isCompleted, false,
                seconds};
    }

    PlaytestReport analyzeLogs(const std::vector<PlaytestLog>& logs) const
    {
        AttemptSet attempts;
        for (const PlaytestLog& log : logs)
            attempts.mergeLog(log);
        return analyzePlaytests(m_project, attempts);
    }

    Calibration calibrateOnLogs(const std::vector<PlaytestLog>& logs) const
    {
        return *calibrateProfile(analyzeLogs(logs), m_project.library->players);
    }

private slots:
    void initTestCase() { m_project = makeCampaignProject(60); }

    void attemptsAreCountedOrSetAside()
    {
        std::vector<PlaytestAttempt> excluded{makeAttempt("changed", true, 1),
                                              makeAttempt("unknown", true, 1),
                                              makeAttempt("outside", true, 1), makeAttempt("clue", true, 1)};
        excluded[0].boardHash = "0";
        excluded[1].levelId = "removed";
        excluded[2].events = {{0, PlayEventKind::Hint, Cell{31, 0}}};
        excluded[3].events = {{0, PlayEventKind::Erase, *getFirstLevel().board.clues.begin()}};
        PlaytestAttempt withoutLevelId = makeAttempt("1", true, 50);
        withoutLevelId.levelId.clear();
        const PlaytestReport report = analyzeLogs(
            {{"a", {makeAttempt("1", false, 5), makeAttempt("2", true, 30), makeAttempt("3", true, 10)}},
             {"b", {makeAttempt("1", false, 99)}},
             {"c", {withoutLevelId}},
             {"d", excluded}});
        QCOMPARE(formatExcludedAttempts(report),
                 "the figures leave out 1 attempt on a board that has since changed, 1 attempt on a level "
                 "that is not in the project and 2 attempts with moves that the board does not allow");
        QCOMPARE(report.levels.size(), 1U);
        const LevelPlaytests& level = report.levels[0];
        QCOMPARE(QList({report.attemptCount, level.completionCount, level.testerCount, level.abandonCount}),
                 QList({5, 3, 3, 1}));
        QCOMPARE(level.medianSeconds.value_or(0), 30.0);
        QCOMPARE(QList({level.attempts[1].isRepeat, level.attempts[2].isRepeat}), QList({false, true}));
    }

    void waitsAndMistakesAreAttributedToCells()
    {
        const Board& board = getFirstLevel().board;
        const std::vector<Cell> blanks = (CellSet::makeFullBoard(board.order()) - board.clues).toVector();
        const auto makeFill = [&](int milliseconds, int blankIndex, int offset) {
            return PlayEvent{milliseconds, PlayEventKind::Fill, blanks[blankIndex],
                             (board.solution.at(blanks[blankIndex]) + offset) % board.order()};
        };
        PlaytestAttempt attempt = makeAttempt("1", false, 20);
        attempt.events = {makeFill(2000, 0, 0),
                          makeFill(3000, 2, 1),
                          makeFill(4000, 0, 0),
                          {5000, PlayEventKind::Hint, blanks[1]},
                          makeFill(9000, 1, 0)};
        const LevelPlaytests level = analyzeLogs({{"a", {attempt}}}).levels[0];
        QCOMPARE(QList({level.hintCount, level.mistakeCount}), QList({1, 1}));
        const std::vector<CellPlaytests> cells = analyzeCells(level);
        const auto getCell = [&](int blankIndex) {
            return cells[blanks[blankIndex].row * board.order() + blanks[blankIndex].column];
        };
        QCOMPARE(QList({getCell(0).medianWaitSeconds.value_or(-1), getCell(1).medianWaitSeconds.value_or(-1),
                        getCell(2).medianWaitSeconds.value_or(-1)}),
                 QList({2.0, 7.0, -1.0}));
        QCOMPARE(getCell(2).mistakeCount, 1);
        const std::vector<CorrectMove> moves = listCorrectMoves(attempt, board);
        QCOMPARE(QList({moves[0].isHinted, moves[1].isHinted}), QList({false, true}));
    }

    void aLevelFarFromItsPredictionIsAProblem()
    {
        const auto findProblem = [&](int testerCount, bool isCompleted, double ratio) {
            std::vector<PlaytestLog> logs(testerCount);
            for (int index = 0; index < testerCount; ++index)
                logs[index] = {std::to_string(index),
                               {makeAttempt("1", isCompleted, ratio * getFirstLevel().effort)}};
            return QString::fromStdString(findPlaytestProblem(analyzeLogs(logs).levels[0]).value_or(""));
        };
        RUNEGRID_VERIFY_CONTAINS(findProblem(3, true, 2.1), "was predicted");
        RUNEGRID_VERIFY_CONTAINS(findProblem(3, true, 0.4), "was predicted");
        QCOMPARE(findProblem(3, false, 1), "3 of its 3 testers gave up");
        QCOMPARE(findProblem(3, true, 1.9), "");
        QCOMPARE(findProblem(2, true, 5), "");
    }

    void calibrationPredictsUnplayedLevelsOfSimulatedTesters()
    {
        const std::span<const NumberedLevel> levels = m_project.levels;
        for (std::uint64_t seed = 1; seed <= 4; ++seed) {
            Random random(seed);
            const PlayerProfile actual = makeRandomProfile(random);
            const Calibration calibration =
                calibrateOnLogs(simulateLogs(levels.first(30), actual, 10, random));
            QCOMPARE(calibration.levelCount, 30);
            QCOMPARE_LT(computeMedianEffortError(levels.subspan(30), calibration.profile, actual), 0.15);
        }
    }

    void calibrationFindsTheSlowTechnique()
    {
        Random random(1);
        PlayerProfile actual;
        actual.rateMultipliers[Technique::OnlyCellInColumn] = 333;
        const PlayerProfile fitted =
            calibrateOnLogs(simulateLogs(m_project.levels, actual, 5, random)).profile;
        QCOMPARE_LT(2 * fitted.rateMultipliers[Technique::OnlyCellInColumn],
                    fitted.rateMultipliers[Technique::OnlyCellInRow]);
    }

    void aFitIsAdoptedOnlyIfItImproves()
    {
        // Each level takes exactly its predicted time, but its moves suggest a much faster player.
        Random random(1);
        const std::span<const NumberedLevel> levels = m_project.levels;
        std::vector<PlaytestLog> logs = simulateLogs(levels.first(8), PlayerProfile(9000, 200), 1, random);
        for (std::size_t index = 0; index < logs[0].attempts.size(); ++index)
            logs[0].attempts[index].seconds = levels[index].entry->level.effort;
        const Calibration calibration = calibrateOnLogs(logs);
        QCOMPARE_LT(calibration.errorBefore.value_or(1), calibration.errorAfter.value_or(0));
        QVERIFY(!calibration.isImprovement);

        for (PlaytestAttempt& attempt : std::span(logs[0].attempts).subspan(2))
            attempt.hasTutorial = true;
        RUNEGRID_VERIFY_CONTAINS(QString::fromStdString(formatCalibration(calibrateOnLogs(logs))),
                                 "the logs have 2");
    }

    void logsWithoutEventsFitTheOverallSpeed()
    {
        Random random(1);
        const PlayerProfile actual(400, 5500);
        const std::span<const NumberedLevel> levels = m_project.levels;
        std::vector<PlaytestLog> logs = simulateLogs(levels.first(20), actual, 5, random);
        for (PlaytestLog& log : logs) {
            for (PlaytestAttempt& attempt : log.attempts)
                attempt.events.clear();
        }
        QCOMPARE_LT(computeMedianEffortError(levels.subspan(20), calibrateOnLogs(logs).profile, actual),
                    0.15);
    }

    void stallsCalibrateSetsAndChains()
    {
        Recipe recipe{.group = "D4", .phase = Phase::Challenge, .tier = Tier::Chains};
        Project project;
        for (int number = 1; number <= 4; ++number) {
            recipe.seed = number;
            project.levels.push_back(
                {number, ProjectLevel{std::to_string(number),
                                      generateLevel(recipe, *m_project.library).level.value()}});
        }
        Random random(1);
        PlayerProfile actual;
        actual.rateMultipliers[Technique::Chain] = 250;
        AttemptSet attempts;
        for (PlaytestLog& log : simulateLogs(project.levels, actual, 12, random))
            attempts.mergeLog(std::move(log));
        const PlayerProfile fitted = calibrateProfile(analyzePlaytests(project, attempts), {})->profile;
        QCOMPARE_LT(2 * fitted.rateMultipliers[Technique::Chain],
                    fitted.rateMultipliers[Technique::LastCell]);
    }
};

RUNEGRID_TEST(PlaytestsTest)
#include "PlaytestsTest.moc"
