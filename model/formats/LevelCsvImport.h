#pragma once

#include "model/project/Project.h"

// Applies an edited CSV export to a project. It never changes a board, an ID or the order of the levels.
namespace runegrid::inline model {

struct CsvEdit {
    int levelNumber = 1;
    /// For example, "title:de".
    std::string column;
    std::string oldText;
    std::string newText;
};

struct CsvImport {
    Project project;
    /// In level order.
    std::vector<CsvEdit> edits;
    /// One message for each row or cell that was not applied.
    std::vector<std::string> warnings;
};

/// Matches rows by ID. A blank status or translation changes nothing. Fails if readLevelCsv() does, or if
/// a column translates into the source language.
Result<CsvImport> importLevelCsv(const Project& project, std::string_view bytes);

} // namespace runegrid::inline model
