#pragma once

#include "model/project/Library.h"
#include "model/puzzle/Recipe.h"
#include "model/puzzle/Technique.h"

namespace runegrid::inline generator {

/// A recipe with its names resolved and defaults applied: everything that is independent of the seed.
struct ResolvedRecipe {
    static Result<ResolvedRecipe> resolve(const Recipe& recipe, const Library& library);

    Recipe recipe;
    const Group* group = nullptr;
    Template levelTemplate;
    CellSet shape;
    Symmetry symmetry = Symmetry::None;
    /// The highest tier that a level may require.
    Tier maxTier = Tier::Singles;
    TechniqueSet techniques;
    /// Techniques of the tiers below the requested tier; they must not be sufficient to solve the level.
    TechniqueSet easierTechniques;
    /// The pins and the bans, with their symmetric partners.
    CellSet pins;
    CellSet bans;
    /// Under ClueRequest::Kind::Minimal it only scales the template's limits.
    int targetClueCount = 0;
    /// The range in which the fit stage keeps the clue count.
    int minClueCount = 0;
    int maxClueCount = 0;
    /// The largest proper subgroups, if the template places subgroup or coset blocks.
    std::vector<Mask> subgroups;
    /// The group is non-abelian, and the recipe's patterns or the template's signature suggest mirroring.
    bool requiresWitness = false;
    PlayerProfile profile;
    Immutable<LevelTexts> texts;

    int order() const { return group->order(); }
    bool requiresMinimalClues() const { return recipe.clues.kind == ClueRequest::Kind::Minimal; }
    bool requiresExactCount() const { return recipe.clues.kind == ClueRequest::Kind::Exactly; }
    /// Returns the union of `cells` and their symmetric partners.
    CellSet addSymmetricPartners(const CellSet& cells) const;
};

} // namespace runegrid::inline generator
