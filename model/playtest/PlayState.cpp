#include "model/playtest/PlayState.h"

namespace runegrid::inline model {

PlayState::PlayState(const Grid& puzzle)
    : m_clues(puzzle.filledCells()), m_history{{puzzle, std::vector<Mask>(puzzle.order() * puzzle.order())}}
{
}

bool PlayState::enterValue(Cell cell, int value)
{
    if (m_clues.contains(cell))
        return false;
    HistoryEntry entry = m_history[m_historyIndex];
    entry.grid.set(cell, value);
    for (int index = 0; index < grid().order(); ++index) {
        entry.pencilMarks[getCellIndex({cell.row, index})] &= ~bit(value);
        entry.pencilMarks[getCellIndex({index, cell.column})] &= ~bit(value);
    }
    return pushHistory(std::move(entry));
}

bool PlayState::togglePencilMark(Cell cell, int value)
{
    if (grid().at(cell) != Grid::blank)
        return false;
    HistoryEntry entry = m_history[m_historyIndex];
    entry.pencilMarks[getCellIndex(cell)] ^= bit(value);
    return pushHistory(std::move(entry));
}

bool PlayState::eraseCell(Cell cell)
{
    if (m_clues.contains(cell))
        return false;
    HistoryEntry entry = m_history[m_historyIndex];
    if (entry.grid.at(cell) == Grid::blank)
        entry.pencilMarks[getCellIndex(cell)] = 0;
    entry.grid.set(cell, Grid::blank);
    return pushHistory(std::move(entry));
}

bool PlayState::restart()
{
    return pushHistory(m_history.front());
}

void PlayState::applyEvent(const PlayEvent& event)
{
    const Cell cell = event.cell.value_or(Cell());
    if (event.kind == PlayEventKind::Fill)
        enterValue(cell, event.value);
    else if (event.kind == PlayEventKind::Erase)
        eraseCell(cell);
    else if (event.kind == PlayEventKind::Mark)
        togglePencilMark(cell, event.value);
    else if (event.kind == PlayEventKind::Undo)
        undo();
}

bool PlayState::pushHistory(HistoryEntry entry)
{
    if (entry == m_history[m_historyIndex])
        return false;
    m_history.resize(++m_historyIndex);
    m_history.push_back(std::move(entry));
    return true;
}

} // namespace runegrid::inline model
