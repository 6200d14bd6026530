#pragma once

#include "model/project/Requirements.h"
#include "model/puzzle/Level.h"

#include <QString>

#include <functional>

// Test oracle for the design searches. It shares no code with them.
namespace runegrid::test {

Level generateTestLevel(const std::string& group, std::uint64_t seed, Rules rules = Rules::Latin,
                        Phase phase = Phase::Challenge);

/// True if `board` has exactly one solution and is deducible within `tier`.
bool isFairWithin(const Board& board, Rules rules, Tier tier);

/// The name of the first hard requirement that the fair `board` violates; empty if there is none.
QString findViolatedRequirement(const Board& board, Rules rules, const Requirements& requirements);

/// The minimum number of cells to toggle so that `predicate` holds, by trying every set of up to `maxChanges`
/// cells.
std::optional<int> findMinimumChangesByBruteForce(const Board& board, int maxChanges,
                                                  const std::function<bool(const Board&)>& predicate);

} // namespace runegrid::test
