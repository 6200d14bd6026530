#include "model/mechanics/Domain.h"

#include <algorithm>
#include <iterator>

namespace runegrid::mechanics::inline model {

bool isPosition(std::string_view parameter)
{
    return parameter == "x" || parameter == "y";
}

Range computeHull(Range a, Range b)
{
    return {std::min(a.low, b.low), std::max(a.high, b.high)};
}

Selection makeButtonSelection(const std::vector<std::string>& names, const std::vector<std::string>& buttons)
{
    Selection selection = 0;
    for (int button = 0; button < std::ssize(buttons); ++button) {
        if (std::ranges::any_of(
                names, [&](const std::string& name) { return equalsIgnoreCase(name, buttons[button]); }))
            selection |= makeSelection(button);
    }
    return selection;
}

const Parameter* Entity::find(std::string_view parameter) const
{
    const auto found = std::ranges::find(parameters, parameter, &Parameter::name);
    return found == parameters.end() ? nullptr : &*found;
}

const Entity* Domain::find(std::string_view entity) const
{
    const auto found = std::ranges::find(entities, entity, &Entity::name);
    return found == entities.end() ? nullptr : &*found;
}

const Parameter* Domain::find(const Variable& variable) const
{
    const Entity* entity = find(variable.entity);
    return entity ? entity->find(variable.parameter) : nullptr;
}

bool Domain::isAgent(std::string_view entity) const
{
    return std::ranges::find(agents, entity, &Agent::entity) != agents.end();
}

bool Domain::hasMechanicIndexReferences() const
{
    return std::ranges::count(requirements, RequirementKind::Follows, &Requirement::kind) > 0;
}

const Importance& Domain::importance(Objective objective) const
{
    return objectives[static_cast<std::size_t>(objective)];
}

std::vector<std::string> Domain::getButtonNames(Selection pressed) const
{
    std::vector<std::string> names;
    for (int button = 0; button < std::ssize(buttons); ++button) {
        if (isSelected(pressed, button))
            names.push_back(buttons[button]);
    }
    return names;
}

int Domain::getEntityIndex(std::string_view entity) const
{
    const Entity* found = find(entity);
    return found ? static_cast<int>(found - entities.data()) : -1;
}

int Domain::getVariableIndex(const Variable& variable) const
{
    const Entity* owner = find(variable.entity);
    const Parameter* parameter = owner ? owner->find(variable.parameter) : nullptr;
    if (!parameter)
        return -1;
    std::ptrdiff_t index = parameter - owner->parameters.data();
    for (const Entity* earlier = entities.data(); earlier != owner; ++earlier)
        index += std::ssize(earlier->parameters);
    return static_cast<int>(index);
}

bool Domain::isKind(std::string_view kind) const
{
    return !kind.empty() && std::ranges::count(entities, kind, &Entity::kind) > 0;
}

std::vector<std::string> Domain::kinds() const
{
    std::vector<std::string> names;
    for (const Entity& entity : entities) {
        if (!entity.kind.empty() && std::ranges::count(names, entity.kind) == 0)
            names.push_back(entity.kind);
    }
    return names;
}

std::vector<std::string> Domain::getMembers(const std::string& entityOrKind) const
{
    std::vector<std::string> names;
    for (const Entity& entity : entities) {
        if (entity.name == entityOrKind || (!entity.kind.empty() && entity.kind == entityOrKind))
            names.push_back(entity.name);
    }
    return names;
}

bool Domain::isAffectedByGravity(const Entity& entity) const
{
    const auto isMovable = [](const Parameter& parameter) {
        return isPosition(parameter.name) && parameter.changeByOthers != Range();
    };
    return engine.gravity && entity.isOnMap() &&
           entity.falls.value_or(isAgent(entity.name) || std::ranges::any_of(entity.parameters, isMovable));
}

std::string Domain::getSide(int agent) const
{
    if (!agents[agent].side.empty())
        return agents[agent].side;
    return agent == 0 ? agents.front().entity : "opponents";
}

std::vector<std::string> Domain::sides() const
{
    std::vector<std::string> names;
    for (int agent = 0; agent < std::ssize(agents); ++agent) {
        if (std::ranges::count(names, getSide(agent)) == 0)
            names.push_back(getSide(agent));
    }
    return names;
}

bool Domain::isOwner(const std::string& owner, int agent) const
{
    return owner.empty() || owner == agents[agent].entity || owner == getSide(agent);
}

bool Domain::requiresForcedWin() const
{
    return engine.winMode == WinMode::Forced && sides().size() > 1;
}

const std::vector<Condition>& Domain::getGoals(const Level& level, int agent) const
{
    return agent == 0 && !level.goals.empty() ? level.goals : agents[agent].goals;
}

bool Domain::hasRequirement(RequirementKind kind) const
{
    return std::ranges::any_of(requirements, [&](const Requirement& requirement) {
        return requirement.kind == kind && !requirement.soft;
    });
}

std::optional<int> Domain::getWaitLimit() const
{
    std::optional<int> limit;
    for (const Requirement& requirement : requirements) {
        if (requirement.kind == RequirementKind::MaxWaits)
            limit = std::min(requirement.maximum, limit.value_or(requirement.maximum));
    }
    return limit;
}

std::vector<std::string> Domain::resolveTarget(const std::string& target, int agent) const
{
    if (agents.empty())
        return getMembers(target);
    if (target == selfKeyword)
        return {agents[agent].entity};
    std::vector<std::string> names = getMembers(target);
    std::erase(names, agents[agent].entity);
    for (int other = 0; target == foeKeyword && other < std::ssize(agents); ++other) {
        if (getSide(other) != getSide(agent))
            names.push_back(agents[other].entity);
    }
    return names;
}

bool Domain::isChosenTarget(const std::string& target) const
{
    return target == foeKeyword ? agents.size() > 2 : isKind(target);
}

std::vector<std::string> Domain::targets() const
{
    std::vector<std::string> names{std::string(selfKeyword)};
    if (sides().size() > 1)
        names.emplace_back(foeKeyword);
    for (const Entity& entity : entities) {
        const std::string& target = entity.kind.empty() ? entity.name : entity.kind;
        if (!isAgent(entity.name) && std::ranges::count(names, target) == 0)
            names.push_back(target);
    }
    return names;
}

std::vector<std::string> Domain::getTargetParameters(const std::string& target,
                                                     const std::string& owner) const
{
    if (target == blockKeyword)
        return {"x", "y"};
    std::vector<std::string> members = getMembers(target);
    for (int agent = 0; agent < std::ssize(agents); ++agent) {
        if (isOwner(owner, agent))
            std::ranges::copy(resolveTarget(target, agent), std::back_inserter(members));
    }
    std::vector<std::string> names;
    const Entity* first = members.empty() ? nullptr : find(members.front());
    for (std::size_t index = 0; first && index < first->parameters.size(); ++index) {
        const std::string& parameter = first->parameters[index].name;
        if (std::ranges::all_of(members, [&](const std::string& member) {
                return find({member, parameter});
            }))
            names.push_back(parameter);
    }
    return names;
}

std::vector<Variable> Domain::variables() const
{
    std::vector<Variable> allVariables;
    for (const Entity& entity : entities) {
        for (const Parameter& parameter : entity.parameters)
            allVariables.push_back({entity.name, parameter.name});
    }
    return allVariables;
}

int Domain::getStartValue(const Level& level, const Variable& variable) const
{
    const auto found = level.start.find(variable);
    return found == level.start.end() ? find(variable)->start : found->second;
}

Position Domain::getStartPosition(const Level& level, const std::string& entity) const
{
    return {getStartValue(level, {entity, "x"}), getStartValue(level, {entity, "y"})};
}

Range Domain::getRangeInLevel(const Level& level, const Variable& variable) const
{
    const Range range = find(variable)->range;
    if (level.map.isEmpty() || !isPosition(variable.parameter) || !find(variable.entity)->isOnMap())
        return range;
    const int extent = variable.parameter == "x" ? level.map.width : level.map.height;
    return {std::max(range.low, 0), std::min(range.high, extent - 1)};
}

int Domain::getBestValue(const SoftGoal& softGoal) const
{
    const Range range = find(softGoal.variable)->range;
    return softGoal.extreme == Extreme::Lowest ? range.low : range.high;
}

} // namespace runegrid::mechanics::inline model
