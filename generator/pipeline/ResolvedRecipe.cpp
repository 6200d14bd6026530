#include "generator/pipeline/ResolvedRecipe.h"

#include "model/groups/Algebra.h"
#include "model/groups/GroupCatalog.h"
#include "model/puzzle/RecipeRules.h"

#include <algorithm>

namespace runegrid::inline generator {
namespace {

Result<> validateConstraints(const Recipe& recipe, const Group& group)
{
    const int order = group.order();
    const CellSet outOfRange = (recipe.pins | recipe.bans) - CellSet::makeFullBoard(order);
    if (!outOfRange.empty())
        return Error{translate("%1 is off the board: %2 has %3 rows and columns",
                               formatCell(*outOfRange.begin()), group.name, order)};
    if (const CellSet conflicting = recipe.pins & recipe.bans; !conflicting.empty())
        return Error{translate("%1 is both pinned and banned", formatCell(*conflicting.begin()))};
    if (recipe.clues.kind == ClueRequest::Kind::Exactly &&
        (recipe.clues.count < 1 || recipe.clues.count >= order * order))
        return Error{translate("a level of %1 has 1 to %2 clues, not %3", group.name, order * order - 1,
                               recipe.clues.count)};
    if (recipe.hideIdentity && recipe.rules != Rules::Group)
        return Error{translate("a hidden identity needs group rules")};
    if (recipe.hideIdentity && recipe.tier == Tier::Singles)
        return Error{translate("a hidden identity needs the patterns tier or above")};
    if (recipe.hideIdentity && order < 4)
        return Error{translate("a hidden identity needs a group of order 4 or more")};
    return {};
}

/// Phase and progress have equal weight, so the clue ratio decreases within a phase and drops between phases.
int computeClueTarget(const Recipe& recipe, ClueShares shares, int order)
{
    if (recipe.clues.kind == ClueRequest::Kind::Exactly)
        return recipe.clues.count;
    const Permille phaseProgress = static_cast<int>(recipe.phase) * 1000 / static_cast<int>(Phase::Challenge);
    const Permille difficulty =
        (phaseProgress + std::clamp(recipe.progress.value_or(phaseProgress), 0, 1000)) / 2;
    const int millionths = shares.baseline * (1000 - difficulty) + shares.minimum * difficulty;
    const int side = recipe.hideIdentity ? order - 2 : order;
    const int target = (millionths * side * side + 500'000) / 1'000'000;
    return std::clamp(target, recipe.hideIdentity ? order : 1, order * order - 1);
}

std::vector<Mask> findLargestSubgroups(const Grid& table)
{
    std::vector<Mask> subgroups = findSubgroups(table);
    subgroups.pop_back();
    const int largest = std::popcount(subgroups.back());
    std::erase_if(subgroups,
                  [&](Mask subgroup) { return largest == 1 || std::popcount(subgroup) < largest; });
    return subgroups;
}

} // namespace

CellSet ResolvedRecipe::addSymmetricPartners(const CellSet& cells) const
{
    CellSet all = cells;
    if (symmetry != Symmetry::None) {
        for (const Cell cell : cells)
            all.insert(getSymmetryPartner(cell, symmetry, order()));
    }
    return all;
}

Result<ResolvedRecipe> ResolvedRecipe::resolve(const Recipe& recipe, const Library& library)
{
    const auto group = findGroup(recipe.group);
    if (!group)
        return group.error();
    // A handmade board has no template, but it can still be rerolled or redesigned.
    const bool usesFirstTemplate = recipe.templateName.empty() && !library.templates.empty();
    const auto levelTemplate =
        library.findTemplate(usesFirstTemplate ? library.templates.front().name : recipe.templateName);
    if (!levelTemplate)
        return levelTemplate.error();
    const auto shape = library.findShape(recipe.shape);
    if (!shape)
        return shape.error();
    if (const Result<> checked = validateConstraints(recipe, **group); !checked)
        return checked.error();

    ResolvedRecipe resolved;
    resolved.group = *group;
    resolved.levelTemplate = **levelTemplate;
    resolved.recipe = recipe;
    resolved.recipe.group = resolved.group->name;
    resolved.recipe.templateName = resolved.levelTemplate.name;
    resolved.recipe.shape = (*shape)->name;
    resolved.shape = (*shape)->stencil.scaledTo(resolved.order());
    resolved.symmetry = recipe.symmetry.value_or(resolved.levelTemplate.symmetry);
    resolved.pins = resolved.addSymmetricPartners(recipe.pins);
    resolved.bans = resolved.addSymmetricPartners(recipe.bans);
    resolved.targetClueCount = computeClueTarget(recipe, library.getClueShares(**group), resolved.order());

    if (!resolved.requiresMinimalClues()) {
        const auto computeBound = [&](Phase phase) {
            Recipe extreme = recipe;
            extreme.phase = phase;
            extreme.progress.reset();
            return computeClueTarget(extreme, library.getClueShares(**group), resolved.order());
        };
        resolved.minClueCount = computeBound(Phase::Challenge);
        resolved.maxClueCount = computeBound(Phase::Introduce);
    }
    resolved.texts = library.texts;
    if (recipe.lesson)
        resolved.levelTemplate.signature = {*recipe.lesson};

    resolved.maxTier = getMaximumTier(recipe);
    resolved.profile = library.players.selectedProfile();
    const std::vector<Technique>& signature = resolved.levelTemplate.signature;
    resolved.requiresWitness = (recipe.patterns.contains(Technique::FullMirror) ||
                                (!signature.empty() && signature.front() == Technique::FullMirror)) &&
                               !isAbelian(resolved.group->table);
    resolved.techniques = TechniqueSet::makeUpToTier(resolved.maxTier, recipe.rules);
    if (recipe.tier > Tier::Singles)
        resolved.easierTechniques =
            TechniqueSet::makeUpToTier(static_cast<Tier>(static_cast<int>(*recipe.tier) - 1), recipe.rules);

    const auto usesBlocks = [](const TemplateStep& step) {
        return step.cells == StepCells::SubgroupBlock || step.cells == StepCells::Cosets;
    };
    if (recipe.lesson == Technique::CosetBlock ||
        std::ranges::any_of(resolved.levelTemplate.steps, usesBlocks))
        resolved.subgroups = findLargestSubgroups(resolved.group->table);
    return resolved;
}

} // namespace runegrid::inline generator
