#include "model/mechanics/DomainDefaults.h"

#include "model/mechanics/Naming.h"

#include <algorithm>

#include <ranges>

namespace runegrid::mechanics::inline model {

Requirement makeDefaultRequirement(const Domain& domain, RequirementKind kind)
{
    Requirement requirement;
    requirement.kind = kind;
    const std::vector<std::string> actorParameters = domain.getTargetParameters(std::string(selfKeyword));
    std::vector<std::string> nonPositionParameters = actorParameters;
    std::erase_if(nonPositionParameters, isPosition);
    if (usesResources(kind))
        requirement.resources = nonPositionParameters;
    for (const Variable& variable : domain.variables()) {
        if (usesDamage(kind) && requirement.damage.empty() && !isPosition(variable.parameter))
            requirement.damage = {variable.parameter};
    }
    if (usesGuard(kind) && !actorParameters.empty()) {
        requirement.entity = selfKeyword;
        requirement.parameter =
            nonPositionParameters.empty() ? actorParameters.front() : nonPositionParameters.front();
    }
    if (kind == RequirementKind::Mirrored && !domain.engine.gravity)
        requirement.symmetry = Symmetry::FourWay;
    return requirement;
}

std::optional<Condition> makeInitiallyTrueCondition(const Domain& domain, const std::string& entity,
                                                    const std::vector<Condition>& existing)
{
    const Entity* subject = domain.find(entity);
    if (!subject || subject->parameters.empty())
        return {};
    std::vector<Fact> candidates;
    for (const Entity& other : domain.entities) {
        if (&other != subject && other.isOnMap() && subject->isOnMap())
            candidates.push_back({entity, {}, Comparison::NotEqual, 0, other.name});
    }
    for (const Parameter& parameter : std::views::reverse(subject->parameters)) {
        candidates.push_back({entity, parameter.name, Comparison::Greater, parameter.range.low, {}});
        candidates.push_back({entity, parameter.name, Comparison::Less, parameter.range.high, {}});
    }
    for (const Fact& fact : candidates) {
        const auto holdsAtStart = [&](const Level& level) {
            return fact.location.empty()
                       ? evaluateComparison(domain.getStartValue(level, {entity, fact.parameter}),
                                            fact.comparison, fact.value)
                       : domain.getStartPosition(level, entity) !=
                             domain.getStartPosition(level, fact.location);
        };
        if (std::ranges::count(existing, fact, &Condition::fact) == 0 &&
            std::ranges::all_of(domain.levels, holdsAtStart))
            return Condition{fact, {}};
    }
    const Parameter& parameter = subject->parameters.front();
    return Condition{{entity,
                      parameter.name,
                      Comparison::Greater,
                      std::max(parameter.range.low - 1, -limits::magnitude),
                      {}},
                     {}};
}

AutomaticRule makeDefaultRule(const Domain& domain)
{
    AutomaticRule rule;
    rule.name = makeUniqueName(translate("Rule"), domain.engine.rules);
    if (domain.entities.empty())
        return rule;
    const Entity& entity = domain.entities.back();
    rule.entity = entity.kind.empty() ? entity.name : entity.kind;
    if (!entity.parameters.empty())
        rule.atoms = {makeChangeAtom(selfKeyword, entity.parameters.front().name, -1)};
    return rule;
}

} // namespace runegrid::mechanics::inline model
