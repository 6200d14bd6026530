#include "generator/pipeline/Feasibility.h"

#include "generator/solver/Verdict.h"

namespace runegrid::inline generator {
namespace {

std::string explainInfeasibleBans(const AttemptState& state)
{
    Board maximalBoard = state.board;
    maximalBoard.clues = CellSet::makeFullBoard(maximalBoard.order()) - state.resolved.bans;
    const Verdict verdict = checkUniqueness(maximalBoard, state.resolved.recipe.rules, state.stop);
    if (verdict.kind == Verdict::Kind::Ambiguous) {
        return translate("the bans leave two solutions, which differ at %1; lift one of those bans",
                         formatCells(verdict.secondSolution->findDifferingCells(maximalBoard.solution)));
    }
    return translate(
        "the banned cells cannot be deduced within the %1 tier, even if every other cell is a clue",
        enumToString(state.resolved.maxTier));
}

std::optional<std::string> checkClueCountFeasibility(const AttemptState& state)
{
    const ResolvedRecipe& resolved = state.resolved;
    if (resolved.targetClueCount < resolved.pins.size())
        return translate("%1 clues were asked for, but %2 cells must be clues: %3", resolved.targetClueCount,
                         resolved.pins.size(), formatCells(resolved.pins));
    if (resolved.targetClueCount > state.allowedCells.size())
        return translate("%1 clues were asked for, but only %2 cells may be clues", resolved.targetClueCount,
                         state.allowedCells.size());
    if (resolved.symmetry > Symmetry::Transpose && resolved.order() % 2 == 0 &&
        resolved.targetClueCount % 2 != 0)
        return translate("%1 symmetry pairs every cell of this board, so it cannot have %2 clues",
                         enumToString(resolved.symmetry), resolved.targetClueCount);
    if (resolved.recipe.rules != Rules::Group && resolved.targetClueCount < resolved.order() - 1)
        return translate("%1 clues leave two rows empty, and those could be exchanged",
                         resolved.targetClueCount);
    return std::nullopt;
}

} // namespace

std::optional<std::string> findInfeasibilityReason(AttemptState& state)
{
    const ResolvedRecipe& resolved = state.resolved;
    if (resolved.techniques == resolved.easierTechniques)
        return translate("%1 rules have no techniques of the %2 tier", enumToString(resolved.recipe.rules),
                         enumToString(resolved.maxTier));
    if (const CellSet disallowedPins = resolved.pins - state.allowedCells; !disallowedPins.empty()) {
        const std::string cell = formatCell(*(disallowedPins & resolved.recipe.pins).begin());
        return (disallowedPins & resolved.bans).empty()
                   ? translate("%1 is pinned, but a hidden identity leaves its line blank", cell)
                   : translate("the symmetry pairs a pinned cell with a banned one: %1",
                               formatCells(disallowedPins & resolved.bans));
    }
    if (state.fixedCells.size() == resolved.order() * resolved.order())
        return translate("the pins leave no cell to fill");
    if (!resolved.bans.empty() &&
        !state.pruner.isFair(CellSet::makeFullBoard(resolved.order()) - resolved.bans))
        return explainInfeasibleBans(state);
    if (!resolved.easierTechniques.empty() && !state.meetsRequestedTier(resolved.pins))
        return translate("the cells that must be clues already solve the board below the %1 tier",
                         enumToString(resolved.maxTier));
    return resolved.requiresExactCount() ? checkClueCountFeasibility(state) : std::nullopt;
}

} // namespace runegrid::inline generator
