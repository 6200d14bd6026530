#include "generator/mechanics/search/MechanicCatalog.h"

#include "model/mechanics/Geometry.h"
#include "model/mechanics/RequirementCheck.h"

#include <algorithm>
#include <cstdlib>
#include <tuple>

namespace runegrid::mechanics::inline generator {

namespace {

constexpr int maxCatalogSize = 100'000;
constexpr int effectSetWork = 30;
constexpr int mechanicWork = 500;

bool satisfiesAlone(const Requirement& requirement, const Mechanic& mechanic)
{
    return satisfiesRequirement(requirement, {&mechanic, 1}, 0);
}

/// Returns whether `effects` break a hard requirement of one of the `kinds`.
bool breaksAny(const Domain& domain, const Mechanic& effects, std::initializer_list<RequirementKind> kinds)
{
    return std::ranges::any_of(domain.requirements, [&](const Requirement& requirement) {
        return !requirement.soft && std::ranges::count(kinds, requirement.kind) > 0 &&
               !satisfiesAlone(requirement, effects);
    });
}

/// Returns the pairs of x and y offsets among `preconditions` with which `effects` on `target` satisfy
/// `requirement`; an empty set of preconditions if they need none.
std::vector<std::vector<Atom>> listOffsets(const Requirement& requirement, Mechanic effects,
                                           const std::string& target, const std::vector<Atom>& preconditions)
{
    std::erase_if(effects.atoms,
                  [&](const Atom& atom) { return atom.entity != target && atom.entity != selfKeyword; });
    if (satisfiesAlone(requirement, effects))
        return {{}};
    const auto isOffset = [&](const Atom& atom, const char* axis) {
        return atom.time == 0 && atom.frame == Frame::Relative && atom.comparison == Comparison::Equal &&
               atom.entity == target && atom.parameter == axis;
    };
    std::vector<std::vector<Atom>> offsets;
    for (const Atom& x : preconditions) {
        for (std::size_t index = 0; isOffset(x, "x") && index < preconditions.size(); ++index) {
            const Atom& y = preconditions[index];
            if (!isOffset(y, "y"))
                continue;
            Mechanic aimed = effects;
            aimed.atoms.insert(aimed.atoms.end(), {x, y});
            if (satisfiesAlone(requirement, aimed))
                offsets.push_back({x, y});
        }
    }
    return offsets;
}

/// Returns whether `effect` changes a value of another entity that no condition or requirement names, in a
/// domain whose rules and mechanics cannot depend on it either.
bool isInert(const Domain& domain, const Atom& effect)
{
    const std::string& name = effect.parameter;
    const auto isInConditions = [&](const std::vector<Condition>& conditions) {
        return std::ranges::any_of(conditions, [&](const Condition& condition) {
            return condition.fact.parameter == name ||
                   (condition.unless && condition.unless->parameter == name);
        });
    };
    const auto isInAgent = [&](const Agent& agent) {
        return isInConditions(agent.goals) || isInConditions(agent.maintain) || agent.softGoal;
    };
    const auto isInRequirement = [&](const Requirement& requirement) {
        return requirement.kind == RequirementKind::Count || requirement.parameter == name ||
               std::ranges::count(requirement.damage, name) > 0 ||
               std::ranges::count(requirement.guard, name, &Atom::parameter) > 0;
    };
    return effect.entity != selfKeyword && !isPosition(name) && name != removedParameter &&
           domain.engine.rules.empty() && domain.mechanics.empty() && canPrunePreconditions(domain) &&
           !isInConditions(domain.engine.constraints) && std::ranges::none_of(domain.agents, isInAgent) &&
           std::ranges::none_of(domain.levels, isInConditions, &Level::goals) &&
           std::ranges::none_of(domain.requirements, isInRequirement);
}

} // namespace

bool insertPrecondition(Mechanic& mechanic, const Atom& precondition)
{
    if (mechanic.hasAtom(precondition))
        return false;
    mechanic.atoms.insert(std::ranges::find_if(mechanic.atoms, &Atom::isEffect), precondition);
    return true;
}

bool areCallsValid(const Domain& domain, const Mechanics& mechanics)
{
    return std::ranges::none_of(mechanics, [&](const Mechanic& mechanic) {
        return std::ranges::any_of(mechanic.atoms, [&](const Atom& atom) {
            return isOfKind(atom, AtomKind::PerformEffect) &&
                   !listChosenTargets(domain, mechanics[atom.mechanic]).empty();
        });
    });
}

bool hasSimpleSymmetry(const Domain& domain)
{
    return std::ranges::count(domain.requirements, RequirementKind::Mirrored, &Requirement::kind) <=
           (domain.hasRequirement(RequirementKind::Mirrored) ? 1 : 0);
}

MechanicCatalog::MechanicCatalog(const Domain& domain, const Candidates& candidates)
    : m_domain(domain),
      m_candidates(candidates),
      m_context(candidates.mechanicSlots.size() + 1,
                Mechanic{{}, {makeGroundedAtoms()[0], makeGroundedAtoms()[1]}}),
      m_orbitsBySize(domain.bounds.preconditions + domain.bounds.effects + 1)
{
    for (const Requirement& requirement : domain.requirements) {
        if (requirement.kind == RequirementKind::Mirrored && !requirement.soft)
            m_symmetry = requirement.symmetry;
    }
    if (const std::vector<std::string> sides = domain.sides(); domain.bounds.owners && sides.size() > 1)
        m_owners.insert(m_owners.end(), sides.begin(), sides.end());
    for (std::size_t index = 0; index < candidates.atoms.size(); ++index) {
        const Atom& atom = candidates.atoms[index];
        using enum RequirementKind;
        if (candidates.offered[index] &&
            !breaksAny(domain, {{}, {atom}}, {PaysNow, NoGain, RelativeOnly, MovesSelf}))
            (atom.isEffect() ? m_effects : m_preconditions).push_back(atom);
    }
    // Among equally cheap answers the first is kept, so the plainest atoms come first.
    for (std::vector<Atom>* atoms : {&m_effects, &m_preconditions})
        std::ranges::stable_sort(*atoms, {}, [](const Atom& atom) {
            const bool isRelativeTest = !atom.isEffect() && atom.frame == Frame::Relative;
            return std::tuple(std::abs(atom.time), atom.isSet(), atom.comparison == Comparison::NotEqual,
                              isRelativeTest, !atom.isEffect() && atom.entity != selfKeyword,
                              std::abs(atom.value), atom.value < 0);
        });
    m_activeEffectCount =
        m_effects.size() - std::ranges::stable_partition(m_effects, [&](const Atom& effect) {
                               return !isInert(domain, effect);
                           }).size();
}

bool MechanicCatalog::isOffered(const Atom& atom) const
{
    const int index = m_candidates.indexOf(atom);
    return index >= 0 && m_candidates.offered[index];
}

Mechanics MechanicCatalog::listImages(const Mechanic& mechanic) const
{
    Mechanics images{mechanic};
    while (m_symmetry && std::ssize(images) < getSymmetryOrder(*m_symmetry))
        images.push_back(transformMechanic(images.back(), *m_symmetry));
    return images;
}

MechanicCatalog::Orbit MechanicCatalog::makeOrbit(const Mechanic& mechanic) const
{
    Orbit orbit = listImages(mechanic);
    orbit.erase(std::find_if(orbit.begin() + 1, orbit.end(),
                             [&](const Mechanic& image) { return isSameMechanic(image, mechanic); }),
                orbit.end());
    return orbit;
}

/// Returns independent choices; a mechanic with `effects` needs one option from each to satisfy
/// `requirement`.
std::vector<MechanicCatalog::Options> MechanicCatalog::listOptions(const Requirement& requirement,
                                                                   const Mechanic& effects) const
{
    std::vector<Options> choices;
    using enum RequirementKind;
    if (requirement.kind == NoFlight) {
        const std::vector<Atom> grounded = m_context.front().atoms;
        // A mechanic that does not rise may still be grounded, so that another can follow it.
        Options& options = choices.emplace_back(satisfiesAlone(requirement, effects) ? Options{{}, grounded}
                                                                                     : Options{grounded});
        for (int slot = 0; !options.front().empty() && slot < std::ssize(m_candidates.mechanicSlots); ++slot)
            options.push_back({makePerformedAtom(slot, -1)});
    } else if (requirement.kind == Aimed || requirement.kind == Contact || requirement.kind == Pushes) {
        for (std::set<std::string> targets; const Atom& effect : effects.atoms) {
            if (effect.entity != selfKeyword && !effect.isPerformed() && targets.insert(effect.entity).second)
                choices.push_back(listOffsets(requirement, effects, effect.entity, m_preconditions));
        }
    } else if (usesGuard(requirement.kind) && std::ranges::any_of(effects.atoms, [&](const Atom& effect) {
                   return triggersGuard(requirement, effect);
               })) {
        choices.push_back({Mechanic{{}, requirement.guard}.preconditions()});
    }
    for (Options& options : choices) {
        if (requirement.soft || requirement.kind == Some)
            options.emplace_back();
    }
    return choices;
}

Mechanics MechanicCatalog::addRequiredPreconditions(const Mechanic& effects) const
{
    const Symmetry symmetry = m_symmetry.value_or(Symmetry::LeftRight);
    const int order = m_symmetry ? getSymmetryOrder(symmetry) : 1;
    Mechanics variants{effects};
    const auto applyChoice = [&](const Options& options, int inverseCount) {
        Mechanics extended;
        for (const Mechanic& variant : variants) {
            for (const std::vector<Atom>& option : options) {
                Mechanic mechanic = variant;
                for (const Atom& atom : option)
                    insertPrecondition(mechanic, transformAtom(atom, symmetry, inverseCount));
                if (std::ssize(mechanic.atoms) - std::ssize(effects.atoms) <= m_domain.bounds.preconditions &&
                    std::ranges::count(extended, mechanic) == 0 &&
                    (variant == effects || !hasContradictoryPreconditions(mechanic)))
                    extended.push_back(std::move(mechanic));
            }
        }
        variants = std::move(extended);
    };
    // What an image needs, the mechanic needs too, transformed back.
    for (int count = 0; count < order; ++count) {
        const Mechanic image = transformMechanic(effects, symmetry, count);
        for (const Requirement& requirement : m_domain.requirements) {
            for (const Options& options : listOptions(requirement, image))
                applyChoice(options, (order - count) % order);
        }
    }
    return variants;
}

void MechanicCatalog::addMechanic(const Mechanic& mechanic)
{
    Orbit orbit = makeOrbit(mechanic);
    for (const Mechanic& member : orbit) {
        std::vector<int> key(member.atoms.size());
        std::ranges::transform(member.atoms, key.begin(),
                               [&](const Atom& atom) { return m_candidates.indexOf(atom); });
        std::ranges::sort(key);
        key.push_back(static_cast<int>(std::ranges::find(m_owners, member.owner) - m_owners.begin()));
        if (!std::ranges::all_of(member.atoms, [&](const Atom& atom) { return isOffered(atom); }) ||
            !m_knownMechanics.insert(std::move(key)).second)
            return;
        m_context.back() = member;
        for (const Requirement& requirement : m_domain.requirements) {
            if (!requirement.soft && requirement.kind != RequirementKind::Mirrored &&
                !satisfiesRequirement(requirement, m_context, static_cast<int>(m_context.size()) - 1))
                return;
        }
    }
    if (hasContradictoryPreconditions(mechanic) || listChosenTargets(m_domain, mechanic).size() > 1)
        return;
    m_mechanicCount += static_cast<int>(orbit.size());
    m_orbitsBySize[mechanic.atoms.size()].push_back(std::move(orbit));
}

bool MechanicCatalog::addEffectSets(Mechanic& mechanic, std::size_t firstEffect, int effectCount,
                                    WorkBudget& budget)
{
    if (std::ssize(mechanic.atoms) == effectCount) {
        if (m_effectSetIndex++ < m_addedEffectSetCount)
            return true;
        ++m_addedEffectSetCount;
        using enum RequirementKind;
        for (Mechanic& variant : breaksAny(m_domain, mechanic, {Costs, Balanced, Attacks, Separate})
                                     ? Mechanics()
                                     : addRequiredPreconditions(mechanic)) {
            for (const std::string& owner : m_owners) {
                variant.owner = owner;
                addMechanic(variant);
                budget.spend(mechanicWork);
            }
        }
        return budget.spend(effectSetWork * std::ssize(m_domain.requirements) + effectSetWork) &&
               m_mechanicCount < maxCatalogSize;
    }
    for (std::size_t index = firstEffect; index < (effectCount == 1 ? m_effects.size() : m_activeEffectCount);
         ++index) {
        const Atom& effect = m_effects[index];
        if (!budget.spend(m_effectSetIndex < m_addedEffectSetCount ? 0 : 1))
            return false;
        if (std::ranges::any_of(mechanic.atoms, [&](const Atom& other) {
                return other.time == effect.time && other.parameter == effect.parameter &&
                       other.entity == effect.entity && other.mechanic == effect.mechanic;
            }))
            continue;
        mechanic.atoms.push_back(effect);
        if (!addEffectSets(mechanic, index + 1, effectCount, budget))
            return false;
        mechanic.atoms.pop_back();
    }
    return true;
}

bool MechanicCatalog::extendTo(int atomCount, WorkBudget& budget)
{
    for (; m_completedSize < std::min(atomCount, maxAtomCount());
         ++m_completedSize, m_addedEffectSetCount = 0) {
        m_effectSetIndex = 0;
        if (Mechanic mechanic;
            m_completedSize < m_domain.bounds.effects &&
            (m_mechanicCount >= maxCatalogSize || !addEffectSets(mechanic, 0, m_completedSize + 1, budget)))
            return false;
    }
    return true;
}

} // namespace runegrid::mechanics::inline generator
