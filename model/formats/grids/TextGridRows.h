#pragma once

#include "model/base/Result.h"
#include "model/formats/grids/SkippedLines.h"

#include <QStringList>

#include <vector>

namespace runegrid::inline model {

constexpr std::size_t maxTextGridBytes = 256 << 10;

/// One row of a text grid, split into trimmed and unquoted cells.
struct TextRow {
    /// 1-based line number.
    int line = 0;
    QStringList cells;

    bool hasContent() const;
};

/// Splits `text` into table rows. Comments, titles and footers are added to `skipped`; horizontal rules and
/// empty lines are ignored. A line of only delimiters is retained, because it may be a row of blanks.
Result<std::vector<TextRow>> splitTextRows(std::string_view text, SkippedLines& skipped);

/// Splits `line` at each `delimiter` outside double quotes and outside parentheses that start a word. With a
/// space as the delimiter, any run of whitespace delimits.
QStringList splitAtDelimiter(const QString& line, QChar delimiter);

/// Returns whether the first row and column are 0, 1, 2 and so on after an empty corner, as pandas writes
/// them.
bool hasIndexLabels(const std::vector<TextRow>& rows);

/// Returns whether `cell` is empty or a placeholder such as "." or "_".
bool isBlankCell(const QString& cell);
bool isNumberCell(const QString& cell);
/// Converts 03, 3.0, 3,0 and 3.00E+00, as spreadsheets write them, to 3. Other text is unchanged.
QString normalizeNumber(const QString& cell);

} // namespace runegrid::inline model
