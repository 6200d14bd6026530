#include "model/io/JsonWriter.h"

#include "model/io/Decimal.h"

#include <QString>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <utility>

namespace runegrid::inline model {
namespace {

void appendEscaped(std::string& json, std::string_view text)
{
    for (const char character : text) {
        if (character == '"' || character == '\\')
            json += {'\\', character};
        else if (character == '\n')
            json += "\\n";
        else if (character == '\t')
            json += "\\t";
        else if (static_cast<unsigned char>(character) < ' ')
            json += {'\\', 'u', '0', '0', "01"[character >> 4], "0123456789abcdef"[character & 15]};
        else
            json += character;
    }
}

bool needsNoEscape(char character)
{
    return character >= ' ' && character <= '~' && character != '"' && character != '\\';
}

} // namespace

void JsonWriter::writeNewline()
{
    m_text += '\n';
    m_text.append(2 * (m_depth + m_scopes.size()), ' ');
}

void JsonWriter::writeSeparator()
{
    if (std::exchange(m_afterKey, false) || m_scopes.empty())
        return;
    Scope& scope = m_scopes.back();
    if (!scope.empty)
        m_text += ',';
    if (scope.layout == Lines)
        writeNewline();
    else if (!scope.empty)
        m_text += ' ';
    scope.empty = false;
}

JsonWriter& JsonWriter::beginScope(char openingBracket, char closingBracket, Layout layout)
{
    writeSeparator();
    m_text += openingBracket;
    const bool isParentInline = !m_scopes.empty() && m_scopes.back().layout == Inline;
    m_scopes.push_back({closingBracket, isParentInline ? Inline : layout, true});
    return *this;
}

JsonWriter& JsonWriter::end()
{
    const Scope scope = m_scopes.back();
    m_scopes.pop_back();
    if (scope.layout == Lines && !scope.empty)
        writeNewline();
    m_text += scope.closingBracket;
    return *this;
}

JsonWriter& JsonWriter::key(std::string_view name)
{
    value(name);
    m_text += ": ";
    m_afterKey = true;
    return *this;
}

JsonWriter& JsonWriter::writeRaw(std::string_view json)
{
    writeSeparator();
    m_text += json;
    return *this;
}

JsonWriter& JsonWriter::writeInteger(std::int64_t number)
{
    std::array<char, 20> digits{};
    return writeRaw({digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr});
}

JsonWriter& JsonWriter::value(double number)
{
    return std::isfinite(number) ? writeRaw(formatDecimal(number)) : null();
}

JsonWriter& JsonWriter::value(std::string_view text)
{
    writeSeparator();
    m_text += '"';
    // Converting through QString replaces invalid UTF-8, which would make the whole file unreadable. The
    // extra first character prevents QString from dropping a leading U+FEFF.
    if (std::ranges::all_of(text, needsNoEscape))
        m_text += text;
    else
        appendEscaped(m_text, QString::fromUtf8('"' + std::string(text)).mid(1).toStdString());
    m_text += '"';
    return *this;
}

std::string JsonWriter::takeOutput()
{
    return std::exchange(m_text, {});
}

std::string JsonWriter::finish()
{
    m_text += '\n';
    return takeOutput();
}

} // namespace runegrid::inline model
