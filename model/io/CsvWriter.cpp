#include "model/io/CsvWriter.h"

#include "model/io/Decimal.h"

#include <utility>

namespace runegrid::inline model {

CsvWriter CsvWriter::makeContinuation()
{
    CsvWriter writer;
    writer.m_text.clear();
    return writer;
}

CsvWriter& CsvWriter::writeCell(std::string_view content)
{
    if (std::exchange(m_inRow, true))
        m_text += ',';
    m_text += content;
    return *this;
}

CsvWriter& CsvWriter::writeText(std::string_view content)
{
    const std::size_t start = content.find_first_not_of(' ');
    const bool isFormula = start != std::string_view::npos && content.find_first_of("=+-@\t\r\n") == start;
    // Semicolons and tabs are quoted too: spreadsheets use them as cell separators in many locales.
    if (!isFormula && content.find_first_of(",;\t\"\r\n") == std::string_view::npos)
        return writeCell(content);
    writeCell(isFormula ? "\"'" : "\"");
    for (const char character : content)
        m_text.append(character == '"' ? 2 : 1, character);
    m_text += '"';
    return *this;
}

CsvWriter& CsvWriter::writeNumber(double value)
{
    return writeCell(formatDecimal(value));
}

CsvWriter& CsvWriter::endRow()
{
    m_text += "\r\n";
    m_inRow = false;
    return *this;
}

CsvWriter& CsvWriter::writeRow(std::initializer_list<std::string_view> texts)
{
    for (const std::string_view content : texts)
        writeText(content);
    return endRow();
}

std::string CsvWriter::takeOutput()
{
    return std::exchange(m_text, {});
}

} // namespace runegrid::inline model
