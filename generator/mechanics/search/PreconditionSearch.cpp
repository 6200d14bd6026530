#include "generator/mechanics/search/PreconditionSearch.h"

#include "generator/mechanics/simulator/PlayabilityCheck.h"
#include "model/mechanics/RequirementCheck.h"

#include <algorithm>
#include <tuple>

namespace runegrid::mechanics::inline generator {

namespace {

constexpr std::size_t maxQueueSize = 200'000;
constexpr int additionWork = 500;

int countAtoms(const Mechanics& mechanics)
{
    std::size_t atomCount = 0;
    for (const Mechanic& mechanic : mechanics)
        atomCount += mechanic.atoms.size();
    return static_cast<int>(atomCount);
}

std::vector<const CompiledMechanic*> listPointers(const std::vector<CompiledMechanic>& mechanics)
{
    std::vector<const CompiledMechanic*> pointers(mechanics.size());
    std::ranges::transform(mechanics, pointers.begin(), [](const CompiledMechanic& item) { return &item; });
    return pointers;
}

/// Returns whether `precondition` means the same in `mechanic` as it does alone. It does not if it shares a
/// block or the choice of a target with preconditions that may be added later.
bool isIndependent(const Domain& domain, const Atom& precondition, const Mechanic& mechanic)
{
    if (precondition.entity == blockKeyword)
        return precondition.time == 0 && mechanic.requiresGround();
    return !domain.isChosenTarget(precondition.entity) ||
           std::ranges::count(mechanic.atoms, precondition.entity, &Atom::entity) > 0;
}

/// The turns in which each mechanic of a set is legal.
struct LegalTurns {
    struct Use {
        const Game* game;
        std::size_t stateIndex;
        int target;
    };

    void addState(const Game& game, const State& state)
    {
        for (const Action action : game.getActions(game.getActorIndex(state.turn))) {
            if (action == waitAction)
                continue;
            game.playTurn(state, action, scratchTurn);
            if (!scratchTurn.error)
                usesBySlot[getMechanicIndex(action)].push_back(
                    {&game, states.size(), getTargetIndex(action)});
        }
        states.push_back(state);
    }

