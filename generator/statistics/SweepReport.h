#pragma once

#include "generator/statistics/SeedSweep.h"
#include "model/io/JsonWriter.h"

namespace runegrid::inline generator {

/// Writes the members of a JSON object: the recipe, the counts, and each measure with its histogram.
void writeSweepMembers(JsonWriter& json, const SeedSweep& sweep);

/// Returns one row of statistics for each of `sweeps`.
std::string formatStatisticsCsv(std::span<const SeedSweep> sweeps);

/// Formats one row per seed of each sweep, and passes the text to `write` in chunks until it returns false.
void writeSeedsCsv(std::span<const SeedSweep> sweeps, const std::function<bool(std::string_view)>& write);

} // namespace runegrid::inline generator
