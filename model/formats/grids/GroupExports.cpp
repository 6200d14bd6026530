#include "model/formats/grids/GroupExports.h"

#include "model/base/Text.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>

namespace runegrid::inline model {

std::string extractLinkedGameId(std::string_view line)
{
    const std::size_t fragmentIndex = line.find(".html#");
    if (fragmentIndex == std::string_view::npos || !line.substr(0, fragmentIndex).ends_with("group"))
        return std::string(line);
    const std::string_view fragment = line.substr(line.find('#', fragmentIndex) + 1);
    return QByteArray::fromPercentEncoding(
               QByteArray(fragment.data(), static_cast<qsizetype>(fragment.size())))
        .toStdString();
}

bool isSavedGame(std::string_view text)
{
    return text.substr(std::min(text.find_first_not_of(" \t\r\n"), text.size())).starts_with("SAVEFILE:");
}

Result<SavedGame> readSavedGame(std::string_view text)
{
    static const QRegularExpression record(R"((*ANYCRLF)^ *([A-Z]+) *:\d+:(\S*))",
                                           QRegularExpression::MultilineOption);
    QHash<QString, QString> values;
    for (const QRegularExpressionMatch& match : record.globalMatch(QString::fromUtf8(text)))
        values.insert(match.captured(1), match.captured(2));
    if (values.value("GAME") != "Group")
        return Error{translate("this is a saved game of \"%1\", not of Group",
                               values.value("GAME").left(32).toStdString())};
    if (!values.contains("CPARAMS") || !values.contains("DESC"))
        return Error{translate("this saved game is incomplete: it needs a CPARAMS line and a DESC line")};
    return SavedGame{(values["CPARAMS"] + u':' + values["DESC"]).toStdString(),
                     values.contains("MOVE") || values.contains("SOLVE")};
}

std::optional<ParsedGrid> readCopiedGrid(std::string_view text)
{
    constexpr std::size_t maxTextSize = 2048;
    static const QRegularExpression layout(R"(\A\s*([a-z.]( [a-z.]){2,25}(\r?\n|\z))+\s*\z)");
    if (text.size() > maxTextSize || !QString::fromUtf8(text).contains(layout))
        return std::nullopt;
    const QStringList rows = QString::fromUtf8(text).trimmed().remove(u' ').remove(u'\r').split(u'\n');
    const int order = static_cast<int>(rows.size());
    if (order < minOrder ||
        std::ranges::any_of(rows, [&](const QString& row) { return row.size() != order; }))
        return std::nullopt;

    // Group names the identity e, and puts it first, only if the identity line is shown.
    QString letters = QString("eabcdfghijklmnopqrstuvwxyz").left(order);
    if (rows.front() != letters)
        letters = QString("abcdefghijklmnopqrstuvwxyz").left(order);
    ParsedGrid grid{Grid(order), {}};
    for (const Cell cell : CellSet::makeFullBoard(order)) {
        const QChar letter = rows[cell.row][cell.column];
        if (letters.contains(letter))
            grid.puzzle.set(cell, static_cast<int>(letters.indexOf(letter)));
        else if (letter != u'.')
            return std::nullopt;
    }
    for (const QChar letter : letters)
        grid.symbols.emplace_back(1, letter.toLatin1());
    return grid;
}

} // namespace runegrid::inline model
