#include "model/playtest/EventRecorder.h"

#include <bit>

namespace runegrid::inline model {

EventRecorder::EventRecorder(const PlayState& state) : m_replay(state.grid()), m_moveCount(state.moveCount())
{
}

void EventRecorder::recordState(const PlayState& state, int milliseconds)
{
    if (state.moveCount() < m_moveCount && m_replay.canUndo()) {
        appendEvent({milliseconds, PlayEventKind::Undo});
    } else if (state.moveCount() == m_moveCount && !m_events.empty() && m_events.back().isEdit() &&
               findDifference(state, milliseconds)) {
        m_events.pop_back();
        m_replay.undo();
    }
    m_moveCount = state.moveCount();
    while (const std::optional<PlayEvent> event = findDifference(state, milliseconds))
        appendEvent(*event);
}

void EventRecorder::recordHint(Cell cell, int milliseconds)
{
    appendEvent({milliseconds, PlayEventKind::Hint, cell});
}

std::optional<PlayEvent> EventRecorder::findDifference(const PlayState& state, int milliseconds) const
{
    // Entries come first, because filling a cell removes pencil marks.
    const Grid& grid = state.grid();
    const CellSet allCells = CellSet::makeFullBoard(grid.order());
    for (const Cell cell : allCells) {
        if (grid.at(cell) == m_replay.grid().at(cell))
            continue;
        if (grid.at(cell) == Grid::blank)
            return PlayEvent{milliseconds, PlayEventKind::Erase, cell};
        return PlayEvent{milliseconds, PlayEventKind::Fill, cell, grid.at(cell)};
    }
    for (const Cell cell : allCells - grid.filledCells()) {
        const Mask changedMarks = state.pencilMarks(cell) ^ m_replay.pencilMarks(cell);
        if (state.pencilMarks(cell) == 0 && std::popcount(changedMarks) > 1)
            return PlayEvent{milliseconds, PlayEventKind::Erase, cell};
        if (changedMarks != 0)
            return PlayEvent{milliseconds, PlayEventKind::Mark, cell, std::countr_zero(changedMarks)};
    }
    return std::nullopt;
}

void EventRecorder::appendEvent(const PlayEvent& event)
{
    m_events.push_back(event);
    m_replay.applyEvent(event);
}

} // namespace runegrid::inline model
