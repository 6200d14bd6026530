#pragma once

#include "generator/solver/Verdict.h"
#include "model/formats/grids/TextGridParser.h"
#include "model/project/Draft.h"

// Imports boards from typed grids, spreadsheets and game IDs.
namespace runegrid::inline generator {

struct ImportOptions {
    /// Default: latin for a grid without headers; group for a grid with headers and for game IDs.
    std::optional<Rules> rules;
    GridLayoutHints layout;
};

struct ImportedBoard {
    Grid puzzle;
    /// The symbol of each value in the source text.
    std::vector<std::string> symbols;
    Rules rules = Rules::Latin;
    /// The 1-based line number of a game ID; 0 for a typed grid.
    int lineNumber = 0;
    bool hasHeaders = false;
    /// Reports skipped text and other valid interpretations. In a list of game IDs, only the first board has
    /// it.
    std::string warning;
};

/// Parses one typed grid, or one game ID per line. If the layout is ambiguous and exactly one interpretation
/// has a unique solution, that interpretation is used.
Result<std::vector<ImportedBoard>> importBoards(std::string_view bytes, const ImportOptions& options = {},
                                                const std::stop_token& stop = {});

/// Returns the rune for each value. Rune names map to their runes; other symbols are assigned runes in order.
std::array<std::uint8_t, maxOrder> assignRunes(const ImportedBoard& board);

/// The result of analyzeImport().
struct ImportAnalysis {
    Verdict verdict;
    /// The solution's group, if the solution is unique and a group table.
    const Group* group = nullptr;
    /// If the unique solution is not a group table: the violating cells and an explanation.
    CellSet violationCells;
    std::string violationMessage;

    bool isLevel() const { return group != nullptr; }
};

ImportAnalysis analyzeImport(const ImportedBoard& board, const std::stop_token& stop = {});

/// Like analyzeImport(), with a verdict that is already known.
ImportAnalysis analyzeImportVerdict(const ImportedBoard& board, Verdict verdict);

/// Returns violationMessage if set, otherwise the verdict text, using the symbols of `board`.
std::string narrateImportAnalysis(const ImportedBoard& board, const ImportAnalysis& importAnalysis);

/// Creates a draft for the Level workspace. It contains a level if a group table completes the clues,
/// otherwise only the puzzle. Without headers, rows are reordered if that is required to form a group table.
Draft makeImportedDraft(const ImportedBoard& board, const ImportAnalysis& importAnalysis,
                        const std::stop_token& stop = {});

} // namespace runegrid::inline generator
