#include "generator/pipeline/search/FewestClues.h"

#include "generator/pipeline/search/ClueCover.h"
#include "generator/pipeline/search/Constructions.h"
#include "generator/pipeline/search/LocalSearch.h"
#include "generator/pipeline/search/UnavoidableSetStore.h"
#include "model/base/Text.h"
#include "model/groups/Algebra.h"

#include <algorithm>

namespace runegrid::inline generator {
namespace {

/// Above this order, the uniqueness check of a sparse board is too slow to run at every step, so the search
/// is restricted to boards solvable within Tier::Sets.
constexpr int largestCountableOrder = 16;

TechniqueSet selectSearchTechniques(int order, Rules rules, Tier maxTier)
{
    return TechniqueSet::makeUpToTier(order > largestCountableOrder ? std::min(maxTier, Tier::Sets) : maxTier,
                                      rules);
}

/// Short local searches find clue sets, and branch and bound proves the minimum. Most local searches consider
/// only clue sets invariant under one of the table's symmetries: the best sets often are, and that search
/// space is small.
class FewestCluesSearch {
public:
    FewestCluesSearch(const Grid& table, const CellSet& fairClues, Rules rules,
                      const FewestCluesOptions& options)
        : m_options(options),
          m_rules(rules),
          m_order(table.order()),
          m_wholeBoard(CellSet::makeFullBoard(m_order)),
          m_clock(options.stop),
          m_checker(table, rules, selectSearchTechniques(m_order, rules, options.maxTier), m_clock),
          m_symmetries(m_checker),
          m_random(options.seed),
          m_store({m_symmetries.drawSymmetry(m_random), m_symmetries.drawSymmetry(m_random),
                   m_symmetries.drawSymmetry(m_random), m_symmetries.drawSymmetry(m_random)}),
          m_best{fairClues, 1},
          m_latestClues(fairClues)
    {
        for (const CellSet& unavoidableSet : m_checker.findCycleUnavoidableSets())
            m_store.add(unavoidableSet);
    }

