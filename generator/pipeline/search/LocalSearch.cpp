#include "generator/pipeline/search/LocalSearch.h"

#include "generator/pipeline/search/ClueAdditions.h"

#include <algorithm>
#include <limits>
#include <span>
#include <tuple>

namespace runegrid::inline generator {
namespace {

class LocalSearch {
public:
    LocalSearch(ConstraintEvaluator& evaluator, Random& random, const LocalSearchOptions& options)
        : m_evaluator(evaluator),
          m_constraints(evaluator.constraints()),
          m_random(random),
          m_options(options),
          m_forced(m_constraints.forcedCells()),
          m_allowed(m_constraints.allowedCells())
    {
    }

    Candidate run(const CellSet& start)
    {
        WorkClock& clock = m_evaluator.clock();
        const Ticks deadline = clock.computeDeadline(m_options.workBudget);
        const CellSet given = (m_constraints.addSymmetryPartners(start) & m_allowed) | m_forced;
        Candidate current = evaluateCandidate(m_constraints.addSymmetryPartners(addCluesUntilSolvable(
                                                  m_evaluator.checker(), given, m_allowed, m_random)),
                                              std::numeric_limits<int>::max());
        Candidate best = current;
        for (int idleMoveCount = 0;
             idleMoveCount < m_options.maxIdleMoves && !isOptimal(best) && !clock.hasExpired(deadline);) {
            idleMoveCount += best.satisfiesConstraints();
            const CellSet clues = makeNeighbor(current.metrics.clues);
            if (clues == current.metrics.clues)
                continue;
            const int penaltyLimit = drawPenaltyLimit(current);
            Candidate next = evaluateCandidate(clues, penaltyLimit);
            // The rank is ignored until the constraints are satisfied.
            if (next.metrics.penalty > penaltyLimit ||
                (current.satisfiesConstraints() && current.isBetterThan(next)))
                continue;
            if (next.isBetterThan(best)) {
                best = next;
                idleMoveCount = 0;
            }
            current = std::move(next);
        }
        return best;
    }

private:
    static bool isOptimal(const Candidate& candidate)
    {
        return candidate.satisfiesConstraints() &&
               std::ranges::all_of(candidate.rank, [](int value) { return value == 0; });
    }

    Candidate evaluateCandidate(const CellSet& clues, int penaltyLimit)
    {
        const ClueSetMetrics metrics = m_evaluator.evaluateUpTo(clues, penaltyLimit);
        return {metrics, metrics.penalty > penaltyLimit ? Rank() : m_options.computeRank(metrics)};
    }

    /// Returns the highest penalty that the next board may have. An increase of k is allowed with probability
    /// 1/16k, which escapes local minima. Drawing it before the evaluation lets that skip the slow metrics.
    int drawPenaltyLimit(const Candidate& current)
    {
        constexpr int resolution = 1 << 16;
        return current.satisfiesConstraints()
                   ? 0
                   : current.metrics.penalty + resolution / 16 / (1 + m_random.nextBelow(resolution));
    }

    /// Returns 0 to 2 usually, and occasionally up to `maximum`, so that the search moves quickly on a large
    /// board.
    int drawChangeCount(int maximum)
    {
        return m_random.nextBelow(6) == 0 ? m_random.nextBelow(maximum + 1) : m_random.nextBelow(3);
    }

    CellSet makeNeighbor(const CellSet& from)
    {
        const int order = m_constraints.board.order();
        m_evaluator.clock().advance(100 + 2 * from.size());
        const CellSet anchor = m_random.nextBelow(2) == 0 ? m_options.anchor.value_or(from) : from;
        const auto getUnit = [&](Cell cell) {
            return ClueUnit{cell, getSymmetryPartner(cell, m_constraints.symmetry(), order)};
        };
        CellSet clues = from;
        for (int remainingCount = drawChangeCount(order); remainingCount > 0 && clues != m_allowed;
             --remainingCount) {
            const CellSet anchorCells = (anchor & m_allowed) - clues;
            const CellSet cells = anchorCells.empty() ? m_allowed - clues : anchorCells;
            const ClueUnit unit = getUnit(cells.cellAt(m_random.nextBelow(cells.size())));
            clues.insert(unit.cell);
            clues.insert(unit.partner);
        }
        // Removing every redundant clue is the move that reaches the harder tiers.
        const int removalCount = m_random.nextBelow(m_evaluator.isTooEasy(Tier::Patterns) ? 2 : 5) == 0
                                     ? order * order
                                     : drawChangeCount(order);
        if (removalCount == 0)
            return clues;
        m_units.clear();
        for (const CellSet& cells : {from - m_forced - anchor, (from - m_forced) & anchor}) {
            const std::size_t firstIndex = m_units.size();
            for (const Cell cell : cells) {
                if (const ClueUnit unit = getUnit(cell); unit.cell <= unit.partner)
                    m_units.push_back(unit);
            }
            m_random.shuffle(std::span(m_units).subspan(firstIndex));
        }
        return m_evaluator.checker().pruneClues(clues, m_units, removalCount);
    }

    ConstraintEvaluator& m_evaluator;
    const ClueConstraints& m_constraints;
    Random& m_random;
    const LocalSearchOptions& m_options;
    CellSet m_forced;
    CellSet m_allowed;
    /// The removal order of a move. Reused to avoid allocations.
    std::vector<ClueUnit> m_units;
};

} // namespace

bool Candidate::isBetterThan(const Candidate& other) const
{
    return std::tie(metrics.penalty, rank) < std::tie(other.metrics.penalty, other.rank);
}

Candidate runLocalSearch(ConstraintEvaluator& evaluator, const CellSet& start, Random& random,
                         const LocalSearchOptions& options)
{
    return LocalSearch(evaluator, random, options).run(start);
}

} // namespace runegrid::inline generator
