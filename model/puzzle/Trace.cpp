#include "model/puzzle/Trace.h"

namespace runegrid::inline model {

bool TraceEvent::addsClue() const
{
    return kind == Kind::Pinned || kind == Kind::Anchored || kind == Kind::Placed || kind == Kind::ToppedUp ||
           kind == Kind::Supported || kind == Kind::SwappedIn || kind == Kind::SearchAdded ||
           kind == Kind::FitAdded;
}

CellSet Attempt::getCluesAfter(std::size_t count) const
{
    CellSet clues;
    for (const TraceEvent& event : std::span(events).first(count)) {
        if (event.addsClue())
            clues.insert(*event.cell);
        else if (event.kind == TraceEvent::Kind::Pruned)
            clues.erase(*event.cell);
    }
    return clues;
}

} // namespace runegrid::inline model
