#pragma once

#include "model/base/Result.h"

#include <functional>
#include <span>
#include <string_view>

namespace runegrid::inline model {

/// Calls `onRow(fields)` for each row of a spreadsheet export that has a non-blank field. Follows RFC 4180,
/// with any line ending and any encoding that decodeText() accepts. The delimiter is the first comma,
/// semicolon or tab, unless a first line "sep=;" names it. An error from `onRow` ends the call and gets the
/// line number.
Result<> readCsv(std::string_view bytes,
                 const std::function<Result<>(std::span<const std::string> fields)>& onRow);

} // namespace runegrid::inline model
