#include "generator/mechanics/simulator/CompiledMechanic.h"

#include "model/mechanics/RequirementCheck.h"
#include "model/mechanics/TargetRanges.h"

#include <algorithm>

namespace runegrid::mechanics::inline generator {

namespace {

std::vector<BoundAtoms> bindMechanic(const Domain& domain, const Mechanic& mechanic, int agent)
{
    std::vector<BoundAtoms> bindings;
    const std::vector<std::string> chosenTargets = listChosenTargets(domain, mechanic);
    for (const std::string& choice : chosenTargets.empty()
                                         ? std::vector<std::string>(1)
                                         : domain.resolveTarget(chosenTargets.front(), agent)) {
        const auto resolve = [&](const std::string& target) {
            return domain.isChosenTarget(target) ? choice : domain.resolveTarget(target, agent).front();
        };
        if (std::ranges::any_of(mechanic.atoms, [&](const Atom& atom) {
                return atom.isEffect() && !atom.isPerformed() &&
                       !isWithinEntityRanges(domain, atom, resolve(atom.entity));
            }))
            continue;
        bindings.push_back(bindAtoms(domain, mechanic.atoms, domain.agents[agent].entity, resolve));
        bindings.back().target = chosenTargets.empty() ? noTarget : domain.getEntityIndex(choice);
    }
    return bindings;
}

} // namespace

BoundAtoms bindAtoms(const Domain& domain, const std::vector<Atom>& atoms, const std::string& actor,
                     const std::function<std::string(const std::string&)>& resolve)
{
    int variableCount = 0;
    for (const Entity& entity : domain.entities)
        variableCount += static_cast<int>(entity.parameters.size());
    BoundAtoms bound;
    for (int index = 0; index < std::ssize(atoms); ++index) {
        const Atom& atom = atoms[index];
        const int turnsAgo = std::max(-atom.time, 0) * static_cast<int>(domain.agents.size());
        CompiledAtom compiled{
            index, -1, -1, atom.time, turnsAgo, atom.comparison, atom.value, atom.mechanic, atom.isSet()};
        const int historyOffset = turnsAgo * variableCount;
        if (!atom.isEffect() && atom.frame == Frame::Relative)
            compiled.actorVariable = historyOffset + domain.getVariableIndex({actor, atom.parameter});
        if (atom.entity == blockKeyword) {
            compiled.variable = atom.parameter == "x" ? 0 : 1;
            bound.blockTests.push_back(compiled);
            continue;
        }
        if (!atom.isPerformed()) {
            const std::string entity = atom.entity == selfKeyword ? actor : resolve(atom.entity);
            compiled.variable = historyOffset + domain.getVariableIndex({entity, atom.parameter});
            if (const int named = domain.getEntityIndex(entity);
                entity != actor && std::ranges::count(bound.namedEntities, named) == 0)
                bound.namedEntities.push_back(named);
        }
        (atom.isEffect() ? bound.effects : bound.tests).push_back(compiled);
    }
    return bound;
}

CompiledMechanic compileMechanic(const Domain& domain, const Mechanic& mechanic)
{
    const int agentCount = static_cast<int>(domain.agents.size());
    CompiledMechanic compiled;
    compiled.bindingsByAgent.resize(agentCount);
    for (int agent = 0; agent < agentCount; ++agent) {
        if (domain.isOwner(mechanic.owner, agent))
            compiled.bindingsByAgent[agent] = bindMechanic(domain, mechanic, agent);
    }
    for (const Atom& atom : mechanic.atoms) {
        compiled.latestEffect = std::max(compiled.latestEffect, atom.time);
        compiled.hasCalls |= isOfKind(atom, AtomKind::PerformEffect);
        if (isOfKind(atom, AtomKind::PerformedTest))
            compiled.testedMechanics |= makeSelection(atom.mechanic);
        int& depth = atom.isEffect() || atom.isPerformed() ? compiled.performedDepth : compiled.valueDepth;
        depth = std::max(depth, (atom.isEffect() ? atom.time - 1 : -atom.time) * agentCount);
    }
    return compiled;
}

} // namespace runegrid::mechanics::inline generator
