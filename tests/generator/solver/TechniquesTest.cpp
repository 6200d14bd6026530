#include "generator/solver/Deduce.h"
#include "generator/solver/Solve.h"
#include "generator/solver/Verdict.h"
#include "tests/generator/solver/RandomBoards.h"
#include "tests/generator/solver/ReferenceSolver.h"
#include "tests/main/TestMain.h"

namespace runegrid::test {

class TechniquesTest : public QObject {
    Q_OBJECT

private slots:
    void eachTierMatchesTheReferenceSolver()
    {
        Random random(11);
        int setsProgressCount = 0;
        for (int iteration = 0; iteration < 150; ++iteration) {
            const Rules rules = enumValues<Rules>()[iteration % 3];
            const Grid puzzle = makeRandomBoard(random, 4 + iteration % 5, rules).puzzle();
            Grid previousTierGrid;
            for (const Tier tier : {Tier::Singles, Tier::Patterns, Tier::Sets}) {
                const DeductionResult deduced = deduceCells(puzzle, TechniqueSet::makeUpToTier(tier, rules));
                QVERIFY(!deduced.contradiction);
                QVERIFY2(deduced.grid == deduceWithReferenceSolver(puzzle, rules, tier),
                         qPrintable(QString::number(iteration)));
                setsProgressCount += tier == Tier::Sets && deduced.grid != previousTierGrid;
                previousTierGrid = deduced.grid;
            }
        }
        QCOMPARE_GT(setsProgressCount, 0);
    }

    void noStepRemovesTheTrueValue()
    {
        Random random(12);
        TechniqueSet seen;
        for (int iteration = 0; iteration < 1500; ++iteration) {
            const Rules rules = enumValues<Rules>()[iteration % 3];
            const Board board = makeRandomBoard(random, iteration % 100 == 0 ? 18 : 4 + iteration % 7, rules);
            SolveOptions options;
            options.solution = iteration % 10 == 1 ? &board.solution : nullptr;
            const Solve solve = solveStepByStep(board.puzzle(), rules, options);
            CellSet known = board.clues;
            bool hasCandidateMasks = false;
            for (const SolveStep& step : solve.steps) {
                QVERIFY(isAvailable(step.technique, rules));
                QCOMPARE_GT(step.availableMoveCount, 0);
                QVERIFY(step.placed || !step.ruledOut.empty());
                for (const Entry& entry : step.ruledOut)
                    QCOMPARE_NE(entry.value, board.solution.at(entry.cell));
                hasCandidateMasks = hasCandidateMasks || !step.ruledOut.empty();
                if (getTechniqueTier(step.technique) <= Tier::Patterns)
                    QVERIFY((hasCandidateMasks || !step.evidence.empty()) && (step.evidence - known).empty());
                if (step.placed) {
                    QCOMPARE(step.placed->value, board.solution.at(step.placed->cell));
                    known.insert(step.placed->cell);
                }
            }
            seen = seen | solve.techniques;
            const std::optional<Tier> tier = findDeducibleTier(board.puzzle(), rules);
            QCOMPARE(tier,
                     solve.finished && solve.tier != Tier::Search ? std::optional(solve.tier) : std::nullopt);
        }
        for (const Technique technique : enumValues<Technique>())
            QVERIFY2(seen.contains(technique) ==
                         std::ranges::any_of(enumValues<Rules>(),
                                             [&](Rules rules) { return isAvailable(technique, rules); }),
                     enumToString(technique).data());
    }

    void stepsAndClosureAgreeOnAnySetOfTechniques()
    {
        Random random(13);
        for (int iteration = 0; iteration < 600; ++iteration) {
            const Rules rules = enumValues<Rules>()[iteration % 3];
            const Board board = makeRandomBoard(random, 4 + iteration % 4, rules);
            TechniqueSet techniques = TechniqueSet::makeUpToTier(Tier::Sets, rules);
            for (int removedCount = 0; removedCount < 5; ++removedCount)
                techniques.erase(
                    enumValues<Technique>()[random.nextBelow(static_cast<int>(Technique::Chain))]);
            SolveOptions options;
            options.techniques = techniques;
            const Solve solve = solveStepByStep(board.puzzle(), rules, options);
            QVERIFY((solve.techniques - techniques).empty());
            CellSet known = board.clues;
            for (const SolveStep& step : solve.steps)
                known |= step.placed ? CellSet{step.placed->cell} : CellSet();
            QCOMPARE(known, deduceCells(board.puzzle(), techniques).grid.filledCells());
        }
    }

    void relabelingValuesChangesNoVerdictWithoutHeaders()
    {
        Random random(14);
        for (int iteration = 0; iteration < 400; ++iteration) {
            const Rules rules = iteration % 2 == 0 ? Rules::Latin : Rules::Assisted;
            const Board board = makeRandomBoard(random, 4 + iteration % 5, rules);
            const auto permutation = makeRandomPermutation(random, board.order(), 0);
            Grid relabeled(board.order());
            for (const Cell cell : board.clues)
                relabeled.set(cell, permutation[board.solution.at(cell)]);
            const Verdict before = checkUniqueness(board.puzzle(), rules);
            const Verdict after = checkUniqueness(relabeled, rules);
            QCOMPARE(before.kind, after.kind);
            QCOMPARE(before.tier, after.tier);
        }
    }

    void aHintIsOnePlacement()
    {
        const Grid& table = (*findGroup("C4"))->table;
        SolveOptions options;
        options.maxPlacements = 1;
        const Solve hint =
            solveStepByStep(table.restrictedTo({{0, 0}, {0, 1}, {1, 0}, {3, 3}}), Rules::Latin, options);
        QCOMPARE(hint.steps.size(), 1U);
        QVERIFY(hint.steps.front().placed && !hint.finished);
    }
};

RUNEGRID_TEST(TechniquesTest)

} // namespace runegrid::test

#include "TechniquesTest.moc"
