#include "model/formats/grids/TextGridRows.h"

#include "model/base/Text.h"
#include "model/formats/grids/TextGridCaptions.h"
#include "model/formats/grids/TextGridForms.h"
#include "model/puzzle/Mask.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace runegrid::inline model {
namespace {

QStringList splitLineIntoCells(QString line, QChar delimiter)
{
    static const QRegularExpression outerBars(R"(^\s*\||\|\s*$)");
    static const QRegularExpression emphasis(R"(^(\*\*|__|[*`$])([^*_].*)\1$)");
    if (delimiter != u'|')
        return splitAtDelimiter(delimiter == u' ' ? line.replace(u'|', u' ') : line, delimiter);
    return splitAtDelimiter(line.remove(outerBars), delimiter).replaceInStrings(emphasis, "\\2");
}

/// Returns the first of tab, bar, semicolon and comma that delimits a grid's rows, or else a space.
QChar findDelimiter(const QStringList& lines)
{
    static const QRegularExpression paddingTabs(R"((?<=[,;|])\t++(?=\S)|(?<=\S)\t(?=[,;|]))");
    for (const QChar delimiter : QStringLiteral("\t|;,")) {
        qsizetype lineCount = 0;
        qsizetype maxCellCount = 0;
        bool hasEmptyCell = false;
        for (QString line : lines) {
            if (!line.contains(delimiter))
                continue;
            const QStringList cells = splitLineIntoCells(line.remove(paddingTabs), delimiter);
            lineCount += cells.size() > 1 ? 1 : 0;
            maxCellCount = std::max(maxCellCount, cells.size());
            hasEmptyCell = hasEmptyCell || line.contains(QString(2, delimiter));
        }
        // Bars that enclose boxes of several cells are only decoration.
        const bool isDecoration = delimiter == u'|' && 2 * maxCellCount <= lineCount + 1;
        if (maxCellCount >= minOrder && (lineCount >= minOrder || hasEmptyCell) && !isDecoration)
            return delimiter;
    }
    return u' ';
}

QStringList splitIntoCharacters(const QString& text)
{
    return text.split(QString(), Qt::SkipEmptyParts);
}

/// Splits rows without delimiters, such as "1.3.", if at least N lines have N characters in at most N / 2
/// cells.
bool splitCompactRows(std::vector<TextRow>& rows)
{
    const auto getLength = [](const TextRow& row) {
        const qsizetype length = row.cells.join(QString()).size();
        return 2 * row.cells.size() <= length ? length : 0;
    };
    for (qsizetype order = minOrder; order <= maxOrder; ++order) {
        const auto isCompact = [&](const TextRow& row) { return getLength(row) == order; };
        const qsizetype compactCount = std::ranges::count_if(rows, isCompact);
        if (compactCount < order)
            continue;
        for (TextRow& row : rows) {
            if (isCompact(row))
                row.cells = splitIntoCharacters(row.cells.join(QString()));
        }
        return true;
    }
    return false;
}

/// Splits a whole grid on one line, such as "1.3..1...", if no other lines could be rows.
void splitOneLineGrid(std::vector<TextRow>& rows)
{
    static const QRegularExpression cellsWithBlank(R"(^(\d+|[\w?.-]*[\d?.][\w?.-]*)$)");
    const auto getOrder = [](const TextRow& row) {
        const qsizetype length = row.cells.size() == 1 ? row.cells.front().size() : 0;
        const qsizetype order = std::lround(std::sqrt(length));
        return order >= minOrder && order * order == length && row.cells.front().contains(cellsWithBlank)
                   ? order
                   : 0;
    };
    if (std::ssize(rows) > minOrder || std::ranges::count_if(rows, getOrder) != 1)
        return;
    auto position = std::ranges::find_if(rows, getOrder);
    const TextRow source = *position;
    const qsizetype order = getOrder(source);
    position = rows.erase(position);
    for (qsizetype row = order - 1; row >= 0; --row)
        position = rows.insert(
            position, {source.line, splitIntoCharacters(source.cells.front().mid(row * order, order))});
}

/// Returns the length of the cells that start with a digit if all are digit strings of one length above 1,
/// such as 00, 01, 10 and 11. Otherwise returns 0.
qsizetype findPaddedLength(const std::vector<TextRow>& rows)
{
    qsizetype length = 0;
    for (const TextRow& row : rows) {
        for (const QString& cell : row.cells) {
            if (cell.isEmpty() || !cell.front().isDigit())
                continue;
            if (!isNumberCell(cell) || (length != 0 && length != cell.size()))
                return 0;
            length = cell.size();
        }
    }
    return length > 1 ? length : 0;
}

void normalizeNumbers(std::vector<TextRow>& rows)
{
    if (findPaddedLength(rows) > 0)
        return;
    for (TextRow& row : rows)
        std::ranges::transform(row.cells, row.cells.begin(), normalizeNumber);
}

/// Sudoku grids use 0 for a blank. As a symbol, 0 occurs at most once per column; headers and a typo can add
/// two occurrences.
void convertZerosToBlanks(std::vector<TextRow>& rows)
{
    const QString zero(std::max<qsizetype>(findPaddedLength(rows), 1), u'0');
    qsizetype zeroCount = 0;
    qsizetype width = 0;
    for (const TextRow& row : rows) {
        zeroCount += row.cells.count(zero);
        width = std::max(width, row.cells.size());
    }
    if (zeroCount <= width + 2)
        return;
    const int labelCount = hasIndexLabels(rows) ? 1 : 0;
    for (auto row = rows.begin() + labelCount; row != rows.end(); ++row)
        std::replace(row->cells.begin() + labelCount, row->cells.end(), zero, QString("."));
}

Result<std::vector<TextRow>> splitDelimitedRows(QStringList lines, SkippedLines& skipped)
{
    static const QRegularExpression verticalRule("[│┃║]");
    static const QRegularExpression horizontalRule(R"(^(?=.*(--|==|[─━═]))[-=+*|: \x{2500}-\x{257F}]*$)");
    static const QRegularExpression dashes("^-+$");
    const QChar delimiter = findDelimiter(lines.replaceInStrings(verticalRule, "|"));
    std::vector<TextRow> rows;
    for (int index = 0; index < lines.size(); ++index) {
        // A line of dashes may be a compact row of blanks.
        if (lines[index].contains(horizontalRule) && (delimiter != u' ' || !lines[index].contains(dashes)))
            continue;
        TextRow row{index + 1, splitLineIntoCells(lines[index], delimiter)};
        if (row.hasContent() || row.cells.size() > 1)
            rows.push_back(std::move(row));
    }
    if (delimiter == u' ') {
        if (!splitCompactRows(rows))
            splitOneLineGrid(rows);
        std::erase_if(rows, [](const TextRow& row) {
            return row.cells.size() == 1 && row.cells.front().contains(horizontalRule);
        });
    }
    if (const Result<> removed = removeCaptions(rows, delimiter == u' ', skipped); !removed)
        return removed.error();
    return rows;
}

} // namespace

