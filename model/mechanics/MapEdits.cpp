#include "model/mechanics/DomainEdits.h"

#include <algorithm>
#include <utility>

namespace runegrid::mechanics::inline model {

namespace {

bool isOccupied(const Domain& domain, const Level& level, Position position,
                const std::string& ignoredEntity = {})
{
    return level.map.goals.contains(position) ||
           std::ranges::any_of(domain.entities, [&](const Entity& entity) {
               return entity.isOnMap() && entity.name != ignoredEntity &&
                      !level.absent.contains(entity.name) &&
                      domain.getStartPosition(level, entity.name) == position;
           });
}

/// Returns a free cell for `entity` in the lowest possible row, searching from the middle column. With
/// gravity, a cell on top of a block is preferred.
Position findFreePosition(const Domain& domain, const Level& level, const std::string& entity)
{
    const Map& map = level.map;
    for (const bool needsGround : {domain.engine.gravity, false}) {
        for (int y = 0; y < map.height; ++y) {
            for (int step = 0; step < map.width; ++step) {
                const Position position{(map.width / 2 + step) % map.width, y};
                if (!map.blocks.contains(position) && !isOccupied(domain, level, position, entity) &&
                    (!needsGround || map.blocks.contains({position.x, y - 1})))
                    return position;
            }
        }
    }
    return {};
}

} // namespace

void fitPositionsToMaps(Domain& domain)
{
    Position last{-1, -1};
    for (const Level& level : domain.levels)
        last = {std::max(last.x, level.map.width - 1), std::max(last.y, level.map.height - 1)};
    for (Entity& entity : domain.entities) {
        for (Parameter& parameter : entity.parameters) {
            if (last.x >= 0 && entity.isOnMap() && isPosition(parameter.name))
                parameter.range = {0, parameter.name == "x" ? last.x : last.y};
        }
    }
}

void setPresent(Domain& domain, int level, const std::string& entity, bool isPresent)
{
    Level& edited = domain.levels[level];
    if (!isPresent) {
        edited.absent.insert(entity);
        return;
    }
    if (edited.absent.erase(entity) == 0 || edited.map.isEmpty() || !domain.find(entity)->isOnMap())
        return;
    const Position start = domain.getStartPosition(edited, entity);
    if (!edited.map.contains(start) || edited.map.blocks.contains(start) ||
        isOccupied(domain, edited, start, entity))
        placeEntity(edited, entity, findFreePosition(domain, edited, entity));
}

void resizeMap(Domain& domain, int level, int width, int height)
{
    Level& resized = domain.levels[level];
    Map& map = resized.map;
    if (width == 0) {
        map = {};
        return;
    }
    map.width = width;
    map.height = height;
    std::erase_if(map.blocks, [&](Position block) { return !map.contains(block); });
    const auto clampToMap = [&](Position position) {
        return Position{std::clamp(position.x, 0, width - 1), std::clamp(position.y, 0, height - 1)};
    };
    for (const Position goal : std::exchange(map.goals, {}))
        addGoalCell(resized, clampToMap(goal));
    for (const Entity& entity : domain.entities) {
        if (entity.isOnMap() && !resized.absent.contains(entity.name))
            placeEntity(resized, entity.name, clampToMap(domain.getStartPosition(resized, entity.name)));
    }
    fitPositionsToMaps(domain);
}

void assignMissingStartPositions(Domain& domain, const std::string& entity)
{
    for (Level& level : domain.levels) {
        if (!level.start.contains({entity, "x"}) || !level.start.contains({entity, "y"}))
            placeEntity(level, entity, findFreePosition(domain, level, entity));
    }
}

void setBlock(Domain& domain, int level, Position position, bool solid)
{
    Level& targetLevel = domain.levels[level];
    if (!solid)
        targetLevel.map.blocks.erase(position);
    else if (!isOccupied(domain, targetLevel, position))
        targetLevel.map.blocks.insert(position);
}

void addGoalCell(Level& level, Position position)
{
    level.map.blocks.erase(position);
    level.map.goals.insert(position);
}

void placeEntity(Level& level, const std::string& entity, Position position)
{
    level.map.blocks.erase(position);
    level.start[{entity, "x"}] = position.x;
    level.start[{entity, "y"}] = position.y;
}

} // namespace runegrid::mechanics::inline model
