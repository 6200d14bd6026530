#pragma once

#include "generator/mechanics/simulator/Game.h"

namespace runegrid::mechanics::inline generator {

/// Returns the action of the agent to move in `state`, which is an opponent of the hero of `game` or is
/// defeated. The searches are small enough for interactive play.
Action chooseOpponentAction(const Game& game, const State& state);

} // namespace runegrid::mechanics::inline generator
