#pragma once

#include <string>
#include <string_view>

// Calendar dates as YYYY-MM-DD text.
namespace runegrid::inline model {

bool isValidDate(std::string_view date);
/// `date` must be valid. Returns an empty string if the result is beyond the year 9999.
std::string addDays(std::string_view date, int dayCount);
/// Returns 0 for Monday to 6 for Sunday. `date` must be valid.
int getWeekdayIndex(std::string_view date);

} // namespace runegrid::inline model
