#pragma once

#include <cstdint>
#include <string>

namespace runegrid::inline model {

/// Returns "45 s", "2 min 40 s", "3 min" or, from one hour, whole minutes: "1 h 5 min".
std::string formatDuration(std::int64_t seconds);

} // namespace runegrid::inline model
