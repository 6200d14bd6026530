#pragma once

#include "model/groups/Group.h"

#include <optional>
#include <stop_token>

// Searches for the tables of one group that contain given clues.
//
// A table gives each line index (row i and column i together) an element, and each element a value. Under
// group rules the headers tie the two: line i has value i. Under latin and assisted rules nothing is headed,
// so the values are free, and assisted rules put the identity on the first line.
//
// The search assigns elements only to the lines and values that the clues use, and counts the others by
// factorials. Two known elements of a clue determine the third. At each branch it tries one element per orbit
// of the automorphisms that fix everything assigned so far, weighted by the orbit's size.
namespace runegrid::inline generator {

struct TableQuery {
    Rules rules = Rules::Latin;
    /// Restricts the identity to the first line, as assisted rules always do.
    bool isIdentityFirst = false;
    /// The maximum number of clue visits.
    std::int64_t workBudget = 2'000'000;
    std::stop_token stop = {};
};

struct TableCount {
    /// Up to 32!², so it is rounded above 2^53.
    double count = 0;
    /// If false, `count` is a lower bound.
    bool isExact = true;
};

TableCount countTables(const Grid& clues, const Group& group, const TableQuery& query);

struct TableSample {
    /// The completed grid, in the values of the clues.
    std::optional<Grid> square;
    bool isProvenImpossible = false;
};

/// Returns one table, chosen by `seed`.
TableSample sampleTable(const Grid& clues, const Group& group, const TableQuery& query, std::uint64_t seed);

} // namespace runegrid::inline generator
