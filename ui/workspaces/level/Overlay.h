#pragma once

#include <cstdint>
#include <set>

namespace runegrid::inline ui {

/// Layers that can be drawn over the board. If two tint the same cell, the later enumerator takes precedence.
enum class Overlay : std::uint8_t {
    CellStates,
    Solution,
    NonCommuting,
    Inverses,
    IdentityLine,
    FirstStep,
    Scores,
    Redundant,
    SolveOrder,
};

using Overlays = std::set<Overlay>;

} // namespace runegrid::inline ui
