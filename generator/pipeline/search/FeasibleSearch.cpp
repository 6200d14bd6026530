#include "generator/pipeline/search/FeasibleSearch.h"

#include "generator/pipeline/search/ClueAdditions.h"
#include "generator/pipeline/search/NearestSearch.h"

#include <algorithm>
#include <limits>

namespace runegrid::inline generator {
namespace {

class FeasibleSearch {
public:
    FeasibleSearch(ConstraintEvaluator& evaluator, Random& random, const FeasibleSearchOptions& options)
        : m_evaluator(evaluator),
          m_constraints(evaluator.constraints()),
          m_order(m_constraints.board.order()),
          m_random(random),
          m_options(options),
          m_deadline(evaluator.clock().computeDeadline(options.workBudget))
    {
        m_result.nearest.penalty = std::numeric_limits<int>::max();
    }

    FeasibleSearchResult run(const CellSet& start)
    {
        runLocalSearchFrom(start);
        if (const std::optional<int> maxClueCount = m_constraints.clueCountBounds().maximum;
            maxClueCount && !isFinished())
            searchSparseBoards(*maxClueCount);
        // Restarts solve most requests sooner than an exhaustive search fails.
        runRestarts(
            std::min(m_options.workBudget / 8, 16 * computeRestartBudget(m_order, m_options.workBudget)),
            start.size());
        if (!isFinished() && m_order <= largestProvableOrder)
            searchExhaustively();
        runRestarts(m_options.workBudget, start.size());
        return m_result;
    }

private:
    bool isFinished() const
    {
        return m_result.nearest.penalty == 0 || m_result.isProvenInfeasible ||
               m_evaluator.clock().hasExpired(m_deadline);
    }

    void runLocalSearchFrom(const CellSet& start)
    {
        const LocalSearchOptions options{[](const ClueSetMetrics&) { return Rank(); }, start,
                                         computeRestartBudget(m_order, m_options.workBudget)};
        if (const Candidate best = runLocalSearch(m_evaluator, start, m_random, options);
            best.metrics.penalty < m_result.nearest.penalty)
            m_result.nearest = best.metrics;
        if (m_options.onProgress)
            m_options.onProgress();
    }

    void searchSparseBoards(int maxClueCount)
    {
        const FewestClues fewest = findFewestAdditions(
            m_evaluator.checker(), m_constraints.forcedCells(), m_constraints.allowedCells(),
            {m_options.workBudget * 2 / 3, maxClueCount, m_random.next()});
        runLocalSearchFrom(fewest.clues);
        m_result.isProvenInfeasible = fewest.lowerBound > maxClueCount;
    }

    /// On a small board, this finds answers that are too rare for local search.
    void searchExhaustively()
    {
        const NearestSearchResult nearest =
            searchWithinDistance(m_evaluator, {}, m_order * m_order,
                                 m_evaluator.clock().computeDeadline(m_options.workBudget / 5));
        m_result.isProvenInfeasible = nearest.isProvenInfeasible;
        if (nearest.clues)
            runLocalSearchFrom(*nearest.clues);
    }

    void runRestarts(Ticks workBudget, int clueCount)
    {
        const Ticks deadline = m_evaluator.clock().computeDeadline(workBudget);
        while (!isFinished() && !m_evaluator.clock().hasExpired(deadline)) {
            // Constraints far from every start can take several consecutive local searches.
            if (m_random.nextBelow(2) == 0)
                runLocalSearchFrom(CellSet(m_result.nearest.clues));
            else
                runLocalSearchFrom(m_options.makeStart ? m_options.makeStart()
                                                       : drawRandomCells(m_order, clueCount, m_random));
        }
    }

    ConstraintEvaluator& m_evaluator;
    const ClueConstraints& m_constraints;
    int m_order;
    Random& m_random;
    const FeasibleSearchOptions& m_options;
    Ticks m_deadline;
    FeasibleSearchResult m_result;
};

} // namespace

FeasibleSearchResult searchFeasibleClues(ConstraintEvaluator& evaluator, const CellSet& start, Random& random,
                                         const FeasibleSearchOptions& options)
{
    return FeasibleSearch(evaluator, random, options).run(start);
}

CellSet drawRandomCells(int order, int count, Random& random)
{
    std::vector<Cell> cells = CellSet::makeFullBoard(order).toVector();
    random.shuffle(cells);
    CellSet drawnCells;
    for (int index = 0; index < count; ++index)
        drawnCells.insert(cells[index]);
    return drawnCells;
}

Ticks computeRestartBudget(int order, Ticks workBudget)
{
    const Ticks cellCount = Ticks{order} * order;
    return std::min(500 * cellCount * cellCount, workBudget / 12);
}

} // namespace runegrid::inline generator
