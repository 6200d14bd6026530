#include "generator/pipeline/Stages.h"
#include "generator/pipeline/StepCells.h"

#include <algorithm>

namespace runegrid::inline generator {
namespace {

/// Places `picks` until there are `maxClueCount` clues, and returns the visited cells that are clues.
CellSet placePicks(AttemptState& state, const std::vector<StepPick>& picks, int maxClueCount,
                   TraceEvent::Kind kind, int detail)
{
    CellSet covered;
    for (const StepPick& pick : picks) {
        if (state.clueCount() >= maxClueCount)
            break;
        for (const Cell cell : {pick.cell, pick.withMirror ? pick.cell.transposed() : pick.cell}) {
            if (!state.allowedCells.contains(cell))
                continue;
            if (!state.clues().contains(cell))
                state.addClues(cell, kind, Stage::Place, detail);
            covered.insert(cell);
        }
    }
    return state.resolved.addSymmetricPartners(covered);
}

/// Returns the other cell of the pair that `cell` belongs to, or `cell` if there is none.
Cell findPairPartner(const AttemptState& state, const TemplateStep& step, Cell cell)
{
    if (cell.row != cell.column || step.cells != StepCells::Diagonals)
        return cell.transposed();
    const CellSet vacant = state.vacantCells();
    for (int index = 0; index < state.board.order(); ++index) {
        const Cell other{index, index};
        if (other != cell && vacant.contains(other) &&
            state.board.solution.at(other) == state.board.solution.at(cell))
            return other;
    }
    return cell;
}

/// Like placePicks(), but places one cell of each pair and reserves the other as a blank.
CellSet placeHalfPairs(AttemptState& state, const std::vector<StepPick>& picks, int maxClueCount,
                       int stepIndex)
{
    const TemplateStep& step = state.resolved.levelTemplate.steps[stepIndex];
    CellSet covered;
    // Alternate the halves, so that the clues are spread over both sides of the diagonal.
    bool useMirror = state.random.nextBelow(2) == 0;
    for (const StepPick& pick : picks) {
        if (state.clueCount() >= maxClueCount)
            break;
        Cell cell = pick.cell;
        if (const Cell mirror = cell.transposed(); pick.withMirror && cell != mirror) {
            useMirror = !useMirror;
            if (state.clues().contains(mirror) || !state.allowedCells.contains(cell) ||
                (useMirror && state.allowedCells.contains(mirror) && !state.clues().contains(cell)))
                cell = mirror;
        }
        if (!state.allowedCells.contains(cell))
            continue;
        covered |= placePicks(state, {{cell}}, maxClueCount, TraceEvent::Kind::Placed, stepIndex);
        const CellSet blanks = state.resolved.addSymmetricPartners({findPairPartner(state, step, cell)});
        if ((blanks - state.vacantCells()).empty() &&
            state.allowedCells.size() - blanks.size() >= state.targetClueCount) {
            state.reservedCells |= blanks;
            state.allowedCells = state.allowedCells - blanks;
        }
    }
    return covered;
}

/// Fixes two clues ab and ba that differ, preferring a pair that is already partly fixed.
void anchorWitness(AttemptState& state)
{
    std::vector<StepPick> picks =
        makeShuffledPicks(state.board.nonCommutingPairs() & state.allowedCells, state);
    std::erase_if(picks,
                  [&](const StepPick& pick) { return !state.allowedCells.contains(pick.cell.transposed()); });
    if (picks.empty())
        return;
    const auto getPair = [&](const StepPick& pick) {
        return state.resolved.addSymmetricPartners({pick.cell, pick.cell.transposed()});
    };
    const CellSet pair = getPair(std::ranges::min(
        picks, {}, [&](const StepPick& pick) { return (getPair(pick) - state.clues()).size(); }));
    state.addClues(pair - state.clues(), TraceEvent::Kind::Anchored, Stage::Place, 1);
    state.fixedCells |= pair;
    state.placedCells |= pair;
}

CellSet placeStep(AttemptState& state, int index, int initialClueCount)
{
    const TemplateStep& step = state.resolved.levelTemplate.steps[index];
    const bool unlimited = step.limit == TemplateStep::unlimited;
    if (unlimited && step.cells == StepCells::Scatter && !step.halfPairs) {
        const CellSet remainingCells = state.vacantCells();
        state.addClues(remainingCells, TraceEvent::Kind::Placed, Stage::Place, index);
        return remainingCells;
    }
    const std::vector<StepPick> picks = makeStepPicks(step, state);
    if (std::ranges::none_of(picks,
                             [&](const StepPick& pick) { return state.allowedCells.contains(pick.cell); }))
        state.recordEvent(TraceEvent::Kind::StepSkipped, Stage::Place, index);
    const int stepClueCount = std::max(step.minimumCount, (step.limit * state.targetClueCount + 500) / 1000);
    const int maxClueCount =
        unlimited ? maxOrder * maxOrder : std::min(initialClueCount, state.clueCount() + stepClueCount);
    return step.halfPairs ? placeHalfPairs(state, picks, maxClueCount, index)
                          : placePicks(state, picks, maxClueCount, TraceEvent::Kind::Placed, index);
}

/// Pruning never reduces a count below its threshold, so the initial clues must meet all thresholds.
void meetThresholds(AttemptState& state)
{
    if (!state.findMissedThreshold(state.clues()))
        return;
    for (const StepPick& pick : makeShuffledPicks(state.vacantCells(), state)) {
        const Quality currentQuality = state.meter->measure(state.clues());
        const Quality qualityWithPick = state.meter->measure(state.clues() | CellSet{pick.cell});
        const auto improvesCount = [&](QualityCount count) {
            return currentQuality[count] < std::min(qualityWithPick[count], state.thresholds[count]);
        };
        if (std::ranges::any_of(enumValues<QualityCount>(), improvesCount))
            state.addClues(pick.cell, TraceEvent::Kind::ToppedUp, Stage::Place);
    }
}

} // namespace

void placeClues(AttemptState& state)
{
    const ResolvedRecipe& resolved = state.resolved;
    state.addClues(resolved.pins, TraceEvent::Kind::Pinned, Stage::Place);
    state.addClues(state.fixedCells - resolved.pins, TraceEvent::Kind::Anchored, Stage::Place);
    if (resolved.requiresWitness)
        anchorWitness(state);

    const int initialClueCount = state.targetClueCount + std::max(2, resolved.order() * resolved.order() / 8);
    for (int index = 0; index < std::ssize(resolved.levelTemplate.steps); ++index) {
        const CellSet cells = placeStep(state, index, initialClueCount);
        state.placedCells |= cells;
        if (resolved.levelTemplate.steps[index].protect)
            state.protectedCells |= cells;
        if (index == 0)
            state.firstStepCells = cells;
    }
    if (state.meter && !state.reservedCells.empty())
        state.capThresholds();
    meetThresholds(state);
    if (state.clueCount() < initialClueCount)
        placePicks(state, makeShuffledPicks(state.vacantCells(), state), initialClueCount,
                   TraceEvent::Kind::ToppedUp, 0);
}

} // namespace runegrid::inline generator
