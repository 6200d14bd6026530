#pragma once

#include "model/base/EnumNames.h"

#include <cstdint>

namespace runegrid::inline generator {

/// How a search ended. Only Proven and Impossible make a claim about boards that were not visited.
enum class SearchStatus : std::uint8_t {
    /// There is an answer, and none is better.
    Proven,
    /// There is an answer, and a better one may exist.
    Found,
    /// No clue set on this table satisfies the constraints.
    Impossible,
    /// The budget ran out, or the search was stopped, before any answer.
    NotFound,
};

constexpr auto getEnumNames(SearchStatus)
{
    return makeEnumNames("finding", "proven", "found", "impossible", "not-found");
}

} // namespace runegrid::inline generator
