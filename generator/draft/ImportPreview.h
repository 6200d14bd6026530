#pragma once

#include "generator/draft/Import.h"

namespace runegrid::inline generator {

/// An imported board as it will be stored.
struct ImportPreview {
    Draft draft;
    /// The clues of `draft`, with the source text's symbol for each value.
    ImportedBoard board;
    /// The rune of each value of `board`.
    std::array<std::uint8_t, maxOrder> runes{};
    /// Refers to the cells and values of `board`.
    ImportAnalysis analysis;
    bool hasReorderedRows = false;
};

/// If `searchesUntilDecided`, the verdict comes from decideUniqueness().
ImportPreview previewImport(const ImportedBoard& source, bool searchesUntilDecided,
                            const std::stop_token& stop = {});

} // namespace runegrid::inline generator
