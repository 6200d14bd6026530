#pragma once

#include "model/puzzle/Quality.h"
#include "model/puzzle/Subtitle.h"
#include "model/puzzle/Technique.h"

namespace runegrid::inline model {

/// A square mask of painted cells that scales to a board of any order.
struct Stencil {
    int size = 0;
    CellSet painted;

    /// Returns the cells of a board of `order` whose centers map to painted cells.
    CellSet scaledTo(int order) const;
    bool operator==(const Stencil&) const = default;
};

/// Biases clue placement. The shape "none" is blank.
struct Shape {
    std::string name;
    Stencil stencil;

    bool operator==(const Shape&) const = default;
};

/// The cells that a template step draws from.
enum class StepCells : std::uint8_t {
    IdentityLine,
    /// Every cell that holds the identity, self-inverses included.
    Inverses,
    Diagonals,
    Edges,
    /// (a,b) with (b,a), non-commuting pairs first.
    MirroredPairs,
    NonCommutingPairs,
    GeneratorTrail,
    SubgroupBlock,
    /// One cell in each coset block.
    Cosets,
    Scatter,
    Painted,
};

constexpr auto getEnumNames(StepCells)
{
    return makeEnumNames("cell set", "identity-line", "inverses", "diagonals", "edges", "mirrored-pairs",
                         "non-commuting-pairs", "generator-trail", "subgroup-block", "cosets", "scatter",
                         "mask");
}

struct TemplateStep {
    /// No limit: the step places its whole cell set, even past the target and the surplus.
    static constexpr Permille unlimited = -1;

    StepCells cells = StepCells::Scatter;
    /// The maximum number of clues that the step places, as a fraction of the clue target.
    Permille limit = 1000;
    /// A lower bound on the resulting clue limit, for small boards.
    int minimumCount = 0;
    bool protect = false;
    /// Used by StepCells::Painted.
    Stencil mask;
    /// Places one cell of each pair and keeps the other blank. A pair is a cell and its mirror image or, for
    /// StepCells::Diagonals, two cells of the leading diagonal with the same value.
    bool halfPairs = false;

    bool operator==(const TemplateStep&) const = default;
};

/// The score that each property adds to a clue. Clues with the lowest scores are pruned first.
struct PruneWeights {
    int protectedStep = 350;
    int identityLine = 100;
    int inverse = 100;
    int nonCommuting = 100;
    /// Negative values prune the cells adjacent to those of the first step, which makes that step more
    /// visible.
    int adjacentToFirstStep = 0;
    int inShape = 60;

    bool operator==(const PruneWeights&) const = default;
};

struct Template {
    std::string name;
    std::string description;
    std::vector<TemplateStep> steps;
    PruneWeights weights;
    /// Per phase. The generator caps them at what the group and the clue count allow.
    std::array<Quality, 4> thresholds{};
    Symmetry symmetry = Symmetry::None;
    /// Whether the identity·identity cell always stays a clue.
    bool keepCorner = true;
    /// The first of these patterns that holds on the table must have an open move on the starting board. If
    /// Technique::FullMirror comes first, a non-abelian level gets a witness pair instead.
    std::vector<Technique> signature;
    /// Take precedence over the project's subtitles on this template's levels.
    std::vector<Subtitle> subtitles;

    bool operator==(const Template&) const = default;
};

} // namespace runegrid::inline model
