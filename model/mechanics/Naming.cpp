#include "model/mechanics/Naming.h"

#include "model/mechanics/Geometry.h"

#include <algorithm>
#include <cstdlib>

namespace runegrid::mechanics::inline model {

namespace {

/// A summary of a mechanic, with its effects accumulated over all times.
struct MechanicTraits {
    int deltaX = 0;
    int deltaY = 0;
    bool teleports = false;
    bool requiresGround = false;
    bool followsMechanic = false;
    /// The distance at which the mechanic requires its target.
    int aimDistance = 0;
    /// The actor's own parameters that the mechanic lowers.
    std::set<std::string> costs;
    bool hasDelayedDamage = false;
    std::set<std::string> damagedEntities;
    /// The first effect that is neither the actor's move, nor its cost, nor damage.
    std::optional<Atom> otherEffect;
};

MechanicTraits computeTraits(const Mechanic& mechanic)
{
    MechanicTraits traits;
    traits.requiresGround = mechanic.requiresGround();
    for (const Atom& atom : mechanic.preconditions()) {
        traits.followsMechanic |= atom.isPerformed() && atom.comparison == Comparison::Equal;
        if (isPosition(atom.parameter) && atom.entity != blockKeyword && atom.entity != selfKeyword)
            traits.aimDistance += std::abs(atom.value);
    }
    for (const Atom& atom : mechanic.effects()) {
        const bool targetsSelf = atom.entity == selfKeyword;
        const bool lowers = atom.isChange() && atom.value < 0 && !isPosition(atom.parameter);
        if (targetsSelf && isPosition(atom.parameter)) {
            traits.teleports |= atom.isSet();
            (atom.parameter == "x" ? traits.deltaX : traits.deltaY) += atom.value;
        } else if (lowers && targetsSelf) {
            traits.costs.insert(atom.parameter);
        } else if (lowers) {
            traits.damagedEntities.insert(atom.entity);
            traits.hasDelayedDamage |= atom.time > 1;
        } else if (!traits.otherEffect || targetsSelf) {
            traits.otherEffect = atom;
        }
    }
    return traits;
}

std::string capitalize(std::string text)
{
    if (!text.empty() && text.front() >= 'a' && text.front() <= 'z')
        text.front() = static_cast<char>(text.front() - 'a' + 'A');
    return text;
}

std::string chooseMoveName(const MechanicTraits& traits, bool hasGravity)
{
    if (traits.teleports)
        return translate("Teleport");
    if (!hasGravity)
        return std::max(std::abs(traits.deltaX), std::abs(traits.deltaY)) > 1 ? translate("Dash")
                                                                              : translate("Step");
    if (traits.deltaY > 0 && traits.followsMechanic)
        return translate("Double Jump");
    if (traits.deltaY > 0 && traits.requiresGround)
        return std::abs(traits.deltaX) > 2 ? translate("Long Jump") : translate("Jump");
    if (traits.deltaY != 0 && traits.deltaX != 0)
        return traits.deltaY > 0 ? translate("Climb") : translate("Dive");
    if (traits.deltaY != 0)
        return traits.deltaY > 0 ? translate("Go Up") : translate("Go Down");
    return std::abs(traits.deltaX) > 1 ? translate("Dash") : translate("Walk");
}

std::string chooseAttackName(const MechanicTraits& traits)
{
    std::string name = traits.aimDistance > 1 ? translate("Missile") : translate("Strike");
    if (traits.otherEffect && traits.otherEffect->entity == selfKeyword &&
        traits.otherEffect->parameter == "health")
        name = translate("Drain");
    else if (traits.damagedEntities.size() > 1)
        name = traits.hasDelayedDamage ? translate("Plague") : translate("Blast");
    else if (traits.hasDelayedDamage)
        name = translate("Poison");
    return traits.costs.contains("health") ? translate("Blood %1", name) : name;
}

std::string chooseEffectName(const Atom& atom)
{
    if (atom.isPerformed())
        return translate("Combo");
    const std::string parameter = capitalize(atom.parameter);
    if (isPosition(atom.parameter))
        return translate("Push");
    if (atom.parameter == removedParameter && atom.entity != selfKeyword)
        return translate("Take %1", capitalize(atom.entity));
    if (atom.entity != selfKeyword)
        return translate("%1 %2", parameter, capitalize(atom.entity));
    return atom.isSet()                 ? translate("Set %1", parameter)
           : atom.parameter == "health" ? translate("Heal")
                                        : translate("Gain %1", parameter);
}

std::string chooseMechanicName(const Mechanic& mechanic, bool hasGravity)
{
    const MechanicTraits traits = computeTraits(mechanic);
    const bool moves = traits.teleports || traits.deltaX != 0 || traits.deltaY != 0;
    if (!traits.damagedEntities.empty())
        return moves ? translate("%1 Attack", chooseMoveName(traits, hasGravity)) : chooseAttackName(traits);
    if (traits.otherEffect && (!moves || traits.otherEffect->entity != selfKeyword))
        return chooseEffectName(*traits.otherEffect);
    if (moves)
        return chooseMoveName(traits, hasGravity);
    return traits.costs.size() == 1 ? translate("Lower %1", capitalize(*traits.costs.begin()))
                                    : translate("Focus");
}

std::string appendDirection(std::string name, Position direction)
{
    if (direction.y != 0)
        name = direction.y > 0 ? translate("%1 Up", name) : translate("%1 Down", name);
    if (direction.x != 0)
        name = direction.x > 0 ? translate("%1 Right", name) : translate("%1 Left", name);
    return name;
}

} // namespace

void nameMechanics(Mechanics& mechanics, bool hasGravity)
{
    const auto getDirection = [&](const Mechanic& mechanic) {
        const Position direction = computeDirection(mechanic);
        return Position{direction.x, hasGravity ? 0 : direction.y};
    };
    for (Mechanic& mechanic : mechanics) {
        if (!mechanic.name.empty())
            continue;
        const std::string name = chooseMechanicName(mechanic, hasGravity);
        const Position direction = getDirection(mechanic);
        // Seen from the side, "right" is implied unless the same move exists in another direction.
        const bool needsDirection =
            !hasGravity || direction.x < 0 || std::ranges::any_of(mechanics, [&](const Mechanic& other) {
                return getDirection(other).x < 0 && chooseMechanicName(other, hasGravity) == name;
            });
        mechanic.name = makeUniqueName(needsDirection ? appendDirection(name, direction) : name, mechanics);
    }
}

} // namespace runegrid::mechanics::inline model
