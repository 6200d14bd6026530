#include "generator/mechanics/asp/Facts.h"

#include "model/mechanics/Geometry.h"
#include "model/mechanics/RequirementCheck.h"
#include "model/mechanics/TargetRanges.h"

namespace runegrid::mechanics::inline generator {

namespace {

class FactWriter {
public:
    FactWriter(const Domain& domain, const Candidates& candidates)
        : m_domain(domain), m_candidates(candidates)
    {
    }

    std::string run()
    {
        writeConstants();
        writeAtoms();
        writeMechanics();
        writeRequirements();
        writeState();
        writeAgents();
        writeTargets();
        writeIntroducedKinds();
        return std::move(m_text);
    }

private:
    void addFact(const char* predicate, std::initializer_list<Term> terms = {})
    {
        m_text += formatFact(predicate, terms);
    }

    void writeConstants()
    {
        int historyDepth = 0;
        for (const Atom& atom : m_candidates.atoms)
            historyDepth = std::max({historyDepth, -atom.time, atom.time - 1});
        const auto defineConstant = [&](const std::string& name, auto value) {
            m_text += "#const " + name + " = " + std::to_string(value) + ".\n";
        };
        defineConstant("agents", m_domain.agents.size());
        defineConstant("latest", getLatestEffectTime(m_candidates));
        defineConstant("history", historyDepth);
        defineConstant("lanes", hasCalls(m_candidates) ? m_candidates.mechanicSlots.size() : 1);
    }

    void writeAtoms()
    {
        for (int id = 0; id < std::ssize(m_candidates.atoms); ++id) {
            const Atom& atom = m_candidates.atoms[id];
            if (atom.isPerformed() && atom.isEffect())
                addFact("call", {id, atom.time, atom.mechanic});
            else if (atom.isPerformed())
                addFact("after", {id, -atom.time, atom.mechanic, atom.comparison});
            else if (atom.isEffect())
                addFact(atom.isSet() ? "set" : "change",
                        {id, atom.time, makeEntityTerm(m_domain, atom.entity),
                         makeParameterTerm(m_domain, atom.parameter), atom.value});
            else
                addFact("test", {id, atom.frame, -atom.time, makeEntityTerm(m_domain, atom.entity),
                                 makeParameterTerm(m_domain, atom.parameter), atom.comparison, atom.value});
            if (m_candidates.offered[id])
                addFact("offered", {id});
        }
    }

    /// Sides are numbered from 0, and agents that own a mechanic after them.
    void writeOwner(int slot, const std::string& owner)
    {
        std::vector<std::string> owners = m_domain.sides();
        for (int agent = 0; agent < std::ssize(m_domain.agents); ++agent) {
            owners.push_back(m_domain.agents[agent].entity);
            if (!m_domain.isOwner(owner, agent))
                addFact("excludes", {slot, agent});
        }
        addFact("ownerOf", {slot, owner.empty() ? -1 : std::ranges::find(owners, owner) - owners.begin()});
    }

    void writeMechanics()
    {
        const bool usesCalls = hasCalls(m_candidates);
        for (int id = 0; id < std::ssize(m_candidates.mechanicSlots); ++id) {
            const Candidates::Slot& slot = m_candidates.mechanicSlots[id];
            const Mechanic origin = slot.origin ? m_domain.mechanics[*slot.origin] : Mechanic();
            addFact("slot", {id});
            addFact("lane", {id, usesCalls ? id : 0});
            addFact("room",
                    {id, std::max<std::size_t>(m_domain.bounds.preconditions, origin.preconditions().size()),
                     std::max<std::size_t>(m_domain.bounds.effects, origin.effects().size())});
            if (!slot.origin)
                addFact("fresh", {id});
            if (slot.isKept)
                addFact("kept", {id});
            for (const int atom : slot.initialAtoms)
                addFact("given", {id, atom});
            if (slot.origin)
                writeOwner(id, origin.owner);
            for (int other = 0; other < std::ssize(m_candidates.mechanicSlots); ++other) {
                const Candidates::Slot& general = m_candidates.mechanicSlots[other];
                if (slot.isKept && general.isKept &&
                    overridesMechanic(origin, m_domain.mechanics[*general.origin]))
                    addFact("overrides", {id, other});
            }
        }
        if (m_domain.bounds.owners && m_domain.sides().size() > 1)
            addFact("owners");
        if (m_domain.progression != Progression::None)
            addFact("progression");
        else if (!m_domain.hasMechanicIndexReferences())
            addFact("sorted");
    }

