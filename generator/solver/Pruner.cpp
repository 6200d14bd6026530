#include "generator/solver/Pruner.h"

#include "generator/solver/KnownTableSolver.h"
#include "generator/solver/Propagate.h"
#include "generator/solver/SolutionCount.h"

#include <algorithm>

namespace runegrid::inline generator {
namespace {

// These two functions require a filled `cell`, and answer as if it were blank.

template <int Size>
[[gnu::always_inline]] inline bool isSingle(const OpenPairs<Size>& pairs, Cell cell, int value)
{
    return std::min({pairs.getUnusedIndices(ValueAxis, cell.row, cell.column),
                     pairs.getUnusedIndices(ColumnAxis, cell.row, value),
                     pairs.getUnusedIndices(RowAxis, cell.column, value)}) == 0;
}

/// Whether `cell` is one of four blank cells that form a 2x2 Latin subsquare, whose two values could be
/// exchanged.
template <int Size, typename Solver>
bool isInBlankSubsquare(const OpenPairs<Size>& pairs, const Solver& solver, Cell cell, int value)
{
    Mask columns = 0;
    for (const int row : SetBits(pairs.getUnusedIndices(RowAxis, cell.column, value)))
        columns |= solver.getColumnBit(row, value) &
                   solver.getColumnBit(cell.row, solver.table().at(row, cell.column));
    return (columns & pairs.openMask(RowAxis, ColumnAxis, cell.row)) != 0;
}

} // namespace

/// One call of the pruner, at the Size that fits its table.
template <int Size>
class Pruner::Run {
public:
    using Cells = Lanes<Size>;

    Run(Pruner& pruner, const KnownTableSolver<Size>& solver)
        : m_pruner(pruner), m_solver(solver), m_area(solver.table().order() * solver.table().order())
    {
    }

    Removal testRemoval(const CellSet& clues, const CellSet& removed)
    {
        Cells blanks = m_solver.toBlanks(clues - removed);
        const Cells goal = m_solver.toCells(removed);
        return applyFastTechniques(blanks, goal, 8) ? Removal::Safe : recoverCells(blanks, goal);
    }

    CellSet deduceFastCells(const CellSet& clues)
    {
        Cells blanks = m_solver.toBlanks(clues);
        applyFastTechniques(blanks, m_solver.allCells(), 8);
        return m_solver.toClues(blanks);
    }

    void prune(const CellSet& fixed, std::span<const ClueUnit> units, PrunePolicy& policy)
    {
        if (m_pruner.m_fastTechniques == singleTechniques) {
            pruneSequentially(fixed, units, policy);
            return;
        }
        Bisection bisection{policy, units.data(), units.data() + units.size()};
        for (const ClueUnit& unit : units)
            insertUnit(bisection.undecidedCells, unit);
        decideUnits(bisection, m_solver.toBlanks(fixed), bisection.end, false);
    }

private:
    struct Bisection {
        PrunePolicy& policy;
        const ClueUnit* next;
        const ClueUnit* end;
        /// The cells of the units from `next` on.
        Cells undecidedCells{};
        Cells keptCells{};
    };

    void insertUnit(Cells& cells, const ClueUnit& unit) const
    {
        m_solver.insert(cells, unit.cell);
        if (unit.partner != unit.cell)
            m_solver.insert(cells, unit.partner);
    }

    void eraseUnit(Cells& cells, const ClueUnit& unit) const
    {
        m_solver.erase(cells, unit.cell);
        if (unit.partner != unit.cell)
            m_solver.erase(cells, unit.partner);
    }

    Cells toCells(const ClueUnit& unit) const
    {
        Cells cells{};
        insertUnit(cells, unit);
        return cells;
    }

    /// Returns whether `cells` changed.
    static bool subtractCells(Cells& cells, const Cells& removed)
    {
        auto words = std::bit_cast<LaneWords<Size>>(cells);
        const auto removedWords = std::bit_cast<LaneWords<Size>>(removed);
        std::uint64_t common = 0;
        for (std::size_t index = 0; index < words.size(); ++index) {
            common |= words[index] & removedWords[index];
            words[index] &= ~removedWords[index];
        }
        cells = std::bit_cast<Cells>(words);
        return common != 0;
    }

    bool endsPruning(PrunePolicy::PruneDecision decision) const
    {
        return decision == PrunePolicy::PruneDecision::RemoveAndStop || m_pruner.m_stop.stop_requested();
    }

