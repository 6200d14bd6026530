#include "tests/bench/SudokuPlayer.h"

#include "generator/difficulty/Rates.h"

#include <functional>
#include <numeric>
#include <vector>

namespace runegrid::bench {
namespace {

constexpr int sudokuOrder = 9;
constexpr int sudokuCellCount = sudokuOrder * sudokuOrder;
/// A hidden single is this much easier to see in a box than in a line. The only parameter that RuneGrid
/// lacks.
constexpr int boxRatePercent = 250;

constexpr int sudokuUnitCount = 3 * sudokuOrder;
/// More than a level's effort takes, so that sampling error does not disturb the ranks.
constexpr int sudokuRunCount = 64;

/// The indices of the row, the column and the box of `cell`.
std::array<int, 3> getSudokuUnits(int cell)
{
    return {cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3};
}

bool isCellInUnit(int cell, int unit)
{
    return getSudokuUnits(cell)[unit / sudokuOrder] == unit;
}

struct SudokuGrid {
    /// One bit for a filled cell, 0 for a blank.
    std::array<Mask, sudokuCellCount> values{};
    std::array<Mask, sudokuUnitCount> usedValues{};
    std::array<Mask, sudokuCellCount> eliminatedValues{};

    void fill(int cell, Mask value)
    {
        values[cell] = value;
        for (const int unit : getSudokuUnits(cell))
            usedValues[unit] |= value;
    }

    Mask getCandidates(int cell) const
    {
        const auto [row, column, box] = getSudokuUnits(cell);
        return values[cell] != 0 ? 0
                                 : makeLowMask(sudokuOrder) & ~(usedValues[row] | usedValues[column] |
                                                                usedValues[box] | eliminatedValues[cell]);
    }

