#include "model/formats/grids/TextGridCaptions.h"

#include "model/base/Text.h"
#include "model/puzzle/Mask.h"
#include "model/puzzle/RuneNames.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <map>
#include <span>
#include <utility>

namespace runegrid::inline model {
namespace {

using RowSpan = std::span<const TextRow>;

QSet<QString> collectFoldedSymbols(RowSpan rows)
{
    QSet<QString> symbols;
    for (const TextRow& row : rows) {
        for (const QString& cell : row.cells) {
            if (!isBlankCell(cell))
                symbols.insert(cell.toCaseFolded());
        }
    }
    return symbols;
}

bool isSmallNumber(const QString& cell)
{
    const QString number = isNumberCell(cell) ? cell : normalizeNumber(cell);
    return number.size() <= 2 && isNumberCell(number);
}

bool isStandardSymbol(const QString& cell)
{
    return (cell.size() <= 2 && cell.front().isLetter()) || isSmallNumber(cell) ||
           findRune(cell.toStdString());
}

/// Returns whether there are several symbols, and they are all numbers, all letters or all rune names.
bool areOfOneStandardKind(const QSet<QString>& symbols)
{
    const auto isLetter = [](const QString& symbol) {
        return symbol.size() == 1 && symbol.front().isLetter();
    };
    const auto isRune = [](const QString& symbol) { return findRune(symbol.toStdString()).has_value(); };
    return symbols.size() > 1 &&
           (std::ranges::all_of(symbols, isSmallNumber) || std::ranges::all_of(symbols, isLetter) ||
            std::ranges::all_of(symbols, isRune));
}

bool hasPhrase(const TextRow& row)
{
    return std::ranges::any_of(
        row.cells, [](const QString& cell) { return cell.contains(u' ') && !cell.startsWith(u'('); });
}

/// Returns the number of columns from the first non-empty one to the last.
qsizetype countSpannedColumns(RowSpan rows)
{
    qsizetype first = maxTextGridBytes;
    qsizetype last = 0;
    for (const TextRow& row : rows) {
        for (qsizetype column = 0; column < row.cells.size(); ++column) {
            if (!row.cells[column].isEmpty()) {
                first = std::min(first, column);
                last = std::max(last, column);
            }
        }
    }
    return last - first + 1;
}

/// Returns the rows from the first to the last one that shares its symbols with other rows. Only the lines
/// outside this core can be captions.
RowSpan findCoreRows(RowSpan rows, bool isSpaceDelimited)
{
    QHash<QString, int> lineCounts;
    for (const TextRow& row : rows) {
        for (const QString& symbol : collectFoldedSymbols({&row, 1}))
            ++lineCounts[symbol];
    }
    const auto sharesSymbols = [&](const TextRow& row) {
        int uniqueWordCount = 0;
        int sharedWordCount = 0;
        for (const QString& cell : row.cells) {
            if (cell == ".")
                ++sharedWordCount;
            else if (!isBlankCell(cell) && !isStandardSymbol(cell))
                ++(lineCounts[cell.toCaseFolded()] < 2 ? uniqueWordCount : sharedWordCount);
        }
        // One unique word in a long row is a rare symbol, a typo or the header corner.
        return uniqueWordCount <= sharedWordCount ||
               (uniqueWordCount == 1 && row.cells.size() - row.cells.count(QString()) > minOrder);
    };
    const auto selectRows = [&](const auto& predicate) {
        const auto isCore = [&](const TextRow& row) {
            return row.hasContent() && (row.cells.size() > 1 || !isSpaceDelimited) && predicate(row);
        };
        const auto first = std::ranges::find_if(rows, isCore);
        return first == rows.end() ? RowSpan()
                                   : RowSpan(first, std::find_if(rows.rbegin(), rows.rend(), isCore).base());
    };
    RowSpan core = selectRows(sharesSymbols);
    // In a sparse grid, most symbols may occur only once.
    if (core.empty() && std::ssize(rows) >= minOrder) {
        core = selectRows([&](const TextRow& row) {
            return std::ranges::any_of(
                row.cells, [&](const QString& cell) { return lineCounts.value(cell.toCaseFolded()) > 1; });
        });
        if (core.empty())
            core = selectRows([](const TextRow& row) { return row.cells.size() > 1 && !hasPhrase(row); });
        if (core.empty() && !isSpaceDelimited)
            core = selectRows([](const TextRow& row) { return row.cells.size() > 1; });
    }
    return core;
}

enum class LineRole : std::uint8_t { Row, Caption, Ambiguous };

class LineClassifier {
public:
    LineClassifier(RowSpan core, bool isSpaceDelimited)
        : m_symbols(collectFoldedSymbols(core)),
          m_hasStandardSymbols(areOfOneStandardKind(m_symbols)),
          m_hasPhrases(std::ranges::any_of(core, hasPhrase))
    {
        std::map<qsizetype, int> rowCountsByWidth;
        for (const TextRow& row : core)
            ++rowCountsByWidth[row.cells.size()];
        m_width = rowCountsByWidth.rbegin()->first;
        m_hasFixedWidth = isSpaceDelimited || (rowCountsByWidth.size() == 1 && core.size() > 1);
    }

