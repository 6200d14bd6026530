#pragma once

#include "model/project/ReleaseDiff.h"

// A ReleaseDiff as text.
namespace runegrid::inline model {

/// For example, "Changed boards".
std::string getChangeHeading(ChangeKind kind);
/// For example, "1 changed board, 2 added and 1 moved".
std::string formatDiffSummary(const ReleaseDiff& diff);
/// Returns what changed in one level, such as "was level 3", one item per line. May be empty.
std::vector<std::string> formatChangeDetails(ChangeKind kind, const SnapshotChange& change);

/// Writes the IDs of each kind of change.
std::string formatDiffAsJson(const ReleaseDiff& diff);
std::string formatDiffAsText(const ReleaseDiff& diff);
/// Release notes, with each changed board beside its old version. `oldName` names the old release.
std::string formatDiffAsMarkdown(const ReleaseDiff& diff, const std::string& oldName);

} // namespace runegrid::inline model
