#pragma once

#include "model/playtest/PlayState.h"

namespace runegrid::inline model {

/// Observes a PlayState and derives events whose replay reproduces it. Operations that a log has no event
/// for, such as redo, become the equivalent edits.
class EventRecorder {
public:
    /// `state` must contain only its clues.
    explicit EventRecorder(const PlayState& state = {});

    /// Records the change since the previous call. A changed state with the same PlayState::moveCount()
    /// replaces the previous move, as when the second digit of a key is typed.
    void recordState(const PlayState& state, int milliseconds);
    void recordHint(Cell cell, int milliseconds);

    const std::vector<PlayEvent>& events() const { return m_events; }

private:
    std::optional<PlayEvent> findDifference(const PlayState& state, int milliseconds) const;
    void appendEvent(const PlayEvent& event);

    PlayState m_replay;
    std::size_t m_moveCount;
    std::vector<PlayEvent> m_events;
};

} // namespace runegrid::inline model
