#include "model/mechanics/MapText.h"

#include <algorithm>

namespace runegrid::mechanics::inline model {

namespace {

std::vector<std::string> getEntitiesWithSymbol(char symbol, const std::vector<Entity>& entities)
{
    std::vector<std::string> names;
    for (const Entity& entity : entities) {
        if (entity.symbol == symbol && entity.isOnMap())
            names.push_back(entity.name);
    }
    return names;
}

} // namespace

bool isEntitySymbol(char symbol)
{
    return symbol >= 'A' && symbol <= 'Z' && symbol != 'G';
}

std::vector<Entity> listPresentEntities(std::vector<Entity> entities, const Level& level)
{
    std::erase_if(entities, [&](const Entity& entity) { return level.absent.contains(entity.name); });
    return entities;
}

Result<ParsedMap> readMap(const std::vector<std::string>& rows, const std::vector<Entity>& entities)
{
    ParsedMap parsed;
    if (rows.empty())
        return parsed;
    Map& map = parsed.map;
    if (rows.front().empty() || std::ssize(rows.front()) > limits::mapWidth)
        return Error{translate("a map is 1 to %1 cells wide", limits::mapWidth)};
    map.height = static_cast<int>(rows.size());
    map.width = static_cast<int>(rows.front().size());

    std::map<char, std::set<Position>> positionsBySymbol;
    for (int row = 0; row < map.height; ++row) {
        for (int x = 0; x < std::ssize(rows[row]); ++x) {
            const char cellSymbol = rows[row][x];
            if (cellSymbol != '.' && cellSymbol != '#' && cellSymbol != 'G' &&
                (!isEntitySymbol(cellSymbol) || getEntitiesWithSymbol(cellSymbol, entities).empty()))
                return Error{translate(
                    "row %1, column %2 is not \".\", \"#\", \"G\" or the symbol of an entity with an x "
                    "and a y",
                    row + 1, x + 1)};
            positionsBySymbol[cellSymbol].insert({x, map.height - 1 - row});
        }
        if (std::ssize(rows[row]) != map.width)
            return Error{
                translate("row %1 has %2 cells, but the first has %3", row + 1, rows[row].size(), map.width)};
    }
    for (const auto& [cellSymbol, positions] : positionsBySymbol) {
        if (cellSymbol == '#')
            map.blocks = positions;
        else if (cellSymbol == 'G')
            map.goals = positions;
        if (!isEntitySymbol(cellSymbol))
            continue;
        const std::vector<std::string> names = getEntitiesWithSymbol(cellSymbol, entities);
        if (names.size() != positions.size())
            return Error{translate("%1 is on the map %2 times, but it is the symbol of %3",
                                   std::string(1, cellSymbol), positions.size(), formatList(names))};
        for (auto name = names.begin(); const Position position : positions) {
            parsed.start[{*name, "x"}] = position.x;
            parsed.start[{*name++, "y"}] = position.y;
        }
    }
    return parsed;
}

std::vector<std::string> formatTerrain(const Map& map)
{
    std::vector<std::string> rows(map.height, std::string(map.width, '.'));
    for (const Position block : map.blocks)
        rows[map.height - 1 - block.y][block.x] = '#';
    for (const Position goal : map.goals)
        rows[map.height - 1 - goal.y][goal.x] = 'G';
    return rows;
}

std::vector<std::string> formatMap(const Map& map, const std::vector<Entity>& entities,
                                   std::map<Variable, int>& start)
{
    std::vector<std::string> rows = formatTerrain(map);
    const auto cell = [&](Position position) -> char& {
        return rows[map.height - 1 - position.y][position.x];
    };
    for (char symbol = 'A'; symbol <= 'Z'; ++symbol) {
        const std::vector<std::string> names = getEntitiesWithSymbol(symbol, entities);
        std::vector<Position> positions;
        for (const std::string& name : names) {
            if (!start.contains({name, "x"}) || !start.contains({name, "y"}))
                break;
            const Position position{start[{name, "x"}], start[{name, "y"}]};
            if (map.contains(position) && cell(position) == '.' &&
                (positions.empty() || positions.back() < position))
                positions.push_back(position);
        }
        for (std::size_t index = 0; index < positions.size() && positions.size() == names.size(); ++index) {
            cell(positions[index]) = symbol;
            start.erase({names[index], "x"});
            start.erase({names[index], "y"});
        }
    }
    return rows;
}

} // namespace runegrid::mechanics::inline model
