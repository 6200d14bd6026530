#pragma once

#include "generator/statistics/SeedSweep.h"

// Display text for sweeps, shared by the GUI and the command line.
namespace runegrid::inline generator {

/// A heading: "Rows touched".
std::string getMeasureName(Measure measure);
std::string getMeasureDescription(Measure measure);

/// A heading: "Too many clues".
std::string getRejectionName(Rejection rejection);
/// Returns text such as "Too many clues: 120, Below a threshold: 3", most frequent first; empty if no attempt
/// was rejected.
std::string formatRejections(const SeedSweep& sweep);

/// Returns text such as "D4 · identityHeavy · reinforce", followed by each non-default setting.
std::string formatRecipeLabel(const Recipe& recipe);

/// Formats `fraction`, from 0 to 1, as "12%". Never rounds a positive value to 0%, or a value below 1 to
/// 100%.
std::string formatPercent(double fraction);

/// Whether more seeds would mostly repeat the boards seen so far.
bool isNearlyExhausted(const SeedSweep& sweep, const DistinctCounts& counts);
/// Describes in one or two sentences how many new boards the recipe can still produce.
std::string formatVariety(const SeedSweep& sweep);

} // namespace runegrid::inline generator
