#pragma once

#include "model/project/Translations.h"

#include <optional>

// Reads an edited CSV export into rows, without reference to a project.
namespace runegrid::inline model {

/// A column that an import reads. All others are ignored.
struct CsvColumn {
    enum class Kind : std::uint8_t { Id, Status, Text, ChapterName };

    Kind kind = Kind::Id;
    /// For Kind::Text.
    TextField field = TextField::Title;
    /// Empty unless the column holds translations.
    std::string language = {};

    /// For example, "title:de".
    std::string formatName() const;
    bool operator==(const CsvColumn&) const = default;
};

struct LevelCsvTable {
    /// The first one is Kind::Id.
    std::vector<CsvColumn> columns;
    /// One cell per column, with "\n" line breaks and without surrounding white space.
    std::vector<std::vector<std::string>> rows;
};

/// The header is the first row with a column "id". Fails if it has no column to import or one twice, if the
/// text is not valid Unicode, or if a row's cells do not line up with the header.
Result<LevelCsvTable> readLevelCsv(std::string_view bytes);

/// Normalizes line breaks, composes accents (NFC), and removes trailing white space and leading spaces.
std::string normalizeCsvCell(std::string_view cell);

} // namespace runegrid::inline model
