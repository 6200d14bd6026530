#include "generator/pipeline/Stages.h"
#include "generator/pipeline/search/FeasibleSearch.h"

#include <cstdlib>
#include <utility>

namespace runegrid::inline generator {
namespace {

constexpr Ticks feasibleSearchBudget = 900 * ticksPerMillisecond;
constexpr Ticks preferenceSearchBudget = 20 * ticksPerMillisecond;

ClueConstraints makeSearchConstraints(const AttemptState& state)
{
    const ResolvedRecipe& resolved = state.resolved;
    ClueConstraints constraints{state.board, resolved.recipe.rules, resolved.maxTier};
    constraints.patterns = resolved.recipe.patterns;
    Requirements& requirements = constraints.requirements;
    requirements.tier = resolved.recipe.tier;
    requirements.symmetry = resolved.symmetry;
    requirements.pins = resolved.pins;
    requirements.bans = CellSet::makeFullBoard(resolved.order()) - state.allowedCells;
    if (resolved.requiresExactCount())
        requirements.quality[QualityCount::Clues] = {state.targetClueCount, state.targetClueCount};
    return constraints;
}

/// Returns a board that satisfies the constraints as `clues` do, and is nearer to what the template asks.
CellSet approachTemplate(AttemptState& state, ConstraintEvaluator& evaluator, const CellSet& clues)
{
    const int targetClueCount = state.resolved.requiresMinimalClues() ? 0 : state.targetClueCount;
    const auto computeRank = [&](const ClueSetMetrics& metrics) {
        return Rank{
            (state.fixedCells - metrics.clues).size(), state.findMissedThreshold(metrics.clues).has_value(),
            std::abs(metrics.clues.size() - targetClueCount), (metrics.clues - state.placedCells).size()};
    };
    return runLocalSearch(evaluator, clues, state.random,
                          {computeRank, state.clues(), preferenceSearchBudget, 300})
        .metrics.clues;
}

/// Adds before it removes, so that the board is fair at every step of the trace.
void replaceClues(AttemptState& state, const CellSet& clues)
{
    const bool waivesTemplate = !(state.fixedCells - clues).empty() || state.findMissedThreshold(clues);
    state.recordEvent(TraceEvent::Kind::Searched, Stage::Search, waivesTemplate ? 1 : 0);
    state.addClues(clues - state.clues(), TraceEvent::Kind::SearchAdded, Stage::Search);
    for (const Cell cell : state.clues() - clues)
        state.removeClues({cell, cell}, Stage::Search);
    state.fixedCells = state.fixedCells & clues;
    if (state.findMissedThreshold(clues))
        state.meter.reset();
}

} // namespace

bool searchClues(AttemptState& state)
{
    state.allowedCells |= std::exchange(state.reservedCells, {});
    WorkClock clock(state.stop);
    ConstraintEvaluator evaluator(makeSearchConstraints(state), clock);
    const FeasibleSearchResult result =
        searchFeasibleClues(evaluator, state.clues(), state.random, {feasibleSearchBudget});
    const bool isFound = result.nearest.penalty == 0;
    replaceClues(state,
                 isFound ? approachTemplate(state, evaluator, result.nearest.clues) : result.nearest.clues);
    if (isFound && state.resolved.requiresMinimalClues())
        pruneClues(state, Stage::Search, 0);
    // The proof covers only the lines that this attempt hides.
    return !result.isProvenInfeasible || state.resolved.recipe.hideIdentity;
}

} // namespace runegrid::inline generator
