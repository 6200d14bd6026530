#pragma once

#include "generator/draft/Import.h"
#include "generator/search/Repair.h"
#include "model/project/Project.h"

#include <span>

// The policy for repairing the levels of a file: which repairs are applied, and which levels count as
// changed.
namespace runegrid::inline generator {

/// The kind of file that the levels were read from.
enum class RepairSource : std::uint8_t {
    /// Locked levels are never changed.
    Project,
    Pack,
    /// Typed grids or game IDs, which state no tier that could be wrong.
    Boards,
};

struct LevelRepairOutcome {
    enum class Status : std::uint8_t { Unchanged, Repaired, Failed };

    Status status = Status::Unchanged;
    Repair repair;
    /// One line each, including the level number.
    std::vector<std::string> messages;
};

/// Numbers `boards` from 1. Fails if no group table completes the clues of one of them.
Result<Project> makeProjectForRepair(std::span<const ImportedBoard> boards);

/// Repairs `level` to meet its requirements in `project`, overridden by `requirements`, and stores the result
/// in `project` unless the status is Failed. `options.maxTier` defaults to the level's tier.
LevelRepairOutcome repairProjectLevel(Project& project, const NumberedLevel& level, RepairSource source,
                                      const Requirements& requirements, RepairOptions options);

} // namespace runegrid::inline generator
