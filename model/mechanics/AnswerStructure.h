#pragma once

#include "model/mechanics/Mechanic.h"

#include <set>

namespace runegrid::mechanics::inline model {

/// The features of each mechanic of an answer.
using AnswerStructure = std::vector<std::set<Atom>>;

/// Returns `atom` without its numbers: what remains is its subject, the sign of a relative value, and whether
/// an effect other than a move is delayed.
Atom computeFeature(Atom atom);

AnswerStructure computeStructure(const Mechanics& mechanics);

/// Returns whether each mechanic of `structure` has all its features in one of `mechanics`. Those then differ
/// from it only in numbers and additions.
bool containsStructure(const Mechanics& mechanics, const AnswerStructure& structure);

} // namespace runegrid::mechanics::inline model
