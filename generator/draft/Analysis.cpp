#include "generator/draft/Analysis.h"

#include "generator/difficulty/ExplainedSolve.h"

namespace runegrid::inline generator {

Analysis analyzeDraft(const DraftResult& draftResult, const std::stop_token& stop,
                      const std::function<void(const Analysis&)>& onPartialResult)
{
    const Rules rules = draftResult.recipe.rules;
    Verdict verdict = draftResult.level ? checkUniqueness(draftResult.level->board, rules, stop)
                                        : checkUniqueness(draftResult.puzzle, rules, stop);
    return analyzeWithVerdict(draftResult, std::move(verdict), stop, onPartialResult);
}

bool canSearchLonger(const Verdict& verdict, Rules rules)
{
    return verdict.kind == Verdict::Kind::Unknown && rules != Rules::Group;
}

Analysis analyzeWithVerdict(const DraftResult& draftResult, Verdict knownVerdict, const std::stop_token& stop,
                            const std::function<void(const Analysis&)>& onPartialResult)
{
    const Rules rules = draftResult.recipe.rules;
    Analysis analysis;
    const auto reportProgress = [&] {
        if (onPartialResult)
            onPartialResult(analysis);
    };
    analysis.verdict = std::move(knownVerdict);
    const Verdict& verdict = analysis.verdict;
    reportProgress();

    if (verdict.kind == Verdict::Kind::Unique && verdict.solution) {
        const Board board = draftResult.level ? draftResult.level->board
                                              : makeSolvedBoard(draftResult.puzzle, verdict, rules);
        Recipe recipe = draftResult.recipe;
        if (!draftResult.level)
            recipe.patterns = {};
        analysis.solve =
            explainSolve(board, makePlayer(recipe, draftResult.players.selectedProfile()), {.stop = stop});
        analysis.difficulty = makeDifficultyReport(board, recipe, draftResult.players, stop);
    } else {
        analysis.solve = verdict.kind == Verdict::Kind::Contradictory
                             ? Solve()
                             : solveStepByStep(draftResult.puzzle, rules, {.stop = stop});
    }
    reportProgress();

    analysis.redundantClues = draftResult.level && verdict.tier
                                  ? findRedundantClues(draftResult.level->board, rules, *verdict.tier, stop)
                                  : CellSet();
    return analysis;
}

Board makeSolvedBoard(const Grid& puzzle, const Verdict& verdict, Rules rules)
{
    return {*verdict.solution,
            rules == Rules::Group ? findIdentity(*verdict.solution) : 0,
            {},
            puzzle.filledCells()};
}

Level applyAnalysis(Level level, const Analysis& analysis)
{
    level.tier = analysis.verdict.tier.value_or(Tier::Search);
    level.effort = analysis.difficulty ? analysis.difficulty->simulation.effort : 0;
    return level;
}

bool isBottleneck(const Solve& solve, std::size_t index)
{
    const bool isLastCell = solve.finished && index + 1 == solve.steps.size();
    return solve.steps[index].availableMoveCount == 1 && !isLastCell;
}

Grid applySolveSteps(Grid puzzle, const Solve& solve, std::size_t stepCount)
{
    for (const SolveStep& step : std::span(solve.steps).first(stepCount)) {
        if (step.placed)
            puzzle.set(step.placed->cell, step.placed->value);
    }
    return puzzle;
}

} // namespace runegrid::inline generator
