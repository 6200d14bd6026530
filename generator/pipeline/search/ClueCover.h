#pragma once

#include "generator/pipeline/search/HittingSet.h"
#include "generator/validation/SolvabilityChecker.h"

#include <set>

namespace runegrid::inline generator {

/// The hitting-set problem of making some clues fair by adding others.
class ClueCover {
public:
    /// Takes a newly found unavoidable set, and returns further ones derived from it.
    using RelatedSetFinder = std::function<std::vector<CellSet>(const CellSet& unavoidableSet)>;

    /// Each element of `choices` is added as a unit, and its cost is its size. The board with all of
    /// `choices` must be fair.
    ClueCover(SolvabilityChecker& checker, const CellSet& given, std::vector<CellSet> choices,
              std::uint64_t seed);
    ClueCover(const ClueCover&) = delete;
    ClueCover& operator=(const ClueCover&) = delete;

    /// Returns one single-cell choice for each of `cells`.
    static std::vector<CellSet> makeSingletonChoices(const CellSet& cells);

    void addUnavoidableSets(const std::vector<CellSet>& unavoidableSets);
    void setRelatedSetFinder(RelatedSetFinder findRelatedSets)
    {
        m_findRelatedSets = std::move(findRelatedSets);
    }

    /// The problem accumulates the sets found during a search, so a later search starts with them.
    const HittingProblem& problem() const { return m_problem; }
    CellSet getClues(const Items& chosen) const;
    /// Returns the choices that intersect `cells`.
    Items findIntersectingItems(const CellSet& cells) const;

private:
    std::vector<Items> findMissedSets(const Items& chosen);

    SolvabilityChecker& m_checker;
    CellSet m_given;
    std::vector<CellSet> m_choices;
    CellSet m_choosable;
    std::array<std::array<Item, maxOrder>, maxOrder> m_itemByCell{};
    Random m_random;
    RelatedSetFinder m_findRelatedSets;
    HittingProblem m_problem;
    std::set<Items> m_knownSets;
};

} // namespace runegrid::inline generator
