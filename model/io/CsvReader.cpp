#include "model/io/CsvReader.h"

#include "model/base/Text.h"
#include "model/io/Files.h"

#include <algorithm>
#include <vector>

namespace runegrid::inline model {
namespace {

/// The column limit of common spreadsheets.
constexpr std::size_t maxCsvColumnCount = 16'384;

class CsvScanner {
public:
    explicit CsvScanner(std::string_view text) : m_text(text)
    {
        if (m_text.starts_with("sep=") && m_text.size() > 4) {
            m_delimiter = m_text[4];
            m_offset = 5;
        } else if (const std::size_t first = m_text.find_first_of(",;\t"); first != std::string_view::npos) {
            m_delimiter = m_text[first];
        }
    }

    bool atEnd() const { return m_offset == m_text.size(); }
    int lineNumber() const { return m_lineNumber; }

    Result<> readRow(std::vector<std::string>& fields)
    {
        fields.assign(1, {});
        bool isQuoted = false;
        while (!atEnd()) {
            const char character = m_text[m_offset++];
            const bool endsLine = character == '\n' || (character == '\r' && !isNext('\n'));
            m_lineNumber += endsLine ? 1 : 0;
            if (character == '"' && isQuoted && isNext('"')) {
                fields.back() += m_text[m_offset++];
            } else if (character == '"' &&
                       (isQuoted || fields.back().find_first_not_of(' ') == std::string::npos)) {
                isQuoted = !isQuoted;
            } else if (!isQuoted && endsLine) {
                break;
            } else if (!isQuoted && character == m_delimiter) {
                if (fields.size() == maxCsvColumnCount)
                    return Error{translate("a row has at most %1 columns", maxCsvColumnCount)};
                fields.emplace_back();
            } else if (isQuoted || character != '\r') {
                fields.back() += character;
            }
        }
        return isQuoted ? Result<>(Error{translate("a quoted field has no closing quotation mark")})
                        : Result<>();
    }

private:
    bool isNext(char character) const { return !atEnd() && m_text[m_offset] == character; }

    std::string_view m_text;
    std::size_t m_offset = 0;
    char m_delimiter = ',';
    int m_lineNumber = 1;
};

} // namespace

Result<> readCsv(std::string_view bytes,
                 const std::function<Result<>(std::span<const std::string> fields)>& onRow)
{
    const auto isBlank = [](const std::string& field) {
        return field.find_first_not_of(" \t") == std::string::npos;
    };
    const std::string text = decodeText(bytes);
    std::vector<std::string> fields;
    for (CsvScanner scanner(text); !scanner.atEnd();) {
        const int lineNumber = scanner.lineNumber();
        Result<> result = scanner.readRow(fields);
        if (result && !std::ranges::all_of(fields, isBlank))
            result = onRow(fields);
        if (!result)
            return Error{translate("line %1: %2", lineNumber, result.error().message)};
    }
    return {};
}

} // namespace runegrid::inline model
