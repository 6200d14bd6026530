#pragma once

#include "model/base/Result.h"

#include <map>
#include <string_view>

namespace runegrid::inline model {

/// Reads a CSV file with the columns "number" and "seconds", in any order and among any others, and returns
/// the seconds by level number. Skips a row whose "seconds" is blank, and rounds fractions of a second.
Result<std::map<int, int>> readTargets(std::string_view bytes);

} // namespace runegrid::inline model
