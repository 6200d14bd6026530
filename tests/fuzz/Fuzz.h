#pragma once

#include "model/puzzle/Grid.h"

#include <cstdint>
#include <cstdlib>
#include <string_view>

namespace runegrid::fuzz {

inline std::string_view toStringView(const std::uint8_t* data, std::size_t size)
{
    return {reinterpret_cast<const char*>(data), size};
}

inline void require(bool condition)
{
    if (!condition)
        std::abort();
}

/// The solver receives any grid that a parser accepts, so its order and all its values must be in range.
inline void requireValidGrid(const Grid& grid)
{
    require(grid.order() >= minOrder && grid.order() <= maxOrder);
    for (const Cell cell : grid.filledCells())
        require(grid.at(cell) >= 0 && grid.at(cell) < grid.order());
}

/// Checks that rejected `bytes` produce an error message, and that accepted ones round-trip to identical
/// output.
template <typename Read, typename Write>
int checkRoundTrip(std::string_view bytes, Read read, Write write)
{
    const auto first = read(bytes);
    if (!first) {
        require(!first.error().message.empty());
        return 0;
    }
    const auto written = write(*first);
    const auto second = read(written);
    require(second && write(*second) == written);
    return 0;
}

} // namespace runegrid::fuzz
