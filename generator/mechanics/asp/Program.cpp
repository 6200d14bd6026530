#include "generator/mechanics/asp/Program.h"

#include "generator/mechanics/asp/Facts.h"
#include "generator/mechanics/simulator/PlayabilityCheck.h"
#include "model/io/Resources.h"
#include "model/mechanics/Naming.h"
#include "model/mechanics/RequirementCheck.h"

#include <utility>

namespace runegrid::mechanics::inline generator {

namespace {

bool hasOverrides(const Domain& domain)
{
    return std::ranges::any_of(domain.mechanics, [&](const Mechanic& specific) {
        return std::ranges::any_of(domain.mechanics, [&](const Mechanic& general) {
            return specific.kept && general.kept && overridesMechanic(specific, general);
        });
    });
}

} // namespace

Program::Program(Domain domain, Candidates candidates)
    : m_domain(std::move(domain)), m_candidates(std::move(candidates))
{
    appendEncoding("mechanics");
    appendEncoding("requirements");
    appendEncoding("play");
    if (hasCalls(m_candidates))
        appendEncoding("calls");
    if (isStaged(m_domain))
        appendEncoding("progression");
    if (m_domain.engine.collision == Collision::Solid)
        appendEncoding("solid");
    if (!m_domain.engine.rules.empty())
        appendEncoding("rules");
    if (m_domain.agents.size() > 1)
        appendEncoding("agents");
    m_fixedText += formatDomainFacts(m_domain, m_candidates) + formatLevelFacts(m_domain);
    for (const auto& [priority, total] : computeCost(m_domain).byPriority) {
        m_priorities.push_back(priority);
        m_fixedText += formatFact("priority", {priority});
    }

    if (m_domain.engine.pendingEffects == PendingEffects::Paid) {
        const std::size_t chainLength = hasCalls(m_candidates) ? m_candidates.mechanicSlots.size() : 1;
        m_tailLength =
            (getLatestEffectTime(m_candidates) - 1) * static_cast<int>(m_domain.agents.size() * chainLength);
    }
    for (const Plan& plan : listRequiredPlans(m_domain)) {
        m_proofStarts.push_back(addProof(plan));
        if (plan.agent == 0 && m_domain.hasRequirement(RequirementKind::CanLose)) {
            const int start = addProof(plan);
            m_fixedText += formatFact("lossProof", {start});
        }
    }
    if (m_domain.agents.size() == 1 && !hasOverrides(m_domain))
        m_probeFacts.clear();
}

void Program::appendEncoding(const std::string& name)
{
    m_fixedText += readResource(("mechanics/encoding/" + name + ".lp").c_str());
}

int Program::addProof(const Plan& plan)
{
    const int firstState = m_stateCount;
    const int lastState = firstState + m_domain.levels[plan.level].horizon;
    m_fixedText += formatFact("start", {firstState, plan.level, plan.agent}) +
                   formatFact("proof", {firstState}) + formatFact("last", {lastState});
    for (int state = firstState; state < lastState + m_tailLength; ++state) {
        m_fixedText += formatFact("step", {state, state + 1});
        if (state < lastState)
            m_probeFacts +=
                formatFact("probedStep", {state, state + 1, (state - firstState) % m_domain.agents.size()});
        else
            m_fixedText += formatFact("tail", {state + 1});
    }
    m_stateCount = lastState + m_tailLength + 1;
    return firstState;
}

void Program::enableProbes()
{
    if (m_probeFacts.empty())
        return;
    appendEncoding("probes");
    m_fixedText += std::exchange(m_probeFacts, {});
}

std::string Program::buildText() const
{
    std::string text = m_fixedText;
    for (const auto& [priority, total] : m_costToBeat)
        text += formatFact("toBeat", {priority, total});
    for (const auto& [level, state] : m_shortcutStarts)
        text += formatFact("start", {state, level, 0});
    for (const auto& [from, state] : m_shortcutSteps) {
        text += formatFact("step", {from.first, state});
        if (from.second != waitAction)
            text += formatFact("scripted", {state, getMechanicIndex(from.second)});
        if (getTargetIndex(from.second) != noTarget)
            text += formatFact("scriptedTarget", {state, getTargetIndex(from.second)});
    }
    return text;
}

Proposal Program::decodeModel(const Model& model) const
{
    Proposal proposal;
    for (const auto& [slot, unused] : model.getTuples("used"))
        proposal.slotIndices.push_back(slot);
    const auto findSlotIndex = [&](int slot) {
        return static_cast<int>(std::ranges::find(proposal.slotIndices, slot) - proposal.slotIndices.begin());
    };

    for (const int slot : proposal.slotIndices) {
        const Candidates::Slot& source = m_candidates.mechanicSlots[slot];
        Mechanic& mechanic = proposal.mechanics.emplace_back();
        proposal.origins.push_back(source.origin);
        if (source.origin) {
            mechanic = m_domain.mechanics[*source.origin];
            mechanic.atoms.clear();
            mechanic.buttons = source.isKept ? mechanic.buttons : 0;
        }
        for (const auto& [ownedSlot, side] : model.getTuples("ownerOf")) {
            if (ownedSlot == slot && side >= 0 && !source.origin)
                mechanic.owner = m_domain.sides()[side];
        }
        std::vector<int> atoms;
        for (const auto& [owner, atom] : model.getTuples("has")) {
            if (owner == slot)
                atoms.push_back(atom);
        }
        // Atoms from the input domain retain their original order.
        std::ranges::stable_sort(atoms, {}, [&](int atom) {
            return std::pair(m_candidates.atoms[atom].isEffect(),
                             std::ranges::find(source.initialAtoms, atom));
        });
        for (const int id : atoms) {
            Atom& atom = mechanic.atoms.emplace_back(m_candidates.atoms[id]);
            if (atom.isPerformed())
                atom.mechanic = findSlotIndex(atom.mechanic);
        }
    }
    nameMechanics(proposal.mechanics, m_domain.engine.gravity);

    proposal.plans = listRequiredPlans(m_domain);
    for (const auto& [start, end] : model.getTuples("ends")) {
        Plan& plan = proposal.plans[std::ranges::find(m_proofStarts, start) - m_proofStarts.begin()];
        plan.actions.assign(end - start, waitAction);
        for (const auto& [turn, slot] : model.getTuples("does")) {
            if (start < turn && turn <= end)
                plan.actions[turn - start - 1] = findSlotIndex(slot);
        }
        for (const auto& [turn, target] : model.getTuples("picks")) {
            if (start < turn && turn <= end)
                plan.actions[turn - start - 1] = makeAction(plan.actions[turn - start - 1], target);
        }
    }
    return proposal;
}

bool Program::forbidShortcut(const Proposal& proposal, const Plan& shortcut)
{
    // A shortcut has no probes, so the program cannot tell whether its actions are overridden.
    if (hasOverrides(m_domain))
        return false;
    const auto getOrAddState = [&](auto& states, const auto& key) {
        const auto [iterator, isInserted] = states.try_emplace(key, m_stateCount);
        m_stateCount += isInserted ? 1 : 0;
        return iterator->second;
    };
    int state = getOrAddState(m_shortcutStarts, shortcut.level);
    for (const Action action : shortcut.actions)
        state = getOrAddState(
            m_shortcutSteps,
            std::pair(state, action == waitAction ? action
                                                  : makeAction(proposal.slotIndices[getMechanicIndex(action)],
                                                               getTargetIndex(action))));
    if (!m_shortcutEnds.insert(state).second)
        return false;
    for (int turn = 0; turn < m_tailLength; ++turn, ++m_stateCount) {
        m_fixedText += formatFact("step", {turn == 0 ? state : m_stateCount - 1, m_stateCount});
        m_fixedText += formatFact("settles", {state, m_stateCount});
    }
    return true;
}

void Program::forbidModel(const Model& model)
{
    const int id = m_exclusionCount++;
    m_fixedText += formatFact("refutation", {id, model.getTuples("has").size()});
    for (const auto& [slot, atom] : model.getTuples("has"))
        m_fixedText += formatFact("refutedAtom", {id, slot, atom});
    for (const auto& [slot, owner] : model.getTuples("ownerOf"))
        m_fixedText += formatFact("refutedOwner", {id, slot, owner});
}

void Program::forbidStructure(const AnswerStructure& structure)
{
    const int id = m_exclusionCount++;
    m_fixedText += formatFact("earlier", {id});
    std::vector<Atom> features(m_candidates.atoms.size());
    std::ranges::transform(m_candidates.atoms, features.begin(), computeFeature);
    for (int mechanic = 0; mechanic < std::ssize(structure); ++mechanic) {
        m_fixedText += formatFact("earlier", {id, mechanic});
        for (const Atom& feature : structure[mechanic]) {
            const auto featureId = std::ranges::find(features, feature) - features.begin();
            m_fixedText += formatFact("earlierFeature", {id, mechanic, featureId});
            for (int atom = 0; atom < std::ssize(features); ++atom) {
                if (features[atom] == feature)
                    m_fixedText += formatFact("feature", {atom, featureId});
            }
        }
    }
}

// The program adds 1 at every priority.
PriorityTotals Program::decodeCosts(const Model& model) const
{
    PriorityTotals costs;
    for (std::size_t index = 0; index < m_priorities.size() && index < model.costs.size(); ++index)
        costs[m_priorities[index]] = model.costs[index] - 1;
    return costs;
}

} // namespace runegrid::mechanics::inline generator
