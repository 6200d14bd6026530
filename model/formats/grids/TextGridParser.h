#pragma once

#include "model/base/Result.h"
#include "model/puzzle/Grid.h"

#include <optional>
#include <string_view>

// Parsing of grids that are typed by hand or exported from a spreadsheet. docs/command-line.md lists the
// formats.
namespace runegrid::inline model {

/// One interpretation of the text.
struct ParsedGrid {
    /// With headers, row a and column a belong to symbols[a].
    Grid puzzle;
    std::vector<std::string> symbols;
    bool hasHeaders = false;
};

/// User-supplied options that resolve an ambiguous layout.
struct GridLayoutHints {
    std::optional<bool> headers;
    std::optional<int> order;
};

/// The possible interpretations of a text; usually there is exactly one.
struct GridInterpretations {
    std::vector<ParsedGrid> grids;
    /// If the layout is ambiguous, explains why and how to resolve it.
    std::string ambiguity;
    /// The first grid is the most likely; the others interpret more of the empty cells as margins.
    bool prefersFirst = false;
    /// Reports the text that was skipped, and any other choice that the user should check.
    std::string warning = {};
};

/// `text` is UTF-8. The error includes the line and the cell.
Result<GridInterpretations> parseTextGrid(std::string_view text, const GridLayoutHints& layout = {});

} // namespace runegrid::inline model
