#pragma once

#include "generator/mechanics/search/WorkBudget.h"
#include "generator/mechanics/simulator/Game.h"

#include <deque>
#include <unordered_map>

namespace runegrid::mechanics::inline generator {

/// A necessary condition for a set of mechanics, whatever preconditions are added to it: the levels must be
/// winnable in a relaxed game that ignores some parameters. Many sets are the same in that game, so the
/// result is cached.
class ProjectionFilter {
public:
    /// Returns the filters that are sound and useful for `domain`: one that ignores the resources, and one
    /// that ignores the positions.
    static std::deque<ProjectionFilter> makeFilters(const Domain& domain);

    ProjectionFilter(const Domain& domain, std::set<std::string> ignoredParameters);

    /// Appends to `ids` an id for what remains of `mechanic`, unless no effect remains.
    void appendId(const Mechanic& mechanic, std::u32string& ids);
    /// Returns false if no set with these mechanics can win. Sorts `ids` and removes duplicates.
    bool acceptsIds(std::u32string& ids, WorkBudget& budget);

private:
    std::set<std::string> m_ignoredParameters;
    bool m_hasPassiveOpponents = false;
    /// The player's games, then the other agents'.
    std::vector<Game> m_games;
    std::map<std::pair<std::vector<Atom>, std::string>, char32_t> m_ids;
    std::deque<CompiledMechanic> m_mechanics;
    std::unordered_map<std::u32string, bool> m_results;
};

} // namespace runegrid::mechanics::inline generator