    std::vector<std::vector<Use>> usesBySlot;
    std::vector<State> states = {};
    Turn scratchTurn = {};
};

} // namespace

PreconditionSearch::PreconditionSearch(const Domain& domain, const MechanicCatalog& catalog,
                                       SetEvaluator& evaluator)
    : m_domain(domain), m_preconditions(catalog.preconditions()), m_evaluator(evaluator)
{
    std::map<Atom, int> indices;
    for (const Atom& precondition : m_preconditions)
        indices.emplace(precondition, static_cast<int>(indices.size()));
    m_images.reserve(m_preconditions.size());
    for (const Atom& precondition : m_preconditions) {
        std::vector<int>& images = m_images.emplace_back();
        for (const Mechanic& image : catalog.listImages({{}, {precondition}})) {
            const auto found = indices.find(image.atoms.front());
            if (found == indices.end()) {
                images.clear();
                break;
            }
            images.push_back(found->second);
        }
    }
}

template <typename Visit>
void PreconditionSearch::forEachImage(const Node& node, Addition addition, Visit visit) const
{
    std::size_t firstSlot = 0;
    for (int orbit = 0; orbit < addition.orbit; ++orbit)
        firstSlot += (*node.orbits)[orbit]->size();
    const std::vector<int>& images = m_images[addition.precondition];
    for (std::size_t index = 0; index < images.size(); ++index)
        visit(static_cast<int>(firstSlot + index % (*node.orbits)[addition.orbit]->size()), images[index]);
}

bool PreconditionSearch::applyAddition(const Node& node, Addition addition, Mechanics& mechanics) const
{
    bool isChanged = false;
    bool isValid = true;
    forEachImage(node, addition, [&](int slot, int precondition) {
        Mechanic& mechanic = mechanics[slot];
        isChanged |= insertPrecondition(mechanic, m_preconditions[precondition]);
        const auto preconditionCount = std::ranges::count(mechanic.atoms, false, &Atom::isEffect);
        isValid = isValid && preconditionCount <= m_domain.bounds.preconditions &&
                  !hasContradictoryPreconditions(mechanic) &&
                  listChosenTargets(m_domain, mechanic).size() <= 1;
    });
    return isChanged && isValid && areCallsValid(m_domain, mechanics);
}

bool PreconditionSearch::canImprove(const Mechanics& mechanics, int addedAtomCount) const
{
    std::vector<std::string_view> references;
    for (const Mechanic& mechanic : mechanics) {
        for (const Atom& atom : mechanic.atoms) {
            if (!atom.isPerformed() && std::ranges::count(references, atom.entity) == 0)
                references.emplace_back(atom.entity);
        }
    }
    return m_evaluator.canImprove(static_cast<int>(mechanics.size()), countAtoms(mechanics) + addedAtomCount,
                                  static_cast<int>(references.size()));
}

void PreconditionSearch::enqueueNode(Node node, const Mechanics& mechanics)
{
    if (!canImprove(mechanics, 1) || m_evaluator.isExcluded(mechanics))
        return;
    if (m_queue.size() < maxQueueSize)
        m_queue.emplace(std::pair(countAtoms(mechanics), static_cast<int>(mechanics.size())),
                        std::move(node));
    else
        m_hasOverflowed = true;
}

Mechanics PreconditionSearch::buildMechanics(const Node& node) const
{
    Mechanics mechanics;
    for (const Mechanics* orbit : *node.orbits)
        mechanics.insert(mechanics.end(), orbit->begin(), orbit->end());
    for (const Addition addition : node.additions)
        applyAddition(node, addition, mechanics);
    return mechanics;
}

void PreconditionSearch::addSet(std::vector<const Mechanics*> orbits)
{
    Node node{std::make_shared<const std::vector<const Mechanics*>>(std::move(orbits)), {}, {}};
    const Mechanics mechanics = buildMechanics(node);
    // No precondition changes the number of distinct effect sets.
    if (std::ranges::all_of(m_domain.requirements, [&](const Requirement& requirement) {
            return requirement.kind != RequirementKind::Count || requirement.soft ||
                   satisfiesSetRequirement(requirement, mechanics);
        }))
        enqueueNode(std::move(node), mechanics);
}

PreconditionSearch::Additions PreconditionSearch::listCandidates(const Node& node, int slotCount) const
{
    if (node.candidates)
        return {node.candidates->begin() + static_cast<std::ptrdiff_t>(node.firstCandidate),
                node.candidates->end()};
    Additions candidates;
    for (int precondition = 0; precondition < std::ssize(m_preconditions); ++precondition) {
        for (int orbit = 1; orbit < std::ssize(*node.orbits); ++orbit) {
            if (m_preconditions[precondition].mechanic < slotCount && !m_images[precondition].empty())
                candidates.push_back({orbit, precondition});
        }
    }
    return candidates;
}

void PreconditionSearch::removeEquivalentCandidates(Expansion& expansion, WorkBudget& budget)
{
    const Mechanics& mechanics = expansion.mechanics;
    LegalTurns legalTurns{std::vector<std::vector<LegalTurns::Use>>(mechanics.size())};
    const auto addState = [&](const Game& game, const State& state) { legalTurns.addState(game, state); };
    if (!hasSimpleSymmetry(m_domain) ||
        !m_evaluator.visitStates(listPointers(expansion.compiled), addState, budget))
        return;
    while (m_compiledPreconditions.size() < m_preconditions.size())
        m_compiledPreconditions.push_back(
            compileMechanic(m_domain, {{}, {m_preconditions[m_compiledPreconditions.size()]}}));
    // Mechanics with equal effects must differ in their preconditions, even in equivalent ones.
    std::vector<std::ptrdiff_t> copyCounts(mechanics.size());
    std::ranges::transform(mechanics, copyCounts.begin(), [&](const Mechanic& mechanic) {
        return std::ranges::count(mechanics, mechanic.effects(), &Mechanic::effects);
    });
    Selection introducedKinds = 0;
    for (const Level& level : m_domain.levels) {
        for (const AtomKind kind : level.introduces)
            introducedKinds |= makeSelection(static_cast<int>(kind));
    }

    // Candidates are interchangeable if they have the same cost, the same kinds and the same truth values.
    std::map<std::tuple<int, std::string_view, Selection, std::ptrdiff_t, std::string>, int> classSizes;
    Additions representatives;
    for (const Addition addition : expansion.candidates) {
        const Atom& atom = m_preconditions[addition.precondition];
        bool isComparable = true;
        std::ptrdiff_t copyCount = 1;
        std::string truthValues;
        forEachImage(expansion.node, addition, [&](int slot, int precondition) {
            isComparable = isComparable && isIndependent(m_domain, atom, mechanics[slot]);
            copyCount = copyCounts[slot];
            for (std::size_t index = 0; isComparable && index < legalTurns.usesBySlot[slot].size(); ++index) {
                const auto& [game, stateIndex, target] = legalTurns.usesBySlot[slot][index];
                const bool isFalse = game->checkPreconditions(legalTurns.states[stateIndex],
                                                              m_compiledPreconditions[precondition], target)
                                         .has_value();
                truthValues += isFalse ? '0' : '1';
            }
        });
        budget.spend(10 + std::ssize(truthValues));
        if (!isComparable) {
            representatives.push_back(addition);
            continue;
        }
        Selection kinds = 0;
        for (const AtomKind kind : enumValues<AtomKind>())
            kinds |= isOfKind(atom, kind) ? introducedKinds & makeSelection(static_cast<int>(kind)) : 0;
        if (copyCount == 1 && kinds == 0 && truthValues.find('0') == std::string::npos)
            continue;
        const std::vector<int>& images = m_images[addition.precondition];
        int& classSize = classSizes[{addition.orbit, atom.entity, kinds,
                                     std::ranges::count(images, images.front()), std::move(truthValues)}];
        if (classSize == copyCount)
            continue;
        if (Mechanics extended = mechanics; applyAddition(expansion.node, addition, extended)) {
            ++classSize;
            representatives.push_back(addition);
        }
    }
    expansion.candidates = std::move(representatives);
}

void PreconditionSearch::testChild(Expansion& expansion, WorkBudget& budget)
{
    const Addition addition = expansion.candidates[expansion.nextCandidate++];
    Mechanics mechanics = expansion.mechanics;
    budget.spend(additionWork);
    if (!applyAddition(expansion.node, addition, mechanics) || !canImprove(mechanics, 0))
        return;
    std::vector<const CompiledMechanic*> set = listPointers(expansion.compiled);
    std::map<int, CompiledMechanic> changed;
    forEachImage(expansion.node, addition, [&](int slot, int) {
        set[slot] = &(changed[slot] = compileMechanic(m_domain, mechanics[slot]));
    });
    const SetEvaluator::Verdict verdict = m_evaluator.evaluateSet(set, canImprove(mechanics, 1), budget);
    if (verdict == SetEvaluator::Verdict::Infeasible)
        return;
    if (verdict == SetEvaluator::Verdict::Passed)
        m_evaluator.submitSet(mechanics, budget);
    expansion.feasible->push_back(addition);
    Node child{expansion.node.orbits, expansion.node.additions, expansion.feasible,
               expansion.feasible->size()};
    child.additions.push_back(addition);
    enqueueNode(std::move(child), mechanics);
}

bool PreconditionSearch::testNextSet(int maxAtomCount, WorkBudget& budget)
{
    if (m_expansion && m_expansion->nextCandidate < m_expansion->candidates.size()) {
        testChild(*m_expansion, budget);
        return true;
    }
    if (m_queue.empty() || m_queue.begin()->first.first >= maxAtomCount)
        return false;
    Node node = std::move(m_queue.extract(m_queue.begin()).mapped());
    Mechanics mechanics = buildMechanics(node);
    Expansion& expansion = m_expansion.emplace(Expansion{std::move(node), std::move(mechanics)});
    budget.spend(additionWork);
    if (!canImprove(expansion.mechanics, 1))
        return true;
    expansion.compiled.reserve(expansion.mechanics.size());
    for (const Mechanic& mechanic : expansion.mechanics)
        expansion.compiled.push_back(compileMechanic(m_domain, mechanic));
    expansion.candidates = listCandidates(expansion.node, static_cast<int>(expansion.mechanics.size()));
    if (!expansion.candidates.empty())
        removeEquivalentCandidates(expansion, budget);
    return true;
}

} // namespace runegrid::mechanics::inline generator
