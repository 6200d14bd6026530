#include "generator/mechanics/asp/Candidates.h"

#include "generator/mechanics/simulator/PlayabilityCheck.h"
#include "model/mechanics/Geometry.h"
#include "model/mechanics/TargetRanges.h"

#include <algorithm>
#include <bit>

namespace runegrid::mechanics::inline generator {

namespace {

struct EffectsLast {
    bool operator()(const Atom& a, const Atom& b) const
    {
        return a.isEffect() != b.isEffect() ? b.isEffect() : a < b;
    }
};
using AtomSet = std::set<Atom, EffectsLast>;

bool actorHasParameter(const Domain& domain, const std::string& parameter)
{
    return std::ranges::count(domain.getTargetParameters(std::string(selfKeyword)), parameter) > 0;
}

/// Returns the offsets from the actor that a relative test may use: the range of a single change to the actor
/// or to `target`.
Range computeOffsetRange(const Domain& domain, const std::string& target, const std::string& parameter)
{
    const Range actorChange = computeTargetRanges(domain, std::string(selfKeyword), parameter).change;
    return computeHull({0, 0},
                       target == blockKeyword
                           ? actorChange
                           : computeHull(actorChange, computeTargetRanges(domain, target, parameter).change));
}

bool canTestBlocks(const Domain& domain)
{
    return actorHasParameter(domain, "x") && actorHasParameter(domain, "y") &&
           std::ranges::any_of(domain.levels, [](const Level& level) { return !level.map.blocks.empty(); });
}

void addTests(AtomSet& atoms, Frame frame, const std::string& target, const std::string& parameter,
              Range range, int history)
{
    for (int time = -history; time <= 0; ++time) {
        for (const Comparison comparison : enumValues<Comparison>()) {
            for (int value = range.low; value <= range.high; ++value)
                atoms.insert(makeTestAtom(frame, target, parameter, comparison, value, time));
        }
    }
}

void addEveryPrecondition(AtomSet& atoms, const Domain& domain, int slotCount)
{
    const int history = domain.bounds.valueHistory;
    for (const std::string& target : domain.targets()) {
        for (const std::string& parameter : domain.getTargetParameters(target)) {
            addTests(atoms, Frame::Absolute, target, parameter,
                     computeTargetRanges(domain, target, parameter).values, history);
            if (target != selfKeyword && actorHasParameter(domain, parameter))
                addTests(atoms, Frame::Relative, target, parameter,
                         computeOffsetRange(domain, target, parameter), history);
        }
    }
    const std::string block(blockKeyword);
    for (const std::string& axis :
         canTestBlocks(domain) ? domain.getTargetParameters(block) : std::vector<std::string>())
        addTests(atoms, Frame::Relative, block, axis, computeOffsetRange(domain, block, axis), history);
    for (int time = -domain.bounds.performedHistory; time < 0; ++time) {
        for (int slot = 0; slot < slotCount; ++slot)
            atoms.insert(
                {makePerformedAtom(slot, time), makePerformedAtom(slot, time, Comparison::NotEqual)});
    }
}

void addAimPreconditions(AtomSet& atoms, const Domain& domain, const Requirement& requirement)
{
    for (const std::string& target : domain.targets()) {
        const std::vector<std::string> parameters = domain.getTargetParameters(target);
        const bool isAimed = requirement.kind == RequirementKind::Aimed;
        if (target == selfKeyword ||
            (isAimed && std::ranges::find_first_of(parameters, requirement.damage) == parameters.end()))
            continue;
        for (const std::string& axis : parameters) {
            if (!isPosition(axis) || !actorHasParameter(domain, axis))
                continue;
            const Range offsets = isAimed ? computeOffsetRange(domain, target, axis) : Range{-1, 1};
            for (int offset = offsets.low; offset <= offsets.high; ++offset)
                atoms.insert(makeTestAtom(Frame::Relative, target, axis, Comparison::Equal, offset));
        }
    }
}

void addRequirementPreconditions(AtomSet& atoms, const Domain& domain, int slotCount)
{
    for (const Requirement& requirement : domain.requirements) {
        if (requirement.kind == RequirementKind::NoFlight && canTestBlocks(domain)) {
            for (const Atom& atom : makeGroundedAtoms())
                atoms.insert(atom);
            for (int slot = 0; slot < slotCount && domain.bounds.performedHistory > 0; ++slot)
                atoms.insert(makePerformedAtom(slot, -1));
        } else if (requirement.kind == RequirementKind::Aimed ||
                   requirement.kind == RequirementKind::Contact ||
                   requirement.kind == RequirementKind::Pushes) {
            addAimPreconditions(atoms, domain, requirement);
        } else if (requirement.kind == RequirementKind::Follows && requirement.leader < slotCount) {
            atoms.insert(makePerformedAtom(requirement.leader, -1));
        } else if (usesGuard(requirement.kind)) {
            atoms.insert(requirement.guard.begin(), requirement.guard.end());
        }
    }
}

/// Offers the images of the offered preconditions and of the atoms of the `given` mechanics.
void addSymmetricAtoms(AtomSet& atoms, const Domain& domain, Selection given)
{
    std::vector<Atom> sources(atoms.begin(), atoms.end());
    std::erase_if(sources, [](const Atom& atom) { return atom.isEffect(); });
    for (const Requirement& requirement : domain.requirements) {
        if (requirement.kind != RequirementKind::Mirrored)
            continue;
        for (int index = 0; index < std::ssize(domain.mechanics); ++index) {
            for (const Atom& atom : domain.mechanics[index].atoms) {
                if (isSelected(given, index) && !atom.isPerformed())
                    sources.push_back(atom);
            }
        }
        for (std::size_t index = sources.size(); index-- > 0;) {
            for (int count = 0; count < getSymmetryOrder(requirement.symmetry); ++count) {
                const Atom image = transformAtom(sources[index], requirement.symmetry, count);
                const bool isDefined =
                    std::ranges::count(domain.getTargetParameters(image.entity), image.parameter) > 0 &&
                    (image.frame == Frame::Absolute || image.isEffect() ||
                     actorHasParameter(domain, image.parameter));
                if (isDefined && atoms.insert(image).second)
                    sources.push_back(image);
            }
        }
    }
}

bool allowsSetEffects(const Domain& domain)
{
    return !domain.hasRequirement(RequirementKind::RelativeOnly);
}

void addEffects(AtomSet& atoms, const Domain& domain, int slotCount)
{
    const bool includesSetEffects = allowsSetEffects(domain);
    for (int time = 1; time <= domain.bounds.latestEffect; ++time) {
        for (const std::string& target : domain.targets()) {
            for (const std::string& parameter : domain.getTargetParameters(target)) {
                const TargetRanges ranges = computeTargetRanges(domain, target, parameter);
                for (int amount = ranges.change.low; amount <= ranges.change.high; ++amount) {
                    if (amount != 0)
                        atoms.insert(makeChangeAtom(target, parameter, amount, time));
                }
                for (int value = ranges.values.low;
                     includesSetEffects && ranges.isSettable && value <= ranges.values.high; ++value)
                    atoms.insert(makeSetAtom(target, parameter, value, time));
            }
        }
        for (int slot = 0; slot < slotCount && domain.bounds.performEffects; ++slot)
            atoms.insert(makePerformedAtom(slot, time));
    }
}

bool offersEveryPrecondition(const Domain& domain, bool prune)
{
    return domain.bounds.vocabulary == Vocabulary::All && !(prune && canPrunePreconditions(domain));
}

} // namespace

int Candidates::indexOf(const Atom& atom) const
{
    const auto found = std::ranges::lower_bound(atoms, atom, EffectsLast());
    return found != atoms.end() && *found == atom ? static_cast<int>(found - atoms.begin()) : -1;
}

Selection findFixedMechanics(const Domain& domain)
{
    Selection fixed = 0;
    for (Selection previous = ~fixed; fixed != previous;) {
        previous = fixed;
        for (int index = 0; index < std::ssize(domain.mechanics); ++index) {
            if (domain.mechanics[index].kept)
                fixed |= makeSelection(index);
            for (const Atom& atom : domain.mechanics[index].atoms) {
                if (isSelected(fixed, index) && atom.isPerformed() && domain.task == Task::Invent)
                    fixed |= makeSelection(atom.mechanic);
            }
        }
    }
    return fixed;
}

// A precondition can only eliminate plans. So removing from an answer the preconditions that no requirement
// demands (and merging mechanics that become equal) gives a cheaper answer, except in the cases below.
bool canPrunePreconditions(const Domain& domain)
{
    // A call is skipped when its preconditions fail, a progression counts distinct mechanics and forbids
    // plans, and adapting counts edits. With several agents, preconditions also eliminate replies and allow
    // passes.
    if (domain.bounds.performEffects || isStaged(domain) || domain.task == Task::Adapt ||
        domain.agents.size() > 1)
        return false;
    // Preconditions let mechanics share buttons when there are too few.
    if (!domain.buttons.empty() && (1 << domain.buttons.size()) <= domain.bounds.mechanics)
        return false;
    // Merging changes the history of performed mechanics, and the mechanic indices.
    const Selection fixed = findFixedMechanics(domain);
    for (int index = 0; index < std::ssize(domain.mechanics); ++index) {
        if (isSelected(fixed, index) &&
            std::ranges::any_of(domain.mechanics[index].atoms, [](const Atom& atom) {
                return atom.isPerformed() && (atom.isEffect() || atom.comparison == Comparison::NotEqual);
            }))
            return false;
    }
    return !domain.hasMechanicIndexReferences();
}

Candidates buildCandidates(const Domain& domain, bool prune)
{
    const Selection fixed = findFixedMechanics(domain);
    const Selection given =
        domain.task == Task::Adapt ? makeSelection(std::ssize(domain.mechanics)) - 1 : fixed;
    const int slotCount = std::max(domain.bounds.mechanics, std::popcount(given));

    AtomSet offered;
    if (slotCount > std::popcount(fixed)) {
        addEffects(offered, domain, slotCount);
        addRequirementPreconditions(offered, domain, slotCount);
        if (offersEveryPrecondition(domain, prune))
            addEveryPrecondition(offered, domain, slotCount);
        addSymmetricAtoms(offered, domain, given);
    }

    const auto mapToSlotIndex = [&](Atom atom) {
        if (atom.isPerformed())
            atom.mechanic = std::popcount(given & (makeSelection(atom.mechanic) - 1));
        return atom;
    };
    AtomSet allAtoms = offered;
    for (const Requirement& requirement : domain.requirements)
        allAtoms.insert(requirement.guard.begin(), requirement.guard.end());
    Candidates candidates;
    for (int index = 0; index < std::ssize(domain.mechanics); ++index) {
        if (!isSelected(given, index))
            continue;
        candidates.mechanicSlots.push_back({index, isSelected(fixed, index), {}});
        for (const Atom& atom : domain.mechanics[index].atoms)
            allAtoms.insert(mapToSlotIndex(atom));
    }
    candidates.atoms.assign(allAtoms.begin(), allAtoms.end());
    for (const Atom& atom : allAtoms)
        candidates.offered.push_back(offered.contains(atom));
    for (Candidates::Slot& slot : candidates.mechanicSlots) {
        for (const Atom& atom : domain.mechanics[*slot.origin].atoms)
            slot.initialAtoms.push_back(candidates.indexOf(mapToSlotIndex(atom)));
    }
    candidates.mechanicSlots.resize(slotCount);
    return candidates;
}

double estimateRuleCount(const Domain& domain, bool prune)
{
    const Bounds& bounds = domain.bounds;
    const double slotCount = bounds.mechanics;
    const double sourceCount = bounds.latestEffect * (bounds.performEffects ? slotCount : 1);
    const bool includesEveryTest = offersEveryPrecondition(domain, prune);
    const std::vector<Plan> plans = listRequiredPlans(domain);
    double ruleCount = 0;
    for (const Variable& variable : domain.variables()) {
        const Parameter& parameter = *domain.find(variable);
        const double changeCount = computeHull(parameter.change, parameter.changeByOthers).size();
        const double sumCount = (changeCount - 1) * sourceCount + 1;
        const double rangeSize = parameter.range.size();
        const bool isSettable = parameter.isSettable && allowsSetEffects(domain);
        const double testCount =
            includesEveryTest ? 4 * (rangeSize + changeCount) * (bounds.valueHistory + 1) : 0;
        const double effectCount = (changeCount + (isSettable ? rangeSize : 0)) * bounds.latestEffect;
        ruleCount += slotCount * testCount * rangeSize / 2;
        for (const Plan& plan : plans) {
            const double turnCount = domain.levels[plan.level].horizon;
            const double valueCount =
                isSettable ? rangeSize : std::min(rangeSize, (sumCount - 1) * turnCount / 2 + 1);
            const double conflictCount = isSettable ? rangeSize * rangeSize / 2 : 0;
            ruleCount += turnCount *
                         (valueCount * (sumCount + testCount / 2) + sumCount * changeCount * sourceCount / 2 +
                          slotCount * (testCount + effectCount) + conflictCount);
        }
    }
    for (const Plan& plan : plans) {
        const Level& level = domain.levels[plan.level];
        const double stageCount = (domain.engine.collision == Collision::Solid ? domain.agents.size() : 0) +
                                  domain.engine.rules.size();
        ruleCount += 6 * stageCount * level.horizon * level.map.width * level.map.height;
    }
    return ruleCount;
}

} // namespace runegrid::mechanics::inline generator
