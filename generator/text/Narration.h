#pragma once

#include "generator/solver/Solve.h"
#include "generator/solver/Verdict.h"
#include "model/puzzle/Recipe.h"
#include "model/puzzle/Template.h"
#include "model/puzzle/Trace.h"

// Plain-text descriptions of generator events and solver steps.
namespace runegrid::inline generator {

/// Display names, indexed by value: "Moon", "B" or "2".
using ValueNames = std::vector<std::string>;

/// "1", "2" and so on.
ValueNames makeNumberNames(int order);

/// "Only cell in a row".
std::string getTechniqueName(Technique technique);
/// Returns a one-sentence description of `technique` for a tooltip.
std::string explainTechnique(Technique technique);
/// Returns the names of `techniques` as a list, easiest first.
std::string formatTechniqueNames(TechniqueSet techniques);
std::string explainTier(Tier tier);
std::string explainRules(Rules rules);
/// "the identity line", "mirrored pairs".
std::string toDisplayString(StepCells cells);

/// Explains `step` in one sentence. `before` is the board before the step.
std::string narrateStep(const SolveStep& step, const Grid& before, const ValueNames& names);
/// A sentence for each step.
std::vector<std::string> narrateSolve(const Solve& solve, Grid puzzle, const ValueNames& names);

/// "One solution", "More than one solution", "No solution" or "Unknown".
std::string formatVerdictHeadline(const Verdict& verdict);
/// Describes the tier, the ambiguous cells and the clues that disambiguate them, or the conflict.
std::string narrateVerdict(const Verdict& verdict, const Grid& puzzle, Rules rules, const ValueNames& names);
/// "(Sun·Moon)·Peak is Wave, but Sun·(Moon·Peak) is Gate". The triple's four products must be filled in.
std::string narrateTriple(FailingTriple triple, const Grid& grid, const ValueNames& names);

/// The explanation of one trace event, with the cells to highlight.
struct EventExplanation {
    std::string text;
    /// The clues that recover a pruned cell.
    CellSet evidence;
    /// The cells that the player could not fill without a kept or supporting clue.
    CellSet unsolvedCells;
};

/// What the events of a trace refer to.
struct TraceContext {
    const Recipe& recipe;
    const Template& levelTemplate;
    const ValueNames& names;
};

/// Runs the solver for pruned, kept and supporting clues, so call it only for the displayed event and on a
/// worker thread: most events take microseconds, but at order 32 or the chains tier one can exceed a frame.
EventExplanation narrateEvent(const Attempt& attempt, std::size_t index, const TraceContext& context,
                              const std::stop_token& stop = {});

/// Returns a short summary without the cell name and without solving: "Placed by step 2 (inverses)". Used in
/// a cell's history and as a placeholder until narrateEvent() returns.
std::string summarizeEvent(const TraceEvent& event, const Template& levelTemplate);

} // namespace runegrid::inline generator
