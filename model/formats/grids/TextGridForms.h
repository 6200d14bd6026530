#pragma once

#include "model/formats/grids/TextGridRows.h"

#include <optional>

// Tables whose rows are marked by syntax rather than by line breaks.
namespace runegrid::inline model {

/// Returns an error that names the file format and how to convert it, if `text` is in a known but unsupported
/// one.
Result<> checkFormSupported(std::string_view text);

/// Returns the rows of a LaTeX table or of bracketed lists, or nullopt if `text` is neither.
std::optional<std::vector<TextRow>> extractStructuredRows(const QString& text, SkippedLines& skipped);

} // namespace runegrid::inline model
