#pragma once

#include "model/puzzle/Grid.h"

#include <optional>

// Algorithms on multiplication tables. Unless stated otherwise, the argument must be a group table.
namespace runegrid::inline model {

/// Three elements with (ab)c different from a(bc).
struct FailingTriple {
    int a = 0;
    int b = 0;
    int c = 0;

    bool operator==(const FailingTriple&) const = default;
};

/// Accepts any grid. Returns true if it is full and has each value once in every row and column.
bool isLatinSquare(const Grid& grid);
/// Accepts any grid. Returns the first triple whose four products are all filled in and violate
/// associativity.
std::optional<FailingTriple> findFailingTriple(const Grid& grid);
/// Accepts any grid.
bool isGroupTable(const Grid& grid);

int findIdentity(const Grid& table);
int computeElementOrder(const Grid& table, int element);
Mask generateSubgroup(const Grid& table, Mask elements);
/// Returns all subgroups, smallest first, including the trivial subgroup and the whole group.
std::vector<Mask> findSubgroups(const Grid& table);
/// Returns the elements that commute with `element`.
Mask computeCentralizer(const Grid& table, int element);
bool isAbelian(const Grid& table);
bool isNormalSubgroup(const Grid& table, Mask subgroup);
/// Returns the table of `subgroup`, with its elements renumbered in increasing order.
Grid makeSubgroupTable(const Grid& table, Mask subgroup);
Grid makeCyclicTable(int order);
/// The product of the two orders must not exceed maxOrder.
Grid makeDirectProduct(const Grid& first, const Grid& second);

} // namespace runegrid::inline model