QStringList splitAtDelimiter(const QString& line, QChar delimiter)
{
    QStringList cells{QString()};
    const qsizetype lastParenthesisIndex =
        delimiter == u' ' || delimiter == u',' ? line.lastIndexOf(u')') : -1;
    bool isQuoted = false;
    bool isParenthesized = false;
    for (qsizetype index = 0; index < line.size(); ++index) {
        const QChar character = line[index].isSpace() && delimiter == u' ' ? delimiter : line[index];
        if (character == u'(' &&
            (index == 0 || line[index - 1].isSpace() || QStringView(u",)").contains(line[index - 1])))
            isParenthesized = !isQuoted && index < lastParenthesisIndex;
        else if (character == u')')
            isParenthesized = false;

        if (character == u'"')
            isQuoted = !isQuoted;
        else if (character == delimiter && !isQuoted && !isParenthesized)
            cells.emplace_back();
        else
            cells.back() += character;
    }
    for (QString& cell : cells)
        cell = cell.simplified();
    if (delimiter == u' ')
        cells.removeAll(QString());
    return cells;
}

QString normalizeNumber(const QString& cell)
{
    bool isNumber = false;
    const double number = QString(cell).replace(',', '.').toDouble(&isNumber);
    const bool isWhole = isNumber && number >= 0 && number <= maxOrder && number == std::floor(number);
    return isWhole ? QString::number(static_cast<int>(number)) : cell;
}

bool hasIndexLabels(const std::vector<TextRow>& rows)
{
    if (std::ssize(rows) <= minOrder || !rows.front().cells.value(0).isEmpty())
        return false;
    for (int index = 1; index < std::ssize(rows); ++index) {
        const QString label = QString::number(index - 1);
        if (rows.front().cells.value(index) != label || rows[index].cells.value(0) != label ||
            !rows[index].cells.mid(std::ssize(rows)).join(QString()).isEmpty())
            return false;
    }
    return true;
}

bool TextRow::hasContent() const
{
    return cells.count(QString()) < cells.size();
}

bool isBlankCell(const QString& cell)
{
    return cell.isEmpty() || (cell.size() == 1 && QStringView(u"._-?·–—").contains(cell.front())) ||
           cell == "__";
}

bool isNumberCell(const QString& cell)
{
    return !cell.isEmpty() &&
           std::ranges::all_of(cell, [](QChar character) { return character >= '0' && character <= '9'; });
}

Result<std::vector<TextRow>> splitTextRows(std::string_view text, SkippedLines& skipped)
{
    if (const Result<> supported = checkFormSupported(text); !supported)
        return supported.error();
    if (text.size() > maxTextGridBytes)
        return Error{translate("this is no list of game IDs, and a typed grid is at most %1 KiB",
                               maxTextGridBytes >> 10)};
    static const QRegularExpression lineBreak("\r\n|\r|\n");
    static const QRegularExpression invisible(R"([\p{Cf}\x1A])");
    QStringList lines =
        QString::fromUtf8(text).normalized(QString::NormalizationForm_KC).remove(invisible).split(lineBreak);
    clearCommentLines(lines, skipped);

    std::optional<std::vector<TextRow>> structuredRows = extractStructuredRows(lines.join(u'\n'), skipped);
    Result<std::vector<TextRow>> rows = structuredRows
                                            ? Result<std::vector<TextRow>>(*std::move(structuredRows))
                                            : splitDelimitedRows(std::move(lines), skipped);
    if (rows) {
        normalizeNumbers(*rows);
        convertZerosToBlanks(*rows);
    }
    return rows;
}

} // namespace runegrid::inline model
