#pragma once

#include <string>
#include <string_view>
#include <type_traits>

namespace runegrid::inline model {

/// Writes RFC 4180 rows in UTF-8, independent of the locale: csv.writeText(title).writeNumber(12).endRow().
class CsvWriter {
public:
    /// The output starts with a byte-order mark, without which Excel does not decode it as UTF-8.
    CsvWriter() = default;
    /// Returns a writer for rows that are appended to the output of another writer.
    static CsvWriter makeContinuation();

    /// Prefixes `content` with an apostrophe if a spreadsheet would evaluate it as a formula.
    CsvWriter& writeText(std::string_view content);
    template <typename Integer>
        requires std::is_integral_v<Integer>
    CsvWriter& writeNumber(Integer value)
    {
        return writeCell(std::to_string(value));
    }
    CsvWriter& writeNumber(double value);
    CsvWriter& endRow();
    /// Writes a complete row of text cells, such as the header.
    CsvWriter& writeRow(std::initializer_list<std::string_view> texts);

    /// Returns and clears the buffered output; writing can continue.
    std::string takeOutput();

private:
    CsvWriter& writeCell(std::string_view content);

    std::string m_text = "\xEF\xBB\xBF";
    bool m_inRow = false;
};

} // namespace runegrid::inline model
