#pragma once

#include "model/project/Project.h"

namespace runegrid::inline model {

/// Text that the designer wrote. Each member that is set overrides that of the draft's level.
struct DraftText {
    std::optional<std::string> title;
    std::optional<std::string> subtitle;
    std::optional<Tutorial> tutorial;

    bool operator==(const DraftText&) const = default;
};

/// The level being edited. Initially level 1 of the campaign.
struct Draft {
    /// The level number that the draft represents and is committed under.
    int number = 1;
    /// Planned: the campaign's level `number`. Chosen: generated from `recipe`. Handmade: `level` or
    /// `puzzle`.
    Origin origin = Origin::Planned;
    /// Unused while the origin is Origin::Planned and there is no `level`.
    Recipe recipe;
    /// A finished board that is displayed unchanged: hand-edited, imported, or stored in the project.
    std::optional<Level> level;
    /// Clues for which no table is chosen, or none exists; evaluated under the recipe's rules.
    std::optional<Grid> puzzle;
    /// The rune of each value of `puzzle`. If empty, value v has rune v.
    std::vector<std::uint8_t> puzzleRunes;
    /// Like Level::customRuneNames, for `puzzle`.
    std::vector<std::string> puzzleRuneNames;
    DraftText text;
    /// The ID of the project level that the draft was opened from and is committed to; empty if none.
    std::string sourceId;
    /// Whether there are pins, bans, hand edits or changes to a project level that are not yet in the
    /// project.
    bool hasUncommittedChanges = false;

    bool operator==(const Draft&) const = default;
};

} // namespace runegrid::inline model
