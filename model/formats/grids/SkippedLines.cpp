#include "model/formats/grids/SkippedLines.h"

#include "model/base/Text.h"

#include <QRegularExpression>

#include <vector>

namespace runegrid::inline model {

void SkippedLines::addLine(int lineNumber, std::string_view text)
{
    constexpr qsizetype maxExcerptLength = 32;
    static const QRegularExpression controlCharacter(R"(\p{Cc})");
    const QString line = QString::fromUtf8(text).replace(controlCharacter, " ").simplified();
    m_excerpts.try_emplace(
        lineNumber,
        (line.size() > maxExcerptLength ? line.left(maxExcerptLength) + u'…' : line).toStdString());
}

std::string SkippedLines::formatMessage() const
{
    if (m_excerpts.empty())
        return {};
    std::vector<std::string> items;
    items.reserve(m_excerpts.size());
    for (const auto& [lineNumber, excerpt] : m_excerpts)
        items.push_back(translate("%1 (\"%2\")", lineNumber, excerpt));
    return translatePlural("skipped line %1", "skipped lines %1", std::ssize(items), formatList(items));
}

std::string joinMessages(const std::string& first, const std::string& second)
{
    return first.empty() || second.empty() ? first + second : first + "; " + second;
}

} // namespace runegrid::inline model
