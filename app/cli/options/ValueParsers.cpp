#include "app/cli/options/ValueParsers.h"

#include "model/base/Limits.h"

#include <QRegularExpression>

#include <algorithm>
#include <charconv>

namespace runegrid::cli {
namespace {

QStringList splitList(std::string_view text)
{
    return QString::fromUtf8(text).replace(',', ' ').simplified().split(' ');
}

Result<CellSet> parseCellItem(const QString& item, int order)
{
    if (equalsIgnoreCase(item.toStdString(), "identity-line"))
        return CellSet::makeRowAndColumn(0, order);
    static const QRegularExpression pattern(R"(^(?=.)(?:r(\d+))?(?:c(\d+))?$)",
                                            QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = pattern.match(item);
    if (!match.hasMatch())
        return Error{translate("\"%1\" is not a cell; write r1c2 for row 1, column 2", item.toStdString())};

    std::array<Mask, 2> lines{makeLowMask(order), makeLowMask(order)};
    for (const int axis : {0, 1}) {
        if (!match.hasCaptured(axis + 1))
            continue;
        const int line = match.captured(axis + 1).toInt();
        if (line < 1 || line > order) {
            return Error{translate("%1 is off the board, whose rows and columns run from 1 to %2",
                                   item.toStdString(), order)};
        }
        lines[axis] = bit(line - 1);
    }
    CellSet cells;
    for (const int row : SetBits(lines[0]))
        cells.setRow(row, lines[1]);
    return cells;
}

} // namespace

Result<std::string> parseText(std::string_view text)
{
    return std::string(text);
}

std::function<Result<int>(std::string_view)> makeIntegerParser(int minimum, int maximum)
{
    return [minimum, maximum](std::string_view text) -> Result<int> {
        bool isNumber = false;
        const int number = QByteArrayView(text).toInt(&isNumber);
        if (!isNumber || number < minimum || number > maximum)
            return Error{translate("\"%1\" is not a whole number from %2 to %3", text, minimum, maximum)};
        return number;
    };
}

Result<std::uint64_t> parseSeed(std::string_view text)
{
    std::uint64_t seed = 0;
    const auto [end, errorCode] = std::from_chars(text.data(), text.data() + text.size(), seed);
    if (errorCode == std::errc::result_out_of_range)
        return Error{translate("%1 is too large; the largest seed is %2 (2^64 - 1)", text, UINT64_MAX)};
    if (errorCode != std::errc() || end != text.data() + text.size())
        return Error{
            translate("\"%1\" is not a seed, which is a whole number from 0 to %2", text, UINT64_MAX)};
    return seed;
}

Result<double> parseSeconds(std::string_view text)
{
    constexpr int maximumSeconds = 1'000'000;
    const double seconds = QByteArrayView(text).toDouble();
    if (seconds > 0 && seconds <= maximumSeconds)
        return seconds;
    return Error{translate("\"%1\" is not a number of seconds above 0 and up to %2", text, maximumSeconds)};
}

Result<std::vector<int>> parseLevelNumbers(std::string_view text)
{
    std::vector<std::pair<int, int>> ranges;
    const QString hyphenated = QString::fromUtf8(text).replace(u'–', '-');
    for (const QString& item : splitList(hyphenated.toStdString())) {
        const QStringList endpoints = item.split('-');
        const int first = endpoints.front().toInt();
        const int last = endpoints.back().toInt();
        if (endpoints.size() > 2 || std::min(first, last) < 1 || std::max(first, last) > maxLevelNumber) {
            return Error{translate("\"%1\" is not a level or a range such as 1-200; levels run from 1 to %2",
                                   item.toStdString(), maxLevelNumber)};
        }
        if (first > last)
            return Error{translate("the range %1 runs backwards", item.toStdString())};
        ranges.emplace_back(first, last);
    }
    std::ranges::sort(ranges);
    std::vector<int> numbers;
    for (const auto& [first, last] : ranges) {
        const int start = std::max(first, numbers.empty() ? 1 : numbers.back() + 1);
        for (int number = start; number <= last; ++number)
            numbers.push_back(number);
    }
    return numbers;
}

Result<ClueRequest> parseClueRequest(std::string_view text)
{
    if (equalsIgnoreCase(text, "min"))
        return ClueRequest{ClueRequest::Kind::Minimal};
    const Result<int> count = makeIntegerParser(0, maxOrder * maxOrder)(text);
    if (!count)
        return Error{
            translate("\"%1\" is neither a number of clues up to %2 nor min", text, maxOrder * maxOrder)};
    return ClueRequest{ClueRequest::Kind::Exactly, *count};
}

Result<CellSet> parseCells(std::string_view text, int order)
{
    CellSet cells;
    for (const QString& item : splitList(text)) {
        Result<CellSet> itemCells = parseCellItem(item, order);
        if (!itemCells)
            return itemCells;
        cells |= *itemCells;
    }
    return cells;
}

} // namespace runegrid::cli
