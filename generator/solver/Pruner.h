#pragma once

#include "model/puzzle/Grid.h"
#include "model/puzzle/Technique.h"

#include <memory>
#include <span>
#include <stop_token>
#include <variant>

namespace runegrid::inline generator {

template <int Size>
class KnownTableSolver;

/// Clues that are kept or removed together: a cell and its symmetric partner, which may be the cell itself.
struct ClueUnit {
    Cell cell;
    Cell partner;

    int size() const { return cell == partner ? 1 : 2; }
};

enum class Removal : std::uint8_t {
    Safe,
    /// The techniques would leave cells unsolved.
    Unsolved,
    /// Like Unsolved, but the highest tier would fill some cells. One more clue often yields a level of that
    /// tier.
    PartialProgress,
    /// The techniques would solve the board, but under assisted rules Latin-square uniqueness is not proven.
    Unproven,
};

/// Decides whether each unit that pruning tests is removed.
class PrunePolicy {
public:
    enum class PruneDecision : std::uint8_t { Keep, Remove, RemoveAndStop };

    /// Must return Keep if `removal` is not Removal::Safe.
    virtual PruneDecision decideRemoval(const ClueUnit& unit, Removal removal) = 0;

protected:
    ~PrunePolicy() = default;
};

/// Tests whether clue sets of one known table are fair under a set of techniques. With Technique::Search, or
/// under assisted rules, this includes a bounded uniqueness proof.
class Pruner {
public:
    /// The table must outlive the pruner, and must not change.
    Pruner(const Grid& table, Rules rules, TechniqueSet techniques, std::stop_token stop = {});

    bool isFair(const CellSet& clues);
    /// Tests whether the fair set `clues` stays fair without `removed`. Faster than isFair().
    Removal testRemoval(const CellSet& clues, const CellSet& removed);
    /// Returns `clues` and the cells that the fast techniques deduce from them. If that is the whole board,
    /// `clues` is fair.
    CellSet deduceFastCells(const CellSet& clues);

    /// Tries to remove each of `units` in order. The union of `fixed` and `units` must be fair.
    void prune(const CellSet& fixed, std::span<const ClueUnit> units, PrunePolicy& policy);

    /// The number of steps so far. It is machine-independent, so budgets can use it. A step takes about a
    /// nanosecond.
    std::int64_t work() const { return m_work; }
    /// The number of clue recoveries that required more than the fast techniques.
    std::int64_t slowRecoveryCount() const { return m_slowRecoveryCount; }

private:
    template <int Size>
    class Run;

    template <int Size>
    using SolverPointer = std::shared_ptr<const KnownTableSolver<Size>>;

    /// Calls callback(Run<Size>) with the Size that fits the table.
    template <typename Callback>
    auto withRun(Callback&& callback);

    const Grid& m_table;
    Rules m_rules;
    TechniqueSet m_techniques;
    TechniqueSet m_fastTechniques;
    std::stop_token m_stop;
    /// Null until the first test.
    std::variant<SolverPointer<8>, SolverPointer<16>, SolverPointer<32>> m_solver;
    std::int64_t m_work = 0;
    std::int64_t m_slowRecoveryCount = 0;
};

} // namespace runegrid::inline generator
