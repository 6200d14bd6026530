#include "generator/mechanics/search/AnswerVerifier.h"

#include "generator/mechanics/simulator/Buttons.h"
#include "generator/mechanics/simulator/PlayabilityCheck.h"
#include "model/mechanics/MechanicsDiff.h"
#include "model/mechanics/Naming.h"
#include "model/mechanics/RequirementCheck.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace runegrid::mechanics::inline generator {

namespace {

int computeEditCost(const Answer& answer, const Domain& domain)
{
    if (domain.task != Task::Adapt)
        return 0;
    const MechanicsDiff changes = diffMechanics(answer, domain.mechanics);
    std::size_t editCost = 0;
    for (const MechanicsDiff::Edit& edit : changes.edits)
        editCost += edit.added.size() * domain.addCost + edit.removed.size() * domain.removeCost;
    for (const int dropped : changes.removedMechanics)
        editCost += domain.mechanics[dropped].atoms.size() * domain.removeCost;
    return static_cast<int>(editCost);
}

/// Sorts the invented mechanics by their first use in the player's plans, and names them again.
void sortByFirstUse(Answer& answer, const Domain& domain)
{
    std::vector<int> uses;
    for (const Plan& plan : answer.plans) {
        for (const Action action : plan.actions) {
            if (action != waitAction && plan.agent == 0)
                uses.push_back(getMechanicIndex(action));
        }
    }
    std::vector<int> order(answer.mechanics.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int index) {
        return answer.origins[index] ? -1 : std::ranges::find(uses, index) - uses.begin();
    });
    const auto getNewIndex = [&](int index) {
        return static_cast<int>(std::ranges::find(order, index) - order.begin());
    };
    const Mechanics unsorted = answer.mechanics;
    for (std::size_t index = 0; index < order.size(); ++index) {
        Mechanic& mechanic = answer.mechanics[index] = unsorted[order[index]];
        for (Atom& atom : mechanic.atoms)
            atom.mechanic = atom.isPerformed() ? getNewIndex(atom.mechanic) : atom.mechanic;
        if (!answer.origins[index])
            mechanic.name.clear();
    }
    for (Plan& plan : answer.plans) {
        for (Action& action : plan.actions)
            action = action == waitAction
                         ? action
                         : makeAction(getNewIndex(getMechanicIndex(action)), getTargetIndex(action));
    }
    nameMechanics(answer.mechanics, domain.engine.gravity);
}

} // namespace

bool AnswerVerifier::isExcluded(const Mechanics& mechanics) const
{
    return std::ranges::any_of(m_request.excludedStructures, [&](const AnswerStructure& structure) {
        return containsStructure(mechanics, structure);
    });
}

AnswerVerifier::Feedback AnswerVerifier::verifyProposal(const Proposal& proposal)
{
    m_domain.mechanics = proposal.mechanics;
    const int editCost =
        computeEditCost({proposal.mechanics, proposal.origins, {}, {}, {}}, m_request.domain);
    const Cost staticCost = computeCost(m_domain, editCost);
    if ((m_best && !staticCost.isBetterThan(m_best->cost)) || isExcluded(proposal.mechanics) ||
        !std::ranges::all_of(findViolations(m_domain), &Violation::soft))
        return {};
    nameMechanics(m_domain.mechanics, m_domain.engine.gravity);
    std::optional<Confirmation> confirmed =
        proposal.plans.empty() ? std::nullopt : confirmPlans(m_domain, proposal.plans, m_request.stop);
    if (confirmed && !confirmed->shortcuts.empty())
        return {true, std::move(confirmed->shortcuts)};
    Feedback feedback{confirmed || proposal.plans.empty(), {}};
    Answer answer = confirmed ? std::move(confirmed->answer)
                              : checkPlayability(m_domain, m_request.stop, quickSearchMaxBytes);
    if (!confirmed && answer.verdict() == Playability::Unknown)
        answer = checkPlayability(m_domain, m_request.stop);
    if (answer.verdict() == Playability::Unknown)
        m_undecidedCost = std::min(staticCost.byPriority, m_undecidedCost.value_or(staticCost.byPriority));
    const Importance& editImportance = m_domain.importance(Objective::Edits);
    answer.cost.edits = editCost;
    answer.cost.byPriority[editImportance.priority] += std::int64_t{editImportance.weight} * editCost;
    if (answer.verdict() != Playability::Playable || (m_best && !answer.cost.isBetterThan(m_best->cost)))
        return feedback;

    answer.origins = proposal.origins;
    // Mirror images stay together, unless a progression lists mechanics in the order in which they arrive.
    if (!m_domain.hasMechanicIndexReferences() &&
        (isStaged(m_domain) || !m_domain.hasRequirement(RequirementKind::Mirrored)))
        sortByFirstUse(answer, m_domain);
    m_domain.mechanics = answer.mechanics;
    if (!assignButtons(m_domain, m_request.stop))
        return feedback;
    answer.mechanics = m_domain.mechanics;
    answer.violations = findViolations(m_domain);
    const Cost finalCost = computeCost(m_domain);
    answer.cost.buttons = finalCost.buttons;
    answer.cost.sharedButtons = finalCost.sharedButtons;
    m_best = std::move(answer);
    if (m_request.options.onPartialResult)
        m_request.options.onPartialResult(*m_best);
    return feedback;
}

void AnswerVerifier::removeRedundantDelays()
{
    for (std::size_t index = 0; m_best && index < m_best->mechanics.size(); ++index) {
        for (std::size_t atom = 0; !m_best->origins[index] && atom < m_best->mechanics[index].atoms.size();
             ++atom) {
            m_domain.mechanics = m_best->mechanics;
            Mechanic& mechanic = m_domain.mechanics[index];
            if (std::exchange(mechanic.atoms[atom].time, 1) <= 1 || isExcluded(m_domain.mechanics) ||
                !std::ranges::all_of(findViolations(m_domain), &Violation::soft))
                continue;
            mechanic.name.clear();
            nameMechanics(m_domain.mechanics, m_domain.engine.gravity);
            Answer undelayed = checkPlayability(m_domain, m_request.stop, quickSearchMaxBytes);
            if (undelayed.verdict() == Playability::Playable && undelayed.cost == m_best->cost) {
                undelayed.origins = m_best->origins;
                m_best = std::move(undelayed);
            }
        }
    }
}

} // namespace runegrid::mechanics::inline generator
