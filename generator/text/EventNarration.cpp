#include "generator/text/Narration.h"

#include "generator/solver/Deduce.h"
#include "generator/solver/SolutionCount.h"
#include "model/base/Duration.h"
#include "model/naming/LevelName.h"
#include "model/project/SlotPlan.h"

namespace runegrid::inline generator {
namespace {

using EventKind = TraceEvent::Kind;

std::string formatTemplateStep(int index, const Template& levelTemplate)
{
    // The fallback path may follow steps that the template does not have.
    if (index >= std::ssize(levelTemplate.steps))
        return translate("step %1", index + 1);
    return translate("step %1 (%2)", index + 1, toDisplayString(levelTemplate.steps[index].cells));
}

/// Explains one trace event, rerunning the solver for details that the trace does not record.
class EventNarrator {
public:
    EventNarrator(const Attempt& attempt, std::size_t index, const TraceContext& context,
                  std::stop_token stop)
        : m_attempt(attempt),
          m_event(attempt.events[index]),
          m_context(context),
          m_stop(std::move(stop)),
          m_cell(m_event.cell.value_or(Cell{})),
          m_cellName(formatCell(m_cell)),
          m_clues(attempt.getCluesAfter(index + 1)),
          m_puzzleWithoutCell(attempt.board.solution.restrictedTo(m_clues - CellSet{m_cell})),
          m_techniques(TechniqueSet::makeUpToTier(attempt.tier, context.recipe.rules))
    {
    }

    EventExplanation explainEvent() const
    {
        switch (m_event.kind) {
        case EventKind::Pruned:
            return explainPruned();
        case EventKind::Kept:
            return explainKept();
        case EventKind::Supported:
            return explainSupported();
        default:
            return {formatSentence(), {}, {}};
        }
    }

private:
    std::string formatSentence() const
    {
        const Recipe& recipe = m_context.recipe;
        switch (m_event.kind) {
        case EventKind::Relabeled:
            return recipe.hideIdentity
                       ? translate("The table of %1 is shuffled, identity and all, and the runes are dealt.",
                                   recipe.group)
                       : translate(
                             "The table of %1 is shuffled with the identity kept first, and the runes are "
                             "dealt.",
                             recipe.group);
        case EventKind::Pinned:
            return translate("%1 is pinned, so it is a clue whatever happens next.", m_cellName);
        case EventKind::Anchored:
            if (m_event.detail == 1)
                return translate(
                    "%1 differs from its mirror image. Both stay, to show the player that order matters.",
                    m_cellName);
            return translate(
                "%1 is where the identity meets itself. It always stays, as the player's starting point.",
                m_cellName);
        case EventKind::Placed:
            return explainPlaced();
        case EventKind::StepSkipped:
            return translate("The template skips %1, which has no cells on this board.",
                             formatTemplateStep(m_event.detail, m_context.levelTemplate));
        case EventKind::ToppedUp:
            if (m_event.stage == Stage::Swap)
                return translate(
                    "The tier is reached with clues to spare, so %1 is given back to meet the clue target.",
                    m_cellName);
            return translate(
                "The template's steps fell short of the clues or the quality needed, so %1 is added.",
                m_cellName);
        case EventKind::SwappedIn:
            return translate(
                "Pruning is stuck, so swap round %1 adds %2 in the hope that other clues can then go.",
                m_event.detail, m_cellName);
        case EventKind::Searched:
            return explainSearched();
        case EventKind::SearchAdded:
            return translate("%1 is a clue of the board that the search found.", m_cellName);
        case EventKind::FitAdded:
            return static_cast<FitReason>(m_event.detail) == FitReason::Shorten
                       ? translate("The level takes longer than its target, so %1 becomes a clue.",
                                   m_cellName)
                       : translate("%1 becomes a clue so that another can go: different clues give a "
                                   "different time.",
                                   m_cellName);
        case EventKind::Measured:
            return explainMeasured();
        case EventKind::SwapsUndone:
            if (m_event.stage == Stage::Fit)
                return translatePlural(
                    "%n change came no nearer to the target or broke a constraint, and was undone.",
                    "%n changes came no nearer to the target or broke a constraint, and were undone.",
                    m_event.detail);
            return translatePlural("%n swap round gained nothing, and was undone.",
                                   "%n swap rounds gained nothing, and were undone.", m_event.detail);
        case EventKind::Rejected:
            return translate("This attempt is thrown away. %1", m_attempt.reason);
        case EventKind::Accepted:
            return m_attempt.isFallback
                       ? translatePlural(
                             "The simpler path gives a level that is fair under %1 rules, with %n clue.",
                             "The simpler path gives a level that is fair under %1 rules, with %n clues.",
                             m_clues.size(), enumToString(recipe.rules))
                       : translatePlural("The level passes: it is fair under %1 rules, with %n clue.",
                                         "The level passes: it is fair under %1 rules, with %n clues.",
                                         m_clues.size(), enumToString(recipe.rules));
        default:
            return explainLevelTitle(recipe) + ' ' + explainSubtitle();
        }
    }

