#include "model/mechanics/RequirementCheck.h"

#include "model/mechanics/DisplayText.h"
#include "model/mechanics/Geometry.h"

#include <algorithm>
#include <bit>

namespace runegrid::mechanics::inline model {

namespace {

bool hasListedParameter(const std::vector<std::string>& names, const Atom& atom)
{
    return std::ranges::find(names, atom.parameter) != names.end();
}

bool hasGroundSupport(const Mechanic& mechanic, std::span<const Mechanic> all)
{
    for (int other = 0; other < std::ssize(all); ++other) {
        if (mechanic.hasAtom(makePerformedAtom(other, -1)) && all[other].requiresGround())
            return true;
    }
    return mechanic.requiresGround();
}

bool aimsAt(const Mechanic& mechanic, const std::string& target)
{
    return std::ranges::all_of(std::array{"x", "y"}, [&](const char* axis) {
        return std::ranges::any_of(mechanic.atoms, [&](const Atom& atom) {
            return atom == makeTestAtom(Frame::Relative, target, axis, Comparison::Equal, atom.value);
        });
    });
}

bool requiresOffset(const Mechanic& mechanic, const std::string& target, Position offset)
{
    return mechanic.hasAtom(makeTestAtom(Frame::Relative, target, "x", Comparison::Equal, offset.x)) &&
           mechanic.hasAtom(makeTestAtom(Frame::Relative, target, "y", Comparison::Equal, offset.y));
}

bool requiresContact(const Mechanic& mechanic, const std::string& target)
{
    return std::ranges::any_of(std::array<Position, 5>{{{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}}},
                               [&](Position offset) { return requiresOffset(mechanic, target, offset); });
}

bool isPush(const Mechanic& mechanic, const Atom& effect)
{
    const int sign = effect.value < 0 ? -1 : 1;
    return effect.isChange() && effect.time == 1 &&
           mechanic.hasAtom(makeChangeAtom(selfKeyword, effect.parameter, effect.value)) &&
           requiresOffset(mechanic, effect.entity,
                          effect.parameter == "x" ? Position{sign, 0} : Position{0, sign});
}

bool hasGuardAtoms(const Requirement& requirement, const Mechanic& mechanic)
{
    return std::ranges::all_of(requirement.guard, [&](const Atom& atom) { return mechanic.hasAtom(atom); });
}

int countDistinctEffectSets(const Mechanics& all)
{
    std::set<std::set<Atom>> effectSets;
    for (const Mechanic& mechanic : all) {
        const std::vector<Atom> effects = mechanic.effects();
        effectSets.emplace(effects.begin(), effects.end());
    }
    return static_cast<int>(effectSets.size());
}

bool haveSameSubject(const Atom& a, const Atom& b)
{
    return a.entity == b.entity && a.parameter == b.parameter && a.time == b.time && a.mechanic == b.mechanic;
}

bool hasConflictingEffects(const Mechanic& mechanic)
{
    const std::vector<Atom> effects = mechanic.effects();
    return std::ranges::any_of(effects, [&](const Atom& effect) {
        return std::ranges::count_if(effects,
                                     [&](const Atom& other) { return haveSameSubject(effect, other); }) > 1;
    });
}

} // namespace

bool triggersGuard(const Requirement& requirement, const Atom& atom)
{
    if (!atom.isEffect() || atom.entity != requirement.entity || atom.parameter != requirement.parameter)
        return false;
    return atom.isSet() || requirement.direction == Direction::Changes ||
           (requirement.direction == Direction::Raises ? atom.value > 0 : atom.value < 0);
}

bool matchesSomeRequirement(const Requirement& requirement, const Mechanic& mechanic)
{
    const auto triggers = [&](const Atom& atom) { return triggersGuard(requirement, atom); };
    const auto isOtherEffect = [&](const Atom& atom) {
        return atom.isEffect() && !triggers(atom) && std::ranges::count(requirement.guard, atom) == 0;
    };
    return std::ranges::any_of(mechanic.atoms, triggers) && hasGuardAtoms(requirement, mechanic) &&
           !(requirement.isExclusive && std::ranges::any_of(mechanic.atoms, isOtherEffect));
}

bool satisfiesRequirement(const Requirement& requirement, std::span<const Mechanic> all, int index)
{
    const Mechanic& mechanic = all[index];
    const auto anyEffect = [&](auto predicate) {
        return std::ranges::any_of(mechanic.atoms,
                                   [&](const Atom& atom) { return atom.isEffect() && predicate(atom); });
    };
    const auto affectsResource = [&](const Atom& effect) {
        return effect.entity == selfKeyword && hasListedParameter(requirement.resources, effect);
    };
    const auto affectsDamageParameter = [&](const Atom& effect) {
        return effect.entity != selfKeyword && hasListedParameter(requirement.damage, effect);
    };
    const auto lowers = [](const Atom& effect) { return effect.isChange() && effect.value < 0; };
    const auto mayRaise = [](const Atom& effect) { return effect.isSet() || effect.value > 0; };

    switch (requirement.kind) {
    case RequirementKind::Costs:
        return anyEffect([&](const Atom& effect) { return affectsResource(effect) && lowers(effect); });
    case RequirementKind::PaysNow:
        return !anyEffect([&](const Atom& effect) { return affectsResource(effect) && effect.time > 1; });
    case RequirementKind::NoGain:
        return !anyEffect([&](const Atom& effect) { return affectsResource(effect) && mayRaise(effect); });
    case RequirementKind::Balanced: {
        int damage = 0;
        int cost = 0;
        for (const Atom& atom : mechanic.atoms) {
            damage -= affectsDamageParameter(atom) && lowers(atom) ? atom.value : 0;
            cost -= affectsResource(atom) && atom.isChange() ? atom.value : 0;
        }
        return (damage == 0 || damage <= cost) && !anyEffect([&](const Atom& effect) {
                   return affectsDamageParameter(effect) && effect.isSet();
               });
    }
    case RequirementKind::Attacks:
        return anyEffect(
            [&](const Atom& effect) { return affectsDamageParameter(effect) && lowers(effect); });
    case RequirementKind::RelativeOnly:
        return !anyEffect([](const Atom& effect) { return effect.isSet(); });
    case RequirementKind::NoFlight:
        return !anyEffect([&](const Atom& effect) {
            return effect.entity == selfKeyword && effect.parameter == "y" && mayRaise(effect);
        }) || hasGroundSupport(mechanic, all);
    case RequirementKind::MovesSelf:
        return !anyEffect(
            [](const Atom& effect) { return isPosition(effect.parameter) && effect.entity != selfKeyword; });
    case RequirementKind::Aimed:
        return !anyEffect([&](const Atom& effect) {
            return affectsDamageParameter(effect) && (lowers(effect) || effect.isSet()) &&
                   !aimsAt(mechanic, effect.entity);
        });
    case RequirementKind::Separate:
        return !anyEffect([](const Atom& effect) { return isPosition(effect.parameter); }) ||
               !anyEffect(
                   [&](const Atom& effect) { return hasListedParameter(requirement.resources, effect); });
    case RequirementKind::Follows:
        return index != requirement.follower || mechanic.hasAtom(makePerformedAtom(requirement.leader, -1));
    case RequirementKind::Guarded:
        return !anyEffect([&](const Atom& effect) { return triggersGuard(requirement, effect); }) ||
               hasGuardAtoms(requirement, mechanic);
    case RequirementKind::Contact:
        return !anyEffect([&](const Atom& effect) {
            return !effect.isPerformed() && effect.entity != selfKeyword &&
                   !requiresContact(mechanic, effect.entity);
        });
    case RequirementKind::Pushes:
        return !anyEffect([&](const Atom& effect) {
            return isPosition(effect.parameter) && effect.entity != selfKeyword && !isPush(mechanic, effect);
        });
    case RequirementKind::Mirrored: {
        const Mechanic image = transformMechanic(mechanic, requirement.symmetry);
        return std::ranges::any_of(all, [&](const Mechanic& other) { return isSameMechanic(other, image); });
    }
    case RequirementKind::Some:
    case RequirementKind::Count:
    case RequirementKind::CanLose:
    case RequirementKind::MaxWaits:
        break;
    }
    return true;
}

bool satisfiesSetRequirement(const Requirement& requirement, const Mechanics& all)
{
    if (requirement.kind == RequirementKind::Count)
        return Range{requirement.minimum, requirement.maximum}.contains(countDistinctEffectSets(all));
    if (requirement.kind == RequirementKind::Some)
        return std::ranges::any_of(
            all, [&](const Mechanic& mechanic) { return matchesSomeRequirement(requirement, mechanic); });
    return requirement.kind != RequirementKind::Follows || requirement.follower < std::ssize(all);
}

bool hasContradictoryPreconditions(const Mechanic& mechanic)
{
    return std::ranges::any_of(mechanic.atoms, [&](const Atom& test) {
        if (test.isEffect() || std::ranges::count_if(mechanic.atoms, [&](const Atom& other) {
                                   return haveSameSubject(test, other);
                               }) == 1)
            return false;
        std::vector<Atom> relatedTests = mechanic.atoms;
        std::erase_if(relatedTests, [&](const Atom& other) {
            return !haveSameSubject(test, other) || test.frame != other.frame;
        });
        // If any value satisfies all the tests, then so does a value within 1 of a tested value.
        return std::ranges::none_of(relatedTests, [&](const Atom& boundaryTest) {
            return std::ranges::any_of(
                std::array{boundaryTest.value - 1, boundaryTest.value, boundaryTest.value + 1},
                [&](int candidateValue) {
                    return std::ranges::all_of(relatedTests, [&](const Atom& relatedTest) {
                        return evaluateComparison(candidateValue, relatedTest.comparison, relatedTest.value);
                    });
                });
        });
    });
}

std::vector<std::string> listChosenTargets(const Domain& domain, const Mechanic& mechanic)
{
    std::vector<std::string> targets;
    for (const Atom& atom : mechanic.atoms) {
        if (domain.isChosenTarget(atom.entity) && std::ranges::count(targets, atom.entity) == 0)
            targets.push_back(atom.entity);
    }
    return targets;
}

bool overridesMechanic(const Mechanic& specific, const Mechanic& general)
{
    if (specific.buttons == 0 || specific.buttons != general.buttons)
        return false;
    const std::vector<Atom> tests = general.preconditions();
    return specific.preconditions().size() > tests.size() &&
           std::ranges::all_of(tests, [&](const Atom& test) { return specific.hasAtom(test); });
}

bool modifySameVariable(const Mechanic& a, const Mechanic& b)
{
    return std::ranges::any_of(a.effects(), [&](const Atom& firstEffect) {
        return !firstEffect.isPerformed() && std::ranges::any_of(b.effects(), [&](const Atom& secondEffect) {
            return firstEffect.entity == secondEffect.entity &&
                   firstEffect.parameter == secondEffect.parameter;
        });
    });
}

std::vector<Violation> findViolations(const Domain& domain, int mechanic)
{
    const Mechanic& checkedMechanic = domain.mechanics[mechanic];
    std::vector<Violation> violations;
    if (hasContradictoryPreconditions(checkedMechanic))
        violations.push_back(
            {translate("%1 has preconditions that contradict each other", checkedMechanic.name), mechanic});
    if (hasConflictingEffects(checkedMechanic))
        violations.push_back(
            {translate("%1 has two effects on one value at one time", checkedMechanic.name), mechanic});
    for (int earlier = 0; earlier < mechanic; ++earlier) {
        const Mechanic& other = domain.mechanics[earlier];
        if (isSameMechanic(checkedMechanic, other))
            violations.push_back(
                {translate("%1 is the same as %2", checkedMechanic.name, other.name), mechanic});
    }
    for (const Requirement& requirement : domain.requirements) {
        if (!satisfiesRequirement(requirement, domain.mechanics, mechanic))
            violations.push_back({translate("%1 breaks \"%2\": %3", checkedMechanic.name,
                                            enumToString(requirement.kind), toDisplayString(requirement)),
                                  mechanic, requirement.soft.has_value()});
    }
    return violations;
}

std::vector<Violation> findViolations(const Domain& domain)
{
    std::vector<Violation> violations;
    for (int mechanic = 0; mechanic < std::ssize(domain.mechanics); ++mechanic) {
        for (Violation& violation : findViolations(domain, mechanic))
            violations.push_back(std::move(violation));
    }
    for (const Requirement& requirement : domain.requirements) {
        if (!satisfiesSetRequirement(requirement, domain.mechanics))
            violations.push_back({translate("the mechanics break \"%1\": %2", enumToString(requirement.kind),
                                            toDisplayString(requirement)),
                                  {},
                                  requirement.soft.has_value()});
    }
    return violations;
}

Cost computeCost(const Domain& domain, int edits)
{
    const Mechanics& all = domain.mechanics;
    Cost cost;
    cost.edits = edits;
    cost.mechanics = static_cast<int>(all.size());
    std::set<std::string> referenced;
    for (int index = 0; index < cost.mechanics; ++index) {
        cost.atoms += static_cast<int>(all[index].atoms.size());
        cost.buttons += std::popcount(all[index].buttons);
        for (const Atom& atom : all[index].atoms) {
            if (!atom.isPerformed())
                referenced.insert(atom.entity);
        }
        for (int earlier = 0; earlier < index; ++earlier) {
            if (modifySameVariable(all[index], all[earlier]))
                cost.sharedButtons += std::popcount(all[index].buttons & all[earlier].buttons);
        }
    }
    cost.references = static_cast<int>(referenced.size());

    const auto addCost = [&](const Importance& importance, int amount) {
        cost.byPriority[importance.priority] += std::int64_t{importance.weight} * amount;
    };
    const std::array amounts{cost.edits, cost.mechanics, cost.atoms, cost.references};
    for (std::size_t index = 0; index < amounts.size(); ++index)
        addCost(domain.objectives[index], amounts[index]);
    for (const Requirement& requirement : domain.requirements) {
        if (!requirement.soft)
            continue;
        addCost(*requirement.soft, satisfiesSetRequirement(requirement, all) ? 0 : 1);
        for (int index = 0; index < cost.mechanics; ++index)
            addCost(*requirement.soft, satisfiesRequirement(requirement, all, index) ? 0 : 1);
    }
    for (const Agent& agent : domain.agents) {
        if (agent.softGoal)
            addCost(agent.softGoal->importance, 0);
    }
    return cost;
}

} // namespace runegrid::mechanics::inline model
