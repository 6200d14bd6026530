#pragma once

#include "model/groups/Algebra.h"
#include "model/puzzle/Board.h"
#include "model/puzzle/Terms.h"

#include <stop_token>

namespace runegrid::inline generator {

/// Whether a board has one solution under its rules, with the evidence.
struct Verdict {
    enum class Kind : std::uint8_t {
        Unique,
        Ambiguous,
        Contradictory,
        /// The search exhausted its node budget, or was stopped.
        Unknown,
    };

    Kind kind = Kind::Unknown;
    /// Set if `kind` is Unique.
    std::optional<Tier> tier;
    /// Set if `kind` is Unique or Ambiguous, or Unknown with a solution found. Equals the known solution if
    /// one was given.
    std::optional<Grid> solution;

    /// If ambiguous: a second solution, and the smallest set of additional clues found that makes `solution`
    /// unique. The set is a single cell whenever one suffices; on a very sparse board it only excludes
    /// `secondSolution`.
    std::optional<Grid> secondSolution;
    CellSet disambiguatingClues;
    /// Whether `disambiguatingClues` is proven to make the solution unique.
    bool isDisambiguationProven = false;

    /// If contradictory: the conflicting clues, and the triple if associativity fails on filled cells.
    CellSet conflictCells;
    std::optional<FailingTriple> failingTriple;

    /// Unique, and deducible without guessing.
    bool isDeducible() const { return kind == Kind::Unique && tier != Tier::Search; }
};

/// Accepts any grid, and returns within about a second at any order.
Verdict checkUniqueness(const Grid& puzzle, Rules rules, const std::stop_token& stop = {});

/// Faster overload that uses `board.solution`, which must be a group table.
Verdict checkUniqueness(const Board& board, Rules rules, const std::stop_token& stop = {});

/// Like checkUniqueness(), but under latin and assisted rules it searches until the board is decided or
/// `stop` is requested. `knownSolution` may be null. The evidence depends on the SAT solver's version, so
/// nothing that decides a level may call it.
Verdict decideUniqueness(const Grid& puzzle, Rules rules, const Grid* knownSolution,
                         const std::stop_token& stop);

/// Returns the tier of `clues` if `table` is proven to be their only solution. Collects no evidence.
std::optional<Tier> findProvenTier(const Grid& table, const CellSet& clues, Rules rules,
                                   const std::stop_token& stop = {});

/// Returns the clues of a fair `board` that can each be removed individually while it stays fair within
/// `tier`.
CellSet findRedundantClues(const Board& board, Rules rules, Tier tier, const std::stop_token& stop = {});

} // namespace runegrid::inline generator
