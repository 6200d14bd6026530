#include "model/formats/grids/TextGridParser.h"

#include "model/base/Text.h"
#include "model/formats/grids/TextGridSymbols.h"

#include <QRegularExpression>

#include <algorithm>
#include <numeric>
#include <span>

namespace runegrid::inline model {
namespace {

using TextRows = std::vector<TextRow>;
/// Indices of rows or of columns.
using LineIndices = std::vector<int>;

std::string formatGridSize(std::int64_t rowCount, std::int64_t columnCount)
{
    return translate("%1 and %2", translatePlural("%n row", "%n rows", rowCount),
                     translatePlural("%n column", "%n columns", columnCount));
}

/// One axis of a table: the number of lines (rows or columns) and the indices of the non-empty ones.
struct TextTableAxis {
    int size = 0;
    LineIndices used;

    int usedCount() const { return static_cast<int>(used.size()); }
    int countSpannedLines() const { return used.empty() ? 0 : used.back() - used.front() + 1; }

    /// Returns the selections of `count` lines that include every non-empty line. Empty lines inside the grid
    /// are either all blank cells or all spacing.
    std::vector<LineIndices> findCandidateLines(int count) const
    {
        if (usedCount() == count)
            return {used};
        std::vector<LineIndices> found;
        for (int first = 0; first + count <= size && found.size() < 2; ++first) {
            if (used.empty() || (first <= used.front() && used.back() < first + count)) {
                LineIndices& run = found.emplace_back(count);
                std::iota(run.begin(), run.end(), first);
            }
        }
        return found;
    }
};

/// Rows of cells, including any margins.
struct TextTable {
    explicit TextTable(TextRows textRows) : rows(std::move(textRows))
    {
        rowAxis.size = static_cast<int>(rows.size());
        for (int row = 0; row < rowAxis.size; ++row) {
            if (rows[row].hasContent())
                rowAxis.used.push_back(row);
        }
        for (const TextRow& row : rowAxis.used.empty() ? rows : selectRows(rowAxis.used))
            columnAxis.size = std::max(columnAxis.size, static_cast<int>(row.cells.size()));
        for (int column = 0; column < columnAxis.size; ++column) {
            if (std::ranges::any_of(rowAxis.used,
                                    [&](int row) { return !rows[row].cells.value(column).isEmpty(); }))
                columnAxis.used.push_back(column);
        }
    }

    TextRows selectRows(const LineIndices& rowIndices) const
    {
        TextRows selectedRows;
        for (const int row : rowIndices)
            selectedRows.push_back(rows[row]);
        return selectedRows;
    }

    QString at(int row, int column) const { return rows[row].cells.value(column); }

    /// Returns whether blanks are written as empty cells, which resemble margins and may be trimmed from line
    /// ends.
    bool hasEmptyBlanks() const
    {
        return std::min(rowAxis.usedCount(), columnAxis.usedCount()) < minOrder ||
               std::ranges::any_of(rowAxis.used, [&](int row) {
                   return std::ranges::any_of(columnAxis.used, [&](int column) {
                       return column < rows[row].cells.size() && at(row, column).isEmpty();
                   });
               });
    }

