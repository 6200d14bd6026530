#include "generator/search/LessonSearch.h"

#include "generator/pipeline/search/LocalSearch.h"
#include "model/groups/Isomorphism.h"
#include "model/puzzle/TechniqueList.h"

#include <algorithm>
#include <cstdlib>

namespace runegrid::inline generator {
namespace {

constexpr int maxIdleMoves = 1000;
/// Enough for an easy lesson, which then owes nothing to an earlier one.
constexpr Ticks freshStartBudget = ticksPerMillisecond;
constexpr Ticks clueCountBudget = 2 * ticksPerMillisecond;

int countTechniques(TechniqueSet techniques)
{
    return static_cast<int>(listTechniques(techniques).size());
}

} // namespace

std::optional<int> LessonSearch::search(const ClueConstraints& constraints, const CellSet& start,
                                        Ticks workBudget, WorkClock& clock, Random& random)
{
    if (m_constraints)
        relabelClueSets(constraints.board.solution);
    m_constraints = constraints;
    m_start = start;
    ConstraintEvaluator evaluator(constraints, clock);
    const auto computeRank = [&](const ClueSetMetrics& metrics) {
        Rank rank = rankTechniqueUse(metrics);
        // While a technique is unused, ties stay unbroken, so that the search moves freely among equal
        // boards.
        rank.push_back(rank.front() > 0 ? int{isAccepted(metrics.clues)}
                                        : countExcessSharedClues(metrics.clues));
        return rank;
    };
    Candidate best = runLocalSearch(
        evaluator, start, random,
        {computeRank, {}, m_best ? std::min(workBudget, freshStartBudget) : workBudget, maxIdleMoves});
    const auto countUnused = [&] {
        return countTechniques(*constraints.solvableWith - best.metrics.usedTechniques);
    };
    const auto isNewLesson = [&](const Candidate& candidate) {
        return candidate.satisfiesConstraints() && !isAccepted(candidate.metrics.clues);
    };
    if (m_best && (!isNewLesson(best) || countUnused() > 0)) {
        Candidate resumed =
            runLocalSearch(evaluator, *m_best, random, {computeRank, {}, workBudget, maxIdleMoves});
        if (isNewLesson(resumed) && (!isNewLesson(best) || resumed.isBetterThan(best)))
            best = std::move(resumed);
    }
    if (!isNewLesson(best))
        return std::nullopt;
    m_best = best.metrics.clues;
    return countUnused();
}

ClueSetMetrics LessonSearch::acceptResult(WorkClock& clock, Random& random)
{
    ConstraintEvaluator evaluator(*m_constraints, clock);
    const auto computeRank = [&](const ClueSetMetrics& metrics) {
        Rank rank = rankTechniqueUse(metrics);
        rank.push_back(isAccepted(metrics.clues));
        rank.push_back(std::abs(metrics.clues.size() - m_start.size()));
        return rank;
    };
    const auto evaluateCandidate = [&](const CellSet& clues) {
        const ClueSetMetrics metrics = evaluator.evaluateUpTo(clues, 0);
        return Candidate{metrics, computeRank(metrics)};
    };
    // The search leaves most boards sparse, so try each blank cell once, those of the start first.
    Candidate best = evaluateCandidate(*m_best);
    for (const CellSet& cells : {m_start, m_constraints->allowedCells() - m_start}) {
        std::vector<Cell> blanks = (cells - *m_best).toVector();
        random.shuffle(blanks);
        for (auto cell = blanks.begin(); cell != blanks.end() && best.metrics.clues.size() < m_start.size();
             ++cell) {
            if (Candidate next = evaluateCandidate(best.metrics.clues | CellSet{*cell});
                next.isBetterThan(best))
                best = std::move(next);
        }
    }
    best = runLocalSearch(evaluator, best.metrics.clues, random,
                          {computeRank, m_start, clueCountBudget, maxIdleMoves / 10});
    m_acceptedClueSets.push_back(*m_best);
    m_acceptedClueSets.push_back(best.metrics.clues);
    return best.metrics;
}

void LessonSearch::relabelClueSets(const Grid& table)
{
    const std::vector<int> labels = *findIsomorphism(m_constraints->board.solution, table);
    const auto relabelCells = [&](CellSet& cells) {
        CellSet images;
        for (const Cell cell : cells)
            images.insert({labels[cell.row], labels[cell.column]});
        cells = images;
    };
    std::ranges::for_each(m_acceptedClueSets, relabelCells);
    if (m_best)
        relabelCells(*m_best);
}

std::vector<int> LessonSearch::rankTechniqueUse(const ClueSetMetrics& metrics) const
{
    const TechniqueSet known = *m_constraints->solvableWith;
    return {countTechniques(known - metrics.usedTechniques), countTechniques(metrics.usedTechniques - known)};
}

bool LessonSearch::isAccepted(const CellSet& clues) const
{
    return std::ranges::count(m_acceptedClueSets, clues) > 0;
}

int LessonSearch::countExcessSharedClues(const CellSet& clues) const
{
    int excessCount = 0;
    for (const CellSet& accepted : m_acceptedClueSets)
        excessCount = std::max(excessCount, 2 * (clues & accepted).size() - (clues | accepted).size());
    return excessCount;
}

} // namespace runegrid::inline generator
