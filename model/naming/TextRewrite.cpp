#include "model/naming/TextRewrite.h"

#include <QRegularExpression>
#include <QStringList>

#include <ranges>

namespace runegrid::inline model {
namespace {

/// Replaces each match of `pattern` in `text` with the result of `getReplacement`.
template <typename GetReplacement>
QString replaceMatches(const QString& text, const QRegularExpression& pattern,
                       const GetReplacement& getReplacement)
{
    QString result;
    qsizetype position = 0;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        result += text.mid(position, match.capturedStart() - position);
        result += getReplacement(match);
        position = match.capturedEnd();
    }
    return result + text.mid(position);
}

} // namespace

std::string rewriteReferences(std::string_view text, const TextSubstitutions& substitutions)
{
    // Line references come first, so that a rune named "2" does not match in "row 2".
    QString pattern = R"((?<![\p{L}\p{N}])(?:((?i)r\d+c\d+|(?:row|column) \d+|)"
                      R"((?:rows|columns) \d+(?:(?:, \d+)* (?:and|or) \d+)?))";
    // In reverse order, a name precedes its prefixes.
    for (const auto& name : std::views::reverse(substitutions.runeNames))
        pattern.append('|').append(QRegularExpression::escape(QString::fromStdString(name.first)));
    pattern += R"()(?![\p{L}\p{N}]))";

    const auto rewriteNumber = [&](const QRegularExpressionMatch& match) {
        const int number = match.captured().toInt();
        const bool isLine = number >= 1 && number <= std::ssize(substitutions.lines);
        return isLine ? QString::number(substitutions.lines[number - 1] + 1) : match.captured();
    };
    const QRegularExpression digits(R"(\d+)");
    const auto rewriteMatch = [&](const QRegularExpressionMatch& match) {
        if (match.capturedLength(1) > 0)
            return replaceMatches(match.captured(), digits, rewriteNumber);
        const auto name = substitutions.runeNames.find(match.captured().toStdString());
        return name == substitutions.runeNames.end() ? match.captured()
                                                     : QString::fromStdString(name->second);
    };
    const QString source = QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
    return replaceMatches(source, QRegularExpression(pattern), rewriteMatch).toStdString();
}

} // namespace runegrid::inline model
