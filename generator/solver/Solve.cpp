#include "generator/solver/Solve.h"

#include "generator/solver/MoveFinder.h"

#include <algorithm>

namespace runegrid::inline generator {

Solve solveStepByStep(const Grid& puzzle, Rules rules, const SolveOptions& options)
{
    const TechniqueSet availableTechniques = TechniqueSet::makeUpToTier(Tier::Search, rules);
    const TechniqueSet techniques = options.techniques.value_or(availableTechniques) & availableTechniques;
    Solve solve;
    CandidateGrid candidateGrid(puzzle.order());
    WidePosition& position = candidateGrid.position();
    if (!position.tryFill(puzzle))
        return solve;

    const int finalBlankCount =
        std::max(0, position.blankCount() - options.maxPlacements.value_or(position.blankCount()));
    MoveFinder finder(candidateGrid, techniques);
    while (position.blankCount() > finalBlankCount && !options.stop.stop_requested() &&
           (!options.targetCell || position.isBlank(options.targetCell->row, options.targetCell->column))) {
        std::optional<SolveStep> step = finder.findEasiestMove(options.recordSteps);
        if (!step && options.solution)
            step = makeGuessStep(position, *options.solution);
        if (!step || (step->placed && !position.tryFill(step->placed->cell.row, step->placed->cell.column,
                                                        step->placed->value)))
            break;
        for (const Entry& entry : step->ruledOut)
            candidateGrid.eliminateCandidate({entry.cell.row, entry.cell.column, entry.value});

        solve.techniques.insert(step->technique);
        solve.tier = std::max(solve.tier, getTechniqueTier(step->technique));
        if (options.recordSteps)
            solve.steps.push_back(std::move(*step));
    }
    solve.finished = position.blankCount() == 0;
    return solve;
}

} // namespace runegrid::inline generator
