#pragma once

#include "model/puzzle/Terms.h"

#include <map>

namespace runegrid::inline model {

/// What a player sees of a level: enough to detect a change and to draw the starting board.
struct LevelSnapshot {
    std::string id;
    int number = 1;
    std::string title;
    std::string subtitle;
    /// See computeBoardHash().
    std::string boardHash;
    /// A hash of the tutorial and of all translations; 0 if there are none.
    std::uint64_t extraTextHash = 0;
    Rules rules = Rules::Latin;
    /// Indexed by value.
    std::vector<std::string> symbols;
    /// One base-32 digit per cell in row-major order, with '.' for a blank.
    std::string clues;

    bool operator==(const LevelSnapshot&) const = default;
};

/// The levels as they were last shipped.
struct Release {
    /// Empty if nothing has been shipped.
    std::string name;
    /// In playing order, with unique IDs.
    std::vector<LevelSnapshot> levels;

    bool operator==(const Release&) const = default;
};

/// The saved settings of one export.
struct ExportPreset {
    /// Relative to the directory of the project file, with '/' as the separator. Unique in a project.
    std::string path;
    /// The values of options of `runegrid export`, by option name.
    std::map<std::string, std::string> options;

    bool operator==(const ExportPreset&) const = default;
};

} // namespace runegrid::inline model
