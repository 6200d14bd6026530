#pragma once

#include "model/puzzle/CellSet.h"

#include <algorithm>
#include <stop_token>

namespace runegrid::inline generator {

/// Removes from `cells` everything that `hasProperty(subset)` does not require, in chunks of decreasing size.
template <typename HasProperty>
CellSet minimizeCellSet(CellSet cells, const std::stop_token& stop, const HasProperty& hasProperty)
{
    for (std::size_t chunkSize = std::bit_floor(static_cast<unsigned>(cells.size())); chunkSize > 0;
         chunkSize /= 2) {
        const std::vector<Cell> list = cells.toVector();
        for (std::size_t first = 0; first < list.size() && !stop.stop_requested(); first += chunkSize) {
            CellSet subset = cells;
            for (std::size_t index = first; index < std::min(first + chunkSize, list.size()); ++index)
                subset.erase(list[index]);
            if (hasProperty(subset))
                cells = subset;
        }
    }
    return cells;
}

} // namespace runegrid::inline generator
