#include "generator/validation/SolvabilityChecker.h"

#include "generator/solver/Deduce.h"
#include "generator/solver/SolutionCount.h"

namespace runegrid::inline generator {
namespace {

/// A cell as (row, column, value). Rotating the components maps row cycles to column cycles and value cycles.
using CellTriple = std::array<int, 3>;

/// Appends the cycles between each pair of lines. `axis` is the index of the triple component that identifies
/// a line.
void addCycleUnavoidableSets(const Grid& table, int axis, std::vector<CellSet>& unavoidableSets)
{
    const int order = table.order();
    const int along = (axis + 1) % 3;
    const int across = (axis + 2) % 3;
    std::vector<CellTriple> byAlong(order * order);
    std::vector<CellTriple> byAcross(order * order);
    for (const Cell cell : CellSet::makeFullBoard(order)) {
        const CellTriple triple{cell.row, cell.column, table.at(cell)};
        byAlong[triple[axis] * order + triple[along]] = triple;
        byAcross[triple[axis] * order + triple[across]] = triple;
    }
    for (int firstLine = 0; firstLine < order; ++firstLine) {
        for (int secondLine = firstLine + 1; secondLine < order; ++secondLine) {
            for (Mask unvisited = makeLowMask(order); unvisited != 0;) {
                CellSet unavoidableSet;
                for (int index = std::countr_zero(unvisited); hasBit(unvisited, index);) {
                    unvisited &= ~bit(index);
                    const CellTriple& firstTriple = byAlong[firstLine * order + index];
                    const CellTriple& secondTriple = byAcross[secondLine * order + firstTriple[across]];
                    unavoidableSet.insert({firstTriple[0], firstTriple[1]});
                    unavoidableSet.insert({secondTriple[0], secondTriple[1]});
                    index = secondTriple[along];
                }
                // A 2×2 subsquare is a cycle of all three kinds.
                if (axis == 0 || unavoidableSet.size() > 4)
                    unavoidableSets.push_back(unavoidableSet);
            }
        }
    }
}

/// Accepts every safe removal, up to a maximum count.
class CountingPrunePolicy final : public PrunePolicy {
public:
    CountingPrunePolicy(CellSet& clues, int maxRemovalCount, WorkClock& clock)
        : m_clues(clues), m_remainingCount(maxRemovalCount), m_clock(clock)
    {
    }

