#include "generator/search/Repair.h"

#include "generator/pipeline/search/ClueAdditions.h"
#include "generator/pipeline/search/Conflict.h"
#include "generator/pipeline/search/LocalSearch.h"
#include "generator/pipeline/search/NearestSearch.h"

#include <algorithm>

namespace runegrid::inline generator {
namespace {

constexpr int maxProvableChangeCount = 24;

/// Fairness alone is restored by adding clues, which is a hitting-set problem. Its solution is a lower bound
/// for every repair, and is the repair if it also satisfies the requirements. Otherwise local search finds
/// some repair, and iterative deepening on the number of changes looks for a smaller one.
class Repairer {
public:
    Repairer(const Level& level, const Requirements& requirements, const RepairOptions& options)
        : m_level(level),
          m_options(options),
          m_workBudget(600 * ticksPerMillisecond * options.budgetMultiplier),
          m_clock(options.stop),
          m_evaluator(ClueConstraints::fromLevel(
                          level, requirements, options.maxTier.value_or(getFairTier(level)), options.profile),
                      m_clock),
          m_constraints(m_evaluator.constraints())
    {
        m_repair.tier = m_constraints.hardestTier();
    }

    Repair run()
    {
        if (tryProveInfeasible(0) || !hasFairStart(m_evaluator))
            return m_repair;
        const CellSet fairClues = addFewestClues();
        // Iterative deepening cannot prove this many additions, so one local search polishes them.
        const bool isLargeAddition = m_repair.level && m_repair.level->board.clues == fairClues &&
                                     m_repair.changeCount() > maxProvableChangeCount;
        for (int round = 0; round < (isLargeAddition ? 1 : 6) && !isFinished(); ++round) {
            if (!isLargeAddition)
                runIterativeDeepening(m_workBudget / (round == 0 ? 30 : 6));
            if (!isFinished())
                improveByLocalSearch(round % 2 == 0 && !isLargeAddition ? m_level.board.clues : fairClues);
            if (round == 1 && !m_repair.level && tryProveInfeasible(m_workBudget / 2))
                return m_repair;
        }
        if (!m_repair.level)
            m_repair.conflict = findSuspectedConflict(m_constraints, m_clock, m_workBudget / 10);
        else if (m_repair.changeCount() == m_repair.lowerBound)
            m_repair.status = SearchStatus::Proven;
        return measureRepair();
    }

private:
    bool isFinished() const
    {
        return m_clock.isStopped() || (m_repair.level && m_repair.changeCount() == m_repair.lowerBound);
    }

    bool tryProveInfeasible(Ticks workBudget)
    {
        const auto conflict = findProvenConflict(m_constraints, m_clock, workBudget);
        if (conflict) {
            m_repair.status = SearchStatus::Impossible;
            m_repair.conflict = *conflict;
        }
        return conflict.has_value();
    }

    /// `clues` must be fair.
    void recordCandidate(const CellSet& clues)
    {
        const CellSet& originalClues = m_level.board.clues;
        if (m_repair.level && countChanges(originalClues, clues) >= m_repair.changeCount())
            return;
        if (m_evaluator.evaluateUpTo(clues, 0).penalty > 0)
            return;
        m_repair.status = SearchStatus::Found;
        m_repair.level = m_level;
        m_repair.level->board.clues = clues;
        m_repair.added = clues - originalClues;
        m_repair.removed = originalClues - clues;
        if (m_options.onPartialResult)
            m_options.onPartialResult(measureRepair());
    }

    /// Returns the best repair, with the tier and the effort of its level recomputed.
    Repair measureRepair() const
    {
        Repair repair = m_repair;
        if (repair.level)
            repair.level = withClues(m_level, repair.level->board.clues, m_options.profile);
        return repair;
    }

    CellSet addFewestClues()
    {
        const CellSet& originalClues = m_level.board.clues;
        const CellSet kept = originalClues & m_constraints.allowedCells();
        const FewestClues fewest = findFewestAdditions(
            m_evaluator.checker(), kept | m_constraints.forcedCells(), m_constraints.allowedCells(),
            {.workBudget = m_workBudget,
             .onPartialResult = [this](const CellSet& clues) { recordCandidate(clues); }});
        const Bounds clueBounds = m_constraints.clueCountBounds();
        const int addedCount = std::max(fewest.lowerBound, clueBounds.minimum.value_or(0)) - kept.size();
        const int excessCount = kept.size() + addedCount - clueBounds.maximum.value_or(maxOrder * maxOrder);
        m_repair.lowerBound = (originalClues - kept).size() + addedCount + std::max(0, excessCount);
        return fewest.clues;
    }

    void improveByLocalSearch(const CellSet& start)
    {
        const CellSet& originalClues = m_level.board.clues;
        const auto computeRank = [&](const ClueSetMetrics& metrics) {
            return Rank{countChanges(originalClues, metrics.clues)};
        };
        const Candidate best = runLocalSearch(m_evaluator, start, m_random,
                                              {computeRank, originalClues, m_workBudget / 6, 1000});
        if (best.satisfiesConstraints())
            recordCandidate(best.metrics.clues);
    }

    void runIterativeDeepening(Ticks workBudget)
    {
        const Ticks deadline = m_clock.computeDeadline(workBudget);
        const int cellCount = m_constraints.board.order() * m_constraints.board.order();
        while (!isFinished() && m_repair.lowerBound <= cellCount) {
            const NearestSearchResult nearest =
                searchWithinDistance(m_evaluator, m_level.board.clues, m_repair.lowerBound, deadline);
            if (nearest.clues)
                recordCandidate(*nearest.clues);
            if (!nearest.isProvenInfeasible)
                return;
            ++m_repair.lowerBound;
        }
    }

    const Level& m_level;
    const RepairOptions& m_options;
    Ticks m_workBudget;
    WorkClock m_clock;
    ConstraintEvaluator m_evaluator;
    const ClueConstraints& m_constraints;
    Random m_random{1};
    Repair m_repair;
};

} // namespace

Repair repairLevel(const Level& level, const Requirements& requirements, const RepairOptions& options)
{
    return Repairer(withRequiredPatterns(level, requirements), requirements, options).run();
}

std::string toDisplayString(const Repair& repair)
{
    if (!repair.level)
        return formatConflict(repair.status, repair.conflict, repair.tier);
    if (repair.changeCount() == 0)
        return translate("The level is fair and meets its requirements. There is nothing to repair.");

    std::string change =
        translate("Add %1, and remove %2.", formatCells(repair.added), formatCells(repair.removed));
    if (repair.removed.empty())
        change = translate("Add %1.", formatCells(repair.added));
    else if (repair.added.empty())
        change = translate("Remove %1.", formatCells(repair.removed));
    if (repair.status == SearchStatus::Proven)
        return translate("%1 It is proven that no smaller change will do.", change);
    return translate("%1 The minimum is not proven: it lies between %2 and %3 changes.", change,
                     std::max(1, repair.lowerBound), repair.changeCount());
}

} // namespace runegrid::inline generator