    void writeRequirements()
    {
        for (int id = 0; id < std::ssize(m_domain.requirements); ++id) {
            const Requirement& requirement = m_domain.requirements[id];
            addFact("requirement", {id, requirement.kind});
            if (requirement.soft)
                addFact("soft", {id, requirement.soft->priority, requirement.soft->weight});
            for (const std::string& name : requirement.resources)
                addFact("resource", {id, makeParameterTerm(m_domain, name)});
            for (const std::string& name : requirement.damage)
                addFact("damage", {id, makeParameterTerm(m_domain, name)});
            if (requirement.kind == RequirementKind::Follows)
                addFact("follows", {id, requirement.follower, requirement.leader});
            if (requirement.kind == RequirementKind::Count)
                addFact("count", {id, requirement.minimum, requirement.maximum});
            for (int atom = 0;
                 requirement.kind == RequirementKind::Mirrored && atom < std::ssize(m_candidates.atoms);
                 ++atom)
                addFact("image", {id, atom,
                                  m_candidates.indexOf(
                                      transformAtom(m_candidates.atoms[atom], requirement.symmetry))});
            if (!usesGuard(requirement.kind))
                continue;
            if (requirement.isExclusive)
                addFact("only", {id});
            for (const Atom& atom : requirement.guard)
                addFact("guard", {id, m_candidates.indexOf(atom)});
            for (int atom = 0; atom < std::ssize(m_candidates.atoms); ++atom) {
                if (triggersGuard(requirement, m_candidates.atoms[atom]))
                    addFact("triggers", {id, atom});
            }
        }
        for (const Objective objective : enumValues<Objective>()) {
            const Importance& importance = m_domain.importance(objective);
            if (importance.weight > 0 && (objective != Objective::Edits || m_domain.task == Task::Adapt))
                addFact("objective", {objective, importance.priority, importance.weight});
        }
        addFact("addCost", {m_domain.addCost});
        addFact("removeCost", {m_domain.removeCost});
    }

    void writeState()
    {
        for (const Variable& variable : m_domain.variables())
            addFact("variable",
                    {makeEntityTerm(m_domain, variable.entity),
                     makeParameterTerm(m_domain, variable.parameter), m_domain.find(variable)->overflow});
        if (m_domain.engine.waiting)
            addFact("waiting");
        if (m_domain.engine.passing)
            addFact("passing");
        if (const std::optional<int> limit = m_domain.getWaitLimit())
            addFact("waitLimit", {*limit});
        if (m_domain.engine.pendingEffects == PendingEffects::Paid)
            addFact("paid");
    }

    void writeTargets()
    {
        std::set<std::string> targets{std::string(selfKeyword)};
        for (const Atom& atom : m_candidates.atoms)
            targets.insert(atom.entity);
        for (const std::string& target : targets) {
            const bool isChosen = m_domain.isChosenTarget(target);
            if (isChosen)
                addFact("chosen", {makeEntityTerm(m_domain, target)});
            std::set<std::string> entities;
            for (int agent = 0; agent < std::ssize(m_domain.agents); ++agent) {
                for (const std::string& entity : m_domain.resolveTarget(target, agent)) {
                    addFact(isChosen ? "candidate" : "means",
                            {agent, makeEntityTerm(m_domain, target), makeEntityTerm(m_domain, entity)});
                    if (entities.insert(entity).second)
                        writeEffectLimits(target, entity);
                }
            }
        }
    }

