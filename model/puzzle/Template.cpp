#include "model/puzzle/Template.h"

namespace runegrid::inline model {

CellSet Stencil::scaledTo(int order) const
{
    // Centers in the far half are measured from the far edge, so that a symmetric stencil remains symmetric.
    const auto getSourceIndex = [&](int index) {
        const auto fromEdge = [&](int steps) { return (2 * steps + 1) * size / (2 * order); };
        return 2 * index < order ? fromEdge(index) : size - 1 - fromEdge(order - 1 - index);
    };
    CellSet cells;
    if (size > 0) {
        for (const Cell cell : CellSet::makeFullBoard(order))
            cells.set(cell, painted.contains({getSourceIndex(cell.row), getSourceIndex(cell.column)}));
    }
    return cells;
}

} // namespace runegrid::inline model
