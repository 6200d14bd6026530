#include "generator/solver/SatCount.h"

#include "generator/solver/Verdict.h"
#include "tests/generator/solver/RandomBoards.h"
#include "tests/main/TestMain.h"

namespace runegrid::test {

class SatCountTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithTheBacktrackingCount()
    {
        Random random(5);
        std::array<int, 3> caseCounts{};
        for (int iteration = 0; iteration < 300; ++iteration) {
            const int order = 4 + iteration % 5;
            const Board board = makeRandomBoard(random, order, Rules::Latin);
            Grid puzzle = board.puzzle();
            const bool isAltered = iteration % 3 == 0;
            if (isAltered)
                puzzle.set({random.nextBelow(order), random.nextBelow(order)}, random.nextBelow(order));
            const SolutionCount count = countLatinSquaresBySat(
                puzzle, !isAltered && iteration % 2 == 0 ? &board.solution : nullptr, {});
            QVERIFY(count.exact);
            QCOMPARE(count.found, countSolutions(puzzle, Rules::Latin).found);
            ++caseCounts[count.found];
            for (const Grid& solution : count.solutions) {
                QVERIFY(isLatinSquare(solution));
                QCOMPARE(solution.restrictedTo(puzzle.filledCells()), puzzle);
            }
            if (count.found == 2)
                QCOMPARE_NE(count.solutions[0], count.solutions[1]);
        }
        QCOMPARE_GT(std::ranges::min(caseCounts), 10);
    }

    void aStoppedCountIsNotExact()
    {
        std::stop_source source;
        source.request_stop();
        QVERIFY(!countLatinSquaresBySat(makeHardPuzzle(), nullptr, source.get_token()).exact);
    }

    void decidesABoardThatExhaustsTheNodeBudget()
    {
        const Grid puzzle = makeHardPuzzle();
        QCOMPARE(checkUniqueness(puzzle, Rules::Latin).kind, Verdict::Kind::Unknown);
        const Verdict verdict = decideUniqueness(puzzle, Rules::Latin, nullptr, {});
        QCOMPARE(verdict.kind, Verdict::Kind::Ambiguous);
        QCOMPARE_NE(*verdict.solution, *verdict.secondSolution);
        for (const Grid& solution : {*verdict.solution, *verdict.secondSolution}) {
            QVERIFY(isLatinSquare(solution));
            QCOMPARE(solution.restrictedTo(puzzle.filledCells()), puzzle);
        }
    }

private:
    /// Backtracking is slowest on a large board with about 60% of its cells given.
    static Grid makeHardPuzzle()
    {
        Random random(1);
        CellSet clues;
        for (const Cell cell : CellSet::makeFullBoard(31))
            clues.set(cell, random.nextBelow(100) < 60);
        return makeCyclicTable(31).restrictedTo(clues);
    }
};

RUNEGRID_TEST(SatCountTest)

} // namespace runegrid::test

#include "SatCountTest.moc"
