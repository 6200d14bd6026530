#pragma once

#include "model/mechanics/Domain.h"
#include "model/mechanics/Naming.h"

// Edits that affect several parts of a domain. A rename updates every reference, and a removal also removes
// everything that refers to the removed item.
namespace runegrid::mechanics::inline model {

/// Fails without changes if `name` is empty or is used by another of the `elements`.
template <typename Elements>
Result<> renameElement(Elements& elements, int index, const std::string& name)
{
    if (name.empty())
        return Error{translate("a name cannot be empty")};
    if (name != elements[index].name && makeUniqueName(name, elements) != name)
        return Error{translate("the name \"%1\" is taken", name)};
    elements[index].name = name;
    return {};
}

/// Adds an enemy that endangers the player: on a map it stands on free ground and must not be touched;
/// without a map it attacks after each round.
void addEntity(Domain& domain);
/// Fails without changes if `kind` is reserved or names an entity. References to a kind follow its last
/// member.
Result<> setEntityKind(Domain& domain, int entity, const std::string& kind);
/// Adds the parameter `removed` to the entity, or removes it.
void setRemovable(Domain& domain, int entity, bool isRemovable);
/// Mechanics that belong to a side follow its last member.
void setSide(Domain& domain, int agent, const std::string& side);
/// Also rejects the reserved names self, foe, block and goal.
Result<> renameEntity(Domain& domain, int entity, const std::string& name);
void removeEntity(Domain& domain, int entity);
/// If `onMap` is set, gives the entity an x, a y, a symbol and a free cell in every level; otherwise removes
/// its x and y.
void setOnMap(Domain& domain, int entity, bool onMap);

void addParameter(Domain& domain, int entity);
Result<> renameParameter(Domain& domain, const Variable& variable, const std::string& name);
void removeParameter(Domain& domain, const Variable& variable);

/// Adds `entity` to the agents or removes it, according to `takesTurns`.
void setAgent(Domain& domain, const std::string& entity, bool takesTurns);

/// Inserts a copy of `level` after it, or an empty level if `level` is -1.
void addLevelAfter(Domain& domain, int level);
/// Crops or extends the map at its top and right, clamping entity positions to it. A `width` of 0 removes the
/// map.
void resizeMap(Domain& domain, int level, int width, int height);

/// An entity that becomes present is moved to a free cell if its start position is not one.
void setPresent(Domain& domain, int level, const std::string& entity, bool isPresent);

/// Assigns `entity` a free cell in every level that has no start position for it.
void assignMissingStartPositions(Domain& domain, const std::string& entity);

/// Sets the ranges of x and y to cover the largest map.
void fitPositionsToMaps(Domain& domain);

// Map editing. A block cannot be placed on an entity or a goal cell; placing either of those removes the
// block.
void setBlock(Domain& domain, int level, Position position, bool solid);
void addGoalCell(Level& level, Position position);
void placeEntity(Level& level, const std::string& entity, Position position);

void removeMechanic(Domain& domain, int mechanic);
/// Mechanics retain the buttons whose names are still in `buttons`.
void setButtons(Domain& domain, const std::vector<std::string>& buttons);

} // namespace runegrid::mechanics::inline model
