#include "generator/campaign/CampaignGenerator.h"
#include "generator/difficulty/DifficultyReport.h"
#include "generator/difficulty/ExplainedSolve.h"
#include "generator/difficulty/PlayerPosition.h"
#include "generator/pipeline/LevelGenerator.h"
#include "generator/solver/Deduce.h"
#include "generator/text/Narration.h"
#include "model/base/Duration.h"
#include "model/formats/Defaults.h"
#include "model/puzzle/LevelPatterns.h"
#include "tests/generator/solver/RandomBoards.h"
#include "tests/main/TestMain.h"

namespace runegrid::test {

class PlayerModelTest : public QObject {
    Q_OBJECT

    static Level generateSample(const char* group, const char* templateName, std::uint64_t seed,
                                TechniqueSet patterns = {})
    {
        const Recipe recipe{.group = group,
                            .templateName = templateName,
                            .phase = Phase::Challenge,
                            .seed = seed,
                            .patterns = patterns};
        return generateLevel(recipe, getDefaultLibrary()).level.value();
    }

    static Mask getCandidates(const Grid& grid, Cell cell)
    {
        Mask candidates = grid.at(cell) == Grid::blank ? makeLowMask(grid.order()) : 0;
        for (const Cell filled : grid.filledCells()) {
            if (filled.row == cell.row || filled.column == cell.column)
                candidates &= ~bit(grid.at(filled));
        }
        return candidates;
    }

    static Mask getValues(const Grid& grid, const CellSet& cells)
    {
        Mask values = 0;
        for (const Cell cell : cells& grid.filledCells())
            values |= bit(grid.at(cell));
        return values;
    }

    /// Returns the values that the coset blocks of `visible` imply for `cell`.
    static Mask deriveFromBlock(const Grid& visible, Cell cell, int size)
    {
        const auto getBlockValues = [&](Cell member) {
            CellSet block;
            for (int index = 0; index < size * size; ++index)
                block.insert(
                    {member.row / size * size + index / size, member.column / size * size + index % size});
            return getValues(visible, block);
        };
        Mask values = getBlockValues(cell);
        for (const Cell other : visible.filledCells()) {
            if (std::popcount(getBlockValues(other)) == size && (getBlockValues(other) & values) != 0)
                values = getBlockValues(other);
        }
        const Mask candidates = getCandidates(visible, cell) & values;
        if (std::popcount(values) == size && std::has_single_bit(candidates))
            return candidates;
        Mask inRow = 0;
        Mask inColumn = 0;
        for (int offset = 1; offset < size; ++offset) {
            inRow |=
                getCandidates(visible, {cell.row, cell.column / size * size + (cell.column + offset) % size});
            inColumn |=
                getCandidates(visible, {cell.row / size * size + (cell.row + offset) % size, cell.column});
        }
        return candidates & ~(inRow & inColumn);
    }

    /// Returns the values that `pattern` implies for `cell` from `visible` alone.
    static Mask deriveValues(const Grid& visible, Cell cell, Technique pattern, int blockSize)
    {
        CellSet diagonal;
        for (int index = 0; index < visible.order(); ++index)
            diagonal.insert({index, index});
        const Mask mirrorValue = getValues(visible, {cell.transposed()});
        switch (pattern) {
        case Technique::FirstLineMirror:
            return cell.row == 0 || cell.column == 0 ? mirrorValue : 0;
        case Technique::IdentityMirror:
            return mirrorValue & getValues(visible, {{0, 0}});
        case Technique::FullMirror:
            return mirrorValue;
        case Technique::DiagonalSet:
            return diagonal.contains(cell) ? getValues(visible, diagonal) & getCandidates(visible, cell) : 0;
        case Technique::CosetBlock:
            return deriveFromBlock(visible, cell, blockSize);
        default:
            return getValues(deduceCells(visible, {Technique::Rectangle}).grid, {cell});
        }
    }

private slots:
    void noPatternGivesAWrongValue()
    {
        Random random(21);
        TechniqueSet seen;
        const std::array groups{"C4", "V4", "C5", "S3", "C6", "Q8", "D4", "C4xC2", "C9", "A4"};
        for (std::size_t seed = 0; seed < 150; ++seed) {
            Board board = generateSample(groups[seed % groups.size()],
                                         seed % 3 == 0 ? "scatter" : "subgroupBlocks", seed)
                              .board;
            for (const Cell cell : CellSet::makeFullBoard(board.order()))
                board.clues.set(cell, random.nextBelow(100) < 45);
            const PlayerPosition position(board, {Rules::Latin, patternTechniques});
            for (const Cell cell : CellSet::makeFullBoard(board.order()) - board.clues) {
                const TechniqueRates rates = position.computeCellRates(cell);
                for (const Technique pattern : enumValues<Technique>()) {
                    if (rates[pattern] == 0 || !patternTechniques.contains(pattern))
                        continue;
                    seen.insert(pattern);
                    QCOMPARE(deriveValues(board.puzzle(), cell, pattern, findBlockSize(board.solution)),
                             bit(board.solution.at(cell)));
                }
            }
        }
        QVERIFY(seen == patternTechniques);
    }

