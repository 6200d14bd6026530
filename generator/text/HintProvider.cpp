#include "generator/text/HintProvider.h"

#include "generator/difficulty/ExplainedSolve.h"
#include "generator/solver/SolutionCount.h"
#include "generator/text/PlayerNarration.h"
#include "model/groups/Isomorphism.h"
#include "model/puzzle/LevelPatterns.h"

namespace runegrid::inline generator {
namespace {

void addDuplicateValues(std::vector<Mistake>& mistakes, const Grid& grid, const ValueNames& names)
{
    for (const bool isRow : {true, false}) {
        for (int line = 0; line < grid.order(); ++line) {
            std::array<Mask, maxOrder> indexMasks{};
            const auto getCell = [&](int index) { return isRow ? Cell{line, index} : Cell{index, line}; };
            for (int index = 0; index < grid.order(); ++index) {
                if (const int value = grid.at(getCell(index)); value != Grid::blank)
                    indexMasks[value] |= bit(index);
            }
            for (int value = 0; value < grid.order(); ++value) {
                if (std::popcount(indexMasks[value]) < 2)
                    continue;
                CellSet cells;
                for (const int index : SetBits(indexMasks[value]))
                    cells.insert(getCell(index));
                mistakes.push_back(
                    {cells, isRow ? translate("Row %1 has %2 more than once.", line + 1, names[value])
                                  : translate("Column %1 has %2 more than once.", line + 1, names[value])});
            }
        }
    }
}

void addFirstLineMismatches(std::vector<Mistake>& mistakes, const Grid& grid, const ValueNames& names)
{
    for (int line = 1; line < grid.order(); ++line) {
        const Cell top{0, line};
        const Cell side = top.transposed();
        if (grid.at(top) != Grid::blank && grid.at(side) != Grid::blank && grid.at(top) != grid.at(side)) {
            mistakes.push_back(
                {{top, side},
                 translate(
                     "The first row and the first column must match, but one has %1 where the other has %2.",
                     names[grid.at(top)], names[grid.at(side)])});
        }
    }
}

Hint makeHint(const Solve& solve, const ValueNames& names)
{
    // All eliminations are shown on the board, but only the last steps are described in the text.
    constexpr std::size_t maxSentenceCount = 3;
    Hint hint;
    for (std::size_t index = 0; index < solve.steps.size(); ++index) {
        const SolveStep& step = solve.steps[index];
        hint.entry = step.placed;
        hint.technique = step.technique;
        hint.ruledOut.insert(hint.ruledOut.end(), step.ruledOut.begin(), step.ruledOut.end());
        if (index + maxSentenceCount < solve.steps.size()) {
            hint.text = translate("Earlier steps rule out the runes that are struck through.");
            continue;
        }
        hint.evidence |= step.evidence;
        hint.text += (hint.text.empty() ? "" : " ") + narrateStepForPlayer(step, names);
    }
    return hint;
}

} // namespace

std::vector<Mistake> findRuleViolations(const Grid& grid, Rules rules, const ValueNames& names)
{
    std::vector<Mistake> mistakes;
    addDuplicateValues(mistakes, grid, names);
    if (rules == Rules::Assisted) {
        addFirstLineMismatches(mistakes, grid, names);
        if (mistakes.empty() && grid.isFull() && !isGroupTable(reduceLatinSquare(grid)))
            mistakes.push_back(
                {{}, translate("Every row and column is complete, but the board is no group's table.")});
    }
    if (rules == Rules::Group && mistakes.empty()) {
        if (const std::optional<FailingTriple> triple = findFailingTriple(grid)) {
            const auto [a, b, c] = *triple;
            mistakes.push_back(
                {{{a, b}, {b, c}, {grid.at(a, b), c}, {a, grid.at(b, c)}},
                 translate("%1. The two must be equal.", narrateTriple(*triple, grid, names))});
        }
    }
    return mistakes;
}

std::optional<Mistake> findMistake(const Grid& grid, const Grid& solution, Rules rules,
                                   const ValueNames& names, const std::stop_token& stop)
{
    if (const std::vector<Mistake> violations = findRuleViolations(grid, rules, names); !violations.empty())
        return violations.front();
    const CellSet wrongCells = grid.findDifferingCells(solution) & grid.filledCells();
    if (wrongCells.empty())
        return std::nullopt;
    const SolutionCount count = countSolutions(grid, rules, {.limit = 1, .stop = stop});
    if (count.found > 0)
        return std::nullopt;
    if (!count.exact)
        return Mistake{wrongCells, translate("The level's own solution differs in the red cells.")};
    return Mistake{
        wrongCells,
        translatePlural("No rule is broken yet, but the board cannot be finished with the rune in red.",
                        "No rule is broken yet, but the board cannot be finished with the %n runes in red.",
                        wrongCells.size())};
}

Hint findNextHint(const Grid& grid, Rules rules, const ValueNames& names, const std::stop_token& stop)
{
    SolveOptions options;
    options.maxPlacements = 1;
    options.stop = stop;
    Solve solve = solveStepByStep(grid, rules, options);
    if (solve.steps.empty() || !solve.steps.back().placed) {
        const SolutionCount count = countSolutions(grid, rules, {.stop = stop});
        if (count.found > 1)
            return {
                {},
                {},
                {},
                translate("Nothing more follows: from here the board can be finished in more than one way.")};
        if (count.found == 0 || !count.exact)
            return {{}, {}, {}, translate("No technique makes progress from here.")};
        options.solution = &count.solutions.front();
        solve = solveStepByStep(grid, rules, options);
    }

    return makeHint(solve, names);
}

Hint findNextHint(const Grid& grid, const Board& board, const Player& player, const ValueNames& names,
                  const std::stop_token& stop)
{
    Board current = board;
    current.clues = grid.filledCells();
    // On an ambiguous level the player may be heading for another solution.
    if (current.puzzle() != grid)
        return findNextHint(grid, player.rules, names, stop);
    const Solve solve =
        explainSolve(current, player, {.maxPlacements = 1, .allowGuesses = false, .stop = stop});
    Hint hint = !solve.steps.empty() && solve.steps.back().placed
                    ? makeHint(solve, names)
                    : findNextHint(grid, player.rules, names, stop);

    const std::optional<Cell> witness = findWitness(board);
    if (witness && current.clues == board.clues && player.patterns.contains(Technique::FullMirror)) {
        const auto [row, column] = *witness;
        hint.witness = {*witness, witness->transposed()};
        hint.evidence |= hint.witness;
        hint.text = translate("Order matters here: %1 in row %2 faces %3 across the diagonal, so not every "
                              "cell equals its mirror image. %4",
                              names[grid.at(row, column)], row + 1, names[grid.at(column, row)], hint.text);
    }
    return hint;
}

} // namespace runegrid::inline generator
