#pragma once

#include "generator/solver/Patterns.h"

#include <algorithm>

// The techniques that fill cells, singles and patterns, applied until none makes progress.
namespace runegrid::inline generator {

enum class PropagationStatus : std::uint8_t { Stalled, GoalReached, Contradiction };

constexpr TechniqueSet singleTechniques = TechniqueSet::makeUpToTier(Tier::Singles, Rules::Latin);
/// The patterns that follow from one new cell.
constexpr TechniqueSet cellPatterns{Technique::FirstLineMirror, Technique::IdentityMirror,
                                    Technique::IdentityLine, Technique::Inverse, Technique::Associativity};
constexpr TechniqueSet fillingTechniques =
    singleTechniques | cellPatterns | TechniqueSet{Technique::Rectangle};

/// Goal that is never reached: propagation runs to a fixed point and checks every filled cell against the
/// rules.
struct NoGoal {
    bool operator()() const { return false; }
};

constexpr Technique getSingleTechnique(Axis plane)
{
    if (plane == ValueAxis)
        return Technique::OnlyRune;
    return plane == ColumnAxis ? Technique::OnlyCellInRow : Technique::OnlyCellInColumn;
}

/// Calls visit(first, second) for the forced pairs of a plane, until it returns false.
template <int Size, typename Visit>
bool forEachForcedPair(const Position<Size>& position, Axis plane, Visit&& visit)
{
    return forEachLaneBit<Size>(std::bit_cast<LaneWords<Size>>(position.findForcedPairs(plane)), visit);
}

/// False on a contradiction.
template <Axis Decided, int Size>
bool fillSingles(Position<Size>& position, TechniqueSet techniques)
{
    const bool anyPair = techniques.contains(getSingleTechnique(Decided));
    if (!anyPair && (Decided == ValueAxis || !techniques.contains(Technique::LastCell)))
        return true;
    return forEachForcedPair(position, Decided, [&](int first, int second) {
        if (!anyPair && !std::has_single_bit(position.openMask(getFirstAxis(Decided), Decided, first)))
            return true;
        const Mask candidates = position.candidates(Decided, first, second);
        if (candidates == 0)
            return false;
        const Triple entry = makeTriple(Decided, first, second, std::countr_zero(candidates));
        position.fill(entry[0], entry[1], entry[2]);
        return true;
    });
}

/// Applies the patterns to the unvisited cells until isDone() returns true.
template <int Size, typename Done>
PropagationStatus fillPatterns(Position<Size>& position, TechniqueSet techniques, Done&& isDone)
{
    const auto fill = [&](Technique, const Triple& entry, const Triple&) { return position.tryFill(entry); };
    for (int blankCount = -1; blankCount != position.blankCount();) {
        blankCount = position.blankCount();
        for (int row = 0; row < position.order(); ++row) {
            for (const int column : SetBits(position.unvisitedMask(row))) {
                position.markVisited(row, bit(column));
                if (!findPatterns(position, row, column, techniques, fill))
                    return PropagationStatus::Contradiction;
                if (isDone())
                    return PropagationStatus::GoalReached;
            }
        }
    }
    return PropagationStatus::Stalled;
}

/// Returns early once isGoalReached() is true. Propagation of `position` can then be resumed.
template <int Size, typename Goal = NoGoal>
PropagationStatus propagate(Position<Size>& position, TechniqueSet techniques, Goal&& isGoalReached = {})
{
    const bool hasPatterns = !(techniques & cellPatterns).empty();
    const auto fillRectangle = [&](const Triple& entry) { return position.tryFill(entry); };
    if (isGoalReached())
        return PropagationStatus::GoalReached;
    const auto fillPlane = [&](int planeIndex) {
        if (planeIndex == 0)
            return fillSingles<ValueAxis>(position, techniques);
        return planeIndex == 1 ? fillSingles<ColumnAxis>(position, techniques)
                               : fillSingles<RowAxis>(position, techniques);
    };
    // Once the board is half full most patterns yield a cell that is already filled, so singles run first.
    const int halfFull = position.order() * position.order() / 2;
    for (int planeIndex = 0;;) {
        const int blankCount = position.blankCount();
        const auto fillSomePatterns = [&] {
            const auto isDone = [&] { return position.blankCount() < std::min(blankCount, halfFull); };
            return !hasPatterns ||
                   fillPatterns(position, techniques, isDone) != PropagationStatus::Contradiction;
        };
        if (blankCount >= halfFull && !fillSomePatterns())
            return PropagationStatus::Contradiction;
        for (int idlePlaneCount = 0; idlePlaneCount < 3 && position.blankCount() == blankCount;
             ++idlePlaneCount, planeIndex = planeIndex == 2 ? 0 : planeIndex + 1) {
            if (!fillPlane(planeIndex))
                return PropagationStatus::Contradiction;
        }
        if (blankCount < halfFull && position.blankCount() == blankCount && !fillSomePatterns())
            return PropagationStatus::Contradiction;
        if (position.blankCount() == blankCount && techniques.contains(Technique::Rectangle) &&
            !findRectangles(position, {}, fillRectangle))
            return PropagationStatus::Contradiction;
        if (position.blankCount() == blankCount)
            return PropagationStatus::Stalled;
        if (isGoalReached())
            return PropagationStatus::GoalReached;
    }
}

} // namespace runegrid::inline generator
