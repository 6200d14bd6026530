#pragma once

#include "model/groups/GroupCatalog.h"
#include "model/puzzle/Board.h"
#include "model/puzzle/Random.h"

#include <numeric>
#include <span>

namespace runegrid::test {

/// A random permutation of the elements that fixes the first `fixedCount`.
inline std::array<std::uint8_t, maxOrder> makeRandomPermutation(Random& random, int order, int fixedCount)
{
    std::array<std::uint8_t, maxOrder> permutation{};
    std::iota(permutation.begin(), permutation.end(), std::uint8_t{0});
    random.shuffle(std::span(permutation).subspan(fixedCount, order - fixedCount));
    return permutation;
}

/// A shuffled table with about as many clues as `rules` needs, so that some boards are solvable and some are
/// not.
inline Board makeRandomBoard(Random& random, int order, Rules rules)
{
    const std::vector<const Group*> groups = getGroupsOfOrder(order);
    const auto permutation = makeRandomPermutation(random, order, rules == Rules::Group ? 0 : 1);
    Board board;
    board.solution = groups[random.nextBelow(static_cast<int>(groups.size()))]->table.relabeled(permutation);
    board.identity = permutation[0];
    const int cluePercent = (rules == Rules::Group ? 15 : 30) + random.nextBelow(25);
    for (const Cell cell : CellSet::makeFullBoard(order))
        board.clues.set(cell, random.nextBelow(100) < cluePercent);
    return board;
}

} // namespace runegrid::test
