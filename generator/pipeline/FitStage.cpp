#include "generator/difficulty/Effort.h"
#include "generator/pipeline/Stages.h"
#include "model/project/SlotPlan.h"

#include <algorithm>

namespace runegrid::inline generator {
namespace {

constexpr int maxFitRounds = 60;
/// After this many rounds without progress, a fresh attempt is more likely to meet the target than another
/// swap.
constexpr int minUndoneRounds = 3;
constexpr int maxUndoneRounds = 8;
/// The first rounds aim closer than fitTolerancePercent, so that adjacent levels keep their order.
constexpr int preciseRoundCount = 5;
constexpr int preciseTolerancePercent = 4;

/// Hill climbing on the distance between the predicted time and the target.
class EffortFitter {
public:
    explicit EffortFitter(AttemptState& state)
        : m_state(state),
          m_resolved(state.resolved),
          m_target(m_resolved.recipe.targetEffort),
          m_player(makePlayer(m_resolved.recipe, m_resolved.profile)),
          m_board(state.board),
          m_keepsSignature(!checkSignature(state)),
          m_minClueCount(std::min(m_resolved.minClueCount, state.clueCount())),
          m_maxClueCount(std::max(m_resolved.maxClueCount, state.clueCount()))
    {
    }

    int fit(std::int64_t workLimit)
    {
        int effort = measureEffort();
        m_state.recordEvent(TraceEvent::Kind::Measured, Stage::Fit, effort);
        int undoneCount = 0;
        for (int round = 0;
             round < maxFitRounds && !isStalled(effort, undoneCount) && !isNearTarget(effort, round) &&
             m_state.work() < workLimit && !m_state.stop.stop_requested();
             ++round) {
            const AttemptState::Checkpoint before = m_state.createCheckpoint();
            if (undoneCount > 0)
                m_state.recordEvent(TraceEvent::Kind::SwapsUndone, Stage::Fit, undoneCount);
            changeClues(effort, undoneCount);
            const int newEffort =
                m_state.clues() != before.clues && meetsConstraints() ? measureEffort() : effort;
            if (m_state.clueCount() == before.clueCount)
                m_maxSwapEffect = std::max(m_maxSwapEffect, std::abs(newEffort - effort));
            if (std::abs(newEffort - m_target) < std::abs(effort - m_target)) {
                effort = newEffort;
                undoneCount = 0;
                m_state.recordEvent(TraceEvent::Kind::Measured, Stage::Fit, effort);
            } else {
                m_state.restoreCheckpoint(before);
                ++undoneCount;
            }
        }
        if (undoneCount > 0)
            m_state.recordEvent(TraceEvent::Kind::SwapsUndone, Stage::Fit, undoneCount);
        return effort;
    }

private:
    bool isNearTarget(int effort, int round) const
    {
        // A clamped target is already some way from the requested time, so its level keeps the narrow
        // tolerance.
        const bool isPrecise = round < preciseRoundCount || m_resolved.recipe.isTargetClamped;
        return isWithinPercent(effort, m_target, isPrecise ? preciseTolerancePercent : fitTolerancePercent);
    }

    /// Ends early if the swaps so far were too weak to bring `effort` within the tolerance.
    bool isStalled(int effort, int undoneCount) const
    {
        const int excessSeconds = std::abs(effort - m_target) - m_target * fitTolerancePercent / 100;
        return undoneCount >= (excessSeconds > m_maxSwapEffect ? minUndoneRounds : maxUndoneRounds);
    }

    int measureEffort()
    {
        m_board.clues = m_state.clues();
        return computeEffort(m_board, m_player, m_state.stop);
    }

    bool meetsConstraints()
    {
        return m_state.clueCount() >= m_minClueCount && m_state.clueCount() <= m_maxClueCount &&
               m_state.meetsRequestedTier(m_state.clues()) && !(m_keepsSignature && checkSignature(m_state));
    }

    /// Returns the number of clues between `effort` and the target. Entry time is linear in the blank count,
    /// and search time about cubic.
    int estimateClueDistance(int effort) const
    {
        const std::int64_t blankCount = m_resolved.order() * m_resolved.order() - m_state.clueCount();
        const std::int64_t longerSeconds = std::max(effort, m_target);
        const std::int64_t entrySeconds =
            std::min(longerSeconds, blankCount * m_resolved.profile.entryMilliseconds / 1000);
        const std::int64_t slope = entrySeconds + 3 * (longerSeconds - entrySeconds);
        return static_cast<int>((blankCount * std::abs(effort - m_target) + slope / 2) / slope);
    }

    /// Changes the clue count toward the target. Every second round after a failure swaps clues instead.
    void changeClues(int effort, int undoneCount)
    {
        const int clueCount = m_state.clueCount();
        const int estimatedStep = estimateClueDistance(effort);
        const int step =
            std::max(m_resolved.symmetry == Symmetry::None ? 1 : 2, undoneCount == 0 ? estimatedStep : 0);
        const int goalCount =
            m_resolved.requiresMinimalClues()
                ? 0
                : std::clamp(clueCount + (effort > m_target ? step : -step), m_minClueCount, m_maxClueCount);
        const bool changesCount = undoneCount % 2 == 0 && goalCount != clueCount;
        if (changesCount && goalCount > clueCount) {
            addClues(goalCount, FitReason::Shorten);
            return;
        }
        if (changesCount)
            pruneClues(m_state, Stage::Fit, goalCount);
        if (m_state.clueCount() == clueCount) {
            const CellSet added = addClues(clueCount + 1 + m_state.random.nextBelow(3), FitReason::Swap);
            pruneClues(m_state, Stage::Fit, changesCount || goalCount == 0 ? goalCount : clueCount, added);
        }
    }

    /// Adds random clues until there are `goalCount`, and returns them. Half of the draws prefer cells that
    /// the template placed and pruning removed.
    CellSet addClues(int goalCount, FitReason reason)
    {
        const CellSet before = m_state.clues();
        while (m_state.clueCount() < goalCount && !m_state.vacantCells().empty()) {
            const CellSet templateCells = m_state.vacantCells() & m_state.placedCells;
            const CellSet cells = !templateCells.empty() && m_state.random.nextBelow(2) == 0
                                      ? templateCells
                                      : m_state.vacantCells();
            m_state.addClues(cells.cellAt(m_state.random.nextBelow(cells.size())), TraceEvent::Kind::FitAdded,
                             Stage::Fit, static_cast<int>(reason));
        }
        return m_state.clues() - before;
    }

    AttemptState& m_state;
    const ResolvedRecipe& m_resolved;
    int m_target;
    Player m_player;
    Board m_board;
    bool m_keepsSignature;
    int m_minClueCount;
    int m_maxClueCount;
    /// The largest change of effort, in seconds, that a round made without changing the clue count.
    int m_maxSwapEffect = 0;
};

} // namespace

int fitClues(AttemptState& state, std::int64_t workLimit)
{
    const int effort = EffortFitter(state).fit(workLimit);
    if (!state.resolved.requiresExactCount() && !state.resolved.requiresMinimalClues())
        state.targetClueCount =
            std::min(state.clueCount(), std::max(state.resolved.maxClueCount, state.targetClueCount));
    return effort;
}

} // namespace runegrid::inline generator
