#pragma once

#include "model/puzzle/Grid.h"

namespace runegrid::inline model {

/// A group table, the runes that represent its elements, and the clue cells.
struct Board {
    /// solution.at(a, b) is a·b: row a and column a belong to element a.
    Grid solution;
    int identity = 0;
    /// runes[v] is the rune, below maxOrder, that draws element v. Entries past the order are 0.
    std::array<std::uint8_t, maxOrder> runes{};
    CellSet clues;

    int order() const { return solution.order(); }
    Grid puzzle() const { return solution.restrictedTo(clues); }

    CellSet identityLine() const { return CellSet::makeRowAndColumn(identity, order()); }
    /// The cells off the diagonal that hold the identity.
    CellSet inverses() const;
    /// The cells where ab differs from ba.
    CellSet nonCommutingPairs() const;

    bool operator==(const Board&) const = default;
};

} // namespace runegrid::inline model
