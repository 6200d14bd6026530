#include "generator/pipeline/StepCells.h"

#include "model/groups/Algebra.h"

#include <algorithm>
#include <numeric>

namespace runegrid::inline generator {
namespace {

using Picks = std::vector<StepPick>;

Picks operator+(Picks first, const Picks& second)
{
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

template <typename Predicate>
CellSet selectCells(int order, Predicate&& predicate)
{
    CellSet cells;
    for (int row = 0; row < order; ++row) {
        for (int column = 0; column < order; ++column)
            cells.set({row, column}, predicate(row, column));
    }
    return cells;
}

/// Selects the elements that generate the largest subgroup, and traverses each one's column by repeated
/// multiplication.
Picks makeGeneratorTrailPicks(AttemptState& state)
{
    const Grid& table = state.board.solution;
    const Mask allElements = makeLowMask(table.order());
    std::vector<int> elements(table.order());
    std::iota(elements.begin(), elements.end(), 0);
    state.random.shuffle(elements);

    Picks picks;
    Mask generated = bit(state.board.identity);
    for (int column = 0; column < 2 && generated != allElements; ++column) {
        const int generator = std::ranges::max(elements, {}, [&](int element) {
            return std::popcount(generateSubgroup(table, generated | bit(element)));
        });
        generated = generateSubgroup(table, generated | bit(generator));
        int row = state.board.identity;
        for (Mask unvisited = allElements; unvisited != 0; row = table.at(row, generator)) {
            row = hasBit(unvisited, row) ? row : std::countr_zero(unvisited);
            unvisited &= ~bit(row);
            picks.push_back({{row, generator}});
        }
    }
    return picks;
}

CellSet getSubgroupBlock(const AttemptState& state)
{
    const int size = state.blockSize;
    return selectCells(size == 0 ? 0 : state.resolved.order(), [&](int row, int column) {
        return row / size == state.board.identity / size && column / size == state.board.identity / size;
    });
}

Picks makeCosetBlockPicks(AttemptState& state)
{
    if (state.blockSize == 0)
        return {};
    CellSet visitedBlocks;
    Picks picks;
    for (const StepPick& pick : makeShuffledPicks(state.vacantCells() - getSubgroupBlock(state), state)) {
        const Cell block{pick.cell.row / state.blockSize, pick.cell.column / state.blockSize};
        if (!visitedBlocks.contains(block))
            picks.push_back(pick);
        visitedBlocks.insert(block);
    }
    return picks;
}

} // namespace

std::vector<StepPick> makeShuffledPicks(const CellSet& cells, AttemptState& state, bool withMirror)
{
    Picks picks;
    picks.reserve(cells.size());
    for (const CellSet& part : {cells & state.resolved.shape, cells - state.resolved.shape}) {
        const std::size_t first = picks.size();
        for (const Cell cell : part)
            picks.push_back({cell, withMirror});
        state.random.shuffle(std::span(picks).subspan(first));
    }
    return picks;
}

std::vector<StepPick> makeStepPicks(const TemplateStep& step, AttemptState& state)
{
    const Board& board = state.board;
    const int lastIndex = board.order() - 1;
    const auto filterCells = [&](auto predicate) { return selectCells(board.order(), predicate); };
    const auto getUpperTriangle = [&] {
        return filterCells([](int row, int column) { return row < column; });
    };
    switch (step.cells) {
    case StepCells::IdentityLine:
        return makeShuffledPicks(filterCells([&](int row, int) { return row == board.identity; }), state,
                                 true);
    case StepCells::Inverses:
        return makeShuffledPicks(filterCells([&](int row, int column) {
                                     return row <= column && board.solution.at(row, column) == board.identity;
                                 }),
                                 state, true);
    case StepCells::Diagonals: {
        const Picks leading =
            makeShuffledPicks(filterCells([](int row, int column) { return row == column; }), state);
        return leading +
               makeShuffledPicks(filterCells([&](int row, int column) { return row + column == lastIndex; }),
                                 state);
    }
    case StepCells::Edges:
        return makeShuffledPicks(
            filterCells([&](int row, int column) { return row % lastIndex == 0 || column % lastIndex == 0; }),
            state);
    case StepCells::MirroredPairs: {
        const CellSet differing = board.nonCommutingPairs();
        const Picks first = makeShuffledPicks(getUpperTriangle() & differing, state, true);
        return first + makeShuffledPicks(getUpperTriangle() - differing, state, true);
    }
    case StepCells::NonCommutingPairs:
        return makeShuffledPicks(getUpperTriangle() & board.nonCommutingPairs(), state, true);
    case StepCells::GeneratorTrail:
        return makeGeneratorTrailPicks(state);
    case StepCells::SubgroupBlock:
        return makeShuffledPicks(getSubgroupBlock(state), state);
    case StepCells::Cosets:
        return makeCosetBlockPicks(state);
    case StepCells::Painted:
        return makeShuffledPicks(step.mask.scaledTo(board.order()), state);
    case StepCells::Scatter:
        break;
    }
    return makeShuffledPicks(state.vacantCells(), state);
}

} // namespace runegrid::inline generator
