#pragma once

#include "generator/pipeline/search/TableSymmetry.h"

#include <map>
#include <set>

namespace runegrid::inline generator {

/// The smallest known unavoidable sets of a table. The images of an unavoidable set under the table's
/// symmetries are unavoidable too, so each set found by search yields hundreds more.
class UnavoidableSetStore {
public:
    /// Small sets constrain the most, and every stored set slows every search step.
    static constexpr std::size_t capacity = 2000;

    /// `symmetries` need only be generators of the symmetry group.
    explicit UnavoidableSetStore(std::vector<CellMap> symmetries) : m_symmetries(std::move(symmetries)) {}

    /// Stores `unavoidableSet` and its images while fewer than `capacity` stored sets are that size or
    /// smaller. Returns the newly stored sets.
    std::vector<CellSet> add(const CellSet& unavoidableSet);
    /// Smallest first.
    std::vector<CellSet> unavoidableSets() const;

private:
    std::vector<CellMap> m_symmetries;
    std::map<int, std::set<CellSet>> m_setsBySize;
};

} // namespace runegrid::inline generator
