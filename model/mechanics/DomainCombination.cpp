#include "model/mechanics/DomainCombination.h"

#include "model/mechanics/DomainEdits.h"

#include <algorithm>

namespace runegrid::mechanics::inline model {

namespace {

template <typename T>
void appendMissing(std::vector<T>& destination, const std::vector<T>& source)
{
    for (const T& item : source) {
        if (std::ranges::find(destination, item) == destination.end())
            destination.push_back(item);
    }
}

Result<> mergeEntity(Domain& domain, Entity source)
{
    const auto entity = std::ranges::find(domain.entities, source.name, &Entity::name);
    if (entity == domain.entities.end()) {
        domain.entities.push_back(std::move(source));
        return {};
    }
    if (entity->symbol == 0)
        entity->symbol = source.symbol;
    if (entity->kind.empty())
        entity->kind = source.kind;
    if (!entity->falls)
        entity->falls = source.falls;
    for (const Parameter& parameter : source.parameters) {
        const auto existing = std::ranges::find(entity->parameters, parameter.name, &Parameter::name);
        if (existing == entity->parameters.end()) {
            entity->parameters.push_back(parameter);
        } else if (isPosition(parameter.name)) {
            existing->range = computeHull(existing->range, parameter.range);
            existing->change = computeHull(existing->change, parameter.change);
        } else if (*existing != parameter) {
            return Error{translate("both domains define %1's %2, differently; rename one or make them equal",
                                   source.name, parameter.name)};
        }
    }
    return {};
}

void mergeAgent(Domain& domain, const Agent& source)
{
    const auto agent = std::ranges::find(domain.agents, source.entity, &Agent::entity);
    if (agent == domain.agents.end()) {
        domain.agents.push_back(source);
        return;
    }
    appendMissing(agent->goals, source.goals);
    appendMissing(agent->maintain, source.maintain);
    if (!agent->softGoal)
        agent->softGoal = source.softGoal;
}

bool hasMaps(const std::vector<Level>& levels)
{
    return !std::ranges::all_of(levels, &Map::isEmpty, &Level::map);
}

bool hasOwnGoals(const std::vector<Level>& levels)
{
    return std::ranges::any_of(levels, [](const Level& level) { return !level.goals.empty(); });
}

bool hasGoalCells(const std::vector<Level>& levels)
{
    return std::ranges::none_of(levels, [](const Level& level) { return level.map.goals.empty(); });
}

std::vector<Level> makeGoalsExplicit(const Domain& domain)
{
    std::vector<Level> levels = domain.levels;
    for (Level& level : levels) {
        if (level.goals.empty() && !domain.agents.empty())
            level.goals = domain.agents.front().goals;
    }
    return levels;
}

std::vector<Level> mergeLevels(std::vector<Level> first, const std::vector<Level>& second)
{

    if (first.empty() || second.empty() || (hasMaps(first) && hasMaps(second))) {
        for (Level level : second) {
            level.name = makeUniqueName(level.name, first);
            first.push_back(std::move(level));
        }
        return first;
    }
    std::vector<Level> pairs;
    for (std::size_t index = 0; index < std::max(first.size(), second.size()); ++index) {
        Level level = first[std::min(index, first.size() - 1)];
        Level other = second[std::min(index, second.size() - 1)];
        if (hasMaps(second))
            std::swap(level, other);
        level.name = makeUniqueName(level.name, pairs);
        level.horizon = std::min(level.horizon + other.horizon, limits::horizon);
        level.start.merge(other.start);
        level.absent.merge(other.absent);
        appendMissing(level.goals, other.goals);
        pairs.push_back(std::move(level));
    }
    return pairs;
}

Bounds mergeToLoosestBounds(const Bounds& a, const Bounds& b)
{
    return {std::max(a.mechanics, b.mechanics),
            std::max(a.preconditions, b.preconditions),
            std::max(a.effects, b.effects),
            std::max(a.latestEffect, b.latestEffect),
            std::max(a.valueHistory, b.valueHistory),
            std::max(a.performedHistory, b.performedHistory),
            a.performEffects || b.performEffects,
            std::min(a.vocabulary, b.vocabulary),
            a.owners || b.owners};
}

void appendMechanics(Domain& domain, const Domain& second)
{
    const int indexOffset = second.mechanics.empty() ? 0 : static_cast<int>(domain.mechanics.size());
    for (Mechanic mechanic : second.mechanics) {
        mechanic.name = makeUniqueName(mechanic.name, domain.mechanics);
        for (Atom& atom : mechanic.atoms)
            atom.mechanic += atom.isPerformed() ? indexOffset : 0;
        mechanic.buttons = makeButtonSelection(second.getButtonNames(mechanic.buttons), domain.buttons);
        domain.mechanics.push_back(std::move(mechanic));
    }
    for (Requirement requirement : second.requirements) {
        if (requirement.kind == RequirementKind::Follows) {
            requirement.follower = std::min(requirement.follower + indexOffset, limits::mechanics - 1);
            requirement.leader = std::min(requirement.leader + indexOffset, limits::mechanics - 1);
        }
        appendMissing(domain.requirements, {requirement});
    }
}

bool isWithinLimits(const Domain& domain)
{
    const auto fits = [](const auto& list, int maxCount) { return std::ssize(list) <= maxCount; };
    return fits(domain.entities, limits::entities) && fits(domain.agents, limits::agents) &&
           fits(domain.levels, limits::levels) && fits(domain.mechanics, limits::mechanics) &&
           fits(domain.buttons, limits::buttons) && fits(domain.requirements, limits::rules) &&
           fits(domain.engine.constraints, limits::rules) && fits(domain.engine.rules, limits::rules) &&
           std::ranges::all_of(domain.levels,
                               [&](const Level& level) { return fits(level.goals, limits::rules); }) &&
           std::ranges::all_of(
               domain.entities,
               [&](const Entity& entity) { return fits(entity.parameters, limits::parameters); }) &&
           std::ranges::all_of(domain.agents, [&](const Agent& agent) {
               return fits(agent.goals, limits::rules) && fits(agent.maintain, limits::rules);
           });
}

} // namespace

Result<Domain> combineDomains(const Domain& first, const Domain& second)
{
    Domain domain = first;
    domain.name = translate("%1 and %2", first.name, second.name);
    domain.description.clear();
    for (const Entity& entity : second.entities) {
        if (const Result<> merged = mergeEntity(domain, entity); !merged)
            return merged.error();
    }
    for (const Agent& agent : second.agents)
        mergeAgent(domain, agent);
    domain.engine.gravity |= second.engine.gravity;
    domain.engine.waiting &= second.engine.waiting;
    appendMissing(domain.engine.constraints, second.engine.constraints);
    appendMissing(domain.engine.rules, second.engine.rules);
    // A level's own goals replace the player's, so they must be explicit on both sides before levels are
    // paired. They also keep a goal about goal cells out of the levels that have none.
    const bool hasLevelGoals = hasOwnGoals(first.levels) || hasOwnGoals(second.levels) ||
                               (hasMaps(first.levels) && hasMaps(second.levels) &&
                                hasGoalCells(first.levels) != hasGoalCells(second.levels));
    domain.levels = hasLevelGoals ? mergeLevels(makeGoalsExplicit(first), makeGoalsExplicit(second))
                                  : mergeLevels(first.levels, second.levels);
    for (const Entity& entity : domain.entities) {
        const bool inBoth = first.find({entity.name, "x"}) && second.find({entity.name, "x"});
        if (entity.isOnMap() && !inBoth && hasMaps(first.levels) && hasMaps(second.levels))
            assignMissingStartPositions(domain, entity.name);
    }
    if (hasMaps(first.levels) && hasMaps(second.levels))
        fitPositionsToMaps(domain);
    domain.bounds = mergeToLoosestBounds(first.bounds, second.bounds);
    domain.progression = std::max(first.progression, second.progression);
    domain.task = std::max(first.task, second.task);
    appendMissing(domain.buttons, second.buttons);
    appendMechanics(domain, second);
    if (!isWithinLimits(domain))
        return Error{translate(
            "together the domains have more entities, levels, mechanics or rules than one may hold")};
    return domain;
}

std::string describeUnjoinedEntities(const Domain& first, const Domain& second)
{
    const auto listMissing = [](const Domain& source, const Domain& other) {
        std::vector<std::string> names;
        for (const Entity& entity : source.entities) {
            if (!other.find(entity.name))
                names.push_back(entity.name);
        }
        return names;
    };
    std::vector<std::string> parts;
    if (const std::vector<std::string> names = listMissing(first, second); !names.empty())
        parts.push_back(translate("%1 (only in the first domain)", formatList(names, names.size())));
    if (const std::vector<std::string> names = listMissing(second, first); !names.empty())
        parts.push_back(translate("%1 (only in the second domain)", formatList(names, names.size())));
    return parts.empty() ? std::string()
                         : translate("entities are joined by name; not joined: %1", formatList(parts));
}

} // namespace runegrid::mechanics::inline model
