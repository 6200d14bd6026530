#pragma once

#include "model/puzzle/Grid.h"

#include <optional>

namespace runegrid::inline model {

/// Both arguments must be group tables. Entry v of the result is the image in `to` of element v of `from`.
std::optional<std::vector<int>> findIsomorphism(const Grid& from, const Grid& to);

/// Accepts any Latin square. Relabels its values and reorders its rows so that the first row and column are
/// 0, 1, 2 and so on. The result is a group table if and only if `square` is a group table without headers,
/// with its rows and columns in any order.
Grid reduceLatinSquare(const Grid& square);

} // namespace runegrid::inline model
