#include "generator/pipeline/search/NearestSearch.h"

#include <algorithm>

namespace runegrid::inline generator {
namespace {

/// The changes needed by a board that violates the constraints.
struct BranchingConstraint {
    /// Every valid board differs from this one in at least one of these cells.
    CellSet cells;
    /// Every valid board differs from this one in at least this many cells in total.
    int minChanges = 1;
};

/// Each node takes the BranchingConstraint with the fewest cells and branches on toggling each of them. A
/// cell is fixed once it has been tried, so no board is visited twice.
class NearestSearch {
public:
    NearestSearch(ConstraintEvaluator& evaluator, Ticks deadline)
        : m_evaluator(evaluator),
          m_constraints(evaluator.constraints()),
          m_wholeBoard(CellSet::makeFullBoard(m_constraints.board.order())),
          m_deadline(deadline)
    {
    }

    NearestSearchResult run(const CellSet& from, int maxChanges)
    {
        const CellSet start = (from & m_constraints.allowedCells()) | m_constraints.forcedCells();
        searchNode(start, m_constraints.allowedCells() - m_constraints.forcedCells(),
                   maxChanges - countChanges(from, start));
        return {m_solution, !m_solution && !m_isAborted && m_evaluator.checker().isExact()};
    }

private:
    void searchNode(const CellSet& clues, CellSet openCells, int remainingChanges)
    {
        m_evaluator.clock().advance(100);
        m_isAborted = m_evaluator.clock().hasExpired(m_deadline);
        if (remainingChanges < 0 || m_isAborted)
            return;
        const std::optional<BranchingConstraint> branching =
            findBranchingConstraint(clues, openCells, remainingChanges);
        if (!branching)
            m_solution = clues;
        if (!branching || branching->minChanges > remainingChanges)
            return;
        for (const Cell cell : branching->cells) {
            openCells.erase(cell);
            CellSet changed = clues;
            changed.set(cell, !clues.contains(cell));
            searchNode(changed, openCells, remainingChanges - 1);
            if (m_solution || m_isAborted)
                return;
        }
    }

    std::optional<BranchingConstraint> findBranchingConstraint(const CellSet& clues, const CellSet& openCells,
                                                               int remainingChanges)
    {
        std::optional<BranchingConstraint> tightest;
        const auto addConstraint = [&](const CellSet& cells, int minChanges) {
            const int combinedMinChanges = std::max(minChanges, tightest ? tightest->minChanges : 0);
            if (!tightest || (cells & openCells).size() < tightest->cells.size())
                tightest = {cells & openCells};
            tightest->minChanges = combinedMinChanges;
        };
        checkCounts(clues, openCells, addConstraint);
        if (tightest && (tightest->minChanges > remainingChanges || tightest->cells.empty()))
            return tightest;
        checkUnavoidableSets(clues, openCells, remainingChanges, addConstraint);
        if (tightest)
            return tightest;

        const ClueSetMetrics metrics = m_evaluator.evaluateUpTo(clues, 0);
        if (metrics.penalty == 0)
            return {};
        // More clues never make a board need a harder tier.
        return BranchingConstraint{m_evaluator.isTooEasy(metrics.tier) ? clues & openCells : openCells};
    }

    template <typename AddConstraint>
    void checkCounts(const CellSet& clues, const CellSet& openCells, const AddConstraint& addConstraint) const
    {
        const CellSet unpaired = m_constraints.addSymmetryPartners(clues) - clues;
        if (!unpaired.empty())
            addConstraint(m_constraints.addSymmetryPartners({*unpaired.begin()}), unpaired.size());

        const QualityMeter& meter = m_evaluator.meter();
        const Quality quality = meter.measure(clues);
        for (const auto& [count, bounds] : m_constraints.requirements.quality) {
            const int value = quality[count];
            if (bounds.contains(value))
                continue;
            const bool isBelowMinimum = value < bounds.minimum.value_or(0);
            if (isBelowMinimum ? meter.measure(clues | openCells)[count] < *bounds.minimum
                               : meter.measure(clues - openCells)[count] > *bounds.maximum)
                return addConstraint({}, 1);
            CellSet improvingCells;
            for (const Cell cell : isBelowMinimum ? openCells - clues : openCells& clues) {
                const CellSet singleCell{cell};
                improvingCells.set(cell, isBelowMinimum ? meter.measure(clues | singleCell)[count] > value
                                                        : meter.measure(singleCell)[count] > 0);
            }
            m_evaluator.clock().advance(4 * openCells.size());
            addConstraint(improvingCells, isBelowMinimum ? *bounds.minimum - value : value - *bounds.maximum);
        }
    }

    /// Unavoidable sets with disjoint open cells each need an added clue, and each addition beyond the
    /// maximum clue count needs a removal.
    template <typename AddConstraint>
    void checkUnavoidableSets(const CellSet& clues, const CellSet& openCells, int remainingChanges,
                              const AddConstraint& addConstraint)
    {
        SolvabilityChecker& checker = m_evaluator.checker();
        const int spareClueCount =
            m_constraints.clueCountBounds().maximum.value_or(m_wholeBoard.size()) - clues.size();
        CellSet filled = clues;
        for (int additions = 1;
             const std::optional<CellSet> unminimizedSet = checker.findUnavoidableSet(filled); ++additions) {
            const int removals = std::max(0, additions - spareClueCount);
            if (additions + removals > remainingChanges || checker.clock().hasExpired(m_deadline))
                return addConstraint(*unminimizedSet, additions + removals);
            const CellSet unavoidableSet =
                checker.minimizeUnavoidableSet(*unminimizedSet, m_random) & openCells;
            addConstraint(removals > (clues & openCells).size() ? CellSet() : unavoidableSet,
                          additions + removals);
            if (unavoidableSet.empty())
                return;
            filled |= unavoidableSet;
        }
    }

    ConstraintEvaluator& m_evaluator;
    const ClueConstraints& m_constraints;
    CellSet m_wholeBoard;
    Ticks m_deadline;
    Random m_random{1};
    std::optional<CellSet> m_solution;
    bool m_isAborted = false;
};

} // namespace

NearestSearchResult searchWithinDistance(ConstraintEvaluator& evaluator, const CellSet& from, int maxChanges,
                                         Ticks deadline)
{
    return NearestSearch(evaluator, deadline).run(from, maxChanges);
}

} // namespace runegrid::inline generator
