#include "generator/pipeline/search/ClueAdditions.h"

#include "generator/pipeline/search/ClueCover.h"
#include "generator/pipeline/search/TableSymmetry.h"
#include "model/groups/Algebra.h"
#include "model/puzzle/TechniqueList.h"

#include <algorithm>

namespace runegrid::inline generator {
namespace {

/// Removes the redundant cells of `added` from the fair `clues`, in order.
CellSet pruneAddedClues(SolvabilityChecker& checker, const CellSet& clues, const std::vector<Cell>& added)
{
    std::vector<ClueUnit> units;
    units.reserve(added.size());
    for (const Cell cell : added)
        units.push_back({cell, cell});
    return checker.pruneClues(clues, units);
}

class AdditionSearch {
public:
    AdditionSearch(SolvabilityChecker& checker, const CellSet& given, const CellSet& allowed,
                   const AdditionOptions& options)
        : m_checker(checker),
          m_clock(checker.clock()),
          m_given(given),
          m_allowed(allowed),
          m_options(options),
          m_random(options.seed)
    {
    }

    FewestClues run()
    {
        const Ticks workBudget = m_options.workBudget;
        m_best.clues = addCluesUntilSolvable(m_checker, m_given, m_allowed, m_random);
        m_best.lowerBound = m_given.size() + std::min(getCost(), 1);
        reportProgress();
        if (!isFinished()) {
            ClueCover cover(m_checker, m_given, ClueCover::makeSingletonChoices(m_allowed - m_given),
                            m_random.next());
            cover.addUnavoidableSets(m_checker.findCycleUnavoidableSets());
            // Most edits are proven immediately. For the rest, the other searches supply the proof with an
            // upper bound and unavoidable sets.
            raiseLowerBound(cover, workBudget / 100);
            const bool isMostlyBlank = getCost() > 2 * m_given.size();
            if (isMostlyBlank && !isFinished())
                adaptTableMinimum(workBudget * 3 / 4);
            const Ticks remainingBudget = isMostlyBlank ? workBudget / 4 : workBudget;
            const Ticks deadline = m_clock.computeDeadline(remainingBudget / 3);
            for (int round = 0; round < 40 && !isFinished() && !m_clock.hasExpired(deadline); ++round)
                resampleAddedClues(deadline);
            if (!isFinished())
                searchHittingSetsLocally(cover.problem(), cover.findIntersectingItems(m_best.clues),
                                         m_random.next(), makeLimits(cover, remainingBudget / 5));
            if (!isFinished())
                raiseLowerBound(cover, remainingBudget / 2);
        }
        if (!m_checker.isExact())
            m_best.lowerBound = m_given.size();
        return m_best;
    }

private:
    int getCost() const { return m_best.clues.size() - m_given.size(); }
    bool isFinished() const { return m_best.isDecided(m_options.targetClueCount) || m_clock.isStopped(); }

    void reportProgress() const
    {
        if (m_options.onPartialResult)
            m_options.onPartialResult(m_best.clues);
    }

    void recordCandidate(const CellSet& clues)
    {
        if (clues.size() < m_best.clues.size()) {
            m_best.clues = clues;
            reportProgress();
        }
    }

    HittingLimits makeLimits(const ClueCover& cover, Ticks workBudget)
    {
        return {m_clock, m_clock.computeDeadline(workBudget), getCost(), m_best.lowerBound - m_given.size(),
                [this, &cover](const Items& chosen) { recordCandidate(cover.getClues(chosen)); }};
    }

    void raiseLowerBound(const ClueCover& cover, Ticks workBudget)
    {
        const int costBound = proveHittingSetBound(cover.problem(), {}, makeLimits(cover, workBudget));
        m_best.lowerBound = std::max(m_best.lowerBound, m_given.size() + costBound);
    }

