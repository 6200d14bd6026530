#include "model/formats/grids/TextGridSymbols.h"

#include "model/puzzle/RuneNames.h"

#include <algorithm>

namespace runegrid::inline model {
namespace {

QStringList makeNumberSymbols(int first, int count)
{
    QStringList numbers;
    for (int value = 0; value < count; ++value)
        numbers << QString::number(first + value);
    return numbers;
}

/// A to Z, then AA, like spreadsheet column names.
QStringList makeLetterSymbols(int count)
{
    constexpr int letterCount = 26;
    QStringList letters;
    for (int value = 0; value < count; ++value)
        letters << QString(value / letterCount, 'A') + QChar('A' + value % letterCount);
    return letters;
}

/// The textbook notation for group elements: e, a, b, c, d, f.
QStringList makeIdentityFirstLetters(int count)
{
    QStringList letters = makeLetterSymbols(count);
    letters.removeAll("E");
    return (QStringList{"E"} + letters).first(count);
}

QStringList makeRuneSymbols(int count)
{
    QStringList names;
    for (const std::string_view name : std::span(runeNames).first(count))
        names << QString::fromUtf8(name);
    return names;
}

bool containsAllSymbols(const QStringList& alphabet, const QStringList& symbols)
{
    return std::ranges::all_of(
        symbols, [&](const QString& symbol) { return alphabet.contains(symbol, Qt::CaseInsensitive); });
}

/// Returns whether a row or column has two cells that differ only in case.
bool hasCaseVariantsInLine(const std::vector<TextRow>& rows)
{
    const auto areCaseVariants = [](const QString& first, const QString& second) {
        return first != second && first.compare(second, Qt::CaseInsensitive) == 0;
    };
    for (const TextRow& row : rows) {
        for (qsizetype column = 0; column < row.cells.size(); ++column) {
            const QString& cell = row.cells[column];
            if (!cell.isEmpty() &&
                (std::ranges::any_of(row.cells,
                                     [&](const QString& other) { return areCaseVariants(cell, other); }) ||
                 std::ranges::any_of(rows, [&](const TextRow& other) {
                     return areCaseVariants(cell, other.cells.value(column));
                 })))
                return true;
        }
    }
    return false;
}

/// Returns the distinct symbols, each spelled as at its first occurrence.
QStringList collectSymbols(const std::vector<TextRow>& rows, Qt::CaseSensitivity sensitivity)
{
    QStringList symbols;
    for (const TextRow& row : rows) {
        for (const QString& cell : row.cells) {
            if (!isBlankCell(cell) && !symbols.contains(cell, sensitivity))
                symbols << cell;
        }
    }
    return symbols;
}

std::string formatSymbolLocation(const std::vector<TextRow>& rows, const QString& symbol)
{
    const TextRow& row = *std::ranges::find_if(
        rows, [&](const TextRow& candidate) { return candidate.cells.contains(symbol); });
    return formatCellLocation(row, row.cells.indexOf(symbol));
}

Result<QStringList> inferNumberAlphabet(const std::vector<TextRow>& rows, const QStringList& seen, int order)
{
    const QStringList allowed = makeNumberSymbols(0, order + 1);
    for (const QString& symbol : seen) {
        if (!allowed.contains(symbol)) {
            return Error{
                translate("%1, but the numbers in a grid of order %2 run from 0 to %3 or from 1 to %2",
                          formatSymbolLocation(rows, symbol), order, order - 1)};
        }
    }
    if (seen.contains("0") && seen.contains(allowed.back())) {
        return Error{
            translate("%1 and %2, but a grid of order %3 counts from 0 or from 1, not both; if 0 stands "
                      "for a blank, write a dot instead",
                      formatSymbolLocation(rows, "0"), formatSymbolLocation(rows, allowed.back()), order)};
    }
    return makeNumberSymbols(seen.contains("0") ? 0 : 1, order);
}

Result<QStringList> inferWordAlphabet(const std::vector<TextRow>& rows, QStringList seen, int order,
                                      Qt::CaseSensitivity sensitivity)
{
    const bool isLowerCase = seen.front().front().isLower();
    const auto matchInputCase = [&](const QString& symbol) {
        return isLowerCase ? symbol.toLower() : symbol;
    };
    for (QStringList standardAlphabet : {makeLetterSymbols(order), makeIdentityFirstLetters(order)}) {
        if (sensitivity == Qt::CaseInsensitive && containsAllSymbols(standardAlphabet, seen)) {
            std::ranges::transform(standardAlphabet, standardAlphabet.begin(), matchInputCase);
            return standardAlphabet;
        }
    }
    if (seen.size() > order) {
        // The least frequent symbol is the most likely typo.
        const auto countOccurrences = [&](const QString& symbol) {
            qsizetype count = 0;
            for (const TextRow& row : rows)
                count += std::ranges::count_if(row.cells, [&](const QString& cell) {
                    return cell.compare(symbol, Qt::CaseInsensitive) == 0;
                });
            return count;
        };
        return Error{translate(
            "%1, one of %2 different symbols, but a grid of order %3 has only %3",
            formatSymbolLocation(rows, *std::min_element(seen.rbegin(), seen.rend(),
                                                         [&](const QString& a, const QString& b) {
                                                             return countOccurrences(a) < countOccurrences(b);
                                                         })),
            seen.size(), order)};
    }
    for (const QString& unusedSymbol : containsAllSymbols(makeRuneSymbols(maxOrder), seen)
                                           ? makeRuneSymbols(order)
                                           : makeLetterSymbols(order)) {
        if (seen.size() < order && !seen.contains(unusedSymbol, Qt::CaseInsensitive))
            seen << matchInputCase(unusedSymbol);
    }
    seen.sort(sensitivity);
    return seen;
}

} // namespace

Result<QStringList> inferAlphabet(const std::vector<TextRow>& rows, int order)
{
    const Qt::CaseSensitivity sensitivity =
        hasCaseVariantsInLine(rows) ? Qt::CaseSensitive : Qt::CaseInsensitive;
    const QStringList seen = collectSymbols(rows, sensitivity);
    const auto isCode = [&](const QString& symbol) {
        return isNumberCell(symbol) && symbol.size() > 1 && symbol.size() == seen.front().size();
    };
    if (!seen.isEmpty() && std::ranges::all_of(seen, isCode)) {
        // Digit strings of one length keep their spelling, whether they are padded numbers or codes such as
        // 011.
        for (const int first : {1, 0}) {
            QStringList padded = makeNumberSymbols(first, order);
            for (QString& number : padded)
                number = number.rightJustified(seen.front().size(), u'0');
            if (containsAllSymbols(padded, seen))
                return padded;
        }
    } else if (seen.isEmpty() || 2 * std::ranges::count_if(seen, isNumberCell) > seen.size()) {
        return inferNumberAlphabet(rows, seen, order);
    }
    return inferWordAlphabet(rows, seen, order, sensitivity);
}

bool isStandardAlphabet(const QStringList& symbols)
{
    const int order = static_cast<int>(symbols.size());
    return std::ranges::any_of(
        std::array{makeNumberSymbols(0, order + 1), makeLetterSymbols(order), makeIdentityFirstLetters(order),
                   makeRuneSymbols(maxOrder)},
        [&](const QStringList& standardAlphabet) { return containsAllSymbols(standardAlphabet, symbols); });
}

int findSymbolValue(const QStringList& symbols, const QString& cell)
{
    auto found = std::ranges::find(symbols, cell);
    if (found == symbols.end())
        found = std::ranges::find_if(
            symbols, [&](const QString& symbol) { return symbol.compare(cell, Qt::CaseInsensitive) == 0; });
    return found == symbols.end() ? -1 : static_cast<int>(found - symbols.begin());
}

std::string formatCellLocation(const TextRow& row, qsizetype column)
{
    constexpr int maxQuoteLength = 24;
    return translate("line %1, cell %2 holds \"%3\"", row.line, column + 1,
                     row.cells[column].left(maxQuoteLength).toStdString());
}

} // namespace runegrid::inline model