    void incrementalRatesMatchAFreshPosition()
    {
        Random random(22);
        for (int iteration = 0; iteration < 120; ++iteration) {
            const Player player{enumValues<Rules>()[iteration % 3],
                                iteration % 4 == 0 ? TechniqueSet() : patternTechniques};
            const Board start =
                iteration % 2 == 0
                    ? makeRandomBoard(random, 4 + iteration % 7, player.rules)
                    : generateSample(iteration % 4 == 1 ? "D4" : "C6", "subgroupBlocks", iteration).board;
            PlayerPosition position(start, player);
            const Rate startRate = position.placementRate();
            std::vector<Cell> blanks = (CellSet::makeFullBoard(start.order()) - start.clues).toVector();
            random.shuffle(blanks);
            Board current = start;
            for (const Cell cell : blanks) {
                position.fill(cell);
                current.clues.insert(cell);
                QCOMPARE(position.placementRate(), PlayerPosition(current, player).placementRate());
            }
            position.reset();
            QCOMPARE(position.placementRate(), startRate);
        }
    }

    void openRectanglesMatchTheSolver()
    {
        Random random(25);
        for (int iteration = 0; iteration < 60; ++iteration) {
            Board board = makeRandomBoard(random, 4 + iteration % 9, Rules::Assisted);
            std::vector<Cell> cells = CellSet::makeFullBoard(board.order()).toVector();
            random.shuffle(cells);
            const std::size_t clueCount = cells.size() / 5;
            CellSet clues;
            for (const Cell cell : std::span(cells).first(clueCount))
                clues.insert(cell);
            OpenRectangles rectangles(board.solution, clues);
            CandidateGrid grid(board.order());
            grid.position().fill(board.solution, clues);
            for (std::size_t index = clueCount; index < cells.size(); ++index) {
                for (const Cell blank : std::span(cells).subspan(index))
                    QCOMPARE(rectangles.isOpen(blank.row * board.order() + blank.column),
                             findRectanglePair(grid.position(), blank).has_value());
                rectangles.fill(cells[index]);
                grid.position().fill(board.solution, {cells[index]});
            }
        }
    }

    void explainedStepsRestOnVisibleCells()
    {
        Random random(23);
        for (int iteration = 0; iteration < 300; ++iteration) {
            const Player player{enumValues<Rules>()[iteration % 3],
                                iteration % 2 == 0 ? TechniqueSet() : patternTechniques};
            const Board board = makeRandomBoard(random, 4 + iteration % 5, player.rules);
            const Solve solve = explainSolve(board, player);
            QVERIFY(solve.finished);
            const std::vector<std::string> sentences =
                narrateSolve(solve, board.puzzle(), makeNumberNames(board.order()));
            CellSet known = board.clues;
            for (std::size_t index = 0; index < sentences.size(); ++index) {
                const SolveStep& step = solve.steps[index];
                QVERIFY(step.milliseconds > 0 && sentences[index].find('%') == std::string::npos);
                if (getTechniqueTier(step.technique) == Tier::Patterns)
                    QVERIFY2(!step.evidence.empty() && (step.evidence - known).empty(),
                             sentences[index].c_str());
                if (step.placed)
                    known.insert(step.placed->cell);
            }
        }
    }

