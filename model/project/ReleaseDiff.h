#pragma once

#include "model/project/Project.h"

#include <span>

// Snapshots of levels, and the differences between two lists of them. Levels are matched by ID.
namespace runegrid::inline model {

constexpr std::string_view snapshotDigits = "0123456789abcdefghijklmnopqrstuv";

/// In the order of a report. A changed board comes first, because it invalidates saved progress.
enum class ChangeKind : std::uint8_t { BoardChanged, Removed, Added, Moved, TextChanged };

constexpr auto getEnumNames(ChangeKind)
{
    return makeEnumNames("change", "boardChanged", "removed", "added", "moved", "textChanged");
}

struct SnapshotChange {
    /// Unset for an added level.
    std::optional<LevelSnapshot> before;
    /// Unset for a removed level.
    std::optional<LevelSnapshot> after;

    const LevelSnapshot& latest() const { return after ? *after : *before; }
};

struct ReleaseDiff {
    /// Each list is in playing order. A level may be in several.
    EnumArray<ChangeKind, std::vector<SnapshotChange>> changes;

    bool empty() const;
};

std::vector<LevelSnapshot> makeSnapshots(const Localization& localization,
                                         std::span<const NumberedLevel> levels);
Grid getSnapshotClues(const LevelSnapshot& snapshot);

/// The moved levels are the fewest that explain the new order, so a level that was only renumbered by another
/// level's insertion, removal or move is not among them.
ReleaseDiff compareSnapshots(std::span<const LevelSnapshot> before, std::span<const LevelSnapshot> after);
/// Compares `levels` of `project` with its shipped release. Unless `levels` are all of the project's, no
/// level counts as removed.
ReleaseDiff compareWithShipped(const Project& project, std::span<const NumberedLevel> levels);

/// Records `levels` as shipped under `name`. Unless they are all of the project's, the other shipped levels
/// stay.
void markShipped(Project& project, std::span<const NumberedLevel> levels, const std::string& name);

} // namespace runegrid::inline model