    bool applyFastTechniques(Cells& blanks, const Cells& goal, int workPerCell)
    {
        m_pruner.m_work += workPerCell * m_area;
        return m_solver.propagateBlanks(blanks, m_pruner.m_fastTechniques, goal);
    }

    // Patterns need few clues, and each successful solve traverses the whole board. The clues outside a range
    // of units are the same for the entire range, so they are propagated once and shared: split the range,
    // add its suffix, and recurse on its prefix. A unit that the outside clues already fill is removable
    // without its own test. The result equals that of testing the units sequentially.
    /// Decides the units before `last`. No unit from `last` on is in `blanks`.
    void decideUnits(Bisection& bisection, Cells blanks, const ClueUnit* last, bool isPropagated)
    {
        while (bisection.next < last) {
            const ClueUnit& unit = *bisection.next;
            if (subtractCells(blanks, bisection.keptCells) || !isPropagated)
                applyFastTechniques(blanks, bisection.undecidedCells, 2);
            isPropagated = true;
            if (!m_solver.contains(blanks, unit.cell) && !m_solver.contains(blanks, unit.partner)) {
                submitRemoval(bisection, Removal::Safe);
            } else if (last - &unit == 1) {
                submitRemoval(bisection, recoverCells(blanks, toCells(unit)));
            } else {
                // Kept clues are mostly near the end of the range.
                const ClueUnit* middle = &unit + (last - &unit) * 3 / 4;
                Cells prefixBlanks = blanks;
                for (const ClueUnit& suffixUnit : std::span(middle, last))
                    eraseUnit(prefixBlanks, suffixUnit);
                decideUnits(bisection, prefixBlanks, middle, prefixBlanks == blanks);
            }
        }
    }

    void submitRemoval(Bisection& bisection, Removal removal)
    {
        const ClueUnit& unit = *bisection.next;
        const PrunePolicy::PruneDecision decision = bisection.policy.decideRemoval(unit, removal);
        eraseUnit(bisection.undecidedCells, unit);
        if (decision == PrunePolicy::PruneDecision::Keep)
            insertUnit(bisection.keptCells, unit);
        bisection.next = endsPruning(decision) ? bisection.end : bisection.next + 1;
    }

    // With singles only, most clues are classified in constant time and the rest within a few steps, so
    // sharing propagation gains little.
    void pruneSequentially(const CellSet& fixed, std::span<const ClueUnit> units, PrunePolicy& policy)
    {
        const Grid& table = m_solver.table();
        Cells blanks = m_solver.toBlanks(fixed);
        for (const ClueUnit& unit : units)
            eraseUnit(blanks, unit);
        // At Size 8 a flip rewrites whole words, which only a scan needs.
        OpenPairs<std::max(Size, 16)> pairs{};
        forEachLaneBit<Size>(std::bit_cast<LaneWords<Size>>(blanks), [&](int row, int value) {
            pairs.flipTriple(row, std::countr_zero(m_solver.getColumnBit(row, value)), value);
            return true;
        });
        const auto flipCell = [&](Cell cell) { pairs.flipTriple(cell.row, cell.column, table.at(cell)); };
        const auto isPartnerSingle = [&](const ClueUnit& unit) {
            flipCell(unit.partner);
            flipCell(unit.cell);
            const bool isRecovered = isSingle(pairs, unit.partner, table.at(unit.partner));
            flipCell(unit.cell);
            flipCell(unit.partner);
            return isRecovered;
        };
        // A pattern can distinguish the two completions of a subsquare.
        const bool subsquaresDecide = m_pruner.m_rules == Rules::Latin || !hasSlowTechniques();

        for (const ClueUnit& unit : units) {
            const Cell cell = unit.cell;
            const int value = table.at(cell);
            const bool isPair = unit.partner != cell;
            if (isPair)
                flipCell(unit.partner);
            Removal removal = Removal::Safe;
            if (!isSingle(pairs, cell, value) || (isPair && !isPartnerSingle(unit))) {
                removal = subsquaresDecide && isInBlankSubsquare(pairs, m_solver, cell, value)
                              ? Removal::Unsolved
                              : recoverUnit(blanks, unit);
            }
            const PrunePolicy::PruneDecision decision = policy.decideRemoval(unit, removal);
            if (endsPruning(decision))
                return;
            if (decision != PrunePolicy::PruneDecision::Keep) {
                pairs.flipTriple(cell.row, cell.column, value);
                m_solver.insert(blanks, cell);
                if (isPair)
                    m_solver.insert(blanks, unit.partner);
            } else if (isPair) {
                flipCell(unit.partner);
            }
        }
    }

