#include "generator/pipeline/search/Conflict.h"

#include "generator/pipeline/search/ClueAdditions.h"
#include "generator/pipeline/search/LocalSearch.h"
#include "generator/pipeline/search/NearestSearch.h"
#include "model/project/RequirementParts.h"

#include <algorithm>
#include <utility>

namespace runegrid::inline generator {
namespace {

bool isEmptyRange(const Bounds& bounds)
{
    return bounds.minimum && !bounds.contains(*bounds.minimum);
}

bool hasCellConflict(const ClueConstraints& constraints)
{
    CellSet requiredCells = constraints.requirements.pins;
    if (constraints.requirements.firstMove)
        requiredCells.insert(*constraints.requirements.firstMove);
    return !(requiredCells - CellSet::makeFullBoard(constraints.board.order())).empty() ||
           !(constraints.forcedCells() - constraints.allowedCells()).empty();
}

bool hasTechniqueConflict(const ClueConstraints& constraints)
{
    const Requirements& requirements = constraints.requirements;
    const TechniqueSet usable =
        TechniqueSet::makeUpToTier(constraints.hardestTier(), constraints.rules) - requirements.mustNotUse;
    // Every solve needs Technique::LastCell, because the final cell is the last blank of its line.
    if (!usable.contains(Technique::LastCell) ||
        !(requirements.mustUse - usable - (constraints.shortcuts() - requirements.mustNotUse)).empty())
        return true;
    if (requirements.tier.value_or(Tier::Singles) == Tier::Singles)
        return false;
    const auto tierBelow = static_cast<Tier>(static_cast<int>(*requirements.tier) - 1);
    return (constraints.techniques() - TechniqueSet::makeUpToTier(tierBelow, constraints.rules)).empty();
}

bool hasPatternConflict(const ClueConstraints& constraints)
{
    const Requirements& requirements = constraints.requirements;
    const TechniqueSet measured =
        requirements.measuredPattern ? TechniqueSet{*requirements.measuredPattern} : patternTechniques;
    const int maxPercent = (constraints.shortcuts() & measured).empty() ? 0 : 100;
    return std::ranges::any_of(std::array{requirements.patternShare, requirements.timeSaved},
                               [&](const Bounds& bounds) {
                                   return isEmptyRange(bounds) || bounds.minimum.value_or(0) > maxPercent;
                               });
}

bool hasCountConflict(const ConstraintEvaluator& evaluator)
{
    const ClueConstraints& constraints = evaluator.constraints();
    const int cellCount = constraints.board.order() * constraints.board.order();
    const Bounds clueBounds = constraints.clueCountBounds();
    const int maxClueCount = std::min(clueBounds.maximum.value_or(cellCount), cellCount - 1);
    const Quality minimumQuality = evaluator.meter().measure(constraints.forcedCells());
    const Quality maximumQuality = evaluator.meter().measure(constraints.allowedCells());
    for (const auto& [count, bounds] : constraints.requirements.quality) {
        if (isEmptyRange(bounds) || minimumQuality[count] > bounds.maximum.value_or(cellCount) ||
            bounds.minimum.value_or(0) > std::min(maximumQuality[count], maxClueCount))
            return true;
    }
    bool onlyPairsAreFree = true;
    for (const Cell cell : constraints.allowedCells() - constraints.forcedCells())
        onlyPairsAreFree = onlyPairsAreFree && getSymmetryPartner(cell, constraints.symmetry(),
                                                                  constraints.board.order()) != cell;
    const bool hasWrongParity = onlyPairsAreFree && clueBounds.minimum == maxClueCount &&
                                (maxClueCount - constraints.forcedCells().size()) % 2 != 0;
    return hasWrongParity || constraints.forcedCells().size() == cellCount ||
           isEmptyRange(constraints.requirements.effort) || hasPatternConflict(constraints);
}

class InfeasibilityProver {
public:
    InfeasibilityProver(WorkClock& clock, Ticks workBudget) : m_clock(clock), m_workBudget(workBudget) {}

    bool proveInfeasible(const ClueConstraints& constraints)
    {
        ConstraintEvaluator evaluator(constraints, m_clock);
        if (hasCellConflict(constraints) || hasTechniqueConflict(constraints) || hasCountConflict(evaluator))
            return true;
        if (!hasFairStart(evaluator))
            return evaluator.checker().isExact();
        if (m_workBudget == 0)
            return false;
        if (const std::optional<int> maxClueCount = constraints.clueCountBounds().maximum;
            maxClueCount && needsMoreClues(evaluator, *maxClueCount))
            return true;
        const int cellCount = constraints.board.order() * constraints.board.order();
        return searchWithinDistance(evaluator, {}, cellCount, m_clock.computeDeadline(m_workBudget))
            .isProvenInfeasible;
    }

private:
    struct CountQuery {
        CellSet forcedCells;
        CellSet allowedCells;
        TechniqueSet techniques;
        int maxClueCount = 0;