    FewestClues run()
    {
        raiseLowerBound({}, 0);
        if (m_order > largestProvableOrder && m_rules != Rules::Group)
            tryConstructions();
        if (m_order > largestProvableOrder && !isFinished())
            improveBySwapping(m_best.clues, 20 * ticksPerMillisecond);
        for (int epoch = 0; !isFinished(); epoch = std::min(epoch + 1, 10)) {
            for (int round = 0; round < 128 << epoch && !isFinished(); ++round) {
                if (m_order > largestCountableOrder && round % 2 == 0)
                    improveBySwapping(m_best.clues, 500 * ticksPerMillisecond);
                else if (round % 8 == 0)
                    runHittingSetSearch({}, m_latestClues);
                else
                    runHittingSetSearch({drawSymmetry()}, {});
                reportProgress();
                // On small tables the proof is faster than further local search.
                if (m_order < largestProvableOrder && round == 8 << epoch)
                    break;
            }
            if (m_order <= largestProvableOrder && !isFinished())
                raiseLowerBound(m_symmetries.enumerateSymmetries(), (10'000 * ticksPerMillisecond) << epoch);
        }
        return m_best;
    }

private:
    bool isFinished() const
    {
        return m_best.isDecided(m_options.targetClueCount) || m_clock.hasExpired(m_options.workBudget);
    }

    Ticks limitBudget(Ticks workBudget) const
    {
        return std::min(workBudget, m_options.workBudget - m_clock.now());
    }
    /// A hitting-set search ends at a solution of this cost.
    int getTargetCost() const { return std::max(m_best.lowerBound, m_options.targetClueCount.value_or(0)); }

    void reportProgress()
    {
        if (m_options.onPartialResult)
            m_options.onPartialResult(m_best);
    }

    void recordCandidate(const CellSet& clues)
    {
        m_latestClues = clues;
        if (clues.size() < m_best.clues.size()) {
            m_best.clues = clues;
            reportProgress();
        }
    }

    void tryConstructions()
    {
        const auto findFewestClues = [this](const Grid& factorTable) {
            const Ticks workBudget =
                std::min(factorTable.order() * factorTable.order() * ticksPerMillisecond / 2,
                         m_options.workBudget / 16);
            const FewestCluesOptions options{
                std::min(m_options.maxTier, Tier::Sets), m_options.seed, workBudget, m_options.stop, {}};
            m_clock.advance(workBudget);
            return FewestCluesSearch(factorTable, CellSet::makeFullBoard(factorTable.order()), Rules::Latin,
                                     options)
                .run()
                .clues;
        };
        std::vector<CellSet> constructed = constructClueSets(m_checker.table(), findFewestClues);
        std::ranges::stable_sort(constructed, {}, &CellSet::size);
        for (const CellSet& clues : constructed) {
            if (!isFinished() || &clues == &constructed.front())
                improveBySwapping(clues, 20 * ticksPerMillisecond);
        }
    }

    /// Runs a local search over fair boards. It needs no unavoidable sets, which are expensive to find on a
    /// large table.
    void improveBySwapping(const CellSet& start, Ticks workBudget)
    {
        const Board board{m_checker.table(), findIdentity(m_checker.table()), {}, {}};
        ConstraintEvaluator evaluator({board, m_rules, std::min(m_options.maxTier, Tier::Sets), {}, {}, {}},
                                      m_clock);
        const auto computeRank = [&](const ClueSetMetrics& metrics) {
            return Rank{std::max(0, metrics.clues.size() - getTargetCost())};
        };
        const Candidate best =
            runLocalSearch(evaluator, start, m_random, {computeRank, {}, limitBudget(workBudget), 1000});
        if (best.satisfiesConstraints())
            recordCandidate(best.metrics.clues);
    }

    /// Returns a random power of a random symmetry, because more clue sets are invariant under a map with a
    /// short period.
    CellMap drawSymmetry()
    {
        const CellMap map = m_symmetries.drawSymmetry(m_random);
        const int period = map.computePeriod();
        std::vector<int> exponents{1};
        for (int divisor = 2; divisor < period; ++divisor) {
            if (period % divisor == 0)
                exponents.push_back(divisor);
        }
        return map.raiseToPower(exponents[m_random.nextBelow(static_cast<int>(exponents.size()))]);
    }

    void runHittingSetSearch(const std::vector<CellMap>& symmetry, const CellSet& start)
    {
        ClueCover cover(m_checker, {}, computeOrbits(symmetry, m_order), m_random.next());
        cover.addUnavoidableSets(m_store.unavoidableSets());
        cover.setRelatedSetFinder(
            [this](const CellSet& unavoidableSet) { return m_store.add(unavoidableSet); });
        const Ticks cellCount = m_order * m_order;
        // Accept slightly larger solutions too: the next search without symmetry starts from the latest one.
        const int costLimit = m_best.clues.size() + 1 + m_order / 4;
        searchHittingSetsLocally(cover.problem(), cover.findIntersectingItems(start), m_random.next(),
                                 {m_clock,
                                  m_clock.computeDeadline(limitBudget(
                                      std::min(30 * cellCount * cellCount, 100 * ticksPerMillisecond))),
                                  costLimit, getTargetCost(),
                                  [&](const Items& chosen) { recordCandidate(cover.getClues(chosen)); }});
    }

    /// With a `workBudget` of 0 it only counts disjoint unavoidable sets.
    void raiseLowerBound(const std::vector<CellMap>& symmetries, Ticks workBudget)
    {
        ClueCover cover(m_checker, {}, ClueCover::makeSingletonChoices(m_wholeBoard), m_random.next());
        cover.addUnavoidableSets(m_store.unavoidableSets());
        std::vector<Items> permutations;
        for (const CellMap& map : symmetries) {
            Items& images = permutations.emplace_back();
            for (const Cell cell : m_wholeBoard)
                images.push_back(static_cast<Item>(map(cell).row * m_order + map(cell).column));
        }
        const int costLimit =
            std::min(m_best.clues.size(), m_options.targetClueCount.value_or(m_best.clues.size()) + 1);
        const int bound = proveHittingSetBound(
            cover.problem(), permutations,
            {m_clock, m_clock.computeDeadline(limitBudget(workBudget)), costLimit, m_best.lowerBound,
             [&](const Items& chosen) { recordCandidate(cover.getClues(chosen)); }});
        if (bound > m_best.lowerBound && m_checker.isExact()) {
            m_best.lowerBound = bound;
            reportProgress();
        }
    }

    const FewestCluesOptions& m_options;
    Rules m_rules;
    int m_order;
    CellSet m_wholeBoard;
    WorkClock m_clock;
    SolvabilityChecker m_checker;
    TableSymmetries m_symmetries;
    Random m_random;
    UnavoidableSetStore m_store;
    FewestClues m_best;
    CellSet m_latestClues;
};

} // namespace

FewestClues searchFewestClues(const Board& board, Rules rules, const FewestCluesOptions& options)
{
    return FewestCluesSearch(board.solution, board.clues, rules, options).run();
}

std::string toDisplayString(const FewestClues& fewest)
{
    if (fewest.isProven())
        return translate("%1 clues, proven to be the fewest.", fewest.clues.size());
    return translate("%1 clues. The fewest is not proven, but is at least %2.", fewest.clues.size(),
                     fewest.lowerBound);
}

} // namespace runegrid::inline generator