    /// Searches the blank table, whose symmetries and constructions give far smaller clue sets and shorter
    /// proofs, and completes the image of the result that best matches the given and allowed cells.
    void adaptTableMinimum(Ticks workBudget)
    {
        const Board board{m_checker.table(), findIdentity(m_checker.table()), {}, m_best.clues};
        const std::vector<Technique> techniques = listTechniques(m_checker.techniques());
        const FewestClues minimum = searchFewestClues(
            board, m_checker.rules(),
            {.maxTier = techniques.empty() ? Tier::Singles : getTechniqueTier(techniques.back()),
             .seed = m_options.seed,
             .workBudget = workBudget,
             .stop = m_clock.stopToken(),
             .targetClueCount = m_options.targetClueCount});
        m_clock.advance(minimum.isDecided(m_options.targetClueCount) ? 0 : workBudget);
        m_best.lowerBound = std::max(m_best.lowerBound, minimum.lowerBound);
        if (minimum.clues == m_best.clues)
            return;
        const CellSet image = m_allowed & TableSymmetries(m_checker).drawNearestImage(minimum.clues, m_given,
                                                                                      m_allowed, m_random);
        const CellSet clues = addCluesUntilSolvable(m_checker, m_given | image, m_allowed, m_random);
        recordCandidate(clues == image ? clues
                                       : pruneAddedClues(m_checker, clues, (clues - m_given).toVector()));
    }

    /// Removes a random subset of the added clues, then greedily adds the clues that let the solver deduce
    /// the most cells. On a large board this recovers the clues that an edit removed long before their
    /// unavoidable sets are known.
    void resampleAddedClues(Ticks deadline)
    {
        std::vector<Cell> added = (m_best.clues - m_given).toVector();
        m_random.shuffle(added);
        // Each addition tries every cell, so only a few can be replaced within the budget.
        constexpr int maxReplacedCount = 16;
        added.resize(added.size() - 1 - m_random.nextBelow(std::min(getCost(), maxReplacedCount)));
        CellSet clues = m_given;
        for (const Cell cell : added)
            clues.insert(cell);
        while (const std::optional<CellSet> unavoidableSet = m_checker.findUnavoidableSet(clues)) {
            std::vector<Cell> choices = (*unavoidableSet & m_allowed).toVector();
            if (choices.empty() || m_clock.hasExpired(deadline))
                return;
            m_random.shuffle(choices);
            const CellSet deducedCells = m_checker.deduceFastCells(clues);
            added.push_back(choices.front());
            int bestDeducedCount = 0;
            for (const Cell cell : choices) {
                const int deducedCount = m_checker.deduceFastCells(deducedCells | CellSet{cell}).size();
                if (deducedCount > bestDeducedCount) {
                    bestDeducedCount = deducedCount;
                    added.back() = cell;
                }
            }
            clues.insert(added.back());
        }
        recordCandidate(pruneAddedClues(m_checker, clues, added));
    }

    SolvabilityChecker& m_checker;
    WorkClock& m_clock;
    const CellSet& m_given;
    const CellSet& m_allowed;
    const AdditionOptions& m_options;
    Random m_random;
    FewestClues m_best;
};

} // namespace

CellSet addCluesUntilSolvable(SolvabilityChecker& checker, const CellSet& given, const CellSet& allowed,
                              Random& random)
{
    if (checker.isSolvable(given))
        return given;
    // The fast techniques ask for more clues than all of them need, and pruning removes the surplus.
    std::vector<Cell> choices = (allowed - given).toVector();
    random.shuffle(choices);
    std::vector<Cell> added;
    CellSet clues = given;
    CellSet deducedCells = checker.deduceFastCells(given);
    for (const Cell cell : choices) {
        if (deducedCells.contains(cell))
            continue;
        added.push_back(cell);
        clues.insert(cell);
        deducedCells = checker.deduceFastCells(deducedCells | clues);
    }
    return pruneAddedClues(checker, clues, added);
}

FewestClues findFewestAdditions(SolvabilityChecker& checker, const CellSet& given, const CellSet& allowed,
                                const AdditionOptions& options)
{
    return AdditionSearch(checker, given, allowed, options).run();
}

} // namespace runegrid::inline generator