    /// Returns the blank with the fewest candidates, or nullopt if the grid is full.
    std::optional<int> findMostConstrainedCell() const
    {
        std::optional<int> best;
        for (int cell = 0; cell < sudokuCellCount; ++cell) {
            if (values[cell] == 0 &&
                (!best || std::popcount(getCandidates(cell)) < std::popcount(getCandidates(*best))))
                best = cell;
        }
        return best;
    }
};

std::optional<SudokuGrid> solveSudoku(const SudokuGrid& grid)
{
    const std::optional<int> cell = grid.findMostConstrainedCell();
    if (!cell)
        return grid;
    for (const int value : SetBits(grid.getCandidates(*cell))) {
        SudokuGrid next = grid;
        next.fill(*cell, bit(value));
        if (const std::optional<SudokuGrid> solution = solveSudoku(next))
            return solution;
    }
    return std::nullopt;
}

/// Returns the summed rate of each cell's singles, with the sizes of PlayerPosition.
std::array<Rate, sudokuCellCount> computeSudokuRates(const SudokuGrid& grid, const RateTable& rateTable)
{
    std::array<Mask, sudokuCellCount> candidates{};
    std::array<Mask, sudokuUnitCount> once{};
    std::array<Mask, sudokuUnitCount> twice{};
    std::array<int, sudokuOrder> filledCounts{};
    for (int cell = 0; cell < sudokuCellCount; ++cell) {
        candidates[cell] = grid.getCandidates(cell);
        if (grid.values[cell] != 0)
            ++filledCounts[std::countr_zero(grid.values[cell])];
        for (const int unit : getSudokuUnits(cell)) {
            twice[unit] |= once[unit] & candidates[cell];
            once[unit] |= candidates[cell];
        }
    }
    std::array<Rate, sudokuCellCount> rates{};
    for (int cell = 0; cell < sudokuCellCount; ++cell) {
        int minBlankCount = sudokuOrder;
        for (const int unit : getSudokuUnits(cell)) {
            const int blankCount = sudokuOrder - std::popcount(grid.usedValues[unit]);
            minBlankCount = std::min(minBlankCount, blankCount);
            for (const int value : SetBits(candidates[cell] & ~twice[unit])) {
                const int size = std::min(blankCount, sudokuOrder - filledCounts[value]);
                rates[cell] += blankCount == 1 ? rateTable.getRate(Technique::LastCell)
                                               : rateTable.getRate(Technique::OnlyCellInRow, size) *
                                                     (unit >= 18 ? boxRatePercent : 100) / 100;
            }
        }
        if (std::has_single_bit(candidates[cell]) && minBlankCount > 1)
            rates[cell] += rateTable.getRate(Technique::OnlyRune, minBlankCount);
    }
    return rates;
}

/// The values that one move eliminates from each cell.
using SudokuElimination = std::array<Mask, sudokuCellCount>;

/// Returns the locked candidates, naked pairs and hidden pairs that eliminate a candidate.
std::vector<SudokuElimination> findSudokuSets(const SudokuGrid& grid)
{
    std::vector<SudokuElimination> moves;
    const auto addMove = [&](const std::vector<int>& cells, Mask values, auto isAffected) {
        SudokuElimination move{};
        for (const int cell : cells)
            move[cell] = isAffected(cell) ? grid.getCandidates(cell) & values : 0;
        if (move != SudokuElimination())
            moves.push_back(move);
    };
    std::array<std::vector<int>, sudokuUnitCount> blanks;
    std::array<std::array<std::vector<int>, sudokuOrder>, sudokuUnitCount> valueCells;
    for (int cell = 0; cell < sudokuCellCount; ++cell) {
        for (const int unit : getSudokuUnits(cell)) {
            if (grid.values[cell] == 0)
                blanks[unit].push_back(cell);
            for (const int value : SetBits(grid.getCandidates(cell)))
                valueCells[unit][value].push_back(cell);
        }
    }
    for (int unit = 0; unit < sudokuUnitCount; ++unit) {
        for (const int value : SetBits(makeLowMask(sudokuOrder) & ~grid.usedValues[unit])) {
            const std::vector<int>& cells = valueCells[unit][value];
            for (const int otherUnit : getSudokuUnits(cells.front())) {
                if (std::ranges::all_of(cells, [&](int cell) { return isCellInUnit(cell, otherUnit); }))
                    addMove(blanks[otherUnit], bit(value),
                            [&](int cell) { return !isCellInUnit(cell, unit); });
            }
            for (int otherValue = 0; otherValue < value && cells.size() == 2; ++otherValue) {
                if (valueCells[unit][otherValue] == cells)
                    addMove(cells, ~(bit(value) | bit(otherValue)), [](int) { return true; });
            }
        }
        for (const int first : blanks[unit]) {
            const Mask pair = grid.getCandidates(first);
            for (const int second : blanks[unit]) {
                if (second < first && std::popcount(pair) == 2 && grid.getCandidates(second) == pair)
                    addMove(blanks[unit], pair, [&](int cell) { return cell != first && cell != second; });
            }
        }
    }
    return moves;
}

/// Makes one move and returns the total rate of the open moves. As in PlayerPosition, sets compete only where
/// no single is open, and a guess only where no set is.
Rate makeSudokuMove(SudokuGrid& grid, const SudokuGrid& solution, const RateTable& rateTable, Random& random)
{
    const std::array<Rate, sudokuCellCount> rates = computeSudokuRates(grid, rateTable);
    if (const Rate totalRate = std::accumulate(rates.begin(), rates.end(), Rate{0}); totalRate > 0) {
        int cell = 0;
        for (Rate offset = drawRateOffset(random, totalRate); offset >= rates[cell]; ++cell)
            offset -= rates[cell];
        grid.fill(cell, solution.values[cell]);
        return totalRate;
    }
    const std::vector<SudokuElimination> sets = findSudokuSets(grid);
    if (sets.empty()) {
        const int cell = *grid.findMostConstrainedCell();
        grid.fill(cell, solution.values[cell]);
        return rateTable.getRate(Technique::Search);
    }
    std::ranges::transform(grid.eliminatedValues, sets[random.nextBelow(static_cast<int>(sets.size()))],
                           grid.eliminatedValues.begin(), std::bit_or());
    return std::ssize(sets) * rateTable.getRate(Technique::RowSet, 2);
}

} // namespace

std::optional<double> predictSudokuSeconds(std::string_view puzzle)
{
    if (puzzle.size() != sudokuCellCount)
        return std::nullopt;
    SudokuGrid start;
    std::uint64_t seed = 0;
    for (int cell = 0; cell < sudokuCellCount; ++cell) {
        if (puzzle[cell] < '1' || puzzle[cell] > '9')
            continue;
        if (!hasBit(start.getCandidates(cell), puzzle[cell] - '1'))
            return std::nullopt;
        start.fill(cell, bit(puzzle[cell] - '1'));
        seed = splitMix64(seed + cell);
    }
    const std::optional<SudokuGrid> solution = solveSudoku(start);
    if (!solution)
        return std::nullopt;

    const RateTable rateTable(PlayerProfile(), sudokuOrder);
    Random random(seed);
    RunAverage average;
    while (average.runCount() < sudokuRunCount) {
        std::int64_t microseconds = 0;
        for (SudokuGrid grid = start; grid.values != solution->values;)
            microseconds +=
                rateTable.computeMoveMicroseconds(makeSudokuMove(grid, *solution, rateTable, random));
        average.addRun(microseconds);
    }
    return static_cast<double>(average.meanMicroseconds()) / 1e6;
}

} // namespace runegrid::bench
