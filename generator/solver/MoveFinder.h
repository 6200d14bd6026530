#pragma once

#include "generator/solver/CandidateGrid.h"
#include "generator/solver/Solve.h"

namespace runegrid::inline generator {

/// Finds a player's next move on a CandidateGrid whose entries are never removed.
class MoveFinder {
public:
    MoveFinder(CandidateGrid& candidateGrid, TechniqueSet techniques)
        : m_candidateGrid(candidateGrid), m_techniques(techniques)
    {
    }

    /// Returns the easiest available move and the number of moves in its tier, or nullopt if there is none.
    /// A single has evidence only if `includeEvidence` is true.
    std::optional<SolveStep> findEasiestMove(bool includeEvidence);

private:
    struct PatternMove {
        Technique technique = Technique::Search;
        int value = 0;
        Triple subject{};
    };

    void updatePatternMoves();
    std::optional<SolveStep> findEasiestPattern();

    CandidateGrid& m_candidateGrid;
    TechniqueSet m_techniques;
    /// Row-major cache. A pattern remains available until its cell is filled, so each is found once.
    std::vector<PatternMove> m_patterns;
    CellSet m_patternCells;
};

/// Returns the filled cells that justify `step`, which is a single or a pattern that some rules offer.
CellSet findStepEvidence(const WidePosition& position, const SolveStep& step);

/// Returns a guess for the cell with the fewest candidates, with its value from `solution`.
SolveStep makeGuessStep(const WidePosition& position, const Grid& solution);

} // namespace runegrid::inline generator
