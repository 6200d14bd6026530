#pragma once

#include "generator/difficulty/Player.h"
#include "model/project/Requirements.h"
#include "model/puzzle/Level.h"

namespace runegrid::inline generator {

/// The constraints that the clues on one table must satisfy.
struct ClueConstraints {
    /// Supplies the table. Its clues are ignored.
    Board board;
    Rules rules = Rules::Latin;
    /// The hardest tier that the player may need, unless the requirements name a tier or a harder technique.
    Tier maxTier = Tier::Singles;
    Requirements requirements;
    /// For a lesson: the board must be solvable with these techniques alone.
    std::optional<TechniqueSet> solvableWith;
    /// For a lesson: see needsTechnique().
    std::optional<Technique> requiredTechnique;
    /// The taught patterns and the profile of the player whose solve the requirements refer to.
    TechniqueSet patterns;
    PlayerProfile profile;

    /// Adds the pins and bans of `level.recipe` to `requirements`.
    static ClueConstraints fromLevel(const Level& level, const Requirements& requirements, Tier maxTier,
                                     const PlayerProfile& profile = {});

    Player player() const { return {rules, patterns, profile}; }
    /// The techniques that the player may use at any tier: the level's patterns and those of the rules.
    TechniqueSet shortcuts() const;
    Tier hardestTier() const;
    /// Every board that satisfies the constraints is solvable with these, and so is every superset of its
    /// clues.
    TechniqueSet techniques() const;
    Symmetry symmetry() const { return requirements.symmetry.value_or(Symmetry::None); }
    Bounds clueCountBounds() const;
    /// Returns `cells` together with their partners under symmetry().
    CellSet addSymmetryPartners(const CellSet& cells) const;
    /// The cells that must be clues.
    CellSet forcedCells() const;
    /// The cells that may be clues.
    CellSet allowedCells() const;
};

/// Returns the tier within which `level` must be deducible: its own, unless an edit has made it require
/// guessing.
Tier getFairTier(const Level& level);
/// Returns the hardest tier that a new design may use: the maximum of getFairTier() and the hardest tier of
/// the level's phase.
Tier getDesignTier(const Level& level);

/// Returns `level` with `clues`, which must be fair, and with its tier and effort recomputed.
Level withClues(Level level, const CellSet& clues, const PlayerProfile& profile = {});
/// Returns `level` with the patterns that `requirements` use or measure added to its recipe.
Level withRequiredPatterns(Level level, const Requirements& requirements);

/// Whether `board` is unsolvable with all techniques up to `tier` except `technique`.
bool needsTechnique(const Board& board, Rules rules, Tier tier, Technique technique);

/// Returns the number of clues that must be added or removed to turn `a` into `b`.
int countChanges(const CellSet& a, const CellSet& b);

} // namespace runegrid::inline generator
