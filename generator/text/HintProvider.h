#pragma once

#include "generator/difficulty/Player.h"
#include "generator/text/Narration.h"

// Hints and mistake reports for a player's board. `grid` contains the clues and the player's entries.
namespace runegrid::inline generator {

struct Mistake {
    CellSet cells;
    std::string text;
};

/// Returns the rule violations visible in `grid`. Does not use the solution.
std::vector<Mistake> findRuleViolations(const Grid& grid, Rules rules, const ValueNames& names);

/// Returns a rule violation, or else the entries that occur in no solution. An entry consistent with a second
/// solution of an ambiguous level is not a mistake.
std::optional<Mistake> findMistake(const Grid& grid, const Grid& solution, Rules rules,
                                   const ValueNames& names, const std::stop_token& stop = {});

/// The next cell and the steps that deduce it.
struct Hint {
    /// Empty if no cell can be deduced.
    std::optional<Entry> entry;
    CellSet evidence;
    std::vector<Entry> ruledOut;
    std::string text;
    /// The technique that fills `entry`.
    std::optional<Technique> technique;
    /// Two clues that show that order matters, if the hint begins by pointing them out.
    CellSet witness;
};

/// Returns the most discoverable move of `player` on the level `board`. The first hint of a level on which a
/// taught Technique::FullMirror fails begins with its witness. Precondition: `grid` has no mistakes.
Hint findNextHint(const Grid& grid, const Board& board, const Player& player, const ValueNames& names,
                  const std::stop_token& stop = {});

/// For a board without a known solution: returns the easiest move that `rules` justify.
Hint findNextHint(const Grid& grid, Rules rules, const ValueNames& names, const std::stop_token& stop = {});

} // namespace runegrid::inline generator
