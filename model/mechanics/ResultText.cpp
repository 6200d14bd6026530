#include "model/mechanics/DisplayText.h"

#include <algorithm>

namespace runegrid::mechanics::inline model {

namespace {

std::string formatAlternatives(const std::vector<std::string>& names)
{
    return names.empty() ? translate("(none chosen)") : joinStrings(names, translate(" or "));
}

std::string formatGuard(const Requirement& requirement)
{
    std::vector<std::string> texts;
    for (const Phrase& phrase : makePhrases(requirement.guard, {}))
        texts.push_back(phrase.text);
    return texts.empty() ? translate("nothing") : joinStrings(texts, "; ");
}

std::string formatSomeRequirement(const Requirement& requirement)
{
    static constexpr std::array patterns{markForTranslation("some mechanic changes %1"),
                                         markForTranslation("some mechanic raises %1"),
                                         markForTranslation("some mechanic lowers %1")};
    std::string text = translate(patterns[static_cast<std::size_t>(requirement.direction)],
                                 toDisplayString(Variable{requirement.entity, requirement.parameter}));
    if (!requirement.guard.empty())
        text = translate("%1, with: %2", text, formatGuard(requirement));
    return requirement.isExclusive ? translate("%1, and does nothing else", text) : text;
}

} // namespace

std::string toDisplayString(const Requirement& requirement)
{
    const std::string resources = formatAlternatives(requirement.resources);
    const std::string damage = formatAlternatives(requirement.damage);
    switch (requirement.kind) {
    case RequirementKind::Costs:
        return translate("every mechanic lowers the actor's %1", resources);
    case RequirementKind::PaysNow:
        return translate("changes to the actor's %1 land at once", resources);
    case RequirementKind::NoGain:
        return translate("no mechanic raises the actor's %1", resources);
    case RequirementKind::Balanced:
        return translate("an attack costs at least as much %1 as the %2 it takes from others", resources,
                         damage);
    case RequirementKind::Attacks:
        return translate("every mechanic lowers another entity's %1", damage);
    case RequirementKind::RelativeOnly:
        return translate("effects change values and never set them");
    case RequirementKind::NoFlight:
        return translate("moving up needs a block underfoot, or to come right after a mechanic that does");
    case RequirementKind::MovesSelf:
        return translate("only the actor is moved");
    case RequirementKind::Aimed:
        return translate("lowering another entity's %1 needs it in an exact place", damage);
    case RequirementKind::Separate:
        return translate("no mechanic changes both a position and %1", resources);
    case RequirementKind::Follows:
        return translate("mechanic %1 can only come right after mechanic %2", requirement.follower + 1,
                         requirement.leader + 1);
    case RequirementKind::Contact:
        return translate("affecting another entity needs it in the same cell or the next");
    case RequirementKind::Pushes:
        return translate("another entity is moved only by stepping into it");
    case RequirementKind::Mirrored:
        return translate(std::array{
            markForTranslation("every mechanic works both left and right"),
            markForTranslation("every mechanic works both up and down"),
            markForTranslation("every mechanic works in all four directions")}[static_cast<std::size_t>(
            requirement.symmetry)]);
    case RequirementKind::Some:
        return formatSomeRequirement(requirement);
    case RequirementKind::Count:
        return translate("there are %1 to %2 mechanics with different effects", requirement.minimum,
                         requirement.maximum);
    case RequirementKind::CanLose:
        return translate("every level can be lost");
    case RequirementKind::MaxWaits:
        return translatePlural("the player waits at most %n time in a level",
                               "the player waits at most %n times in a level", requirement.maximum);
    case RequirementKind::Guarded:
        break;
    }
    static constexpr std::array verbs{"changing %1", "raising %1", "lowering %1"};
    return translate("%1 needs: %2",
                     translate(verbs[static_cast<std::size_t>(requirement.direction)],
                               toDisplayString(Variable{requirement.entity, requirement.parameter})),
                     formatGuard(requirement));
}

std::string toDisplayString(const Cost& cost)
{
    std::vector<std::string> parts{
        translatePlural("%n mechanic", "%n mechanics", cost.mechanics),
        translatePlural("%n atom", "%n atoms", cost.atoms),
        translatePlural("%n entity referenced", "%n entities referenced", cost.references)};
    if (cost.edits > 0)
        parts.insert(parts.begin(), translatePlural("%n edit", "%n edits", cost.edits));
    if (cost.buttons > 0)
        parts.push_back(translate("buttons: %1 shared, %2 assigned", cost.sharedButtons, cost.buttons));
    return joinStrings(parts, ", ");
}

std::string formatBounds(const Domain& domain)
{
    const Bounds& bounds = domain.bounds;
    return translate("at most %1 of up to %2 and %3, and %4",
                     translatePlural("%n mechanic", "%n mechanics", bounds.mechanics),
                     translatePlural("%n precondition", "%n preconditions", bounds.preconditions),
                     translatePlural("%n effect", "%n effects", bounds.effects),
                     domain.levels.size() == 1
                         ? translatePlural("%n turn", "%n turns", domain.levels.front().horizon)
                         : translate("each level's turns"));
}

std::string formatButtons(Selection buttons, const Domain& domain)
{
    return joinStrings(domain.getButtonNames(buttons), " + ");
}

std::string getActionName(Action action, const Mechanics& allMechanics)
{
    if (action == waitAction)
        return translate("Wait");
    const int index = getMechanicIndex(action);
    return index < std::ssize(allMechanics) ? allMechanics[index].name : translate("mechanic %1", index + 1);
}

std::string formatAction(Action action, const Domain& domain, const Mechanics& allMechanics)
{
    const std::string name = getActionName(action, allMechanics);
    const int target = getTargetIndex(action);
    return target == noTarget ? name : translate("%1 (%2)", name, domain.entities[target].name);
}

std::string toDisplayString(const Plan& plan, const Domain& domain, const Mechanics& allMechanics)
{
    if (plan.playability == Playability::Unknown)
        return translate("too many states to search; shorten the horizon");
    if (plan.playability == Playability::Unplayable && plan.needsHelp)
        return translate("the win cannot be forced; it needs the opponents' help");
    if (plan.playability == Playability::Unplayable)
        return translate("cannot be won in %1",
                         translatePlural("%n turn", "%n turns", domain.levels[plan.level].horizon));
    std::vector<std::string> names(plan.actions.size());
    std::ranges::transform(plan.actions, names.begin(),
                           [&](Action action) { return formatAction(action, domain, allMechanics); });
    return names.empty() ? translate("won from the start") : joinStrings(names, ", ");
}

std::string toDisplayString(Status status)
{
    return translate(
        std::array{"Optimal", "Best so far", "Impossible", "Unknown"}[static_cast<std::size_t>(status)]);
}

std::string toDisplayString(Playability verdict)
{
    return translate(std::array{"Playable", "Not playable", "Unknown"}[static_cast<std::size_t>(verdict)]);
}

std::string formatPlanTitle(const Plan& plan, const Domain& domain)
{
    const std::string& level = domain.levels[plan.level].name;
    if (domain.agents.size() == 1)
        return level;
    const std::string& winner = domain.agents[plan.agent].entity;
    if (plan.playability != Playability::Playable)
        return translate("%1, for %2", level, winner);
    return translate(plan.needsHelp ? "%1, won by %2 with help" : "%1, won by %2 against any replies", level,
                     winner);
}

} // namespace runegrid::mechanics::inline model