        bool operator==(const CountQuery&) const = default;
    };

    bool needsMoreClues(ConstraintEvaluator& evaluator, int maxClueCount)
    {
        const ClueConstraints& constraints = evaluator.constraints();
        const CountQuery query{constraints.forcedCells(), constraints.allowedCells(),
                               constraints.techniques(), maxClueCount};
        // Dropping an unrelated requirement repeats a query.
        const auto known = std::ranges::find(m_countResults, query, &std::pair<CountQuery, bool>::first);
        if (known != m_countResults.end())
            return known->second;
        const FewestClues fewest = findFewestAdditions(evaluator.checker(), query.forcedCells,
                                                       query.allowedCells, {4 * m_workBudget, maxClueCount});
        return m_countResults.emplace_back(query, fewest.lowerBound > maxClueCount).second;
    }

    WorkClock& m_clock;
    Ticks m_workBudget;
    std::vector<std::pair<CountQuery, bool>> m_countResults;
};

/// Raises `maxTier` to hardestTier(), so that dropping a tier or technique requirement does not reduce the
/// usable techniques.
ClueConstraints widenAllowedTier(ClueConstraints constraints)
{
    constraints.maxTier = std::max(constraints.maxTier, constraints.hardestTier());
    return constraints;
}

/// Tries dropping each hard requirement in turn, and omits it if `isInfeasible` still holds for the rest.
template <typename Predicate>
std::vector<Requirements> minimizeConflict(ClueConstraints constraints, const Predicate& isInfeasible)
{
    constraints = widenAllowedTier(constraints);
    std::vector<Requirements> parts = splitHardRequirements(constraints.requirements);
    for (auto index = std::ssize(parts) - 1; index >= 0 && parts.size() > 1; --index) {
        std::vector<Requirements> rest = parts;
        rest.erase(rest.begin() + index);
        constraints.requirements = mergeRequirementParts(rest);
        if (isInfeasible(constraints))
            parts = std::move(rest);
    }
    return parts;
}

} // namespace

bool hasFairStart(ConstraintEvaluator& evaluator)
{
    return !hasCellConflict(evaluator.constraints()) &&
           evaluator.checker().isSolvable(evaluator.constraints().allowedCells());
}

std::optional<std::vector<Requirements>> findProvenConflict(const ClueConstraints& constraints,
                                                            WorkClock& clock, Ticks workBudget)
{
    InfeasibilityProver prover(clock, workBudget);
    if (!prover.proveInfeasible(constraints))
        return {};
    ClueConstraints minimized = widenAllowedTier(constraints);
    minimized.requirements = mergeRequirementParts(minimizeConflict(
        constraints, [&](const ClueConstraints& rest) { return prover.proveInfeasible(rest); }));
    // Single pins and bans are many, so they get only the quick proofs.
    InfeasibilityProver quickProver(clock, 0);
    for (CellSet* cells : {&minimized.requirements.pins, &minimized.requirements.bans}) {
        for (const Cell cell : CellSet(*cells)) {
            cells->erase(cell);
            cells->set(cell, clock.isStopped() || !quickProver.proveInfeasible(minimized));
        }
    }
    return splitHardRequirements(minimized.requirements);
}

std::vector<Requirements> findSuspectedConflict(const ClueConstraints& constraints, WorkClock& clock,
                                                Ticks workBudget)
{
    Random random(1);
    return minimizeConflict(constraints, [&](const ClueConstraints& rest) {
        ConstraintEvaluator evaluator(rest, clock);
        const LocalSearchOptions options{[](const ClueSetMetrics&) { return Rank(); }, {}, workBudget, 1};
        const bool hasFailed =
            !hasFairStart(evaluator) ||
            !runLocalSearch(evaluator, constraints.board.clues, random, options).satisfiesConstraints();
        return hasFailed && !clock.isStopped();
    });
}

std::string formatConflict(SearchStatus status, const std::vector<Requirements>& conflict, Tier tier)
{
    const Requirements mergedRequirements = mergeRequirementParts(conflict);
    const std::string levelDescription = mergedRequirements.tier || tier == Tier::Search
                                             ? translate("fair level")
                                             : translate("fair level within %1", enumToString(tier));
    if (status == SearchStatus::Impossible) {
        return conflict.size() > 1 ? translate("Proven impossible: no %1 on this table combines %2.",
                                               levelDescription, toDisplayString(mergedRequirements))
                                   : translate("Proven impossible: no %1 on this table allows %2.",
                                               levelDescription, toDisplayString(mergedRequirements));
    }
    if (conflict.empty())
        return translate("Not found: the search ended before it met a %1.", levelDescription);
    return conflict.size() > 1
               ? translate("Not found in the budget, though it may exist: a %1 that combines %2.",
                           levelDescription, toDisplayString(mergedRequirements))
               : translate("Not found in the budget, though it may exist: a %1 that allows %2.",
                           levelDescription, toDisplayString(mergedRequirements));
}

} // namespace runegrid::inline generator
