#include "generator/solver/Verdict.h"

#include "generator/solver/Deduce.h"
#include "generator/solver/Embedding.h"
#include "generator/solver/MinimizeCellSet.h"
#include "generator/solver/Pruner.h"
#include "generator/solver/SatCount.h"
#include "generator/solver/SolutionCount.h"

#include <algorithm>

namespace runegrid::inline generator {
namespace {

struct VerdictRequest {
    Rules rules = Rules::Latin;
    std::int64_t nodeBudget = 0;
    /// Whether the SAT solver continues a search that exhausts `nodeBudget`.
    bool useSat = false;
    std::stop_token stop;
};

/// Runs several searches against one shared node budget.
class BudgetedSearch {
public:
    explicit BudgetedSearch(const VerdictRequest& request)
        : m_rules(request.rules), m_remainingNodes(request.nodeBudget / 2), m_stop(request.stop)
    {
    }

    SolutionCount countWithinBudget(const Grid& puzzle, std::int64_t limit, const Grid* knownSolution)
    {
        if (m_remainingNodes <= 0)
            return {0, false, {}, 0};
        SolutionCount count =
            countSolutions(puzzle, m_rules, {limit, m_remainingNodes, knownSolution, m_stop});
        m_remainingNodes -= count.nodeCount + 1;
        return count;
    }

private:
    Rules m_rules;
    std::int64_t m_remainingNodes;
    const std::stop_token& m_stop;
};

void addSolution(SolutionCount& count, const Grid& solution)
{
    if (count.solutions.size() < 2 && std::ranges::find(count.solutions, solution) == count.solutions.end())
        count.solutions.push_back(solution);
}

/// Up to two solutions, the known one first.
SolutionCount findSolutions(const Grid& puzzle, const Grid* knownSolution, const VerdictRequest& request)
{
    const Rules rules = request.rules;
    const std::stop_token& stop = request.stop;
    SolutionCount result;
    const auto search = [&](std::int64_t nodeBudget) {
        const SolutionCount count = countSolutions(puzzle, rules, {2, nodeBudget, knownSolution, stop});
        for (const Grid& solution : count.solutions)
            addSolution(result, solution);
        result.exact = count.exact || result.solutions.size() == 2;
    };
    if (knownSolution)
        addSolution(result, *knownSolution);
    if (rules == Rules::Group) {
        search(request.nodeBudget / 16);
        if (result.exact)
            return result;
        for (const Grid& table : findFittingTables(puzzle, stop))
            addSolution(result, table);
        result.exact = result.solutions.size() == 2;
        if (result.exact)
            return result;
    }
    search(request.nodeBudget);
    return result.exact || !request.useSat ? result : countLatinSquaresBySat(puzzle, knownSolution, stop);
}

/// A single clue disambiguates only if every other solution differs at that cell, so each failure narrows the
/// candidates.
void findDisambiguatingClues(Verdict& verdict, Grid puzzle, const VerdictRequest& request)
{
    constexpr int maxClueCount = 6;
    const Grid& solution = *verdict.solution;
    BudgetedSearch budgetedSearch(request);
    CellSet candidates = solution.findDifferingCells(*verdict.secondSolution);
    verdict.disambiguatingClues = {*candidates.begin()};
    for (CellSet added; added.size() < maxClueCount;) {
        const Cell cell = *candidates.begin();
        puzzle.set(cell, solution.at(cell));
        const SolutionCount count = budgetedSearch.countWithinBudget(puzzle, 2, &solution);
        if (!count.exact)
            return;
        if (count.found == 1) {
            verdict.disambiguatingClues = added | CellSet{cell};
            verdict.isDisambiguationProven = true;
            return;
        }
        const CellSet differing =
            solution.findDifferingCells(count.solutions[count.solutions.front() == solution ? 1 : 0]);
        candidates = candidates & differing;
        if (candidates.empty()) {
            added.insert(cell);
            candidates = differing;
        } else {
            puzzle.set(cell, Grid::blank);
        }
    }
}

CellSet findDuplicatePair(const Grid& puzzle)
{
    for (const Cell cell : puzzle.filledCells()) {
        for (int other = 0; other < puzzle.order(); ++other) {
            for (const Cell peer : {Cell{cell.row, other}, Cell{other, cell.column}}) {
                if (peer != cell && puzzle.at(peer) == puzzle.at(cell))
                    return {cell, peer};
            }
        }
    }
    return {};
}

/// Removes every clue that the contradiction does not require.
CellSet minimizeConflict(const Grid& puzzle, const VerdictRequest& request)
{
    const std::stop_token& stop = request.stop;
    BudgetedSearch budgetedSearch(request);
    const TechniqueSet patterns = TechniqueSet::makeUpToTier(Tier::Patterns, request.rules);
    const bool deducible = deduceCells(puzzle, patterns, stop).contradiction;
    const auto hasConflict = [&](const CellSet& clues) {
        if (deducible)
            return deduceCells(puzzle.restrictedTo(clues), patterns, stop).contradiction;
        const SolutionCount count = budgetedSearch.countWithinBudget(puzzle.restrictedTo(clues), 1, nullptr);
        return count.exact && count.found == 0;
    };
    return minimizeCellSet(puzzle.filledCells(), stop, hasConflict);
}

Verdict makeContradictionVerdict(const Grid& puzzle, const VerdictRequest& request)
{
    Verdict verdict;
    verdict.kind = Verdict::Kind::Contradictory;
    verdict.conflictCells = findDuplicatePair(puzzle);
    if (verdict.conflictCells.empty() && request.rules == Rules::Group)
        verdict.failingTriple = findFailingTriple(puzzle);
    if (verdict.failingTriple) {
        const auto [a, b, c] = *verdict.failingTriple;
        verdict.conflictCells = {{a, b}, {b, c}, {puzzle.at(a, b), c}, {a, puzzle.at(b, c)}};
    } else if (verdict.conflictCells.empty()) {
        verdict.conflictCells = minimizeConflict(puzzle, request);
    }
    return verdict;
}

Verdict computeVerdict(const Grid& puzzle, const Grid* knownSolution, const VerdictRequest& request)
{
    const Rules rules = request.rules;
    const std::stop_token& stop = request.stop;
    GradeResult gradeResult = gradePuzzle(puzzle, rules, stop);
    Grid& deducedGrid = gradeResult.deduction.grid;
    if (gradeResult.deduction.contradiction ||
        (gradeResult.tier && rules == Rules::Group && !knownSolution && !isGroupTable(deducedGrid)))
        return makeContradictionVerdict(puzzle, request);

    Verdict verdict;
    // Assisted patterns can solve a board that a second Latin square also fits.
    const bool assumedGroup = rules == Rules::Assisted && gradeResult.tier != Tier::Singles;
    if (gradeResult.tier && !assumedGroup) {
        verdict.kind = Verdict::Kind::Unique;
        verdict.tier = gradeResult.tier;
        verdict.solution = std::move(deducedGrid);
        return verdict;
    }

    // Search from the original clues, as the generator's uniqueness proof did.
    SolutionCount count =
        findSolutions(puzzle, knownSolution || !gradeResult.tier ? knownSolution : &deducedGrid, request);
    if (count.solutions.empty())
        return count.exact ? makeContradictionVerdict(puzzle, request) : verdict;
    verdict.solution = std::move(count.solutions.front());
    if (count.solutions.size() == 2) {
        verdict.kind = Verdict::Kind::Ambiguous;
        verdict.secondSolution = std::move(count.solutions.back());
        findDisambiguatingClues(verdict, puzzle, request);
    } else if (count.exact && !stop.stop_requested()) {
        verdict.kind = Verdict::Kind::Unique;
        verdict.tier = gradeResult.tier.value_or(Tier::Search);
    }
    return verdict;
}

} // namespace

Verdict checkUniqueness(const Grid& puzzle, Rules rules, const std::stop_token& stop)
{
    return computeVerdict(puzzle, nullptr, {rules, getDefaultNodeBudget(puzzle.order(), rules), false, stop});
}

Verdict checkUniqueness(const Board& board, Rules rules, const std::stop_token& stop)
{
    return computeVerdict(board.puzzle(), &board.solution,
                          {rules, getDefaultNodeBudget(board.order(), rules), false, stop});
}

Verdict decideUniqueness(const Grid& puzzle, Rules rules, const Grid* knownSolution,
                         const std::stop_token& stop)
{
    // Associativity needs too many clauses. Elsewhere, a short search decides most boards sooner than
    // encoding does.
    const bool useSat = rules != Rules::Group;
    const std::int64_t nodeBudget = getDefaultNodeBudget(puzzle.order(), rules) / (useSat ? 8 : 1);
    return computeVerdict(puzzle, knownSolution, {rules, nodeBudget, useSat, stop});
}

std::optional<Tier> findProvenTier(const Grid& table, const CellSet& clues, Rules rules,
                                   const std::stop_token& stop)
{
    const std::optional<Tier> tier = findDeducibleTier(table, clues, rules, stop);
    if (tier && (rules != Rules::Assisted || tier == Tier::Singles))
        return tier;
    const SolutionCount count = countSolutions(table.restrictedTo(clues), rules, {2, 0, &table, stop});
    return count.exact && count.found == 1 ? std::optional(tier.value_or(Tier::Search)) : std::nullopt;
}

CellSet findRedundantClues(const Board& board, Rules rules, Tier tier, const std::stop_token& stop)
{
    Pruner pruner(board.solution, rules, TechniqueSet::makeUpToTier(tier, rules), stop);
    CellSet redundant;
    for (const Cell cell : board.clues)
        redundant.set(cell,
                      !stop.stop_requested() && pruner.testRemoval(board.clues, {cell}) == Removal::Safe);
    return redundant;
}

} // namespace runegrid::inline generator
