#include "generator/pipeline/search/FewestClues.h"
#include "generator/pipeline/search/Constructions.h"
#include "generator/pipeline/search/TableSymmetry.h"
#include "generator/search/BaseLevel.h"
#include "generator/validation/SolvabilityChecker.h"
#include "model/groups/GroupCatalog.h"
#include "tests/generator/search/DesignOracle.h"
#include "tests/main/TestMain.h"

namespace runegrid::test {

class FewestCluesTest : public QObject {
    Q_OBJECT

    static Board makeInitialBoard(const std::string& group, Rules rules = Rules::Latin)
    {
        return generateBaseLevel(**findGroup(group), rules, 1)->board;
    }

private slots:
    void provesTheSmallestCriticalSets_data()
    {
        QTest::addColumn<int>("clues");
        for (const auto& [group, clues] : {std::pair("C3", 2),
                                           {"C4", 4},
                                           {"V4", 5},
                                           {"C5", 6},
                                           {"C6", 9},
                                           {"S3", 12},
                                           {"C7", 12},
                                           {"C8", 16},
                                           {"D4", 22},
                                           {"C16", 64}})
            QTest::newRow(group) << clues;
    }

    void provesTheSmallestCriticalSets()
    {
        QFETCH(int, clues);
        Board board = makeInitialBoard(QTest::currentDataTag());
        const FewestClues fewest = searchFewestClues(board, Rules::Latin, {});
        board.clues = fewest.clues;
        QCOMPARE(fewest.clues.size(), clues);
        QVERIFY(fewest.isProven());
        QVERIFY(isFairWithin(board, Rules::Latin, Tier::Search));
    }

    void reachesTheKnownCounts_data()
    {
        QTest::addColumn<int>("clues");
        for (const auto& [group, clues] :
             {std::pair("Q8", 20), {"C4xC2", 21}, {"C2xC2xC2", 25}, {"C3xC3", 29}})
            QTest::newRow(group) << clues;
    }

    void reachesTheKnownCounts()
    {
        QFETCH(int, clues);
        Board board = makeInitialBoard(QTest::currentDataTag());
        std::stop_source stopSource;
        const auto onImproved = [&](const FewestClues& best) {
            QCOMPARE_LE(best.lowerBound, clues);
            if (best.clues.size() <= clues)
                stopSource.request_stop();
        };
        board.clues = searchFewestClues(
                          board, Rules::Latin,
                          {Tier::Search, 1, 2000 * ticksPerMillisecond, stopSource.get_token(), onImproved})
                          .clues;
        QCOMPARE_LE(board.clues.size(), clues);
        QVERIFY(isFairWithin(board, Rules::Latin, Tier::Search));
    }

    void matchesBruteForceUnderEveryRule()
    {
        for (const char* group : {"C4", "V4", "C5"}) {
            for (const Rules rules : enumValues<Rules>()) {
                for (const Tier tier : {Tier::Singles, Tier::Patterns, Tier::Search}) {
                    Board board = makeInitialBoard(group, rules);
                    if (board.order() == 5 && (rules != Rules::Group || tier == Tier::Singles))
                        continue;
                    const FewestClues fewest = searchFewestClues(board, rules, {.maxTier = tier});
                    board.clues = {};
                    QVERIFY(fewest.isProven());
                    QCOMPARE(findMinimumChangesByBruteForce(board, 8,
                                                            [&](const Board& candidate) {
                                                                return isFairWithin(candidate, rules, tier);
                                                            }),
                             fewest.clues.size());
                }
            }
        }
    }

    void symmetriesKeepABoardFair()
    {
        for (const char* group : {"S3", "Q8", "A4"}) {
            for (const Rules rules : enumValues<Rules>()) {
                const Board board = makeInitialBoard(group, rules);
                const TableSymmetries symmetries(board.solution, rules == Rules::Latin
                                                                     ? TableSymmetries::Kind::LatinSquare
                                                                     : TableSymmetries::Kind::Automorphisms);
                Random random(1);
                Board image = board;
                for (int count = 0; count < 40; ++count) {
                    image.clues = symmetries.drawSymmetry(random)(board.clues);
                    QCOMPARE(image.clues.size(), board.clues.size());
                    QVERIFY(isFairWithin(image, rules, Tier::Singles));
                }
            }
        }
    }

    void listsEverySymmetry()
    {
        // Two shifts, six automorphisms and six conjugates.
        QCOMPARE(TableSymmetries(makeInitialBoard("S3").solution, TableSymmetries::Kind::LatinSquare)
                     .enumerateSymmetries()
                     .size(),
                 6U * 6 * 6 * 6);
        QCOMPARE(TableSymmetries(makeInitialBoard("C2xC2xC2").solution, TableSymmetries::Kind::Automorphisms)
                     .enumerateSymmetries()
                     .size(),
                 168U);
    }

    void everyUnavoidableCycleSetHasASecondSolution()
    {
        Board board = makeInitialBoard("S3");
        WorkClock clock;
        const std::vector<CellSet> unavoidableSets =
            SolvabilityChecker(board.solution, Rules::Latin, {Technique::Search}, clock)
                .findCycleUnavoidableSets();
        QCOMPARE(std::ranges::count(unavoidableSets, 4, &CellSet::size), 27);
        for (const CellSet& unavoidableSet : unavoidableSets) {
            board.clues = CellSet::makeFullBoard(6) - unavoidableSet;
            QVERIFY(!isFairWithin(board, Rules::Latin, Tier::Search));
        }
    }

    void constructionsAreFair()
    {
        for (const char* group : {"C9", "D5", "A4", "D8"}) {
            Board board = makeInitialBoard(group);
            const auto findFewestClues = [](const Grid& part) {
                const Board whole{part, 0, {}, CellSet::makeFullBoard(part.order())};
                return searchFewestClues(whole, Rules::Latin,
                                         {.maxTier = Tier::Singles, .workBudget = 10 * ticksPerMillisecond})
                    .clues;
            };
            const std::vector<CellSet> constructed = constructClueSets(board.solution, findFewestClues);
            QVERIFY(!constructed.empty());
            for (const CellSet& clues : constructed) {
                board.clues = clues;
                QVERIFY2(isFairWithin(board, Rules::Latin, Tier::Search), group);
            }
        }
    }

    void cancellationReturnsAFairBoardAndNoProof()
    {
        std::stop_source stopSource;
        stopSource.request_stop();
        Board board = makeInitialBoard("S4");
        const FewestClues fewest = searchFewestClues(board, Rules::Latin, {.stop = stopSource.get_token()});
        board.clues = fewest.clues;
        QVERIFY(!fewest.isProven());
        QVERIFY(isFairWithin(board, Rules::Latin, Tier::Sets));
    }
};

RUNEGRID_TEST(FewestCluesTest)

} // namespace runegrid::test

#include "FewestCluesTest.moc"