    Removal recoverUnit(Cells blanks, const ClueUnit& unit)
    {
        insertUnit(blanks, unit);
        const Cells goal = toCells(unit);
        return applyFastTechniques(blanks, goal, 4) ? Removal::Safe : recoverCells(blanks, goal);
    }

    bool hasSlowTechniques() const { return m_pruner.m_techniques != m_pruner.m_fastTechniques; }

    /// Continues from `start`, where the fast techniques make no more progress.
    Removal recoverCells(const Cells& start, const Cells& goal)
    {
        return hasSlowTechniques() ? applySlowTechniques(start, goal) : Removal::Unsolved;
    }

    Removal applySlowTechniques(const Cells& start, const Cells& goal)
    {
        const TechniqueSet techniques = m_pruner.m_techniques;
        const auto recordRecovery = [&] {
            ++m_pruner.m_slowRecoveryCount;
            return Removal::Safe;
        };
        if (techniques.contains(Technique::Search)) {
            const SolutionCount count = countCompletions(start);
            if (count.exact || m_pruner.m_rules == Rules::Assisted)
                return count.exact && count.found == 1 ? recordRecovery() : Removal::Unsolved;
        }

        Cells blanks = start;
        const DeductionSummary summary =
            m_solver.deduceBlanks(blanks, techniques, m_pruner.m_fastTechniques, goal, m_pruner.m_stop);
        m_pruner.m_work += 4 * m_area * summary.passCount;
        if (!summary.isGoalReached) {
            const bool usedHighestTier = summary.usedChains == techniques.contains(Technique::Chain) &&
                                         !techniques.contains(Technique::Search);
            return usedHighestTier && blanks != start ? Removal::PartialProgress : Removal::Unsolved;
        }
        if (m_pruner.m_rules != Rules::Assisted)
            return recordRecovery();
        const SolutionCount count = countCompletions(start);
        return count.exact && count.found == 1 ? recordRecovery() : Removal::Unproven;
    }

    SolutionCount countCompletions(const Cells& blanks)
    {
        const Grid& table = m_solver.table();
        const Rules rules = m_pruner.m_rules;
        // Far below the budget of checkUniqueness(), so that it can always repeat this proof.
        const std::int64_t budget = getDefaultNodeBudget(table.order(), rules) / 64;
        SolutionCount count = countSolutions(table.restrictedTo(m_solver.toClues(blanks)), rules,
                                             {2, budget, &table, m_pruner.m_stop});
        m_pruner.m_work +=
            8 * m_area * (1 + count.nodeCount) * (rules == Rules::Group ? table.order() / 3 : 1);
        return count;
    }

    Pruner& m_pruner;
    const KnownTableSolver<Size>& m_solver;
    int m_area;
};

Pruner::Pruner(const Grid& table, Rules rules, TechniqueSet techniques, std::stop_token stop)
    : m_table(table),
      m_rules(rules),
      m_techniques(techniques),
      // Assisted patterns assume a group, so their deductions do not exclude other Latin squares.
      m_fastTechniques(techniques & (rules == Rules::Assisted ? singleTechniques : fillingTechniques)),
      m_stop(std::move(stop))
{
}

template <typename Callback>
auto Pruner::withRun(Callback&& callback)
{
    return withLaneSize(m_table.order(), [&]<int Size>(std::integral_constant<int, Size>) {
        const auto* solver = std::get_if<SolverPointer<Size>>(&m_solver);
        if (!solver || !*solver)
            solver =
                &m_solver.emplace<SolverPointer<Size>>(std::make_shared<KnownTableSolver<Size>>(m_table));
        return callback(Run<Size>(*this, **solver));
    });
}

Removal Pruner::testRemoval(const CellSet& clues, const CellSet& removed)
{
    return withRun([&](auto run) { return run.testRemoval(clues, removed); });
}

bool Pruner::isFair(const CellSet& clues)
{
    return testRemoval(clues, CellSet::makeFullBoard(m_table.order()) - clues) == Removal::Safe;
}

CellSet Pruner::deduceFastCells(const CellSet& clues)
{
    return withRun([&](auto run) { return run.deduceFastCells(clues); });
}

void Pruner::prune(const CellSet& fixed, std::span<const ClueUnit> units, PrunePolicy& policy)
{
    withRun([&](auto run) { run.prune(fixed, units, policy); });
}

} // namespace runegrid::inline generator
