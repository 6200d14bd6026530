#pragma once

#include "model/puzzle/CellSet.h"

namespace runegrid::inline ui {

/// The two timelines of a board.
enum class TimelineKind : std::uint8_t { Generation, Solve };

/// The position in a timeline that the board displays.
struct TimelinePosition {
    TimelineKind kind = TimelineKind::Generation;
    /// For TimelineKind::Generation, an index into Trace::attempts.
    int attemptIndex = 0;
    /// The number of events or steps applied so far.
    int stepCount = 0;
    /// The cells involved in the latest event, set once its explanation has been computed.
    CellSet evidence;
    CellSet undeterminedCells;
};

} // namespace runegrid::inline ui
