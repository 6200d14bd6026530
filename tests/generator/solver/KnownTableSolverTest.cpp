#include "generator/solver/KnownTableSolver.h"
#include "generator/solver/CandidateGrid.h"
#include "tests/generator/solver/RandomBoards.h"
#include "tests/main/TestMain.h"

namespace runegrid::test {

/// Compares KnownTableSolver with the solver that is not given the table. Levels depend on the pass counts
/// too, because they enter the work budget.
class KnownTableSolverTest : public QObject {
    Q_OBJECT

    /// All techniques up to the sets tier, or a random subset.
    static TechniqueSet drawTechniques(Random& random, Rules rules)
    {
        TechniqueSet techniques = TechniqueSet::makeUpToTier(Tier::Sets, rules);
        if (random.nextBelow(2) == 0)
            return techniques;
        for (const Technique technique : enumValues<Technique>()) {
            if (random.nextBelow(3) == 0)
                techniques.erase(technique);
        }
        return techniques;
    }

    template <int Size>
    static void compareOnBoard(const Board& board, TechniqueSet techniques, int& eliminationCount)
    {
        const TechniqueSet filling = techniques & fillingTechniques;
        const CellSet allCells = CellSet::makeFullBoard(board.order());
        CandidateGrid reference(board.order());
        reference.position().fill(board.solution, board.clues);
        propagate(reference.position(), filling);
        const CellSet propagatedCells = reference.position().filledCells();
        reference.deduceCells(techniques, &allCells);
        eliminationCount += reference.passCount() > CandidateGrid::passesPerSetSearch ? 1 : 0;

        for (const VectorWidth width : {VectorWidth::Baseline, widestVectorWidth}) {
            const KnownTableSolver<Size> solver(board.solution, width);
            Lanes<Size> blanks = solver.toBlanks(board.clues);
            const bool isSolved = solver.propagateBlanks(blanks, filling, solver.allCells());
            QCOMPARE(solver.toClues(blanks), propagatedCells);
            QCOMPARE(isSolved, propagatedCells == allCells);
            if (isSolved)
                continue;
            const DeductionSummary summary =
                solver.deduceBlanks(blanks, techniques, filling, solver.allCells(), {});
            QCOMPARE(solver.toClues(blanks), reference.position().filledCells());
            QCOMPARE(summary.isGoalReached, reference.position().blankCount() == 0);
            QCOMPARE(summary.passCount, reference.passCount());
        }
    }

    template <int Size>
    static void compareOnRandomBoards(int boardCount)
    {
        Random random(Size);
        int eliminationCount = 0;
        for (int iteration = 0; iteration < boardCount && !QTest::currentTestFailed(); ++iteration) {
            const Rules rules = enumValues<Rules>()[iteration % 3];
            const int order = Size - random.nextBelow(Size == 8 ? 6 : Size / 2);
            Board board = makeRandomBoard(random, order, rules);
            // Around the density at which solving stalls, which depends on the order.
            const int cluePermille = rules == Rules::Group ? (400 + random.nextBelow(800)) / order
                                                           : 300 + 8 * order + random.nextBelow(120);
            for (const Cell cell : CellSet::makeFullBoard(order))
                board.clues.set(cell, random.nextBelow(1000) < cluePermille);
            compareOnBoard<Size>(board, drawTechniques(random, rules), eliminationCount);
        }
        QCOMPARE_GE(eliminationCount, boardCount / 10);
    }

private slots:
    void agreesWithTheGeneralSolver()
    {
        compareOnRandomBoards<8>(900);
        compareOnRandomBoards<16>(300);
        compareOnRandomBoards<32>(60);
    }
};

RUNEGRID_TEST(KnownTableSolverTest)

} // namespace runegrid::test

#include "KnownTableSolverTest.moc"
