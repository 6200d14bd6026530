#include "generator/validation/ClueConstraints.h"

#include "generator/difficulty/Effort.h"
#include "generator/solver/Deduce.h"
#include "model/puzzle/LevelPatterns.h"
#include "model/puzzle/RecipeRules.h"

#include <algorithm>

namespace runegrid::inline generator {

ClueConstraints ClueConstraints::fromLevel(const Level& level, const Requirements& requirements, Tier maxTier,
                                           const PlayerProfile& profile)
{
    ClueConstraints constraints{level.board, level.recipe.rules,    maxTier, requirements, {},
                                {},          level.recipe.patterns, profile};
    constraints.requirements.pins |= level.recipe.pins;
    constraints.requirements.bans |= level.recipe.bans;
    return constraints;
}

Tier ClueConstraints::hardestTier() const
{
    Tier tier = maxTier;
    for (const Technique technique : enumValues<Technique>()) {
        if (requirements.mustUse.contains(technique))
            tier = std::max(tier, getTechniqueTier(technique));
    }
    return requirements.tier.value_or(tier);
}

TechniqueSet ClueConstraints::shortcuts() const
{
    return getLevelPatterns(board, rules, patterns) | (TechniqueSet::makeUpToTier(Tier::Patterns, rules) -
                                                       TechniqueSet::makeUpToTier(Tier::Singles, rules));
}

TechniqueSet ClueConstraints::techniques() const
{
    TechniqueSet usable = TechniqueSet::makeUpToTier(hardestTier(), rules);
    // With a shortcut outside the tier, the player can avoid a technique that the proof of fairness needs.
    const TechniqueSet permitted = solvableWith.value_or(usable | shortcuts()) - requirements.mustNotUse;
    if (((shortcuts() - usable) & permitted).empty())
        usable = usable & permitted;
    // An additional clue can reduce a set or a chain to a single, so the singles must be usable too.
    if (!(usable - TechniqueSet::makeUpToTier(Tier::Patterns, rules)).empty())
        usable = usable | TechniqueSet::makeUpToTier(Tier::Singles, rules);
    return usable;
}

Bounds ClueConstraints::clueCountBounds() const
{
    const auto found = requirements.quality.find(QualityCount::Clues);
    return found == requirements.quality.end() ? Bounds() : found->second;
}

CellSet ClueConstraints::addSymmetryPartners(const CellSet& cells) const
{
    CellSet pairedCells = cells & CellSet::makeFullBoard(board.order());
    for (const Cell cell : CellSet(pairedCells))
        pairedCells.insert(getSymmetryPartner(cell, symmetry(), board.order()));
    return pairedCells;
}

CellSet ClueConstraints::forcedCells() const
{
    return addSymmetryPartners(requirements.pins);
}

CellSet ClueConstraints::allowedCells() const
{
    CellSet blankCells = requirements.bans;
    if (requirements.firstMove)
        blankCells.insert(*requirements.firstMove);
    return CellSet::makeFullBoard(board.order()) - addSymmetryPartners(blankCells);
}

Tier getFairTier(const Level& level)
{
    if (level.tier == Tier::Search)
        return level.recipe.tier.value_or(Tier::Sets);
    return std::max(level.tier, level.recipe.tier.value_or(Tier::Singles));
}

Tier getDesignTier(const Level& level)
{
    return std::max(getFairTier(level), getMaximumTier(level.recipe));
}

Level withRequiredPatterns(Level level, const Requirements& requirements)
{
    TechniqueSet required = requirements.mustUse & patternTechniques;
    if (requirements.measuredPattern)
        required.insert(*requirements.measuredPattern);
    level.recipe.patterns =
        level.recipe.patterns | (required - TechniqueSet::makeUpToTier(Tier::Patterns, level.recipe.rules));
    return level;
}

Level withClues(Level level, const CellSet& clues, const PlayerProfile& profile)
{
    level.board.clues = clues;
    level.tier = findDeducibleTier(level.board.puzzle(), level.recipe.rules).value_or(Tier::Search);
    level.effort = computeEffort(level, profile);
    level.targetClues = clues.size();
    level.fallbackReason.clear();
    // A level may have Tier::Search only if its recipe requests that tier explicitly.
    if (level.tier == Tier::Search)
        level.recipe.tier = Tier::Search;
    return level;
}

bool needsTechnique(const Board& board, Rules rules, Tier tier, Technique technique)
{
    // Technique::Search can replace any other technique.
    if (tier == Tier::Search)
        return technique == Technique::Search;
    return !deduceCells(board.puzzle(), TechniqueSet::makeUpToTier(tier, rules) - TechniqueSet{technique})
                .isSolved();
}

int countChanges(const CellSet& a, const CellSet& b)
{
    return ((a | b) - (a & b)).size();
}

} // namespace runegrid::inline generator
