#pragma once

#include "model/formats/grids/TextGridRows.h"

namespace runegrid::inline model {

/// Empties the lines that start with %, # or //, and Excel's "sep=" line. A "#" that is the corner of a
/// header row is not a comment.
void clearCommentLines(QStringList& lines, SkippedLines& skipped);

/// Removes the titles above the grid and the footers below it. A line that the grid needs in order to be
/// square is never removed. Returns an error if a line could be either a caption or a row.
Result<> removeCaptions(std::vector<TextRow>& rows, bool isSpaceDelimited, SkippedLines& skipped);

} // namespace runegrid::inline model
