#pragma once

#include "model/base/Result.h"
#include "model/groups/Group.h"
#include "model/puzzle/Level.h"

namespace runegrid::inline generator {

/// Generates a level of `group` that supplies the table, runes and name for searchFewestClues().
Result<Level> generateBaseLevel(const Group& group, Rules rules, std::uint64_t seed);

} // namespace runegrid::inline generator
