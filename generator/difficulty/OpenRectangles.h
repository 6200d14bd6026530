#pragma once

#include "model/puzzle/Grid.h"

#include <span>

// In a group table, a translation g maps the cell (a, b) to (ag, g⁻¹b), which holds the same value. Two
// rectangles match exactly if one is a translation of the other. With a mask of the filled translations of
// each cell, four AND operations therefore compare a rectangle with all its matches.
namespace runegrid::inline generator {

/// Tracks the blank cells that Technique::Rectangle fills, as the cells of a known solution are filled.
class OpenRectangles {
public:
    /// `solution` must be a Latin square. If it is not a group table, only the translations that preserve
    /// every value are used.
    OpenRectangles(const Grid& solution, const CellSet& clues);

    /// Returns to the clues.
    void reset() { m_state = m_startState; }
    /// Fills the blank `cell`. Returns the row-major indices of the cells that this opens, valid until the
    /// next call.
    std::span<const int> fill(Cell cell);

    /// `cellIndex` is the row-major index of a blank cell.
    bool isOpen(int cellIndex) const { return hasBit(m_state.knownMasks[cellIndex], 0); }

private:
    /// The masks are row-major. Bit g describes the cell's translation by g, so bit 0 describes the cell.
    struct State {
        std::vector<Mask> filledMasks;
        /// Filled or open.
        std::vector<Mask> knownMasks;
        CellSet filledCells;
        int unknownCount = 0;
    };

    int translateCell(Cell cell, int translation) const
    {
        return m_rowImages[translation][cell.row] * m_order + m_columnImages[translation][cell.column];
    }
    void setCellBits(std::vector<Mask>& masks, Cell cell) const;
    void markKnown(Cell cell);
    void openRectanglesThrough(Cell cell);

    int m_order;
    int m_translationCount = 0;
    /// [translation][line]
    std::array<std::array<char8_t, maxOrder>, maxOrder> m_rowImages{};
    std::array<std::array<char8_t, maxOrder>, maxOrder> m_columnImages{};
    std::array<Mask, maxOrder> m_inverseBits{};
    State m_state;
    State m_startState;
    std::vector<int> m_openedIndices;
};

} // namespace runegrid::inline generator
