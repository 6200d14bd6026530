#include "generator/solver/Verdict.h"
#include "generator/solver/Pruner.h"
#include "generator/solver/SolutionCount.h"
#include "tests/generator/solver/RandomBoards.h"
#include "tests/generator/solver/ReferenceSolver.h"
#include "tests/main/TestMain.h"

namespace runegrid::test {

class VerdictTest : public QObject {
    Q_OBJECT

    static SolutionCount countAllSolutions(const Grid& puzzle, Rules rules, std::int64_t nodeLimit = 0)
    {
        return countSolutions(puzzle, rules, {1'000'000, nodeLimit, nullptr, {}});
    }

    static void verifyAmbiguous(const Verdict& verdict, const Grid& puzzle, Rules rules)
    {
        QCOMPARE(verdict.kind, Verdict::Kind::Ambiguous);
        QCOMPARE_NE(verdict.solution, verdict.secondSolution);
        for (const Grid& solution : {*verdict.solution, *verdict.secondSolution}) {
            QVERIFY(rules == Rules::Group ? isGroupTable(solution) : isLatinSquare(solution));
            QCOMPARE(solution.restrictedTo(puzzle.filledCells()), puzzle);
        }
        QVERIFY(!(verdict.disambiguatingClues & verdict.solution->findDifferingCells(*verdict.secondSolution))
                     .empty());
    }

private slots:
    void countsEmptyBoards()
    {
        QCOMPARE(countAllSolutions(Grid(4), Rules::Latin).found, 576);
        QCOMPARE(countAllSolutions(Grid(5), Rules::Latin).found, 161'280);
        QCOMPARE(countAllSolutions(Grid(4), Rules::Group).found, 16);
        QCOMPARE(countAllSolutions(Grid(6), Rules::Group).found, 480);
    }

    void aSearchAtItsNodeLimitIsNotExact()
    {
        QVERIFY(countAllSolutions(Grid(4), Rules::Latin).exact);
        QVERIFY(!countAllSolutions(Grid(4), Rules::Latin, 20).exact);
    }

    void aStoppedVerdictIsNeverUnique()
    {
        std::stop_source stopSource;
        stopSource.request_stop();
        QCOMPARE(checkUniqueness(Grid(6), Rules::Latin, stopSource.get_token()).kind, Verdict::Kind::Unknown);
    }

    void agreesWithBruteForce()
    {
        Random random(21);
        std::array<int, 3> caseCounts{};
        for (int iteration = 0; iteration < 360; ++iteration) {
            const Rules rules = iteration % 2 == 0 ? Rules::Latin : Rules::Group;
            const int order = 4 + iteration % 3;
            Grid puzzle = makeRandomBoard(random, order, Rules::Latin).puzzle();
            if (const Cell cell{random.nextBelow(order), random.nextBelow(order)}; iteration % 5 == 0) {
                puzzle.set(cell, random.nextBelow(order));
                if (countAllSolutions(puzzle.restrictedTo(CellSet::makeRowAndColumn(cell.row, order)),
                                      Rules::Latin, 1)
                            .nodeCount == 0 ||
                    countAllSolutions(puzzle.restrictedTo(CellSet::makeRowAndColumn(cell.column, order)),
                                      Rules::Latin, 1)
                            .nodeCount == 0)
                    continue;
            }
            const int solutionCount = countSolutionsByBruteForce(puzzle, rules, 2);
            ++caseCounts[solutionCount];
            const Verdict verdict = checkUniqueness(puzzle, rules);
            if (solutionCount == 0) {
                QCOMPARE(verdict.kind, Verdict::Kind::Contradictory);
                QVERIFY((verdict.conflictCells - puzzle.filledCells()).empty());
                QCOMPARE(countSolutions(puzzle.restrictedTo(verdict.conflictCells), rules).found, 0);
            } else if (solutionCount == 1) {
                QCOMPARE(verdict.kind, Verdict::Kind::Unique);
                QCOMPARE(verdict.solution->restrictedTo(puzzle.filledCells()), puzzle);
            } else {
                verifyAmbiguous(verdict, puzzle, rules);
                const Grid disambiguated =
                    verdict.solution->restrictedTo(puzzle.filledCells() | verdict.disambiguatingClues);
                QVERIFY(!verdict.isDisambiguationProven ||
                        countSolutionsByBruteForce(disambiguated, rules, 2) == 1);
            }
        }
        QCOMPARE_GT(caseCounts[0], 5);
        QCOMPARE_GT(caseCounts[1], 5);
        QCOMPARE_GT(caseCounts[2], 5);
    }

    void oneClueDisambiguatesAnEmptySubsquare()
    {
        const Grid& table = (*findGroup("V4"))->table;
        const CellSet subsquare{{0, 0}, {0, 1}, {1, 0}, {1, 1}};
        const Verdict verdict =
            checkUniqueness(table.restrictedTo(CellSet::makeFullBoard(4) - subsquare), Rules::Latin);
        QCOMPARE(verdict.solution->findDifferingCells(*verdict.secondSolution), subsquare);
        QVERIFY(verdict.isDisambiguationProven);
        QCOMPARE(verdict.disambiguatingClues.size(), 1);
    }

    void reportsConflictingCluesAndFailingTriples()
    {
        Grid repeated(4);
        repeated.set({1, 0}, 2);
        repeated.set({1, 3}, 2);
        repeated.set({3, 2}, 0);
        QCOMPARE(checkUniqueness(repeated, Rules::Latin).conflictCells, (CellSet{{1, 0}, {1, 3}}));

        Grid differences(5);
        for (const Cell cell : CellSet::makeFullBoard(5))
            differences.set(cell, (5 + cell.row - cell.column) % 5);
        QCOMPARE(checkUniqueness(differences, Rules::Latin).kind, Verdict::Kind::Unique);
        QVERIFY(checkUniqueness(differences, Rules::Group).failingTriple.has_value());
    }

    void nearlyEmptyLargeBoardsAreAmbiguous()
    {
        Random random(22);
        for (const Rules rules : enumValues<Rules>()) {
            for (const int order : {17, 24, 32}) {
                const Grid puzzle = makeRandomBoard(random, order, rules)
                                        .solution.restrictedTo({{0, 3}, {5, 7}, {9, 9}, {12, 2}});
                verifyAmbiguous(checkUniqueness(puzzle, rules), puzzle, rules);
            }
        }
    }

    void pruningMatchesTheReferenceLoop()
    {
        struct Collector final : PrunePolicy {
            PruneDecision decideRemoval(const ClueUnit& unit, Removal removal) override
            {
                kept.set(unit.cell, removal != Removal::Safe);
                return removal == Removal::Safe ? PruneDecision::Remove : PruneDecision::Keep;
            }
            CellSet kept;
        };
        Random random(23);
        for (int iteration = 0; iteration < 45; ++iteration) {
            const Rules rules = enumValues<Rules>()[iteration % 3];
            const Tier tier = enumValues<Tier>()[iteration % 5];
            Board board = makeRandomBoard(random, tier >= Tier::Chains ? 6 : 7 + iteration % 4, rules);
            std::vector<ClueUnit> units;
            for (const Cell cell : CellSet::makeFullBoard(board.order()))
                units.push_back({cell, cell});
            random.shuffle(units);

            board.clues = CellSet::makeFullBoard(board.order());
            for (const ClueUnit& unit : units) {
                board.clues.erase(unit.cell);
                board.clues.set(unit.cell,
                                findProvenTier(board.solution, board.clues, rules).value_or(Tier{99}) > tier);
            }
            Collector collector;
            Pruner(board.solution, rules, TechniqueSet::makeUpToTier(tier, rules))
                .prune({}, units, collector);
            QVERIFY2(collector.kept == board.clues, qPrintable(QString::number(iteration)));
            QVERIFY(findRedundantClues(board, rules, tier).empty());
            const Cell extra = (CellSet::makeFullBoard(board.order()) - board.clues).cellAt(0);
            board.clues.insert(extra);
            QVERIFY(findRedundantClues(board, rules, tier).contains(extra));
        }
    }
};

RUNEGRID_TEST(VerdictTest)

} // namespace runegrid::test

#include "VerdictTest.moc"