    /// `extendedCore` runs from `line` to the far end of the core. Of `rowCount` rows, `innerRowCount` remain
    /// if `line` is a caption.
    LineRole classifyLine(const TextRow& line, RowSpan extendedCore, qsizetype innerRowCount,
                          qsizetype rowCount) const
    {
        if (m_hasFixedWidth && line.cells.size() != m_width)
            return LineRole::Caption;
        const qsizetype width = std::max(m_width, line.cells.size());
        const bool sharesSymbols = m_symbols.intersects(collectFoldedSymbols({&line, 1}));
        if (innerRowCount == width - 1 || rowCount == width) {
            // With a trailing delimiter on every line, the other rows are square without this one.
            const bool isSurplus = innerRowCount > minOrder && innerRowCount == width - 1 && !sharesSymbols &&
                                   line.cells.count(QString()) == width - 1 &&
                                   !line.cells.front().isEmpty() &&
                                   extendedCore.size() == static_cast<std::size_t>(width) &&
                                   std::ranges::all_of(extendedCore, [&](const TextRow& row) {
                                       return row.hasContent() && row.cells.value(width - 1).isEmpty();
                                   });
            return isSurplus ? LineRole::Ambiguous : LineRole::Row;
        }
        const bool isTooTall = std::ssize(extendedCore) > width &&
                               std::ranges::count_if(extendedCore, &TextRow::hasContent) != width;
        if (isTooTall || collectFoldedSymbols(extendedCore).size() > width)
            return LineRole::Caption;
        if (innerRowCount < countSpannedColumns(extendedCore) || sharesSymbols)
            return LineRole::Row;
        const bool differsFromSymbols = m_hasStandardSymbols || (hasPhrase(line) && !m_hasPhrases);
        return differsFromSymbols ? LineRole::Caption : LineRole::Ambiguous;
    }

private:
    QSet<QString> m_symbols;
    bool m_hasStandardSymbols;
    bool m_hasPhrases;
    qsizetype m_width = 0;
    /// False if trailing empty cells may have been trimmed.
    bool m_hasFixedWidth = false;
};

void skipRows(RowSpan rows, SkippedLines& skipped)
{
    for (const TextRow& row : rows) {
        if (row.hasContent())
            skipped.addLine(row.line, row.cells.join(u' ').toStdString());
    }
}

/// Returns whether the words after the first of `lines[index]` start the following lines, which are as long.
bool isHeaderLine(const QStringList& lines, qsizetype index)
{
    static const QRegularExpression delimiters(R"([\s,;|]+)");
    const QStringList headers = lines[index].split(delimiters, Qt::SkipEmptyParts).mid(1);
    if (headers.size() < minOrder || headers.size() > maxOrder)
        return false;
    QSet<QString> rowHeaders;
    for (const QString& line : lines.mid(index + 1, 2 * headers.size() + 1)) {
        const QStringList words = line.split(delimiters, Qt::SkipEmptyParts);
        if (words.size() > headers.size() || splitAtDelimiter(line, u'\t').size() > headers.size())
            rowHeaders.insert(words.value(0));
    }
    return std::ranges::all_of(headers, [&](const QString& header) { return rowHeaders.contains(header); });
}

} // namespace

void clearCommentLines(QStringList& lines, SkippedLines& skipped)
{
    // The marker needs a space and a word after it, so that "#" and "#f00" can be symbols.
    static const QRegularExpression comment(R"(^ *(%+|#+|//) +[^\s,;|]|^sep=.$)");
    for (qsizetype index = 0; index < lines.size(); ++index) {
        if (lines[index].contains(comment) && !isHeaderLine(lines, index)) {
            skipped.addLine(static_cast<int>(index) + 1, lines[index].toStdString());
            lines[index].clear();
        }
    }
}

Result<> removeCaptions(std::vector<TextRow>& rows, bool isSpaceDelimited, SkippedLines& skipped)
{
    const RowSpan core = findCoreRows(rows, isSpaceDelimited);
    if (core.empty()) {
        skipRows(rows, skipped);
        std::erase_if(rows, [](const TextRow& row) { return row.hasContent(); });
        return {};
    }
    const LineClassifier classifier(core, isSpaceDelimited);
    const TextRow* begin = rows.data();
    const TextRow* end = begin + rows.size();
    const TextRow* const coreEnd = core.data() + core.size();
    // A grid has at most maxOrder + 1 rows, with an empty line between each pair.
    constexpr std::ptrdiff_t maxRowDistance = std::ptrdiff_t{2} * (maxOrder + 1);
    begin = core.data() - std::min(core.data() - begin, maxRowDistance);
    end = coreEnd + std::min(end - coreEnd, maxRowDistance);

    // Removing a caption at one end can make a line at the other end necessary, so repeat until stable.
    const TextRow* ambiguousLine = nullptr;
    for (std::ptrdiff_t previousCount = 0; std::exchange(previousCount, end - begin) != end - begin;) {
        ambiguousLine = nullptr;
        // Each end is scanned inwards, up to its first row.
        for (const bool isAbove : {true, false}) {
            for (std::ptrdiff_t distance = isAbove ? core.data() - begin : end - coreEnd; distance > 0;
                 --distance) {
                const TextRow* const line = isAbove ? core.data() - distance : coreEnd + distance - 1;
                if (!line->hasContent())
                    continue;
                const LineRole role =
                    isAbove
                        ? classifier.classifyLine(*line, {line, coreEnd}, end - line - 1, end - begin)
                        : classifier.classifyLine(*line, {core.data(), line + 1}, line - begin, end - begin);
                if (role == LineRole::Row)
                    break;
                if (role == LineRole::Ambiguous)
                    ambiguousLine = line;
                else if (isAbove)
                    begin = line + 1;
                else
                    end = line;
            }
        }
    }
    if (ambiguousLine)
        return Error{translate("the layout is ambiguous: line %1 may be a title or a row; delete it if it is "
                               "a title, and otherwise put a dot in each of its blank cells",
                               ambiguousLine->line)};
    skipRows(RowSpan(rows).first(begin - rows.data()), skipped);
    skipRows(RowSpan(rows).subspan(end - rows.data()), skipped);
    rows = std::vector<TextRow>(begin, end);
    return {};
}

} // namespace runegrid::inline model
