#pragma once

#include "model/mechanics/Domain.h"

// Maps as rows of text, top row first: "." is empty, "#" a block, "G" a goal cell, and any other capital
// letter the start position of an entity with that symbol. Entities that share a symbol are assigned its
// positions from left to right.
namespace runegrid::mechanics::inline model {

bool isEntitySymbol(char symbol);

/// Returns the `entities` that are not absent from `level`.
std::vector<Entity> listPresentEntities(std::vector<Entity> entities, const Level& level);

struct ParsedMap {
    Map map;
    /// The x and y of the entities that appear in the text.
    std::map<Variable, int> start;
};

Result<ParsedMap> readMap(const std::vector<std::string>& rows, const std::vector<Entity>& entities);

/// Formats only the blocks and the goal cells.
std::vector<std::string> formatTerrain(const Map& map);

/// Also formats the entities whose positions readMap() would restore exactly, and removes those from `start`.
std::vector<std::string> formatMap(const Map& map, const std::vector<Entity>& entities,
                                   std::map<Variable, int>& start);

} // namespace runegrid::mechanics::inline model
