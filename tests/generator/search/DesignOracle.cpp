#include "tests/generator/search/DesignOracle.h"

#include "generator/difficulty/Effort.h"
#include "generator/difficulty/ExplainedSolve.h"
#include "generator/pipeline/LevelGenerator.h"
#include "generator/solver/Deduce.h"
#include "generator/solver/SolutionCount.h"
#include "generator/solver/Solve.h"
#include "model/formats/Defaults.h"

#include <algorithm>

namespace runegrid::test {
namespace {

bool hasMatchingChange(Board& board, int firstCellIndex, int changeCount,
                       const std::function<bool(const Board&)>& predicate)
{
    if (changeCount == 0)
        return predicate(board);
    for (int index = firstCellIndex; index < board.order() * board.order(); ++index) {
        const Cell cell{index / board.order(), index % board.order()};
        board.clues.set(cell, !board.clues.contains(cell));
        const bool found = hasMatchingChange(board, index + 1, changeCount - 1, predicate);
        board.clues.set(cell, !board.clues.contains(cell));
        if (found)
            return true;
    }
    return false;
}

} // namespace

Level generateTestLevel(const std::string& group, std::uint64_t seed, Rules rules, Phase phase)
{
    Recipe recipe;
    recipe.group = group;
    recipe.seed = seed;
    recipe.rules = rules;
    recipe.phase = phase;
    return generateLevel(recipe, getDefaultLibrary()).level.value();
}

bool isFairWithin(const Board& board, Rules rules, Tier tier)
{
    const Grid puzzle = board.puzzle();
    if (tier != Tier::Search && !deduceCells(puzzle, TechniqueSet::makeUpToTier(tier, rules)).isSolved())
        return false;
    const SolutionCount count = countSolutions(puzzle, rules);
    return count.exact && count.found == 1 && !puzzle.isFull();
}

QString findViolatedRequirement(const Board& board, Rules rules, const Requirements& requirements)
{
    if (!(requirements.pins - board.clues).empty() || !(requirements.bans & board.clues).empty())
        return "pins and bans";
    for (const auto& [count, bounds] : requirements.quality) {
        if (!bounds.contains(measureQuality(board)[count]))
            return QString::fromUtf8(enumToString(count));
    }
    if (requirements.symmetry && measureSymmetry(board, *requirements.symmetry) != 1000)
        return "symmetry";
    const Solve solve = explainSolve(board, {rules});
    if (requirements.tier &&
        findDeducibleTier(board.puzzle(), rules).value_or(Tier::Search) != requirements.tier)
        return "tier";
    if (requirements.effort != Bounds() && !requirements.effort.contains(computeEffort(board, {rules})))
        return "effort";
    for (const Technique technique : enumValues<Technique>()) {
        const bool isUsed = std::ranges::count(solve.steps, technique, &SolveStep::technique) > 0;
        if ((isUsed ? requirements.mustNotUse : requirements.mustUse).contains(technique))
            return QString::fromUtf8(enumToString(technique));
    }
    const auto firstPlacement =
        std::ranges::find_if(solve.steps, [](const SolveStep& step) { return step.placed.has_value(); });
    if (requirements.firstMove &&
        (firstPlacement == solve.steps.end() || firstPlacement->placed->cell != requirements.firstMove))
        return "first move";
    return {};
}

std::optional<int> findMinimumChangesByBruteForce(const Board& board, int maxChanges,
                                                  const std::function<bool(const Board&)>& predicate)
{
    Board changed = board;
    for (int changeCount = 0; changeCount <= maxChanges; ++changeCount) {
        if (hasMatchingChange(changed, 0, changeCount, predicate))
            return changeCount;
    }
    return {};
}

} // namespace runegrid::test
