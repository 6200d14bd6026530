#pragma once

#include "generator/solver/CandidateGrid.h"

#include <functional>
#include <span>

namespace runegrid::inline generator {

/// The result of propagating both branches of a binary choice (a cell with two runes, or a rune with two
/// cells in a line).
struct ChainDeduction {
    std::array<Triple, 2> branches{};
    /// The first branch leads to a contradiction, so the second holds.
    bool firstBranchFails = false;
    /// Otherwise, the candidates that both branches eliminate.
    std::span<const Triple> ruledOut;
    /// The cells filled by the failing branch, or by either branch.
    CellSet forcedCells;
};

/// Reports chains that make progress until `sink` returns false, and returns the number of choices evaluated.
/// A link is a cell with one remaining rune, or a one-cell pattern. Finding a rune's only cell on a
/// hypothetical board counts as search, not as a link.
int findChains(const WidePosition& position, TechniqueSet techniques,
               const std::function<bool(const ChainDeduction&)>& sink);

} // namespace runegrid::inline generator
