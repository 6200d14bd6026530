#pragma once

#include "generator/pipeline/Relabel.h"
#include "generator/solver/Pruner.h"
#include "model/puzzle/Random.h"
#include "model/puzzle/Trace.h"

namespace runegrid::inline generator {

/// The state of one generation attempt, shared by the stages. Clues change only through addClues() and
/// removeClues(), which preserve symmetry and record trace events.
class AttemptState {
public:
    /// `record` may be null.
    AttemptState(const ResolvedRecipe& resolved, const Relabeling& table, std::uint64_t seed, Attempt* record,
                 const std::stop_token& stop);

    const CellSet& clues() const { return m_clues; }
    int clueCount() const { return m_clueCount; }
    int getScore(Cell cell) const
    {
        return scores.empty() ? 0 : scores[cell.row * resolved.order() + cell.column];
    }
    /// The cells that may still become clues.
    CellSet vacantCells() const { return allowedCells - m_clues; }
    ClueUnit getClueUnit(Cell cell) const
    {
        return {cell, resolved.symmetry == Symmetry::None
                          ? cell
                          : getSymmetryPartner(cell, resolved.symmetry, resolved.order())};
    }

    /// Adds a vacant cell and its partner.
    void addClues(Cell cell, TraceEvent::Kind kind, Stage stage, int detail = 0);
    /// `cells` must be vacant and include their symmetric partners.
    void addClues(const CellSet& cells, TraceEvent::Kind kind, Stage stage, int detail = 0);
    void removeClues(const ClueUnit& unit, Stage stage)
    {
        m_clues.erase(unit.cell);
        m_clues.erase(unit.partner);
        m_clueCount -= unit.size();
        recordEvent(TraceEvent::Kind::Pruned, stage, unit);
    }

    void recordEvent(TraceEvent::Kind kind, Stage stage, const ClueUnit& unit, int detail = 0)
    {
        if (record)
            recordUnit(kind, stage, unit, detail);
    }
    void recordEvent(TraceEvent::Kind kind, Stage stage, int detail = 0);

    /// A snapshot of the clues and the trace length, for restoreCheckpoint().
    struct Checkpoint {
        CellSet clues;
        int clueCount;
        std::size_t eventCount;
    };
    Checkpoint createCheckpoint() const { return {m_clues, m_clueCount, record ? record->events.size() : 0}; }
    void restoreCheckpoint(const Checkpoint& checkpoint);

    /// Limits `thresholds` to what `allowedCells` and the clue target can reach.
    void capThresholds();
    /// Returns the first quality count of `clues` that is below its threshold.
    std::optional<QualityCount> findMissedThreshold(const CellSet& clues) const;
    /// Whether the tiers below the requested tier fail to solve `clues`; true if no tier was requested.
    bool meetsRequestedTier(const CellSet& clues);
    std::int64_t work() const { return pruner.work() + m_lowerTierPruner.work(); }

    const ResolvedRecipe& resolved;
    const Board& board;
    const int blockSize;
    Attempt* const record;
    const std::stop_token& stop;
    Random random;
    Pruner pruner;

    /// The blank halves of pairs. They are not in `allowedCells` unless the support stage needs them.
    CellSet reservedCells;
    /// Every cell that may be a clue, and those that must be.
    CellSet allowedCells;
    CellSet fixedCells;
    int targetClueCount = 0;
    /// Set when some threshold can be missed.
    std::optional<QualityMeter> meter;
    Quality thresholds;

    /// Cells placed by all template steps, by the protected steps, and by the first step.
    CellSet placedCells;
    CellSet protectedCells;
    CellSet firstStepCells;
    /// Row-major; empty when all scores are equal.
    std::vector<int> scores;
    /// The latest clue set for which pruning reported Removal::PartialProgress.
    std::optional<CellSet> partialProgressClues;
    /// Reused between swap rounds to avoid allocations.
    std::vector<ClueUnit> pruneOrder;

private:
    void chooseHiddenLines();
    void recordUnit(TraceEvent::Kind kind, Stage stage, const ClueUnit& unit, int detail);

    Pruner m_lowerTierPruner;
    CellSet m_clues;
    int m_clueCount = 0;
};

} // namespace runegrid::inline generator
