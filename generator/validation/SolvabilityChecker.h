#pragma once

#include "generator/concurrency/WorkClock.h"
#include "generator/solver/Pruner.h"
#include "model/puzzle/Random.h"

#include <limits>
#include <optional>
#include <span>

namespace runegrid::inline generator {

/// Decides whether a clue set on one table is fair, and finds the cells in which an unfair one needs a clue.
/// An unavoidable set is a set of cells in which every fair board has at least one clue: either another
/// solution differs from the table in exactly those cells (a Latin trade), or the techniques make no progress
/// while all of them are blank.
class SolvabilityChecker {
public:
    /// If `techniques` contains Technique::Search, every board with a unique solution is fair.
    SolvabilityChecker(Grid table, Rules rules, TechniqueSet techniques, WorkClock& clock);
    SolvabilityChecker(const SolvabilityChecker&) = delete;
    SolvabilityChecker& operator=(const SolvabilityChecker&) = delete;

    const Grid& table() const { return m_table; }
    Rules rules() const { return m_rules; }
    TechniqueSet techniques() const { return m_techniques; }
    WorkClock& clock() const { return m_clock; }

    bool isSolvable(const CellSet& clues) { return !findUnavoidableSet(clues); }
    /// Tries `units` in order, and removes up to `maxRemovalCount` of them without which the fair `clues`
    /// stay fair. A unit whose removal is hard to prove may be kept.
    CellSet pruneClues(const CellSet& clues, std::span<const ClueUnit> units,
                       int maxRemovalCount = std::numeric_limits<int>::max());
    /// Returns `clues` and the cells that the fastest techniques deduce from them.
    CellSet deduceFastCells(const CellSet& clues);
    /// Returns an unavoidable set disjoint from `clues`, or nullopt if they are fair.
    std::optional<CellSet> findUnavoidableSet(const CellSet& clues);
    /// Returns a minimal unavoidable subset of `unavoidableSet`.
    CellSet minimizeUnavoidableSet(CellSet unavoidableSet, Random& random);
    /// Returns the unavoidable sets that need no search: the cycles along which two rows, columns or runes
    /// can be swapped.
    std::vector<CellSet> findCycleUnavoidableSets() const;

    /// Whether fairness depends only on the Latin square, and is symmetric in rows, columns and runes.
    bool isGroupIndependent() const;
    /// False once a board has been reported unfair only because the solver aborted. Results are then not
    /// proofs.
    bool isExact() const { return m_isExact && !m_clock.isStopped(); }

private:
    Grid m_table;
    CellSet m_wholeBoard;
    Rules m_rules;
    TechniqueSet m_techniques;
    WorkClock& m_clock;
    Pruner m_pruner;
    bool m_isExact = true;
};

} // namespace runegrid::inline generator
