#pragma once

#include "generator/solver/Propagate.h"

#include <stop_token>

namespace runegrid::inline generator {

using WidePosition = Position<maxOrder>;

/// A position with candidate masks, for the techniques that eliminate candidates.
class CandidateGrid {
public:
    /// The cost of one findSets() call, in the units of passCount().
    static constexpr int passesPerSetSearch = 8;

    explicit CandidateGrid(int order);

    /// Copies the state of `start`, which may have a smaller Size.
    template <int Size>
    explicit CandidateGrid(const Position<Size>& start) : CandidateGrid(start.order())
    {
        for (int row = 0; row < start.order(); ++row) {
            const Mask filled = start.pairedMask(RowAxis, ColumnAxis, row);
            for (const int column : SetBits(filled))
                m_position.fill(row, column, start.valueAt(row, column));
            m_position.markVisited(row, filled & ~start.unvisitedMask(row));
        }
        m_position.setIdentity(start.identity());
    }

    CandidateGrid(const CandidateGrid&) = delete;
    CandidateGrid& operator=(const CandidateGrid&) = delete;

    WidePosition& position() { return m_position; }
    const WidePosition& position() const { return m_position; }

    void eliminateCandidate(const Triple& candidate);
    void restoreCandidate(const Triple& candidate);

    /// Applies `techniques` until `targetCells` are filled or none makes progress.
    PropagationStatus deduceCells(TechniqueSet techniques, const CellSet* targetCells = nullptr,
                                  const std::stop_token& stop = {});

    /// The cumulative cost of deduceCells(), in passes over the board.
    std::int64_t passCount() const { return m_passCount; }
    bool usedChains() const { return m_usedChains; }

private:
    enum class PassResult : std::uint8_t { NoProgress, Progress, Contradiction };

    PassResult applySets(TechniqueSet techniques);
    PassResult applyChains(TechniqueSet techniques);

    TripleTable<maxOrder> m_tripleTable;
    CandidateMasks<maxOrder> m_candidateMasks;
    WidePosition m_position;
    std::int64_t m_passCount = 0;
    bool m_usedChains = false;
};

} // namespace runegrid::inline generator
