#pragma once

#include <string>

namespace runegrid::inline model {

/// Formats `number` for files: a decimal point in every locale, at most six decimals and no trailing zeros.
std::string formatDecimal(double number);

} // namespace runegrid::inline model
