#include "model/formats/grids/TextGridForms.h"

#include "model/base/Text.h"
#include "model/puzzle/Mask.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace runegrid::inline model {
namespace {

/// Converts non-decreasing offsets in a text to 1-based line numbers.
class LineCounter {
public:
    explicit LineCounter(const QString& text) : m_text(text) {}

    int advanceTo(qsizetype offset)
    {
        m_lineNumber += static_cast<int>(m_text.mid(m_offset, offset - m_offset).count(u'\n'));
        m_offset = offset;
        return m_lineNumber;
    }

private:
    QStringView m_text;
    qsizetype m_offset = 0;
    int m_lineNumber = 1;
};

/// Reports the lines before offset `start` and after offset `end` that hold more than punctuation.
void skipSurroundingText(const QString& text, qsizetype start, qsizetype end, SkippedLines& skipped)
{
    const auto skipLines = [&](const QString& part, int lineNumber) {
        for (const QString& line : part.split(u'\n')) {
            if (std::ranges::any_of(line, [](QChar character) { return character.isLetterOrNumber(); }))
                skipped.addLine(lineNumber, line.toStdString());
            ++lineNumber;
        }
    };
    skipLines(text.left(start), 1);
    skipLines(text.mid(end), LineCounter(text).advanceTo(end));
}

QString convertLatexCell(QString cell)
{
    static const QRegularExpression markup(
        R"(\\(multicolumn\{1\}\{[^{}]*\}|math[a-z]+|text[a-z]*|boldsymbol|bf\b|quad|[,;! ])|[{}$~])");
    static const QRegularExpression dot(R"(^\\(cdot|square|Box|_)$)");
    static const QRegularExpression sign(R"(^\\(ast|star|circ|times|bullet|oplus|otimes|odot)$)");
    return cell.remove(markup).simplified().replace(dot, "·").replace(sign, "*");
}

std::optional<std::vector<TextRow>> extractLatexRows(const QString& text, SkippedLines& skipped)
{
    static const QRegularExpression begin(
        R"(\\begin\{(?:(?:array|tabular)\}(?:\[\w\])?\s*(\{(?:[^{}]++|(?1))*+\})|\w*matrix\}))");
    static const QRegularExpression ignored(
        R"((?<!\\)%.*|\\(hline|(top|mid|bottom)rule|cline\{[^{}]*\})|^\[[\d.]+[a-z]{2}\])");
    static const QRegularExpression visible(R"(\S)");
    const QRegularExpressionMatch opening = begin.match(text);
    const qsizetype end = opening.hasMatch() ? text.indexOf("\\end{", opening.capturedEnd()) : -1;
    if (end < 0)
        return std::nullopt;
    skipSurroundingText(text, opening.capturedStart(), std::max(text.indexOf(u'}', end), end), skipped);

    std::vector<TextRow> rows;
    int lineNumber = LineCounter(text).advanceTo(opening.capturedEnd());
    for (QString source : text.mid(opening.capturedEnd(), end - opening.capturedEnd()).split("\\\\")) {
        if (const qsizetype start = source.remove(ignored).indexOf(visible); start >= 0) {
            TextRow row{lineNumber + static_cast<int>(source.left(start).count(u'\n')), source.split(u'&')};
            std::ranges::transform(row.cells, row.cells.begin(), convertLatexCell);
            rows.push_back(std::move(row));
        }
        lineNumber += static_cast<int>(source.count(u'\n'));
    }
    // With a vertical rule after only the first column, a dot in the corner is the multiplication sign.
    if (!rows.empty() && rows.front().cells.front() == "·" && opening.captured(1).count(u'|') == 1)
        rows.front().cells.front() = "*";
    return rows;
}

QStringList splitListItems(QString list)
{
    static const QRegularExpression noValue("^(None|null|nan|NaN|nothing|fail)$");
    static const QRegularExpression singleQuoted(R"((?<![^\s,])'([^']*)'(?![^\s,]))");
    list.replace(singleQuoted, "\"\\1\"");
    QStringList items = splitAtDelimiter(list, u',');
    if (items.size() == 1)
        items = splitAtDelimiter(list, u' ');
    items.replaceInStrings(noValue, QString());
    return items;
}

/// The rows are consecutive innermost lists, either inside an outer list or each on a line of its own.
std::optional<std::vector<TextRow>> extractBracketedRows(const QString& text, SkippedLines& skipped)
{
    static const QRegularExpression table(
        R"(\[\s*(?:\[[^][]*+\][\s,;]*+){3,}+\]|^(?:[ ]*\[[^][\n]*+\][ ,;]*+(?:\n|\z)){3,}+)",
        QRegularExpression::MultilineOption);
    static const QRegularExpression list(R"(\[([^][]*+)\])");
    const QRegularExpressionMatch match = table.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    skipSurroundingText(text, match.capturedStart(), match.capturedEnd(), skipped);
    std::vector<TextRow> rows;
    LineCounter lineCounter(text);
    for (const QRegularExpressionMatch& row : list.globalMatch(match.captured()))
        rows.push_back({lineCounter.advanceTo(match.capturedStart() + row.capturedStart()),
                        splitListItems(row.captured(1))});
    return rows;
}

} // namespace

Result<> checkFormSupported(std::string_view text)
{
    struct UnsupportedForm {
        QRegularExpression signature;
        const char* message;
    };
    static const std::array<UnsupportedForm, 8> forms{{
        {QRegularExpression(R"(\A(PK\x03\x04|\x{FFFD}+\x11\x{FFFD}+\x1A))"),
         markForTranslation("this is a spreadsheet workbook or another archive; save the sheet as CSV, or "
                            "copy its cells and paste them")},
        {QRegularExpression(R"(\A\s*\{\s*["}])"),
         markForTranslation("this is a JSON file, not a grid or game IDs; a pack or a project can be opened "
                            "or checked instead")},
        {QRegularExpression("<multtable"),
         markForTranslation(
             "this is a Group Explorer file; copy the rows of its multtable without their tags")},
        {QRegularExpression("(?i)<table[ >]"),
         markForTranslation("this is an HTML table; open it in a browser, then copy the table and paste it")},
        {QRegularExpression(R"((?m)^\{\|)"),
         markForTranslation("this is MediaWiki markup; copy the table from the rendered page and paste it")},
        {QRegularExpression(R"(=\s*\[\|)"),
         markForTranslation(
             "this is MiniZinc data; copy the rows of its array without the bars and brackets")},
        {QRegularExpression(R"((?m)^interpretation\()"),
         markForTranslation("this is a Mace4 model; copy the rows of its function without the brackets")},
        {QRegularExpression(R"((?s)\Aorder \d+\s[\s\d]*-1\s[-\s\d]*\z)"),
         markForTranslation("this is a PLS file; replace each -1 with a dot")},
    }};
    const QString content = QString::fromUtf8(text.substr(0, maxTextGridBytes));
    for (const UnsupportedForm& form : forms) {
        if (content.contains(form.signature))
            return Error{translate(form.message)};
    }
    return {};
}

std::optional<std::vector<TextRow>> extractStructuredRows(const QString& text, SkippedLines& skipped)
{
    std::optional<std::vector<TextRow>> rows = extractLatexRows(text, skipped);
    return rows ? std::move(rows) : extractBracketedRows(text, skipped);
}

} // namespace runegrid::inline model