    PruneDecision decideRemoval(const ClueUnit& unit, Removal removal) override
    {
        m_clock.advance(10);
        if (removal != Removal::Safe)
            return PruneDecision::Keep;
        m_clues.erase(unit.cell);
        m_clues.erase(unit.partner);
        return --m_remainingCount == 0 ? PruneDecision::RemoveAndStop : PruneDecision::Remove;
    }

private:
    CellSet& m_clues;
    int m_remainingCount;
    WorkClock& m_clock;
};

} // namespace

SolvabilityChecker::SolvabilityChecker(Grid table, Rules rules, TechniqueSet techniques, WorkClock& clock)
    : m_table(std::move(table)),
      m_wholeBoard(CellSet::makeFullBoard(m_table.order())),
      m_rules(rules),
      m_techniques(techniques),
      m_clock(clock),
      m_pruner(m_table, rules, techniques, clock.stopToken())
{
}

CellSet SolvabilityChecker::pruneClues(const CellSet& clues, std::span<const ClueUnit> units,
                                       int maxRemovalCount)
{
    CellSet remainingClues = clues;
    if (maxRemovalCount == 0 || m_clock.isStopped())
        return remainingClues;
    CellSet fixedClues = clues;
    for (const ClueUnit& unit : units) {
        fixedClues.erase(unit.cell);
        fixedClues.erase(unit.partner);
    }
    CountingPrunePolicy policy(remainingClues, maxRemovalCount, m_clock);
    const std::int64_t workBefore = m_pruner.work();
    m_pruner.prune(fixedClues, units, policy);
    m_clock.advance(m_wholeBoard.size() + (m_pruner.work() - workBefore) / 10);
    return remainingClues;
}

CellSet SolvabilityChecker::deduceFastCells(const CellSet& clues)
{
    const std::int64_t workBefore = m_pruner.work();
    const CellSet deducedCells = m_pruner.deduceFastCells(clues);
    m_clock.advance(20 + (m_pruner.work() - workBefore) / 10);
    return deducedCells;
}

std::optional<CellSet> SolvabilityChecker::findUnavoidableSet(const CellSet& clues)
{
    const Grid puzzle = m_table.restrictedTo(clues);
    const int cellCount = m_table.order() * m_table.order();
    m_clock.advance(40 + cellCount);
    if (!m_techniques.contains(Technique::Search)) {
        const DeductionResult deduced = deduceCells(puzzle, m_techniques, m_clock.stopToken());
        const bool usesSetTechniques = m_techniques.contains(Technique::RowSet);
        m_clock.advance(cellCount * m_table.order() *
                        (m_techniques.contains(Technique::Chain) ? 8 : int{usesSetTechniques}) / 4);
        if (!deduced.isSolved())
            return m_wholeBoard - deduced.grid.filledCells();
        // Only the patterns of assisted rules can finish a board that has a second solution.
        if (m_rules != Rules::Assisted)
            return {};
    }
    const SolutionCount count =
        countSolutions(puzzle, m_rules, {.knownSolution = &m_table, .stop = m_clock.stopToken()});
    m_clock.advance(count.nodeCount * cellCount);
    for (const Grid& solution : count.solutions) {
        if (solution != m_table)
            return solution.findDifferingCells(m_table);
    }
    if (count.exact || clues == m_wholeBoard)
        return {};
    m_isExact = false;
    return m_wholeBoard - clues;
}

CellSet SolvabilityChecker::minimizeUnavoidableSet(CellSet unavoidableSet, Random& random)
{
    // Removes `cells` if the rest still contains an unavoidable set.
    const auto tryRemoving = [&](const CellSet& cells) {
        if (!(unavoidableSet & cells).empty() && !m_clock.isStopped())
            unavoidableSet =
                findUnavoidableSet((m_wholeBoard - unavoidableSet) | cells).value_or(unavoidableSet);
    };
    std::vector<Cell> cells = unavoidableSet.toVector();
    random.shuffle(cells);
    // A very large set shrinks by only a few cells per solve, so batches of cells are removed first.
    constexpr int maxUnbatchedSize = 256;
    for (int batchSize = unavoidableSet.size() / 4; batchSize > 1 && unavoidableSet.size() > maxUnbatchedSize;
         batchSize = batchSize * 3 / 4) {
        CellSet batch;
        for (int count = 0; count < batchSize; ++count)
            batch.insert(cells[random.nextBelow(static_cast<int>(cells.size()))]);
        tryRemoving(batch);
    }
    for (const Cell cell : cells)
        tryRemoving({cell});
    return unavoidableSet;
}

std::vector<CellSet> SolvabilityChecker::findCycleUnavoidableSets() const
{
    // Swapping along a cycle yields a Latin square, but rarely a group table.
    std::vector<CellSet> unavoidableSets;
    for (int axis = 0; axis < 3 && m_rules != Rules::Group; ++axis)
        addCycleUnavoidableSets(m_table, axis, unavoidableSets);
    return unavoidableSets;
}

bool SolvabilityChecker::isGroupIndependent() const
{
    if (m_rules == Rules::Group)
        return false;
    return m_techniques.contains(Technique::Search) ||
           m_techniques == TechniqueSet::makeUpToTier(Tier::Singles, Rules::Latin) ||
           m_techniques == TechniqueSet::makeUpToTier(Tier::Sets, Rules::Latin);
}

} // namespace runegrid::inline generator
