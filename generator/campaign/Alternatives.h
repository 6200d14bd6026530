#pragma once

#include "generator/campaign/Regenerate.h"

namespace runegrid::inline generator {

enum class RerollMode : std::uint8_t { NewTable, KeepTable };

/// Generates up to `count` boards from the recipe of `level`, distinct from each other and from every level
/// in `project`. Each `page` yields different boards. Returns an error with the reason if none is found.
Result<std::vector<Level>> generateAlternatives(const Level& level, const Project& project,
                                                RerollMode rerollMode, int count, int page = 0,
                                                const std::stop_token& stop = {});

/// Replaces each unlocked level in `ids` with its first alternative. Returns an error if cancelled.
Result<Impact> computeRerollImpact(const Project& project, const LevelIds& ids, RerollMode rerollMode,
                                   const TaskContext& work = {});

} // namespace runegrid::inline generator
