#include "model/mechanics/DisplayText.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace runegrid::mechanics::inline model {

namespace {

std::string formatTarget(const std::string& target)
{
    if (target == foeKeyword)
        return translate("the foe");
    if (target == goalKeyword)
        return translate("the goal");
    return target == blockKeyword ? translate("a block") : target;
}

std::string formatVariable(const std::string& target, const std::string& parameter)
{
    return target == selfKeyword ? translate("own %1", parameter)
                                 : translate("%1's %2", formatTarget(target), parameter);
}

std::string formatComparison(Comparison comparison, const std::string& value)
{
    static constexpr std::array patterns{"%1", "not %1", "below %1", "above %1"};
    return translate(patterns[static_cast<std::size_t>(comparison)], value);
}

std::string formatDirection(const std::string& parameter, int amount)
{
    if (parameter == "x")
        return translate(amount < 0 ? "left %1" : "right %1", std::abs(amount));
    return translate(amount < 0 ? "down %1" : "up %1", std::abs(amount));
}

std::string addTimeQualifier(const std::string& text, int time)
{
    if (time < 0)
        return time == -1 ? translate("%1 last turn", text) : translate("%1, %2 turns ago", text, -time);
    if (time > 1)
        return time == 2 ? translate("a turn later %1", text)
                         : translate("%2 turns later %1", text, time - 1);
    return text;
}

std::string formatState(const std::string& subject, const std::string& state, int time)
{
    return addTimeQualifier(translate(time < 0 ? "%1 was %2" : "%1 is %2", subject, state), time);
}

bool isOffset(const Atom& atom)
{
    return atom.frame == Frame::Relative && atom.comparison == Comparison::Equal &&
           isPosition(atom.parameter);
}

std::string formatOffset(const Atom& atom)
{
    if (atom.value == 0)
        return atom.parameter == "x" ? translate("in the same column") : translate("in the same row");
    if (atom.parameter == "x")
        return translate(atom.value < 0 ? "%1 to the left" : "%1 to the right", std::abs(atom.value));
    return translate(atom.value < 0 ? "%1 below" : "%1 above", std::abs(atom.value));
}

std::string formatPrecondition(const Atom& atom)
{
    if (isOffset(atom))
        return formatState(formatTarget(atom.entity), formatOffset(atom), atom.time);
    const std::string subject = formatVariable(atom.entity, atom.parameter);
    const std::string actorVariable = formatVariable(std::string(selfKeyword), atom.parameter);
    std::string value = std::to_string(atom.value);
    if (atom.frame == Frame::Relative)
        value = atom.value == 0
                    ? actorVariable
                    : actorVariable + (atom.value < 0 ? " - " : " + ") + std::to_string(std::abs(atom.value));
    return formatState(subject, formatComparison(atom.comparison, value), atom.time);
}

std::string formatMove(const std::string& target, const std::string& directions)
{
    return target == selfKeyword ? translate("move %1", directions)
                                 : translate("push %1 %2", formatTarget(target), directions);
}

std::string formatEffect(const Atom& atom)
{
    const int amount = std::abs(atom.value);
    if (atom.parameter == removedParameter && atom.value > 0)
        return atom.entity == selfKeyword ? translate("vanish")
                                          : translate("remove %1", formatTarget(atom.entity));
    if (atom.isSet())
        return translate("set %1 to %2", formatVariable(atom.entity, atom.parameter), atom.value);
    if (isPosition(atom.parameter))
        return formatMove(atom.entity, formatDirection(atom.parameter, atom.value));
    if (atom.entity == selfKeyword)
        return translate(atom.value < 0 ? "spend %1 %2" : "gain %1 %2", amount, atom.parameter);
    return translate(atom.value < 0 ? "lower %1 by %2" : "raise %1 by %2",
                     formatVariable(atom.entity, atom.parameter), amount);
}

std::string formatAtom(const Atom& atom, const Mechanics& allMechanics)
{
    if (!atom.isPerformed())
        return atom.isEffect() ? addTimeQualifier(formatEffect(atom), atom.time) : formatPrecondition(atom);
    const std::string name = getActionName(atom.mechanic, allMechanics);
    if (atom.isEffect())
        return addTimeQualifier(translate("also perform %1", name), atom.time);
    return addTimeQualifier(
        translate(atom.comparison == Comparison::Equal ? "%1 was used" : "%1 was not used", name), atom.time);
}

std::string formatAtomPair(const Atom& x, const Atom& y)
{
    if (x.isEffect())
        return addTimeQualifier(formatMove(x.entity, translate("%1 and %2", formatDirection("x", x.value),
                                                               formatDirection("y", y.value))),
                                x.time);
    if (std::array{x, y} == makeGroundedAtoms())
        return translate("standing on a block");
    std::string location = translate("%1 and %2", formatOffset(x), formatOffset(y));
    if (x.value == 0)
        location = y.value == 0 ? translate("in the same cell") : formatOffset(y);
    else if (y.value == 0)
        location = formatOffset(x);
    return formatState(formatTarget(x.entity), location, x.time);
}

std::string formatSubject(const std::string& entityOrKind, const Domain& domain)
{
    return domain.isKind(entityOrKind) ? translate("every %1", entityOrKind) : entityOrKind;
}

std::string formatLocation(const std::string& location, const Domain& domain)
{
    return domain.isKind(location) ? translate("any %1", location) : formatTarget(location);
}

std::string formatFact(const Fact& fact, const std::string& subject, const Domain& domain)
{
    if (!fact.location.empty())
        return translate(fact.comparison == Comparison::Equal ? "%1 is on %2" : "%1 is not on %2", subject,
                         formatLocation(fact.location, domain));
    const auto holdsFor = [&](int value) { return evaluateComparison(value, fact.comparison, fact.value); };
    if (fact.parameter == removedParameter && holdsFor(0) != holdsFor(1))
        return translate(holdsFor(1) ? "%1 is removed" : "%1 is in play", subject);
    return formatState(formatVariable(subject, fact.parameter),
                       formatComparison(fact.comparison, std::to_string(fact.value)), 0);
}

} // namespace