    std::string explainSearched() const
    {
        const std::string text =
            translate("No attempt met the tier or clue count, so a search finds other clues.");
        return m_event.detail == 0
                   ? text
                   : translate("%1 They waive the template's corner clue or thresholds.", text);
    }

    std::string explainMeasured() const
    {
        const int target = m_context.recipe.targetEffort;
        const std::string effortText = formatDuration(m_event.detail);
        if (isWithinPercent(m_event.detail, target, fitTolerancePercent))
            return translate("Simulated players take %1, which is within %2% of the target of %3.",
                             effortText, fitTolerancePercent, formatDuration(target));
        return m_event.detail > target ? translate("Simulated players take %1, longer than the target of %2.",
                                                   effortText, formatDuration(target))
                                       : translate("Simulated players take %1, less than the target of %2.",
                                                   effortText, formatDuration(target));
    }

    std::string explainSubtitle() const
    {
        if (m_context.recipe.lesson)
            return translate(
                "The subtitle is a line that is true of this board, about its lesson if there is one.");
        if (!m_context.levelTemplate.subtitles.empty())
            return translate(
                "The subtitle is a line that is true of this board, the template's own if one fits.");
        return m_context.recipe.ordinal == 1
                   ? translate(
                         "The subtitle is a line that is true of this board, for a new group if one fits.")
                   : translate("The subtitle is the next of the project's lines that is true of this board.");
    }

    std::string explainPlaced() const
    {
        const Template& levelTemplate = m_context.levelTemplate;
        const std::string text =
            translate("%1 is placed at %2 by %3.", m_context.names[m_attempt.board.solution.at(m_cell)],
                      m_cellName, formatTemplateStep(m_event.detail, levelTemplate));
        const bool isProtected =
            m_event.detail < std::ssize(levelTemplate.steps) && levelTemplate.steps[m_event.detail].protect;
        return isProtected ? translate("%1 That step is protected, so pruning comes to it late.", text)
                           : text;
    }

    CellSet findUnsolvedCells(const Grid& puzzle) const
    {
        return CellSet::makeFullBoard(puzzle.order()) -
               deduceCells(puzzle, m_techniques, m_stop).grid.filledCells();
    }

    EventExplanation explainSupported() const
    {
        const CellSet unsolvedCells = findUnsolvedCells(m_puzzleWithoutCell);
        if (unsolvedCells.empty())
            return {translate("%1 is added so that only one square fits the clues.", m_cellName), {}, {}};
        const int remainingCount = findUnsolvedCells(m_attempt.board.solution.restrictedTo(m_clues)).size();
        const std::string addedText =
            translatePlural("The player would be stuck with %n cell open, so %1 is added.",
                            "The player would be stuck with %n cells open, so %1 is added.",
                            unsolvedCells.size(), m_cellName);
        return {remainingCount == 0 ? translate("%1 Now the board can be finished.", addedText)
                                    : translate("%1 That leaves %2.", addedText, remainingCount),
                {},
                unsolvedCells};
    }

    EventExplanation explainPruned() const
    {
        SolveOptions options;
        options.techniques = m_techniques;
        options.solution = &m_attempt.board.solution;
        options.targetCell = m_cell;
        options.stop = m_stop;
        Grid before = m_puzzleWithoutCell;
        for (const SolveStep& step :
             solveStepByStep(m_puzzleWithoutCell, m_context.recipe.rules, options).steps) {
            if (!step.placed)
                continue;
            if (step.placed->cell != m_cell) {
                before.set(step.placed->cell, step.placed->value);
                continue;
            }
            const std::string recovery = narrateStep(step, before, m_context.names);
            const CellSet prerequisiteCells = (step.evidence & before.filledCells()) - m_clues;
            return {prerequisiteCells.empty()
                        ? translate("%1 can go. %2", m_cellName, recovery)
                        : translate("%1 can go: it comes back once the player has filled %2. %3", m_cellName,
                                    formatCells(prerequisiteCells, 3), recovery),
                    step.evidence,
                    {}};
        }
        return {translate("%1 can go: the level stays fair without it.", m_cellName), {}, {}};
    }

