#include "generator/solver/Deduce.h"

#include "generator/solver/CandidateGrid.h"
#include "generator/solver/KnownTableSolver.h"

namespace runegrid::inline generator {
namespace {

template <int Size>
GradeResult gradePosition(Position<Size>& position, Rules rules, const std::stop_token& stop)
{
    const auto makeResult = [](const auto& reached, PropagationStatus status, Tier tier) -> GradeResult {
        return {{reached.toGrid(), status == PropagationStatus::Contradiction},
                status == PropagationStatus::GoalReached ? std::optional(tier) : std::nullopt};
    };
    const auto isFull = [&] { return position.blankCount() == 0; };
    if (const PropagationStatus status = propagate(position, singleTechniques, isFull);
        status != PropagationStatus::Stalled)
        return makeResult(position, status, Tier::Singles);
    if (const PropagationStatus status =
            propagate(position, TechniqueSet::makeUpToTier(Tier::Patterns, rules), isFull);
        status != PropagationStatus::Stalled)
        return makeResult(position, status, Tier::Patterns);
    CandidateGrid candidateGrid(position);
    const CellSet allCells = CellSet::makeFullBoard(position.order());
    if (const PropagationStatus status =
            candidateGrid.deduceCells(TechniqueSet::makeUpToTier(Tier::Sets, rules), &allCells, stop);
        status != PropagationStatus::Stalled)
        return makeResult(candidateGrid.position(), status, Tier::Sets);
    const PropagationStatus status =
        candidateGrid.deduceCells(TechniqueSet::makeUpToTier(Tier::Chains, rules), &allCells, stop);
    return makeResult(candidateGrid.position(), status, Tier::Chains);
}

} // namespace

DeductionResult deduceCells(const Grid& puzzle, TechniqueSet techniques, const std::stop_token& stop)
{
    return withEmptyPosition(puzzle.order(), [&](auto& position) -> DeductionResult {
        if (!position.tryFill(puzzle))
            return {puzzle, true};
        const bool contradiction = propagate(position, techniques) == PropagationStatus::Contradiction;
        if (contradiction || position.blankCount() == 0 || (techniques - fillingTechniques).empty())
            return {position.toGrid(), contradiction};
        CandidateGrid candidateGrid(position);
        const PropagationStatus status = candidateGrid.deduceCells(techniques, nullptr, stop);
        return {candidateGrid.position().toGrid(), status == PropagationStatus::Contradiction};
    });
}

GradeResult gradePuzzle(const Grid& puzzle, Rules rules, const std::stop_token& stop)
{
    return withEmptyPosition(puzzle.order(), [&](auto& position) -> GradeResult {
        if (!position.tryFill(puzzle))
            return {{puzzle, true}, std::nullopt};
        return gradePosition(position, rules, stop);
    });
}

std::optional<Tier> findDeducibleTier(const Grid& puzzle, Rules rules, const std::stop_token& stop)
{
    return gradePuzzle(puzzle, rules, stop).tier;
}

std::optional<Tier> findDeducibleTier(const Grid& table, const CellSet& clues, Rules rules,
                                      const std::stop_token& stop)
{
    return withLaneSize(
        table.order(), [&]<int Size>(std::integral_constant<int, Size>) -> std::optional<Tier> {
            const KnownTableSolver<Size> solver(table);
            Lanes<Size> blanks = solver.toBlanks(clues);
            if (solver.propagateBlanks(blanks, singleTechniques, solver.allCells()))
                return Tier::Singles;
            const TechniqueSet patterns = TechniqueSet::makeUpToTier(Tier::Patterns, rules);
            if (solver.propagateBlanks(blanks, patterns, solver.allCells()))
                return Tier::Patterns;
            for (const Tier tier : {Tier::Sets, Tier::Chains}) {
                const TechniqueSet techniques = TechniqueSet::makeUpToTier(tier, rules);
                if (solver.deduceBlanks(blanks, techniques, patterns, solver.allCells(), stop).isGoalReached)
                    return tier;
            }
            return std::nullopt;
        });
}

} // namespace runegrid::inline generator
