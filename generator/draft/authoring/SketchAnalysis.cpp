#include "generator/draft/authoring/SketchAnalysis.h"

#include "generator/solver/MinimizeCellSet.h"
#include "model/groups/GroupCatalog.h"

#include <algorithm>

namespace runegrid::inline generator {
namespace {

/// The work budgets, in clue visits, for all the groups of one query.
constexpr std::int64_t countingBudget = 30'000'000;
constexpr std::int64_t existenceBudget = 4'000'000;
/// The number of undecided queries after which findTrueCandidates() and findClash() stop refining.
constexpr int maxUndecidedQueries = 24;

TableQuery makeQuery(Rules rules, std::int64_t budget, std::size_t groupCount, const std::stop_token& stop)
{
    return {rules, false, budget / static_cast<std::int64_t>(std::max<std::size_t>(groupCount, 1)), stop};
}

TableSample sampleAnyTable(const Grid& clues, Rules rules, const std::vector<const Group*>& groups,
                           std::uint64_t seed, const std::stop_token& stop)
{
    const TableQuery query = makeQuery(rules, existenceBudget, groups.size(), stop);
    bool isProvenImpossible = true;
    for (const Group* group : groups) {
        TableSample sample = sampleTable(clues, *group, query, seed);
        if (sample.square)
            return sample;
        isProvenImpossible = isProvenImpossible && sample.isProvenImpossible;
    }
    return {std::nullopt, isProvenImpossible};
}

CellSet findClash(const Sketch& sketch, const std::stop_token& stop)
{
    const std::vector<const Group*> groups = getGroupsOfOrder(sketch.order());
    int undecidedCount = 0;
    return minimizeCellSet(sketch.clues.filledCells(), stop, [&](const CellSet& cells) {
        if (undecidedCount == maxUndecidedQueries)
            return false;
        const TableSample sample =
            sampleAnyTable(sketch.clues.restrictedTo(cells), sketch.rules, groups, 1, stop);
        undecidedCount += !sample.square && !sample.isProvenImpossible ? 1 : 0;
        return sample.isProvenImpossible;
    });
}

Mask getLatinCandidates(const Grid& clues, Cell cell)
{
    Mask values = makeLowMask(clues.order());
    for (int index = 0; index < clues.order(); ++index) {
        for (const int value : {clues.at(cell.row, index), clues.at(index, cell.column)})
            values &= value == Grid::blank ? values : ~bit(value);
    }
    return values;
}

/// Every table found confirms one candidate in each blank cell, so few candidates need a query of their own.
TrueCandidates findTrueCandidates(const Sketch& sketch, const SketchAnalysis& analysis,
                                  const std::stop_token& stop)
{
    const int order = sketch.order();
    const auto getIndex = [order](Cell cell) { return cell.row * order + cell.column; };
    const CellSet blanks = CellSet::makeFullBoard(order) - sketch.clues.filledCells();
    std::vector<const Group*> groups;
    groups.reserve(analysis.groups.size());
    for (const GroupFit& fit : analysis.groups)
        groups.push_back(fit.group);

    TrueCandidates candidates{std::vector<Mask>(static_cast<std::size_t>(order) * order)};
    const TableCount total = analysis.getTotal();
    std::uint64_t foundCount = 0;
    int undecidedCount = 0;
    for (const Cell cell : blanks) {
        for (const int value : SetBits(getLatinCandidates(sketch.clues, cell))) {
            // Each table found differs from the earlier ones, in the candidate that it was queried for.
            if (stop.stop_requested() || (total.isExact && static_cast<double>(foundCount) >= total.count))
                return candidates;
            if (hasBit(candidates.values[getIndex(cell)], value))
                continue;
            Grid clues = sketch.clues;
            clues.set(cell, value);
            const TableSample sample = undecidedCount < maxUndecidedQueries
                                           ? sampleAnyTable(clues, sketch.rules, groups, foundCount, stop)
                                           : TableSample();
            if (sample.square) {
                ++foundCount;
                for (const Cell blank : blanks)
                    candidates.values[getIndex(blank)] |= bit(sample.square->at(blank));
            } else if (!sample.isProvenImpossible) {
                ++undecidedCount;
                candidates.isExact = false;
                candidates.values[getIndex(cell)] |= bit(value);
            }
        }
    }
    return candidates;
}

} // namespace

TableCount SketchAnalysis::getTotal() const
{
    TableCount total;
    for (const GroupFit& fit : groups)
        total = {total.count + fit.tables.count, total.isExact && fit.tables.isExact};
    return total;
}

CellSet findRepeatedClues(const Grid& clues)
{
    // For each line, the values that occur at least once and at least twice.
    std::array<std::array<Mask, 2>, maxOrder> rows{};
    std::array<std::array<Mask, 2>, maxOrder> columns{};
    const CellSet filledCells = clues.filledCells();
    for (const Cell cell : filledCells) {
        for (std::array<Mask, 2>* line : {&rows[cell.row], &columns[cell.column]}) {
            (*line)[1] |= (*line)[0] & bit(clues.at(cell));
            (*line)[0] |= bit(clues.at(cell));
        }
    }
    CellSet repeated;
    for (const Cell cell : filledCells)
        repeated.set(cell, hasBit(rows[cell.row][1] | columns[cell.column][1], clues.at(cell)));
    return repeated;
}

SketchAnalysis analyzeSketch(const Sketch& sketch, bool includeCandidates, const std::stop_token& stop,
                             const std::function<void(const SketchAnalysis&)>& onGroupsCounted)
{
    SketchAnalysis analysis;
    analysis.clash = findRepeatedClues(sketch.clues);
    if (!analysis.clash.empty())
        return analysis;
    const std::vector<const Group*> groups = getGroupsOfOrder(sketch.order());
    const TableQuery query = makeQuery(sketch.rules, countingBudget, groups.size(), stop);
    for (const Group* group : groups) {
        if (const TableCount tables = countTables(sketch.clues, *group, query);
            tables.count > 0 || !tables.isExact)
            analysis.groups.push_back({group, tables});
    }
    if (onGroupsCounted)
        onGroupsCounted(analysis);
    if (analysis.groups.empty())
        analysis.clash = findClash(sketch, stop);
    else if (includeCandidates)
        analysis.candidates = findTrueCandidates(sketch, analysis, stop);
    return analysis;
}

std::vector<Grid> findSketchTables(const Sketch& sketch, const std::vector<const Group*>& groups,
                                   int maxCount, const std::stop_token& stop)
{
    // A group is dropped after this many samples that repeat a table.
    const int maxRepeatCount = 4 * maxCount;
    TableQuery query = makeQuery(sketch.rules, countingBudget, groups.size(), stop);
    std::vector<Grid> squares;
    for (const bool isIdentityFirst : {true, false}) {
        query.isIdentityFirst = isIdentityFirst;
        std::vector<int> repeatCounts(groups.size());
        for (std::uint64_t seed = 1; std::ranges::count(repeatCounts, maxRepeatCount) < std::ssize(groups);
             ++seed) {
            for (std::size_t index = 0; index < groups.size(); ++index) {
                if (repeatCounts[index] == maxRepeatCount)
                    continue;
                const TableSample sample = sampleTable(sketch.clues, *groups[index], query, seed);
                if (!sample.square)
                    repeatCounts[index] = maxRepeatCount;
                else if (std::ranges::count(squares, *sample.square) > 0)
                    ++repeatCounts[index];
                else
                    squares.push_back(*sample.square);
                if (std::ssize(squares) == maxCount)
                    return squares;
            }
        }
        if (!squares.empty())
            break;
    }
    return squares;
}

std::optional<Level> findSketchLevel(const Draft& draft, const std::stop_token& stop)
{
    const Sketch sketch = getSketch(draft);
    if (!findRepeatedClues(sketch.clues).empty())
        return std::nullopt;
    std::vector<const Group*> groups = getGroupsOfOrder(sketch.order());
    std::ranges::stable_partition(groups,
                                  [&](const Group* group) { return group->name == draft.recipe.group; });
    const std::vector<Grid> squares = findSketchTables(sketch, groups, 1, stop);
    return squares.empty() ? std::nullopt : std::optional(makeHandmadeLevel(draft, squares.front()));
}

} // namespace runegrid::inline generator