    void writeEffectLimits(const std::string& target, const std::string& entity)
    {
        bool canMove = false;
        for (int id = 0; id < std::ssize(m_candidates.atoms); ++id) {
            const Atom& atom = m_candidates.atoms[id];
            if (!atom.isEffect() || atom.entity != target)
                continue;
            if (!isWithinEntityRanges(m_domain, atom, entity))
                addFact("exceeds", {id, makeEntityTerm(m_domain, entity)});
            const bool isBanned =
                target != selfKeyword && m_domain.hasRequirement(RequirementKind::MovesSelf);
            canMove |= isPosition(atom.parameter) && !isBanned;
        }
        if (canMove && m_domain.find(entity)->isOnMap())
            addFact("mover", {makeEntityTerm(m_domain, entity)});
    }

    void writeAgents()
    {
        const std::vector<std::string> sides = m_domain.sides();
        for (int id = 0; id < std::ssize(m_domain.agents); ++id) {
            const Agent& agent = m_domain.agents[id];
            addFact("agent", {id, makeEntityTerm(m_domain, agent.entity)});
            addFact("side", {id, std::ranges::find(sides, m_domain.getSide(id)) - sides.begin()});
            if (const std::optional<SoftGoal>& wish = agent.softGoal)
                addFact("wish",
                        {id, makeEntityTerm(m_domain, wish->variable.entity),
                         makeParameterTerm(m_domain, wish->variable.parameter), m_domain.getBestValue(*wish),
                         wish->importance.priority, wish->importance.weight});
        }
    }

    void writeIntroducedKinds()
    {
        for (int level = 0; level < std::ssize(m_domain.levels); ++level) {
            for (const AtomKind kind : m_domain.levels[level].introduces) {
                addFact("introduces", {level, kind});
                for (int atom = 0; atom < std::ssize(m_candidates.atoms); ++atom) {
                    if (isOfKind(m_candidates.atoms[atom], kind))
                        addFact("kind", {atom, kind});
                }
            }
        }
    }

    const Domain& m_domain;
    const Candidates& m_candidates;
    std::string m_text;
};

} // namespace

std::string formatFact(const char* predicate, std::initializer_list<Term> terms)
{
    std::string text = predicate;
    for (const Term& term : terms)
        text += (&term == terms.begin() ? '(' : ',') + term.text();
    return text + (terms.size() == 0 ? ".\n" : ").\n");
}

Term makeEntityTerm(const Domain& domain, const std::string& name)
{
    if (name == selfKeyword)
        return "self";
    if (name == foeKeyword)
        return "foe";
    if (name == blockKeyword)
        return "block";
    if (!domain.isKind(name))
        return domain.getEntityIndex(name);
    return limits::entities + domain.getEntityIndex(domain.getMembers(name).front());
}

Term makeParameterTerm(const Domain& domain, const std::string& name)
{
    if (isPosition(name))
        return name == "x" ? Term("x") : Term("y");
    if (name == removedParameter)
        return "removed";
    const auto owner =
        std::ranges::find_if(domain.entities, [&](const Entity& entity) { return entity.find(name); });
    return owner == domain.entities.end() ? -1 : domain.getVariableIndex({owner->name, name});
}

int getLatestEffectTime(const Candidates& candidates)
{
    int latestTime = 1;
    for (const Atom& atom : candidates.atoms)
        latestTime = std::max(latestTime, atom.time);
    return latestTime;
}

std::string formatDomainFacts(const Domain& domain, const Candidates& candidates)
{
    return FactWriter(domain, candidates).run();
}

bool hasCalls(const Candidates& candidates)
{
    return std::ranges::any_of(candidates.atoms,
                               [](const Atom& atom) { return isOfKind(atom, AtomKind::PerformEffect); });
}

} // namespace runegrid::mechanics::inline generator
