#pragma once

#include "generator/difficulty/Effort.h"

namespace runegrid::inline generator {

/// The contribution of one or more patterns to a solve.
struct PatternMeasures {
    int sharePercent = 0;
    int timeSavedPercent = 0;
};

/// Everything that the player model predicts about one board.
struct DifficultyReport {
    /// For the selected profile, with cell times.
    Simulation simulation;
    Skill skill = Skill::Regular;
    EnumArray<Skill, int> efforts;
    /// The level's patterns. `byPattern` is 0 for the other techniques.
    TechniqueSet patterns;
    EnumArray<Technique, PatternMeasures> byPattern;
    PatternMeasures allPatterns;
};

/// Uses the rules and the patterns of `recipe`.
DifficultyReport makeDifficultyReport(const Board& board, const Recipe& recipe, const PlayerProfiles& players,
                                      const std::stop_token& stop = {});

} // namespace runegrid::inline generator