std::string joinStrings(const std::vector<std::string>& items, const std::string& separator)
{
    std::string text;
    for (const std::string& item : items)
        text += (text.empty() ? "" : separator) + item;
    return text;
}

std::vector<Phrase> makePhrases(const std::vector<Atom>& atoms, const Mechanics& allMechanics)
{
    std::vector<Atom> remaining = atoms;
    // Sort by time; at equal times, effects on the actor's resources come last.
    std::ranges::stable_sort(remaining, {}, [](const Atom& atom) {
        return std::pair(atom.time,
                         atom.entity == selfKeyword && atom.isEffect() && !isPosition(atom.parameter));
    });
    std::vector<Phrase> phrases;
    while (!remaining.empty()) {
        const Atom atom = remaining.front();
        remaining.erase(remaining.begin());
        const auto partner = std::ranges::find_if(remaining, [&](const Atom& other) {
            return isOffset(atom) && isOffset(other) && other.entity == atom.entity &&
                   other.time == atom.time && other.parameter != atom.parameter;
        });
        if (partner == remaining.end()) {
            phrases.push_back({formatAtom(atom, allMechanics), {atom}});
            continue;
        }
        const auto [x, y] = std::minmax(atom, *partner);
        phrases.push_back({formatAtomPair(x, y), {x, y}});
        remaining.erase(partner);
    }
    return phrases;
}

std::string toDisplayString(const std::vector<Atom>& atoms, const Mechanics& allMechanics)
{
    const auto getPhraseTexts = [&](const std::vector<Atom>& subset) {
        std::vector<std::string> texts;
        for (const Phrase& phrase : makePhrases(subset, allMechanics))
            texts.push_back(phrase.text);
        return texts;
    };
    const Mechanic mechanic{{}, atoms};
    const std::vector<std::string> preconditions = getPhraseTexts(mechanic.preconditions());
    // Group the effects by time, so that each time qualifier appears once.
    std::map<int, std::vector<Atom>> byTime;
    for (Atom effect : mechanic.effects()) {
        const int time = std::exchange(effect.time, 1);
        byTime[time].push_back(effect);
    }
    std::vector<std::string> effects;
    effects.reserve(byTime.size());
    for (const auto& [time, simultaneousEffects] : byTime)
        effects.push_back(addTimeQualifier(joinStrings(getPhraseTexts(simultaneousEffects), ", "), time));
    const std::string result = effects.empty() ? translate("do nothing") : joinStrings(effects, "; ");
    return preconditions.empty() ? result
                                 : translate("when %1, %2", formatList(preconditions, limits::atoms), result);
}

std::string toDisplayString(const Variable& variable)
{
    return formatVariable(variable.entity, variable.parameter);
}

std::string toDisplayString(const Condition& condition, const Domain& domain)
{
    std::string text = formatFact(condition.fact, formatSubject(condition.fact.entity, domain), domain);
    if (!condition.unless)
        return text;
    const std::string& subject = condition.unless->entity;
    return translate("%1, unless %2", text,
                     formatFact(*condition.unless,
                                domain.isKind(subject) ? translate("that %1", subject) : subject, domain));
}

std::string formatGoals(const std::vector<Condition>& goals, const Domain& domain)
{
    std::vector<std::string> texts(goals.size());
    std::ranges::transform(goals, texts.begin(),
                           [&](const Condition& goal) { return toDisplayString(goal, domain); });
    return translate("Goal: %1.", formatList(texts));
}

std::string toDisplayString(const AutomaticRule& rule, const Domain& domain)
{
    const std::string subject = formatSubject(rule.entity, domain);
    const std::string body = toDisplayString(rule.atoms, {});
    if (rule.trigger == Trigger::Contact)
        return translate("for %1, on touching %2: %3", subject, formatLocation(rule.contact, domain), body);
    return translate(rule.trigger == Trigger::Round ? "for %1, after each round: %2"
                                                    : "for %1, after each turn: %2",
                     subject, body);
}

} // namespace runegrid::mechanics::inline model
