#pragma once

#include "generator/solver/Lanes.h"

namespace runegrid::inline generator {

/// One plane of a position: pair (i, j) has the candidates first[i] & second[j] & allowed[j][i].
template <int Size>
struct Plane {
    const Lanes<Size>& first;
    const Lanes<Size>& second;
    /// Bit j of open[i] is set while the pair is undecided.
    const Lanes<Size>& open;
    /// Null when no candidate has been ruled out, and always below size 32.
    const LaneMatrix<Size>* allowed;
};

/// Returns lanes in which bit j of lane i is set for every open pair with at most one candidate.
template <int Size>
Lanes<Size> scanForcedPairs(const Plane<Size>& plane, int order, VectorWidth width = widestVectorWidth);

} // namespace runegrid::inline generator
