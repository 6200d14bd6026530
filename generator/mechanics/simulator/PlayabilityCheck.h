#pragma once

#include "generator/mechanics/simulator/Planner.h"

namespace runegrid::mechanics::inline generator {

/// Returns one empty plan for each level and each agent that has goals in it.
std::vector<Plan> listRequiredPlans(const Domain& domain);

/// Whether a mechanic in `used` has an atom of `kind`.
bool usesAtomKind(const Mechanics& mechanics, Selection used, AtomKind kind);

/// Whether `domain` constrains which mechanics each level uses.
bool isStaged(const Domain& domain);

/// Whether `levels`, searched with PlanQuery::perMechanicSet, have plans that form `progression`.
bool hasProgression(Progression progression, const std::vector<PlanSearchResult>& levels);

/// Checks only playability: runs the mechanics of `domain` in the simulator, and finds the shortest plans.
/// With Domain::requiresForcedWin(), the player's plan is its forced win against the longest defense.
/// `domain` must be valid. Does not need the solver.
Answer checkPlayability(const Domain& domain, const std::stop_token& stop = {},
                        std::size_t maxBytes = fullSearchMaxBytes);

struct Confirmation {
    Answer answer;
    /// Plans that win a level without its new mechanics, where it must need them.
    std::vector<Plan> shortcuts;
};

/// Like checkPlayability(), for mechanics that come with the solver's plans. `claimedPlans` determine which
/// mechanics each level uses, and are the fallback if the search for shorter plans is interrupted. Returns
/// nullopt if one of them does not win.
std::optional<Confirmation> confirmPlans(const Domain& domain, const std::vector<Plan>& claimedPlans,
                                         const std::stop_token& stop = {});

} // namespace runegrid::mechanics::inline generator