    /// Returns the cells where a second solution differs, if a bounded search finds one.
    CellSet findAmbiguousCells() const
    {
        const Grid& solution = m_attempt.board.solution;
        const CountOptions options{.nodeBudget = 2000, .knownSolution = &solution, .stop = m_stop};
        for (const Grid& found :
             countSolutions(m_puzzleWithoutCell, m_context.recipe.rules, options).solutions) {
            if (found != solution)
                return found.findDifferingCells(solution);
        }
        return {};
    }

    EventExplanation explainKept() const
    {
        const auto reason = static_cast<KeepReason>(m_event.detail);
        if (reason == KeepReason::Quality)
            return {translate("%1 stays: without it the clues would miss a quality threshold.", m_cellName),
                    {},
                    {}};
        if (reason == KeepReason::Partner)
            return {
                translate("%1 stays: symmetry lets it go only with its partner, and the two cannot both go.",
                          m_cellName),
                {},
                {}};

        const CellSet ambiguousCells = findAmbiguousCells();
        const CellSet unsolvedCells = reason == KeepReason::Needed && m_attempt.tier != Tier::Search
                                          ? findUnsolvedCells(m_puzzleWithoutCell)
                                          : CellSet();
        if (!unsolvedCells.empty()) {
            const std::string stuckText =
                translatePlural("%1 has to stay: without it the player is stuck with %n cell open (%2).",
                                "%1 has to stay: without it the player is stuck with %n cells open (%2).",
                                unsolvedCells.size(), m_cellName, formatCells(unsolvedCells, 4));
            return {ambiguousCells.empty() ? stuckText
                                           : translate("%1 A second solution would fit.", stuckText),
                    {},
                    unsolvedCells};
        }
        if (!ambiguousCells.empty())
            return {translate("%1 has to stay: without it a second solution fits, which differs at %2.",
                              m_cellName, formatCells(ambiguousCells, 4)),
                    {},
                    ambiguousCells};
        return {translate("%1 stays: without it the level could not be proven fair.", m_cellName), {}, {}};
    }

    const Attempt& m_attempt;
    const TraceEvent& m_event;
    const TraceContext& m_context;
    std::stop_token m_stop;
    Cell m_cell;
    std::string m_cellName;
    CellSet m_clues;
    /// The puzzle after the event, without the event's cell.
    Grid m_puzzleWithoutCell;
    TechniqueSet m_techniques;
};

std::string summarizeKeepReason(KeepReason reason)
{
    switch (reason) {
    case KeepReason::Needed:
        return translate("Kept: the player needs it");
    case KeepReason::LatinUniqueness:
        return translate("Kept so that no other square fits");
    case KeepReason::Quality:
        return translate("Kept for a quality threshold");
    case KeepReason::Partner:
        break;
    }
    return translate("Kept with its symmetric partner");
}

} // namespace

EventExplanation narrateEvent(const Attempt& attempt, std::size_t index, const TraceContext& context,
                              const std::stop_token& stop)
{
    return EventNarrator(attempt, index, context, stop).explainEvent();
}

std::string summarizeEvent(const TraceEvent& event, const Template& levelTemplate)
{
    switch (event.kind) {
    case EventKind::Relabeled:
        return translate("Table and runes shuffled");
    case EventKind::Pinned:
        return translate("Pinned by you");
    case EventKind::Anchored:
        return event.detail == 1 ? translate("Placed to show that order matters")
                                 : translate("Placed as the identity's own cell");
    case EventKind::Placed:
        return translate("Placed by %1", formatTemplateStep(event.detail, levelTemplate));
    case EventKind::StepSkipped:
        return translate("Skipped %1", formatTemplateStep(event.detail, levelTemplate));
    case EventKind::ToppedUp:
        return event.stage == Stage::Swap ? translate("Given back to meet the clue target")
                                          : translate("Added to top up the template's clues");
    case EventKind::Supported:
        return translate("Added where the player would be stuck");
    case EventKind::SwappedIn:
        return translate("Added in swap round %1", event.detail);
    case EventKind::Searched:
        return translate("Searched for other clues");
    case EventKind::SearchAdded:
        return translate("Added by the search");
    case EventKind::Pruned:
        return event.stage == Stage::Fit ? translate("Removed to meet the target time")
                                         : translate("Pruned: the player can work it out");
    case EventKind::Kept:
        return summarizeKeepReason(static_cast<KeepReason>(event.detail));
    case EventKind::SwapsUndone:
        return translate("Swap rounds undone: %1", event.detail);
    case EventKind::FitAdded:
        return translate("Added to meet the target time");
    case EventKind::Measured:
        return translate("Predicted time: %1", formatDuration(event.detail));
    case EventKind::Rejected:
        return translate("Attempt thrown away");
    case EventKind::Accepted:
        return translate("Level accepted");
    case EventKind::Named:
        break;
    }
    return translate("Level named");
}

} // namespace runegrid::inline generator
