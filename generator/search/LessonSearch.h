#pragma once

#include "generator/validation/ConstraintEvaluator.h"

namespace runegrid::inline generator {

/// The search for the lessons of one group. Boards that use many hard techniques are too rare to find afresh
/// for every lesson, so each search can resume from the best board of the one before.
class LessonSearch {
public:
    /// Searches the table of `constraints`, which must have ClueConstraints::solvableWith, for a board that
    /// uses as many of those techniques as possible and differs from the accepted lessons. Returns
    /// the number of techniques that it leaves unused, or nullopt if no new board satisfies the constraints.
    std::optional<int> search(const ClueConstraints& constraints, const CellSet& start, Ticks workBudget,
                              WorkClock& clock, Random& random);

    /// Accepts the result of the latest search(), which must have succeeded, and moves its clue count toward
    /// that of its `start` without losing a technique.
    ClueSetMetrics acceptResult(WorkClock& clock, Random& random);

private:
    /// Maps the stored clue sets to `table` by an isomorphism.
    void relabelClueSets(const Grid& table);
    std::vector<int> rankTechniqueUse(const ClueSetMetrics& metrics) const;
    bool isAccepted(const CellSet& clues) const;
    /// Returns the largest margin by which the clues shared with an accepted lesson outnumber the others.
    int countExcessSharedClues(const CellSet& clues) const;

    std::optional<ClueConstraints> m_constraints;
    CellSet m_start;
    /// The best board of the latest successful search.
    std::optional<CellSet> m_best;
    std::vector<CellSet> m_acceptedClueSets;
};

} // namespace runegrid::inline generator
