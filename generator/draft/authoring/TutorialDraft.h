#pragma once

#include "model/project/PlayerProfile.h"
#include "model/puzzle/Level.h"

#include <stop_token>

// Writes tutorial steps from the explained solve. Their text uses the symbols that a pack ships.
namespace runegrid::inline generator {

/// Returns a step for the most discoverable move after the first `stepCount` steps of the level's tutorial,
/// or nullopt if no cell can be deduced.
std::optional<TutorialStep> draftNextStep(const Level& level, int stepCount, const PlayerProfile& profile,
                                          const std::stop_token& stop = {});

/// Returns one step per opening move, up to the last one that introduces a technique, and a closing step.
/// Empty if no cell can be deduced.
Tutorial draftTutorial(Level level, const PlayerProfile& profile, const std::stop_token& stop = {});

} // namespace runegrid::inline generator
