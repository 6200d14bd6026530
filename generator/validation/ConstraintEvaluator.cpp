#include "generator/validation/ConstraintEvaluator.h"

#include "generator/difficulty/Effort.h"
#include "generator/difficulty/ExplainedSolve.h"
#include "generator/solver/Deduce.h"
#include "model/project/RequirementParts.h"
#include "model/puzzle/LevelPatterns.h"
#include "model/puzzle/TechniqueList.h"

#include <algorithm>

namespace runegrid::inline generator {
namespace {

/// The penalty for violating a Boolean requirement, in units of one clue too many or too few. It is large, so
/// that local search satisfies these requirements first and then adjusts the counts.
constexpr int violationPenalty = 16;

int computeDistance(const Bounds& bounds, int value)
{
    return std::max({0, bounds.minimum.value_or(value) - value, value - bounds.maximum.value_or(value)});
}

/// Counts the distance in steps of 2%, so that a long level's effort does not outweigh other requirements.
int computeEffortDistance(const Bounds& bounds, int effort)
{
    const std::int64_t distance = computeDistance(bounds, effort);
    const std::int64_t scale =
        std::max<std::int64_t>(50, effort < bounds.minimum.value_or(0) ? effort + distance : effort);
    return static_cast<int>((50 * distance + scale - 1) / scale);
}

Tier findMinimumTier(const ClueConstraints& constraints)
{
    Tier tier = constraints.requirements.tier.value_or(Tier::Singles);
    for (const Technique technique :
         listTechniques(constraints.requirements.mustUse - constraints.shortcuts()))
        tier = std::max(tier, getTechniqueTier(technique));
    return tier;
}

} // namespace

ConstraintEvaluator::ConstraintEvaluator(ClueConstraints constraints, WorkClock& clock)
    : m_constraints(std::move(constraints)),
      m_meter(m_constraints.board),
      m_checker(m_constraints.board.solution, m_constraints.rules, m_constraints.techniques(), clock),
      m_minimumTier(findMinimumTier(m_constraints))
{
}

ClueSetMetrics ConstraintEvaluator::measure(const CellSet& clues, std::optional<int> penaltyLimit)
{
    Board board = m_constraints.board;
    board.clues = clues;
    const int blankCount = board.order() * board.order() - clues.size();
    ClueSetMetrics metrics{clues, m_meter.measure(clues)};
    metrics.tier = findDeducibleTier(board.solution, clues, m_constraints.rules, clock().stopToken())
                       .value_or(Tier::Search);
    clock().advance(100 + blankCount * (metrics.tier >= Tier::Sets
                                            ? board.order() * (metrics.tier >= Tier::Chains ? 20 : 2)
                                            : 4));
    const Requirements& requirements = m_constraints.requirements;
    metrics.penalty = computeBoardPenalty(requirements, metrics);
    if (blankCount == 0 || lacksWitness(board, m_constraints.patterns))
        metrics.penalty += violationPenalty;
    const auto exceedsLimit = [&] { return metrics.penalty > penaltyLimit.value_or(metrics.penalty); };

    // A board that is too easy gets the largest penalty that its solve could have, so the solve is skipped.
    // This also leads a local search to the boards of the required tier first.
    if (needsExplainedSolve() && (isTooEasy(metrics.tier) || avoidsRequiredTechnique(board, metrics.tier))) {
        metrics.penalty +=
            violationPenalty *
                (2 +
                 static_cast<int>(listTechniques(requirements.mustUse | requirements.mustNotUse).size())) +
            (requirements.firstMove ? board.order() * board.order() : 0);
        if (!penaltyLimit)
            measureExplainedSolve(board, metrics);
    } else if (!exceedsLimit() && needsExplainedSolve()) {
        measureExplainedSolve(board, metrics);
        metrics.penalty += computeSolvePenalty(requirements, metrics) + computeLessonPenalty(board, metrics);
    }
    if (!exceedsLimit()) {
        measureSimulation(board, metrics);
        metrics.penalty += computeSimulationPenalty(requirements, metrics);
    }
    // The metrics of an interrupted solve are invalid.
    if (clock().isStopped())
        metrics.penalty += violationPenalty;
    return metrics;
}

std::vector<Requirements> ConstraintEvaluator::findUnmetRequirements(const ClueSetMetrics& metrics) const
{
    Requirements requirements = m_constraints.requirements;
    requirements.pins = requirements.pins - metrics.clues;
    requirements.bans = requirements.bans & metrics.clues;
    std::vector<Requirements> parts = splitHardRequirements(requirements);
    std::erase_if(parts, [&](const Requirements& part) {
        return computeBoardPenalty(part, metrics) + computeSolvePenalty(part, metrics) +
                   computeSimulationPenalty(part, metrics) ==
               0;
    });
    return parts;
}

int ConstraintEvaluator::computeBoardPenalty(const Requirements& requirements,
                                             const ClueSetMetrics& metrics) const
{
    int penalty = (requirements.pins - metrics.clues).size() + (requirements.bans & metrics.clues).size();
    for (const auto& [count, bounds] : requirements.quality)
        penalty += computeDistance(bounds, metrics.quality[count]);
    if (requirements.tier)
        penalty += violationPenalty *
                   std::abs(static_cast<int>(*requirements.tier) - static_cast<int>(metrics.tier));
    if (requirements.symmetry)
        penalty += (m_constraints.addSymmetryPartners(metrics.clues) - metrics.clues).size();
    return penalty;
}

int ConstraintEvaluator::computeSolvePenalty(const Requirements& requirements, const ClueSetMetrics& metrics)
{
    int penalty = requirements.firstMove ? metrics.movesBeforeFirst : 0;
    const TechniqueSet violatedTechniques =
        (requirements.mustUse - metrics.usedTechniques) | (requirements.mustNotUse & metrics.usedTechniques);
    for (const Technique technique : enumValues<Technique>())
        penalty += violatedTechniques.contains(technique) ? violationPenalty : 0;
    return penalty;
}

int ConstraintEvaluator::computeSimulationPenalty(const Requirements& requirements,
                                                  const ClueSetMetrics& metrics)
{
    return computeEffortDistance(requirements.effort, metrics.effort) +
           computeDistance(requirements.patternShare, metrics.patternSharePercent) +
           computeDistance(requirements.timeSaved, metrics.timeSavedPercent);
}

bool ConstraintEvaluator::avoidsRequiredTechnique(const Board& board, Tier tier) const
{
    if (!m_constraints.requiredTechnique)
        return false;
    clock().advance(4 * board.order() * board.order());
    return !needsTechnique(board, m_constraints.rules, tier, *m_constraints.requiredTechnique);
}

int ConstraintEvaluator::computeLessonPenalty(const Board& board, const ClueSetMetrics& metrics) const
{
    if (!m_constraints.solvableWith || (metrics.usedTechniques - *m_constraints.solvableWith).empty())
        return 0;
    clock().advance(4 * board.order() * board.order());
    const TechniqueSet usable =
        *m_constraints.solvableWith & TechniqueSet::makeUpToTier(Tier::Search, m_constraints.rules);
    return deduceCells(board.puzzle(), usable).isSolved() ? 0 : violationPenalty;
}

bool ConstraintEvaluator::needsExplainedSolve() const
{
    const Requirements& requirements = m_constraints.requirements;
    return !(requirements.mustUse | requirements.mustNotUse).empty() || requirements.firstMove ||
           m_constraints.solvableWith || m_constraints.requiredTechnique;
}

void ConstraintEvaluator::measureExplainedSolve(const Board& board, ClueSetMetrics& metrics) const
{
    const Requirements& requirements = m_constraints.requirements;
    const Solve solve = explainSolve(board, m_constraints.player(), {.stop = clock().stopToken()});
    clock().advance(std::ssize(solve.steps) * board.order() * (solve.tier >= Tier::Chains ? 40 : 10));
    metrics.usedTechniques = solve.techniques;
    if (!requirements.firstMove)
        return;
    for (const SolveStep& step : solve.steps) {
        if (step.placed && step.placed->cell == requirements.firstMove)
            return;
        metrics.movesBeforeFirst += step.placed ? 1 : 0;
    }
    // The cell is a clue, which is worse than any position in the solve.
    ++metrics.movesBeforeFirst;
}

void ConstraintEvaluator::measureSimulation(const Board& board, ClueSetMetrics& metrics) const
{
    const Requirements& requirements = m_constraints.requirements;
    const bool measuresTimeSaved = requirements.timeSaved != Bounds();
    const Ticks blankCount = board.order() * board.order() - board.clues.size();
    if (requirements.patternShare == Bounds() && !measuresTimeSaved) {
        if (requirements.effort == Bounds() &&
            std::ranges::count(requirements.preferences, Preference::EffortNearTarget) == 0)
            return;
        // If the entry times alone exceed the maximum, they stand in for the effort.
        metrics.effort = static_cast<int>(blankCount * m_constraints.profile.entryMilliseconds / 1000);
        if (metrics.effort > requirements.effort.maximum.value_or(metrics.effort))
            return;
    }
    const Player player = m_constraints.player();
    const Simulation simulation = simulatePlayer(board, player, {.stop = clock().stopToken()});
    const TechniqueSet measured =
        requirements.measuredPattern ? TechniqueSet{*requirements.measuredPattern} : patternTechniques;
    metrics.effort = simulation.effort;
    metrics.patternSharePercent = simulation.computeSharePercent(measured);
    if (measuresTimeSaved)
        metrics.timeSavedPercent =
            computeTimeSavedPercent(board, player, simulation.effort, measured, clock().stopToken());
    clock().advance(blankCount * board.order() * simulation.runCount * (measuresTimeSaved ? 2 : 1) *
                    (metrics.tier >= Tier::Chains ? 10 : 3));
}

std::vector<Requirements> findUnmetRequirements(const Level& level, const Requirements& requirements,
                                                const PlayerProfile& profile)
{
    WorkClock clock;
    ConstraintEvaluator evaluator(ClueConstraints::fromLevel(level, requirements, level.tier, profile),
                                  clock);
    return evaluator.findUnmetRequirements(evaluator.evaluate(level.board.clues));
}

} // namespace runegrid::inline generator
