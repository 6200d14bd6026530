#pragma once

#include "model/playtest/PlaytestLog.h"
#include "model/puzzle/Grid.h"

namespace runegrid::inline model {

/// The player's entries and pencil marks, with undo history. It stores the clues but not the solution.
class PlayState {
public:
    PlayState() : PlayState(Grid()) {}
    explicit PlayState(const Grid& puzzle);

    const CellSet& clues() const { return m_clues; }
    /// The clues and the player's entries.
    const Grid& grid() const { return m_history[m_historyIndex].grid; }
    Mask pencilMarks(Cell cell) const { return m_history[m_historyIndex].pencilMarks[getCellIndex(cell)]; }

    // Each edit returns whether it changed anything. Clues never change.

    /// Also removes `value` from the pencil marks in the row and column of `cell`.
    bool enterValue(Cell cell, int value);
    bool togglePencilMark(Cell cell, int value);
    /// Clears the entry in `cell` if there is one, and otherwise its pencil marks.
    bool eraseCell(Cell cell);
    /// Can be undone like any other edit.
    bool restart();

    /// The cell and the value of `event` must be below the order.
    void applyEvent(const PlayEvent& event);

    /// The number of edits that can be undone.
    std::size_t moveCount() const { return m_historyIndex; }
    bool canUndo() const { return m_historyIndex > 0; }
    bool canRedo() const { return m_historyIndex + 1 < m_history.size(); }
    void undo() { m_historyIndex -= canUndo() ? 1 : 0; }
    void redo() { m_historyIndex += canRedo() ? 1 : 0; }

private:
    struct HistoryEntry {
        Grid grid;
        std::vector<Mask> pencilMarks;

        bool operator==(const HistoryEntry&) const = default;
    };

    int getCellIndex(Cell cell) const { return cell.row * grid().order() + cell.column; }
    bool pushHistory(HistoryEntry entry);

    CellSet m_clues;
    std::vector<HistoryEntry> m_history;
    std::size_t m_historyIndex = 0;
};

} // namespace runegrid::inline model
