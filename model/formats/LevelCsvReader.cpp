#include "model/formats/LevelCsvReader.h"

#include "model/formats/LevelCsv.h"
#include "model/formats/PackFormat.h"
#include "model/io/CsvReader.h"
#include "model/project/TranslationLookup.h"

#include <QString>

#include <algorithm>

namespace runegrid::inline model {
namespace {

/// Returns nullopt for a column that is not imported.
Result<std::optional<CsvColumn>> parseColumnName(const std::string& heading)
{
    const std::size_t colon = heading.find(':');
    const std::string name = normalizeCsvCell(heading.substr(0, colon));
    const bool isTranslation = colon != std::string::npos;
    std::optional<CsvColumn> column;
    if (const Result<TextField> field = parseEnum<TextField>(name);
        field && (isTranslation || *field != TextField::Tutorial))
        column = {CsvColumn::Kind::Text, *field};
    else if (isTranslation && equalsIgnoreCase(name, chapterNameColumn))
        column = {CsvColumn::Kind::ChapterName};
    else if (!isTranslation && (equalsIgnoreCase(name, "id") || equalsIgnoreCase(name, "status")))
        column = {equalsIgnoreCase(name, "id") ? CsvColumn::Kind::Id : CsvColumn::Kind::Status};
    if (column && isTranslation) {
        const Result<std::string> language = parseLanguageCode(heading.substr(colon + 1));
        if (!language)
            return Error{translate("column \"%1\": %2", heading, language.error().message)};
        column->language = *language;
    }
    return column;
}

class LevelCsvParser {
public:
    Result<> readRow(std::span<const std::string> fields)
    {
        for (const std::string& field : fields) {
            // The decoder substitutes U+FFFD for invalid bytes.
            if (field.find("\xEF\xBF\xBD") != std::string::npos || field.find('\0') != std::string::npos)
                return Error{translate("the text is not UTF-8; save the spreadsheet as \"CSV UTF-8\"")};
        }
        return m_table.columns.empty() ? readHeader(fields) : readLevelRow(fields);
    }

    Result<LevelCsvTable> takeTable()
    {
        if (m_table.columns.empty())
            return Error{
                translate("no row has the heading \"id\"; import a pack, or a CSV export with its header")};
        return std::move(m_table);
    }

private:
    Result<> readHeader(std::span<const std::string> fields)
    {
        const auto id = std::ranges::find_if(
            fields, [](const std::string& field) { return equalsIgnoreCase(normalizeCsvCell(field), "id"); });
        if (id == fields.end())
            return {};
        m_table.columns = {{}};
        m_fieldIndices = {static_cast<std::size_t>(id - fields.begin())};
        for (std::size_t index = 0; index < fields.size(); ++index) {
            const Result<std::optional<CsvColumn>> column = parseColumnName(fields[index]);
            if (!column)
                return column.error();
            if (!normalizeCsvCell(fields[index]).empty())
                m_headingCount = index + 1;
            if (!*column || index == m_fieldIndices.front())
                continue;
            if (std::ranges::count(m_table.columns, **column) > 0)
                return Error{translate("the column \"%1\" occurs twice", (*column)->formatName())};
            m_table.columns.push_back(**column);
            m_fieldIndices.push_back(index);
        }
        m_headerWidth = fields.size();
        if (m_table.columns.size() == 1)
            return Error{translate("there is no column to import; expected title, subtitle, status or a "
                                   "translation such as title:de")};
        return {};
    }

    Result<> readLevelRow(std::span<const std::string> fields)
    {
        const auto getCell = [&](std::size_t index) {
            return index < fields.size() ? normalizeCsvCell(fields[index]) : std::string();
        };
        // A single cell is a note or a footer. Any other mismatch means that cells have shifted or are cut
        // off.
        if (fields.size() == 1)
            return {};
        const auto isFilled = [](const std::string& field) { return !normalizeCsvCell(field).empty(); };
        if (fields.size() < m_headingCount ||
            (fields.size() > m_headerWidth && std::ranges::any_of(fields.subspan(m_headerWidth), isFilled)))
            return Error{translate("the row has %1 cells but the header has %2; put text that contains the "
                                   "separator in quotation marks",
                                   fields.size(), m_headingCount)};
        if (std::ssize(m_table.rows) == maxPackLevels)
            return Error{translate("the file has more than %1 rows", maxPackLevels)};
        std::vector<std::string>& row = m_table.rows.emplace_back();
        row.reserve(m_fieldIndices.size());
        for (const std::size_t index : m_fieldIndices)
            row.push_back(getCell(index));
        return {};
    }

    LevelCsvTable m_table;
    /// The position in the file of each of m_table.columns.
    std::vector<std::size_t> m_fieldIndices;
    /// The number of header cells without, and with, trailing blank ones.
    std::size_t m_headingCount = 0;
    std::size_t m_headerWidth = 0;
};

} // namespace

std::string CsvColumn::formatName() const
{
    std::string name(kind == Kind::Text          ? enumToString(field)
                     : kind == Kind::ChapterName ? chapterNameColumn
                     : kind == Kind::Id          ? "id"
                                                 : "status");
    return language.empty() ? name : name.append(":").append(language);
}

Result<LevelCsvTable> readLevelCsv(std::string_view bytes)
{
    if (bytes.starts_with("PK\x03\x04"))
        return Error{translate("it is a workbook, not text; save the spreadsheet as \"CSV UTF-8\"")};
    LevelCsvParser parser;
    if (const Result<> read =
            readCsv(bytes, [&](std::span<const std::string> fields) { return parser.readRow(fields); });
        !read)
        return read.error();
    return parser.takeTable();
}

std::string normalizeCsvCell(std::string_view cell)
{
    // A leading line break is kept, because it stands for an untranslated tutorial step.
    cell = cell.substr(0, cell.find_last_not_of(" \t\r\n") + 1);
    cell.remove_prefix(std::min(cell.find_first_not_of(' '), cell.size()));
    std::string text;
    text.reserve(cell.size());
    for (std::size_t index = 0; index < cell.size(); ++index) {
        if (cell.substr(index, 2) != "\r\n")
            text += cell[index] == '\r' ? '\n' : cell[index];
    }
    const bool isAscii =
        std::ranges::all_of(text, [](char byte) { return static_cast<unsigned char>(byte) < 0x80; });
    return isAscii ? text
                   : QString::fromStdString(text).normalized(QString::NormalizationForm_C).toStdString();
}

} // namespace runegrid::inline model
