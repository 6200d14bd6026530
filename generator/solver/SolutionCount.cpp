#include "generator/solver/SolutionCount.h"

#include "generator/solver/LaneVector.h"
#include "generator/solver/Propagate.h"

#include <algorithm>

namespace runegrid::inline generator {
namespace {

/// A search node at which one of several entries must hold.
struct BranchPoint {
    /// Branches on the identity element instead of an open pair of a plane.
    bool selectsIdentity = false;
    Axis plane = ValueAxis;
    int first = 0;
    int second = 0;
    Mask untried = 0;

    Triple getEntry(int option) const
    {
        return selectsIdentity ? Triple{option, option, option} : makeTriple(plane, first, second, option);
    }
};

template <int Size>
BranchPoint chooseBranchPoint(const Position<Size>& position, Rules rules)
{
    if (rules == Rules::Group && position.identity() == Position<Size>::unknown)
        return {true, ValueAxis, 0, 0, makeLowMask(position.order())};
    BranchPoint best;
    int minOptionCount = maxOrder + 1;
    for (const Axis plane : {ValueAxis, ColumnAxis, RowAxis}) {
        for (int first = 0; first < position.order(); ++first) {
            for (const int second :
                 SetBits(position.openMask(getFirstAxis(plane), getSecondAxis(plane), first))) {
                const Mask options = position.candidates(plane, first, second);
                if (std::popcount(options) >= minOptionCount)
                    continue;
                best = {false, plane, first, second, options};
                minOptionCount = std::popcount(options);
                if (minOptionCount == 2)
                    return best;
            }
        }
    }
    return best;
}

int takeOption(BranchPoint& choice, const Grid* knownSolution)
{
    int option = std::countr_zero(choice.untried);
    if (knownSolution) {
        for (const int other : SetBits(choice.untried)) {
            const Triple entry = choice.getEntry(other);
            option = knownSolution->at(entry[0], entry[1]) == entry[2] ? other : option;
        }
    }
    choice.untried &= ~bit(option);
    return option;
}

/// Fills the candidate `guess` and every single that follows, and returns false on a contradiction.
/// `position` must have no single, so that only the pairs that lose a candidate need a test.
template <int Size>
bool fillGuessAndSingles(Position<Size>& position, const Triple& guess)
{
    // A byte per coordinate. A pair is queued when one candidate remains, and the last fill may queue some
    // again.
    std::array<std::uint32_t, 3 * Size * Size + 6 * Size> queue;
    std::uint32_t* end = queue.data();
    *end++ = guess[RowAxis] | guess[ColumnAxis] << 8 | guess[ValueAxis] << 16;
    // Becomes negative when a pair has no candidate.
    std::int64_t status = 0;
    // Branch-free, because the outcomes are unpredictable.
    const auto testPair = [&](Axis plane, int first, int second) {
        const std::int64_t candidates = position.getUnusedIndices(plane, first, second);
        *end = first << 8 * getFirstAxis(plane) | second << 8 * getSecondAxis(plane) |
               std::countr_zero(candidates | std::uint64_t{1} << Size) << 8 * plane;
        end += (candidates & (candidates - 1)) == 0 ? 1 : 0;
        status |= candidates - 1;
    };
    for (const std::uint32_t* entry = queue.data(); entry != end && status >= 0; ++entry) {
        const int row = *entry & 0xFF;
        const int column = *entry >> 8 & 0xFF;
        const int value = *entry >> 16;
        if (!position.isBlank(row, column))
            continue;
        position.fill(row, column, value);
        for (const int other : SetBits(position.getUnusedIndices(ValueAxis, row, column))) {
            testPair(ColumnAxis, row, other);
            testPair(RowAxis, column, other);
        }
        for (const int other : SetBits(position.getUnusedIndices(ColumnAxis, row, value))) {
            testPair(ValueAxis, row, other);
            testPair(RowAxis, other, value);
        }
        for (const int other : SetBits(position.getUnusedIndices(RowAxis, column, value))) {
            testPair(ValueAxis, other, column);
            testPair(ColumnAxis, other, value);
        }
    }
    return status >= 0;
}

template <int Size>
SolutionCount searchSolutions(Position<Size> position, Rules rules, const CountOptions& options)
{
    const TechniqueSet techniques =
        rules == Rules::Group ? TechniqueSet::makeUpToTier(Tier::Patterns, rules) : singleTechniques;
    const std::int64_t budget =
        options.nodeBudget > 0 ? options.nodeBudget : getDefaultNodeBudget(position.order(), rules);
    SolutionCount count;
    // Heap-allocated: recursion on a sparse board of order 32 would overflow a worker thread's stack.
    std::vector<std::pair<Position<Size>, BranchPoint>> path;
    const auto propagateAll = [&] {
        return propagate(position, techniques) != PropagationStatus::Contradiction;
    };
    bool consistent = propagateAll();
    while (true) {
        const bool branches = consistent && position.blankCount() > 0;
        if (consistent) {
            if (branches) {
                path.emplace_back(position, chooseBranchPoint(position, rules));
            } else {
                if (count.solutions.size() < 2)
                    count.solutions.push_back(position.toGrid());
                if (++count.found >= options.limit)
                    return count;
            }
        }
        if (path.empty())
            return count;
        if (++count.nodeCount > budget || options.stop.stop_requested()) {
            count.exact = false;
            return count;
        }
        auto& [start, choice] = path.back();
        if (!branches)
            position = start;
        const Triple guess = choice.getEntry(takeOption(choice, options.knownSolution));
        if (rules == Rules::Group) {
            consistent = position.tryFill(guess) && propagateAll();
        } else {
            consistent = runVectorized<Size>(
                widestVectorWidth, [&](const auto&) { return fillGuessAndSingles(position, guess); });
        }
        if (choice.untried == 0)
            path.pop_back();
    }
}

} // namespace

std::int64_t getDefaultNodeBudget(int order, Rules rules)
{
    const std::int64_t area = std::max(order * order, 64);
    return rules == Rules::Group ? 80'000'000 / (area * std::max(order, 8)) : 30'000'000 / area;
}

SolutionCount countSolutions(const Grid& puzzle, Rules rules, const CountOptions& options)
{
    return withEmptyPosition(puzzle.order(), [&](auto& position) {
        return position.tryFill(puzzle) ? searchSolutions(position, rules, options) : SolutionCount();
    });
}

} // namespace runegrid::inline generator
