#pragma once

#include "generator/solver/CandidateGrid.h"

#include <functional>
#include <span>

namespace runegrid::inline generator {

/// A locked subset: along `line`, the `members` are restricted to an equal number of `targets`.
/// In a row or a column those are cells and values; for a rune, rows and columns.
/// For Technique::IdentityCandidate, `line` is the element that cannot be the identity.
struct SetDeduction {
    Technique technique = Technique::RowSet;
    int line = 0;
    Mask members = 0;
    Mask targets = 0;
    /// Never empty.
    std::span<const Triple> ruledOut;
};

/// Reports the eliminations of the set techniques in `techniques`. Returns false if a line cannot be
/// completed.
bool findSets(const WidePosition& position, TechniqueSet techniques,
              const std::function<void(const SetDeduction&)>& sink);

} // namespace runegrid::inline generator
