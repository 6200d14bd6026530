#include "generator/pipeline/Stages.h"
#include "generator/pipeline/StepCells.h"

#include <algorithm>
#include <utility>

namespace runegrid::inline generator {
namespace {

constexpr int maxSwapRounds = 200;

CellSet addRandomClues(AttemptState& state, int count, int round)
{
    const CellSet before = state.clues();
    for (int remainingCount = count; remainingCount > 0; --remainingCount) {
        const CellSet vacant = state.vacantCells();
        if (!vacant.empty())
            state.addClues(vacant.cellAt(state.random.nextBelow(vacant.size())), TraceEvent::Kind::SwappedIn,
                           Stage::Swap, round);
    }
    return state.clues() - before;
}

/// Searches for one clue to add to AttemptState::partialProgressClues so that the highest tier solves the
/// board and the lower tiers do not.
bool extendPartialProgress(AttemptState& state, int round)
{
    const std::optional<CellSet> partialClues = std::exchange(state.partialProgressClues, std::nullopt);
    if (!partialClues)
        return false;
    const CellSet deducedCells = state.pruner.deduceFastCells(*partialClues);
    for (const StepPick& pick : makeShuffledPicks(state.allowedCells - deducedCells, state)) {
        const CellSet extra = state.resolved.addSymmetricPartners({pick.cell});
        if (!state.meetsRequestedTier(deducedCells | extra) || !state.pruner.isFair(deducedCells | extra) ||
            state.findMissedThreshold(*partialClues | extra))
            continue;
        state.addClues((*partialClues | extra) - state.clues(), TraceEvent::Kind::SwappedIn, Stage::Swap,
                       round);
        for (const Cell cell : state.clues() - *partialClues - extra)
            state.removeClues({cell, cell}, Stage::Swap);
        pruneClues(state, Stage::Swap, state.resolved.requiresMinimalClues() ? 0 : state.targetClueCount);
        return true;
    }
    return false;
}

/// Adds the highest-scoring clues that do not lower the tier, up to the target.
void refillToTarget(AttemptState& state)
{
    std::vector<Cell> cells = state.vacantCells().toVector();
    state.random.shuffle(cells);
    std::ranges::stable_sort(cells, std::greater(), [&](Cell cell) { return state.getScore(cell); });
    for (const Cell cell : cells) {
        if (state.clues().contains(cell) ||
            state.clueCount() + state.getClueUnit(cell).size() > state.targetClueCount)
            continue;
        const AttemptState::Checkpoint before = state.createCheckpoint();
        state.addClues(cell, TraceEvent::Kind::ToppedUp, Stage::Swap);
        if (!state.meetsRequestedTier(state.clues()))
            state.restoreCheckpoint(before);
    }
}

} // namespace

void swapClues(AttemptState& state, std::int64_t workLimit)
{
    const bool minimal = state.resolved.requiresMinimalClues();
    bool meetsTier = state.meetsRequestedTier(state.clues());
    // Removing a clue never makes a level easier, so search for the tier among minimal clue sets.
    if (!meetsTier && !minimal) {
        pruneClues(state, Stage::Swap, 0);
        meetsTier = state.meetsRequestedTier(state.clues());
    }

    int undoneCount = 0;
    // The fit stage accepts any count within the clue shares, and changes it anyway.
    const bool isFitted = state.resolved.recipe.targetEffort > 0;
    const int maxClueCount = std::max(state.targetClueCount, isFitted ? state.resolved.maxClueCount : 0);
    const auto isUnfinished = [&] { return !meetsTier || (!minimal && state.clueCount() > maxClueCount); };
    for (int round = 1;
         isUnfinished() && round <= maxSwapRounds && state.work() < workLimit && !state.stop.stop_requested();
         ++round) {
        const AttemptState::Checkpoint before = state.createCheckpoint();
        if (undoneCount > 0)
            state.recordEvent(TraceEvent::Kind::SwapsUndone, Stage::Swap, undoneCount);
        const std::int64_t previousRecoveryCount = state.pruner.slowRecoveryCount();
        // A fitted level needs no low count, so its search for the tier takes long steps and undoes none.
        const bool isRandomWalk = isFitted && !meetsTier;
        const CellSet added = addRandomClues(
            state, isRandomWalk ? state.resolved.order() : 1 + state.random.nextBelow(3), round);
        pruneClues(state, Stage::Swap, meetsTier ? state.targetClueCount : 0, added);

        const bool noWorse =
            (state.clueCount() <= before.clueCount || isRandomWalk) && state.clues() != before.clues;
        // If the fast techniques recovered every removed clue, they still solve the board.
        const bool mayMeetTier = state.resolved.maxTier == Tier::Patterns ||
                                 state.pruner.slowRecoveryCount() > previousRecoveryCount;
        const bool gainsTier = !meetsTier && ((mayMeetTier && state.meetsRequestedTier(state.clues())) ||
                                              extendPartialProgress(state, round));
        if (gainsTier || (noWorse && (!meetsTier || state.meetsRequestedTier(state.clues())))) {
            meetsTier = meetsTier || gainsTier;
            undoneCount = 0;
        } else {
            state.restoreCheckpoint(before);
            ++undoneCount;
        }
    }
    if (undoneCount > 0)
        state.recordEvent(TraceEvent::Kind::SwapsUndone, Stage::Swap, undoneCount);
    if (meetsTier && !minimal && state.clueCount() < state.targetClueCount)
        refillToTarget(state);
}

} // namespace runegrid::inline generator
