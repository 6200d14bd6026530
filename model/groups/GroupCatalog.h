#pragma once

#include "model/groups/Group.h"

// Every group of order 3 to 32. The references stay valid for the life of the program, on any thread.
namespace runegrid::inline model {

/// Returns the campaign groups first, then the others sorted by order and SmallGroups index.
const std::vector<const Group*>& getAllGroups();

/// Returns the groups sorted by SmallGroups index.
std::vector<const Group*> getGroupsOfOrder(int order);

/// Accepts catalog names and aliases (case-insensitive), Zn for Cn, any direct product ("C2 x C3", "C2^3")
/// and SmallGroups IDs ("8,3").
Result<const Group*> findGroup(std::string_view name);

/// Returns the other commonly used names of `group`.
const std::vector<std::string>& getGroupAliases(const Group& group);

/// Returns the catalog group that is isomorphic to the group table `table`.
const Group& identifyGroup(const Grid& table);

} // namespace runegrid::inline model