    void renamingRunesChangesNoEffort()
    {
        Random random(24);
        for (int iteration = 0; iteration < 120; ++iteration) {
            const Player player{iteration % 2 == 0 ? Rules::Latin : Rules::Assisted,
                                iteration % 3 == 0 ? patternTechniques : TechniqueSet()};
            const Board board = makeRandomBoard(random, 4 + iteration % 4, player.rules);
            Board renamed = board;
            renamed.runes = makeRandomPermutation(random, board.order(), 0);
            for (const Cell cell : board.solution.filledCells())
                renamed.solution.set(cell, renamed.runes[board.solution.at(cell)]);
            QCOMPARE(simulatePlayer(renamed, player).meanMilliseconds,
                     simulatePlayer(board, player).meanMilliseconds);
        }
    }

    void campaignEffortsAreCloseToALongRunMean()
    {
        int closeCount = 0;
        const auto generator = CampaignGenerator::create(getDefaultCampaign(), getDefaultLibrary());
        QVERIFY(generator->generate(makeLevelNumbers(1, 200), {}, [&](const NumberedLevel& numbered) {
            const Level& level = numbered.entry->level;
            const std::int64_t expected =
                simulatePlayer(level.board, makePlayer(level.recipe, {}), {.runCount = 1000})
                    .meanMilliseconds;
            closeCount += 20 * std::abs(std::int64_t{1000} * level.effort - expected) <= expected ? 1 : 0;
            return true;
        }));
        QCOMPARE_GE(closeCount, 190);
    }

    void oneBlankTakesTheEntryTimeAndOneWait()
    {
        Board board{(*findGroup("C9"))->table, 0, {}, CellSet::makeFullBoard(9) - CellSet{{4, 5}}};
        const Rate rate = PlayerPosition(board, {}).computeOpenRates()[Technique::LastCell];
        QCOMPARE(rate, 2 * RateTable({}, 9).getRate(Technique::LastCell));
        QCOMPARE(simulatePlayer(board, {}).meanMilliseconds,
                 PlayerProfile().entryMilliseconds + 1000 * rateScale / rate);
    }

    void theReportCreditsOnlyPatternsThatHold()
    {
        const Level abelian = generateSample("C8", "scatter", 1, {Technique::FullMirror});
        const DifficultyReport report = makeDifficultyReport(abelian.board, abelian.recipe, {});
        QCOMPARE(report.simulation.effort, abelian.effort);
        QVERIFY(report.efforts[Skill::Novice] > abelian.effort &&
                abelian.effort > report.efforts[Skill::Expert]);
        QVERIFY(report.simulation.spreadSeconds > 0 && report.simulation.spreadSeconds < abelian.effort);
        QVERIFY(report.byPattern[Technique::FullMirror].sharePercent > 20 &&
                report.allPatterns.timeSavedPercent > 20);
        const std::vector<int>& cellTimes = report.simulation.cellMilliseconds;
        QVERIFY(std::abs(std::accumulate(cellTimes.begin(), cellTimes.end(), 0) -
                         report.simulation.meanMilliseconds) < 64);

        const Level nonAbelian = generateSample("Q8", "scatter", 1, {Technique::FullMirror});
        QVERIFY(makeDifficultyReport(nonAbelian.board, nonAbelian.recipe, {}).patterns.empty());
        QCOMPARE(nonAbelian.effort, computeEffort(nonAbelian.board, {}));
    }

    void durationsAreFormattedAsTimes()
    {
        QCOMPARE(formatDuration(59), "59 s");
        QCOMPARE(formatDuration(160), "2 min 40 s");
        QCOMPARE(formatDuration(180), "3 min");
        QCOMPARE(formatDuration(3900), "1 h 5 min");
        QCOMPARE(formatDuration(7190), "2 h");
    }
};

RUNEGRID_TEST(PlayerModelTest)

} // namespace runegrid::test

#include "PlayerModelTest.moc"