    TextRows rows;
    TextTableAxis rowAxis;
    TextTableAxis columnAxis;
};

/// Space-separated text cannot represent an empty corner cell, so its header row is one cell short.
void insertHeaderCorner(TextRows& rows)
{
    const auto first = std::ranges::find_if(rows, &TextRow::hasContent);
    if (first == rows.end() || std::ranges::any_of(first->cells, isBlankCell))
        return;
    const QStringList headers = first->cells;
    const auto hasRowHeader = [&](const TextRow& row) {
        return row.cells.size() == headers.size() + 1 && findSymbolValue(headers, row.cells.front()) >= 0;
    };
    if (std::count_if(first + 1, rows.end(), hasRowHeader) >= headers.size() - 1)
        first->cells.prepend(QString());
}

Result<> checkRowLengths(const TextTable& table)
{
    const TextRows rows = table.selectRows(table.rowAxis.used);
    const auto endsEmpty = [](const TextRow& row) { return row.cells.back().isEmpty(); };
    if (rows.empty() || (table.hasEmptyBlanks() && std::ranges::none_of(rows, endsEmpty)))
        return {};
    // Trailing separators after the last non-empty column are ignored.
    const auto getLength = [&](const TextRow& row) {
        return std::min<qsizetype>(row.cells.size(), table.columnAxis.used.back() + 1);
    };
    const auto countRowsOfSameLength = [&](const TextRow& row) {
        return std::ranges::count(rows, getLength(row), getLength);
    };
    const qsizetype expectedLength = getLength(*std::ranges::max_element(rows, {}, countRowsOfSameLength));
    for (const TextRow& row : rows) {
        if (getLength(row) != expectedLength)
            return Error{translate("line %1 has %2 cells, but the other rows have %3; where cells are "
                                   "aligned with spaces, put a dot in each blank",
                                   row.line, getLength(row), expectedLength)};
    }
    return {};
}

Result<> checkGridOrder(int order)
{
    if (order < minOrder || order > maxOrder)
        return Error{translate("the grid has order %1, but the order must be from %2 to %3", order, minOrder,
                               maxOrder)};
    return {};
}

Result<ParsedGrid> buildParsedGrid(const TextTable& table, const LineIndices& rows,
                                   const LineIndices& columns, const QStringList& symbols)
{
    ParsedGrid grid{Grid(static_cast<int>(symbols.size())), {}};
    for (const Cell cell : CellSet::makeFullBoard(grid.puzzle.order())) {
        const QString text = table.at(rows[cell.row], columns[cell.column]);
        if (isBlankCell(text))
            continue;
        const int value = findSymbolValue(symbols, text);
        if (value < 0)
            return Error{translate("%1, which is none of the headers",
                                   formatCellLocation(table.rows[rows[cell.row]], columns[cell.column]))};
        grid.puzzle.set(cell, value);
    }
    for (const QString& symbol : symbols)
        grid.symbols.push_back(symbol.toStdString());
    return grid;
}

Result<ParsedGrid> parseWithHeaders(const TextTable& table)
{
    const LineIndices& rows = table.rowAxis.used;
    const LineIndices& columns = table.columnAxis.used;
    if (rows.size() != columns.size() || rows.empty())
        return Error{translate("with its headers the grid has %1, but it must be square",
                               formatGridSize(std::ssize(rows), std::ssize(columns)))};
    if (const Result<> checked = checkGridOrder(table.rowAxis.usedCount() - 1); !checked)
        return checked.error();

    const LineIndices bodyColumns(columns.begin() + 1, columns.end());
    QStringList symbols;
    for (const int column : bodyColumns) {
        const QString header = table.at(rows.front(), column);
        if (isBlankCell(header) || symbols.contains(header))
            return Error{translate("line %1, cell %2 needs a header of its own",
                                   table.rows[rows.front()].line, column + 1)};
        symbols << header;
    }
    // Sort the rows into the order of the column headers.
    LineIndices bodyRows(symbols.size(), -1);
    for (const int row : std::span(rows).subspan(1)) {
        const int value = findSymbolValue(symbols, table.at(row, columns.front()));
        if (value < 0 || bodyRows[value] >= 0)
            return Error{
                translate("line %1 must start with one of the column headers, and each heads just one row",
                          table.rows[row].line)};
        bodyRows[value] = row;
    }
    Result<ParsedGrid> grid = buildParsedGrid(table, bodyRows, bodyColumns, symbols);
    if (grid)
        grid->hasHeaders = true;
    return grid;
}

Result<ParsedGrid> parseWithOrder(const TextTable& table, int order)
{
    const std::vector<LineIndices> rowCandidates = table.rowAxis.findCandidateLines(order);
    const std::vector<LineIndices> columnCandidates = table.columnAxis.findCandidateLines(order);
    if (rowCandidates.empty() || columnCandidates.empty()) {
        const std::string sizeMessage =
            translate("the grid has %1 that hold anything, which does not make a square of order %2",
                      formatGridSize(table.rowAxis.usedCount(), table.columnAxis.usedCount()), order);
        return Error{table.hasEmptyBlanks()
                         ? translate("%1; put a dot in any row or column that is all blank", sizeMessage)
                         : sizeMessage};
    }
    if (const Result<> checked = checkGridOrder(order); !checked)
        return checked.error();
    const Result<QStringList> symbols = inferAlphabet(table.rows, order);
    if (!symbols)
        return symbols.error();
    if (rowCandidates.size() > 1 || columnCandidates.size() > 1) {
        return Error{translate(
            "the layout is ambiguous: the grid needs a row or a column that is all blank, and there are "
            "empty ones on both sides of it; put a dot in the one that belongs to the grid")};
    }
    return buildParsedGrid(table, rowCandidates.front(), columnCandidates.front(), *symbols);
}

Result<GridInterpretations> parseWithoutHeaders(const TextTable& table, std::optional<int> order)
{
    const int minCandidateOrder =
        order.value_or(std::max(table.rowAxis.usedCount(), table.columnAxis.usedCount()));
    const int untrimmedOrder = std::min({table.rowAxis.size, table.columnAxis.size, maxOrder});
    // An empty row together with an empty column is either blank cells or a margin.
    const int maxCandidateOrder =
        order || !table.hasEmptyBlanks() ? minCandidateOrder : std::max(minCandidateOrder, untrimmedOrder);
    GridInterpretations interpretations;
    std::optional<Error> firstError;
    interpretations.prefersFirst = true;
    for (int candidate = maxCandidateOrder; candidate >= minCandidateOrder; --candidate) {
        Result<ParsedGrid> grid = parseWithOrder(table, candidate);
        // If the largest order fits in several positions, a smaller one needs a unique solution as evidence,
        // which at minOrder is none.
        if (grid && (interpretations.prefersFirst || candidate > minOrder))
            interpretations.grids.push_back(*std::move(grid));
        else if (!grid && !firstError)
            firstError = grid.error();
        if (interpretations.grids.empty() && (table.rowAxis.findCandidateLines(candidate).size() > 1 ||
                                              table.columnAxis.findCandidateLines(candidate).size() > 1))
            interpretations.prefersFirst = false;
    }
    if (interpretations.grids.empty())
        return *firstError;
    const int largestOrder = interpretations.grids.front().puzzle.order();
    if (std::max(table.rowAxis.countSpannedLines(), table.columnAxis.countSpannedLines()) > largestOrder)
        interpretations.warning = translate("skipped the empty rows or columns inside the grid");
    if (interpretations.grids.back().puzzle.order() < maxCandidateOrder)
        interpretations.ambiguity = translate(
            "its empty rows and columns may be blank cells or margins; give the order to settle that");
    return interpretations;
}

/// Returns whether a cell repeats the first symbol of its row or column, as it would if those were headers.
bool repeatsFirstLine(const Grid& grid)
{
    return std::ranges::any_of(grid.filledCells().toVector(), [&](Cell cell) {
        return cell.row > 0 && cell.column > 0 &&
               (grid.at(cell) == grid.at(0, cell.column) || grid.at(cell) == grid.at(cell.row, 0));
    });
}

/// Returns whether the corner cell marks the rest of `firstRow` as headers.
bool isOperatorCorner(const TextTable& table, const QStringList& firstRow)
{
    static const QRegularExpression sign(R"(^[*+×∘•⋅∗⊕⊗⊙○◦#@/\\][_\d]*$)");
    const QString& corner = firstRow.front();
    const bool isInOtherRow = std::ranges::any_of(
        table.selectRows({table.rowAxis.used.begin() + 1, table.rowAxis.used.end()}),
        [&](const TextRow& row) { return row.cells.contains(corner, Qt::CaseInsensitive); });
    return !isBlankCell(corner) && !isInOtherRow &&
           (corner.contains(sign) || (isStandardAlphabet(firstRow.mid(1)) && !isStandardAlphabet(firstRow)));
}

/// Parses the cells inside the row and column numbers of a data frame.
Result<GridInterpretations> parseWithoutIndexLabels(const TextTable& table)
{
    TextRows rows(table.rows.begin() + 1, table.rows.end());
    for (TextRow& row : rows)
        row.cells.front().clear();
    const int order = static_cast<int>(rows.size());
    if (const Result<> checked = checkGridOrder(order); !checked)
        return checked.error();
    const Result<QStringList> symbols = inferAlphabet(rows, order);
    if (!symbols)
        return symbols.error();
    LineIndices indices(order);
    std::iota(indices.begin(), indices.end(), 1);
    Result<ParsedGrid> grid = buildParsedGrid(table, indices, indices, *symbols);
    if (!grid)
        return grid.error();
    return GridInterpretations{
        {*std::move(grid)},
        {},
        false,
        translate("skipped line %1 and the first column, which number the columns and rows",
                  table.rows.front().line)};
}

/// The first row and column are headers if the corner is an operator, or if they cannot be cells.
Result<GridInterpretations> parseDetectingHeaders(const TextTable& table, std::optional<int> order)
{
    Result<GridInterpretations> withoutHeaders = parseWithoutHeaders(table, order);
    if (table.rowAxis.used.empty())
        return withoutHeaders;
    QStringList firstRow;
    for (const int column : table.columnAxis.used)
        firstRow << table.at(table.rowAxis.used.front(), column);
    if (std::any_of(firstRow.begin() + 1, firstRow.end(), isBlankCell))
        return withoutHeaders;
    const bool isCornerBlank = isBlankCell(firstRow.front());
    const bool isOperator = isOperatorCorner(table, firstRow);
    const bool canBeCells = withoutHeaders && !repeatsFirstLine(withoutHeaders->grids.front().puzzle);

    Result<ParsedGrid> withHeaders = parseWithHeaders(table);
    if (!withHeaders && hasIndexLabels(table.rows) && !canBeCells)
        return parseWithoutIndexLabels(table);
    if (!withHeaders || (order && withHeaders->puzzle.order() != *order)) {
        const bool appearsToHaveHeaders = isCornerBlank
                                              ? !isStandardAlphabet(firstRow.mid(1)) ||
                                                    table.rowAxis.usedCount() == table.columnAxis.usedCount()
                                              : isOperator && !firstRow.front().front().isLetterOrNumber();
        return !withHeaders && appearsToHaveHeaders && (!withoutHeaders || isOperator) ? withHeaders.error()
                                                                                       : withoutHeaders;
    }
    if (!isCornerBlank && isStandardAlphabet(firstRow))
        return withoutHeaders;
    if (isOperator || !canBeCells)
        return GridInterpretations{{*std::move(withHeaders)}, {}};
    if (!isCornerBlank) {
        withoutHeaders->warning =
            translate("the first row and column were read as cells; put * in the corner if they are headers");
        return withoutHeaders;
    }
    const int bodyOrder = withHeaders->puzzle.order();
    return GridInterpretations{
        {*std::move(withHeaders), withoutHeaders->grids.front()},
        translate("the first row and column may be headers (order %1) or cells (order %2); put * "
                  "in the corner if they are headers, or say which they are",
                  bodyOrder, bodyOrder + 1)};
}

Result<GridInterpretations> parseTextRows(TextRows rows, const GridLayoutHints& layout)
{
    if (rows.empty())
        return Error{translate("there is no grid and no game ID here")};
    if (layout.headers != false)
        insertHeaderCorner(rows);
    const TextTable table(std::move(rows));
    if (std::max(table.rowAxis.usedCount(), table.columnAxis.usedCount()) > maxOrder + 1)
        return Error{translate("the grid has %1, but the largest order is %2",
                               formatGridSize(table.rowAxis.usedCount(), table.columnAxis.usedCount()),
                               maxOrder)};
    if (const Result<> checked = checkRowLengths(table); !checked)
        return checked.error();

    if (!layout.headers)
        return parseDetectingHeaders(table, layout.order);
    if (!*layout.headers)
        return parseWithoutHeaders(table, layout.order);
    Result<ParsedGrid> withHeaders = parseWithHeaders(table);
    if (!withHeaders && hasIndexLabels(table.rows))
        return parseWithoutIndexLabels(table);
    if (!withHeaders)
        return withHeaders.error();
    if (layout.order && withHeaders->puzzle.order() != *layout.order)
        return Error{
            translate("the headers give order %1, not %2", withHeaders->puzzle.order(), *layout.order)};
    return GridInterpretations{{*std::move(withHeaders)}, {}};
}

} // namespace

Result<GridInterpretations> parseTextGrid(std::string_view text, const GridLayoutHints& layout)
{
    SkippedLines skipped;
    Result<TextRows> rows = splitTextRows(text, skipped);
    if (!rows)
        return rows.error();
    Result<GridInterpretations> interpretations = parseTextRows(*std::move(rows), layout);
    if (!interpretations)
        return Error{joinMessages(interpretations.error().message, skipped.formatMessage())};
    interpretations->warning = joinMessages(skipped.formatMessage(), interpretations->warning);
    return interpretations;
}

} // namespace runegrid::inline model
