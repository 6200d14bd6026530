#include "model/mechanics/DomainEdits.h"

#include "model/mechanics/MapText.h"
#include "model/mechanics/Validation.h"

#include <algorithm>
#include <functional>
#include <utility>

namespace runegrid::mechanics::inline model {

namespace {

/// May modify a reference to `entity` and, unless it is empty, to `parameter`. Returning false removes the
/// item that contains the reference.
using Rewrite = std::function<bool(std::string& entity, std::string& parameter)>;

/// Removes the items for which `predicate` is false. Unlike with std::erase_if, `predicate` may modify the
/// item.
template <typename T, typename Predicate>
void retainIf(std::vector<T>& items, Predicate predicate)
{
    std::vector<T> retained;
    for (T& item : items) {
        if (predicate(item))
            retained.push_back(std::move(item));
    }
    items = std::move(retained);
}

void rewriteConditions(std::vector<Condition>& conditions, const Rewrite& rewrite)
{
    const auto rewriteFact = [&](Fact& fact) {
        std::string axis = "x";
        return fact.location.empty() ? rewrite(fact.entity, fact.parameter)
                                     : rewrite(fact.entity, axis) && rewrite(fact.location, axis);
    };
    retainIf(conditions, [&](Condition& condition) {
        if (condition.unless && !rewriteFact(*condition.unless))
            condition.unless.reset();
        return rewriteFact(condition.fact);
    });
}

void rewriteReferences(Domain& domain, const Rewrite& rewrite)
{
    // The targets self and foe are passed to `rewrite` as the entities that they resolve to on the player's
    // turn.
    const auto rewriteTarget = [&](std::string& target, std::string& parameter) {
        std::vector<std::string> resolved = domain.resolveTarget(target, 0);
        const bool isKeyword = target == selfKeyword || target == foeKeyword;
        return rewrite(isKeyword && resolved.size() == 1 ? resolved.front() : target, parameter);
    };
    const auto rewriteAtoms = [&](std::vector<Atom>& atoms) {
        retainIf(atoms, [&](Atom& atom) {
            return atom.isPerformed() || rewriteTarget(atom.entity, atom.parameter);
        });
    };
    const auto rewriteName = [&](std::string& name) {
        std::string noParameter;
        return rewrite(name, noParameter);
    };
    for (Mechanic& mechanic : domain.mechanics) {
        rewriteAtoms(mechanic.atoms);
        if (!rewriteName(mechanic.owner))
            mechanic.owner.clear();
    }
    retainIf(domain.engine.rules, [&](AutomaticRule& rule) {
        retainIf(rule.atoms, [&](Atom& atom) {
            std::string ruleEntity = rule.entity;
            return rewrite(atom.entity == selfKeyword ? ruleEntity : atom.entity, atom.parameter);
        });
        return rewriteName(rule.entity) && rewriteName(rule.contact);
    });
    retainIf(domain.requirements, [&](Requirement& requirement) {
        rewriteAtoms(requirement.guard);
        return !usesGuard(requirement.kind) || rewriteTarget(requirement.entity, requirement.parameter);
    });
    retainIf(domain.agents, [&](Agent& agent) {
        rewriteConditions(agent.goals, rewrite);
        rewriteConditions(agent.maintain, rewrite);
        if (agent.softGoal && !rewrite(agent.softGoal->variable.entity, agent.softGoal->variable.parameter))
            agent.softGoal.reset();
        return rewriteName(agent.entity);
    });
    rewriteConditions(domain.engine.constraints, rewrite);
    for (Level& level : domain.levels) {
        rewriteConditions(level.goals, rewrite);
        for (std::string name : std::exchange(level.absent, {})) {
            if (rewriteName(name))
                level.absent.insert(std::move(name));
        }
        for (const auto& [oldVariable, value] : std::exchange(level.start, {})) {
            if (Variable variable = oldVariable; rewrite(variable.entity, variable.parameter))
                level.start[variable] = value;
        }
    }
}

void renameReferences(Domain& domain, const std::string& oldName, const std::string& name)
{
    rewriteReferences(domain, [&](std::string& reference, std::string&) {
        if (reference == oldName)
            reference = name;
        return true;
    });
}

/// Requirements refer to parameters without an entity, so `oldName` remains while any entity still has that
/// parameter.
void updateRequirementParameter(Domain& domain, const std::string& oldName,
                                const std::optional<std::string>& name)
{
    const bool isStillDefined = std::ranges::count(domain.variables(), oldName, &Variable::parameter) > 0;
    for (Requirement& requirement : domain.requirements) {
        for (std::vector<std::string>* names : {&requirement.resources, &requirement.damage}) {
            if (name && std::ranges::count(*names, oldName) > 0 && std::ranges::count(*names, *name) == 0)
                names->push_back(*name);
            if (!isStillDefined)
                std::erase(*names, oldName);
        }
    }
}

char findUnusedSymbol(const Domain& domain, const std::string& name)
{
    for (char character : name + "ABCDEFHIJKLMNOPQRSTUVWXYZ") {
        if (character >= 'a' && character <= 'z')
            character = static_cast<char>(character - 'a' + 'A');
        if (isEntitySymbol(character) && std::ranges::count(domain.entities, character, &Entity::symbol) == 0)
            return character;
    }
    return 0;
}

} // namespace

void addEntity(Domain& domain)
{
    domain.entities.push_back({makeUniqueName(translate("enemy"), domain.entities), 0, {}});
    const int entity = static_cast<int>(domain.entities.size()) - 1;
    if (std::ranges::all_of(domain.levels, &Map::isEmpty, &Level::map))
        addParameter(domain, entity);
    else
        setOnMap(domain, entity, true);
    Entity& enemy = domain.entities.back();
    const Entity* player = domain.agents.empty() ? nullptr : domain.find(domain.agents.front().entity);
    if (!player)
        return;
    if (enemy.isOnMap() && player->isOnMap()) {
        // Otherwise the simplest mechanic would push the enemy out of the way.
        for (Parameter& parameter : enemy.parameters)
            parameter.changeByOthers = {};
        if (std::ssize(domain.agents.front().maintain) < limits::rules)
            domain.agents.front().maintain.push_back(
                {{player->name, {}, Comparison::NotEqual, 0, enemy.name}, {}});
    } else if (const std::string health = translate("health");
               player->find(health) && enemy.find(health) &&
               std::ssize(domain.engine.rules) < limits::rules) {
        domain.engine.rules.push_back(
            {translate("%1 attacks", enemy.name),
             enemy.name,
             Trigger::Round,
             {},
             {makeTestAtom(Frame::Absolute, selfKeyword, health, Comparison::Greater, 0),
              makeChangeAtom(player->name, health, -1)}});
    }
}

Result<> renameEntity(Domain& domain, int entity, const std::string& name)
{
    const std::string oldName = domain.entities[entity].name;
    if (const std::optional<std::string> nameError = validateEntityName(name))
        return Error{*nameError};
    if (domain.isKind(name))
        return Error{translate("the name \"%1\" is taken", name)};
    if (Result<> renamed = renameElement(domain.entities, entity, name); !renamed)
        return renamed;
    renameReferences(domain, oldName, name);
    return {};
}

Result<> setEntityKind(Domain& domain, int entity, const std::string& kind)
{
    if (const std::optional<std::string> nameError = kind.empty() ? std::nullopt : validateEntityName(kind))
        return Error{*nameError};
    if (domain.find(kind))
        return Error{translate("the name \"%1\" is taken", kind)};
    const std::string oldKind = std::exchange(domain.entities[entity].kind, kind);
    if (!oldKind.empty() && !domain.isKind(oldKind))
        renameReferences(domain, oldKind, kind.empty() ? domain.entities[entity].name : kind);
    return {};
}

void setRemovable(Domain& domain, int entity, bool isRemovable)
{
    Entity& owner = domain.entities[entity];
    if (isRemovable && !owner.find(removedParameter))
        owner.parameters.push_back({std::string(removedParameter), {0, 1}, {0, 0}, {0, 1}, Overflow::Clamp});
    else if (!isRemovable)
        removeParameter(domain, {owner.name, std::string(removedParameter)});
}

void setSide(Domain& domain, int agent, const std::string& side)
{
    const std::string oldSide = domain.getSide(agent);
    domain.agents[agent].side = side;
    for (Mechanic& mechanic : domain.mechanics) {
        if (mechanic.owner == oldSide && !domain.isAgent(oldSide) &&
            std::ranges::count(domain.sides(), oldSide) == 0)
            mechanic.owner = domain.getSide(agent);
    }
}

void removeEntity(Domain& domain, int entity)
{
    const Entity removed = domain.entities[entity];
    const bool isLastOfKind = domain.getMembers(removed.kind).size() == 1;
    rewriteReferences(domain, [&](std::string& reference, std::string&) {
        return reference != removed.name && !(isLastOfKind && reference == removed.kind);
    });
    domain.entities.erase(domain.entities.begin() + entity);
    for (const Parameter& parameter : removed.parameters)
        updateRequirementParameter(domain, parameter.name, {});
}

void setOnMap(Domain& domain, int entity, bool onMap)
{
    Entity& targetEntity = domain.entities[entity];
    if (targetEntity.isOnMap() == onMap)
        return;
    if (!onMap) {
        targetEntity.symbol = 0;
        removeParameter(domain, {targetEntity.name, "x"});
        removeParameter(domain, {targetEntity.name, "y"});
        return;
    }
    assignMissingStartPositions(domain, targetEntity.name);
    for (const char* axis : {"y", "x"}) {
        if (!targetEntity.find(axis))
            targetEntity.parameters.insert(targetEntity.parameters.begin(), {axis, {0, 7}, {-2, 2}, {-2, 2}});
    }
    targetEntity.symbol = findUnusedSymbol(domain, targetEntity.name);
    fitPositionsToMaps(domain);
}

void addParameter(Domain& domain, int entity)
{
    Entity& owner = domain.entities[entity];
    Parameter parameter{translate("health"), {0, 3}, {-2, 2}, {-1, 1}, Overflow::Clamp, 3};
    if (owner.find(parameter.name))
        parameter = {makeUniqueName(translate("mana"), owner.parameters),
                     {0, 5},
                     {-2, 2},
                     {-2, 2},
                     Overflow::Forbid,
                     5};
    owner.parameters.push_back(parameter);
}

Result<> renameParameter(Domain& domain, const Variable& variable, const std::string& name)
{
    Entity& owner = *std::ranges::find(domain.entities, variable.entity, &Entity::name);
    const auto index = owner.find(variable.parameter) - owner.parameters.data();
    if (Result<> renamed = renameElement(owner.parameters, static_cast<int>(index), name); !renamed)
        return renamed;
    rewriteReferences(domain, [&](std::string& entity, std::string& parameter) {
        if (Variable{entity, parameter} == variable)
            parameter = name;
        return true;
    });

    updateRequirementParameter(domain, variable.parameter, name);
    return {};
}

void removeParameter(Domain& domain, const Variable& variable)
{
    rewriteReferences(domain, [&](std::string& entity, std::string& parameter) {
        return Variable{entity, parameter} != variable;
    });
    std::erase_if(std::ranges::find(domain.entities, variable.entity, &Entity::name)->parameters,
                  [&](const Parameter& parameter) { return parameter.name == variable.parameter; });
    updateRequirementParameter(domain, variable.parameter, {});
}

void setAgent(Domain& domain, const std::string& entity, bool takesTurns)
{
    if (domain.isAgent(entity) == takesTurns)
        return;
    // With two agents, mechanics refer to the opponent as foe instead of by name.
    const std::string foe(foeKeyword);
    const bool wasFoe = domain.resolveTarget(foe, 0) == std::vector{entity};
    if (takesTurns)
        domain.agents.push_back({entity, {}, {}, {}});
    else
        std::erase_if(domain.agents, [&](const Agent& agent) { return agent.entity == entity; });
    const auto retarget = [&](std::string& target) {
        if (takesTurns && target == entity)
            target = domain.agents.size() == 1 ? selfKeyword : foeKeyword;
        else if (wasFoe && target == foe)
            target = entity;
    };
    for (Mechanic& mechanic : domain.mechanics) {
        for (Atom& atom : mechanic.atoms)
            retarget(atom.entity);
        if (!domain.isAgent(mechanic.owner) && std::ranges::count(domain.sides(), mechanic.owner) == 0)
            mechanic.owner.clear();
    }
    for (Requirement& requirement : domain.requirements) {
        retarget(requirement.entity);
        for (Atom& atom : requirement.guard)
            retarget(atom.entity);
    }
}

void addLevelAfter(Domain& domain, int level)
{
    Level copy = level < 0 ? Level() : domain.levels[level];
    copy.name = makeUniqueName(translate("Level %1", domain.levels.size() + 1), domain.levels);
    copy.introduces.clear();
    domain.levels.insert(domain.levels.begin() + level + 1, std::move(copy));
}

void removeMechanic(Domain& domain, int mechanic)
{
    domain.mechanics.erase(domain.mechanics.begin() + mechanic);
    for (Mechanic& other : domain.mechanics) {
        std::erase_if(other.atoms, [&](const Atom& atom) { return atom.mechanic == mechanic; });
        for (Atom& atom : other.atoms)
            atom.mechanic -= atom.mechanic > mechanic ? 1 : 0;
    }
}

void setButtons(Domain& domain, const std::vector<std::string>& buttons)
{
    for (Mechanic& mechanic : domain.mechanics)
        mechanic.buttons = makeButtonSelection(domain.getButtonNames(mechanic.buttons), buttons);
    domain.buttons = buttons;
}

} // namespace runegrid::mechanics::inline model
