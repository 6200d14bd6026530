#include "model/formats/TargetsFormat.h"

#include "model/base/Limits.h"
#include "model/io/CsvReader.h"
#include "model/project/Chapter.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace runegrid::inline model {
namespace {

QString getTrimmedField(std::span<const std::string> fields, std::size_t column)
{
    return column < fields.size() ? QString::fromStdString(fields[column]).trimmed() : QString();
}

Result<std::size_t> findCsvColumn(std::span<const std::string> header, const char* name)
{
    std::optional<std::size_t> found;
    for (std::size_t column = 0; column < header.size(); ++column) {
        if (getTrimmedField(header, column).compare(name, Qt::CaseInsensitive) != 0)
            continue;
        if (found)
            return Error{translate("the header has two columns named \"%1\"", name)};
        found = column;
    }
    if (!found)
        return Error{translate("the header has no column \"%1\"; it needs \"number\" and \"seconds\"", name)};
    return *found;
}

/// Accepts a decimal comma, except before exactly three digits, where it may separate thousands.
std::optional<double> parseCsvNumber(QString text)
{
    static const QRegularExpression pattern(
        R"(^\+?[0-9]+(\.[0-9]*|,(?![0-9]{3}$)[0-9]+)?([eE][+-]?[0-9]+)?$)");
    return pattern.match(text).hasMatch() ? std::optional(text.replace(',', '.').toDouble()) : std::nullopt;
}

Result<> addTarget(std::map<int, int>& targets, const QString& numberText, const QString& secondsText)
{
    constexpr int maxQuotedLength = 40;
    const double number = parseCsvNumber(numberText).value_or(0);
    if (number < 1 || number > maxLevelNumber || number != std::floor(number))
        return Error{translate("number is \"%1\"; expected a level number from 1 to %2",
                               numberText.left(maxQuotedLength).toStdString(), maxLevelNumber)};
    const double seconds = std::round(parseCsvNumber(secondsText).value_or(0));
    if (seconds < 1 || seconds > maxTargetEffort)
        return Error{translate("seconds is \"%1\"; expected a number from 1 to %2",
                               secondsText.left(maxQuotedLength).toStdString(), maxTargetEffort)};
    if (!targets.emplace(static_cast<int>(number), static_cast<int>(seconds)).second)
        return Error{translate("an earlier row has a target for level %1 too", static_cast<int>(number))};
    return {};
}

} // namespace

Result<std::map<int, int>> readTargets(std::string_view bytes)
{
    std::map<int, int> targets;
    std::vector<std::size_t> columns;
    const Result<> result = readCsv(bytes, [&](std::span<const std::string> fields) -> Result<> {
        if (!columns.empty()) {
            const QString seconds = getTrimmedField(fields, columns[1]);
            return seconds.isEmpty() ? Result<>()
                                     : addTarget(targets, getTrimmedField(fields, columns[0]), seconds);
        }
        for (const char* name : {"number", "seconds"}) {
            const Result<std::size_t> column = findCsvColumn(fields, name);
            if (!column)
                return column.error();
            columns.push_back(*column);
        }
        return {};
    });
    if (!result)
        return result.error();
    if (targets.empty())
        return Error{translate("the file has no targets; it needs the columns \"number\" and \"seconds\"")};
    return targets;
}

} // namespace runegrid::inline model
