#include "generator/mechanics/simulator/Report.h"

#include "model/mechanics/DisplayText.h"
#include "model/mechanics/MapText.h"
#include "model/mechanics/MechanicsDiff.h"

namespace runegrid::mechanics::inline generator {

namespace {

std::string appendButtons(const std::string& name, Selection buttons, const Domain& domain)
{
    return buttons == 0 ? name : name + " [" + formatButtons(buttons, domain) + ']';
}

std::string formatMechanicLine(const Mechanic& mechanic, const Mechanics& mechanics, const Domain& domain)
{
    const std::string title = appendButtons(mechanic.name, mechanic.buttons, domain);
    return "  " + (mechanic.owner.empty() ? title : translate("%1, for %2", title, mechanic.owner)) + ": " +
           toDisplayString(mechanic.atoms, mechanics) + '\n';
}

std::string formatAnswerDetails(const Domain& domain, const Answer& answer)
{
    const MechanicsDiff changes = diffMechanics(answer, domain.mechanics);
    const bool adapted = domain.task == Task::Adapt;
    std::string text;
    for (std::size_t index = 0; index < answer.mechanics.size(); ++index) {
        text += formatMechanicLine(answer.mechanics[index], answer.mechanics, domain);
        if (!adapted)
            continue;
        for (const Phrase& phrase : makePhrases(changes.edits[index].removed, domain.mechanics))
            text += "    - " + phrase.text + '\n';
        for (const Phrase& phrase : makePhrases(changes.edits[index].added, answer.mechanics))
            text += "    + " + phrase.text + '\n';
    }
    for (const int dropped : adapted ? changes.removedMechanics : std::vector<int>())
        text += "  " + translate("%1 is dropped", domain.mechanics[dropped].name) + '\n';
    for (const Plan& plan : answer.plans)
        text += formatPlanTitle(plan, domain) + ": " + toDisplayString(plan, domain, answer.mechanics) + '\n';
    for (const Violation& violation : answer.violations)
        text += translate(violation.soft ? "Soft requirement missed: %1" : "Requirement missed: %1",
                          violation.message) +
                '\n';
    return text;
}

} // namespace

std::string formatReport(const Domain& domain, const SynthesisResult& findings)
{
    std::string text = toDisplayString(findings.status);
    if (!findings.answers.empty())
        text += ": " + toDisplayString(findings.answers.front().cost);
    text += ".\n";
    if (findings.status == Status::Optimal)
        text += translate("Within the bounds: %1.", formatBounds(domain)) + '\n';
    for (int number = 1; const Answer& answer : findings.answers) {
        text += '\n';
        if (findings.answers.size() > 1)
            text += translate("Answer %1: %2", number++, toDisplayString(answer.cost)) + '\n';
        text += formatAnswerDetails(domain, answer);
    }
    return findings.note.empty() ? text : text + '\n' + findings.note + ".\n";
}

std::string formatReport(const Domain& domain, const Answer& answer)
{
    return toDisplayString(answer.verdict()) + ": " + toDisplayString(answer.cost) + ".\n\n" +
           formatAnswerDetails(domain, answer);
}

std::string formatIntroduction(const Session& session)
{
    const Domain& domain = session.game().domain();
    std::string text = session.game().level().name + '\n';
    for (const Mechanic& mechanic : domain.mechanics)
        text += formatMechanicLine(mechanic, domain.mechanics, domain);
    for (const AutomaticRule& rule : domain.engine.rules)
        text += translate("  %1 (automatic): %2", rule.name, toDisplayString(rule, domain)) + '\n';
    return text + translate("Type an action's number, name or buttons; or undo, or quit.") + '\n';
}

std::string formatGameState(const Session& session)
{
    const Game& game = session.game();
    const State& state = session.state();
    const Map& map = game.level().map;
    std::vector<std::string> rows = formatTerrain(map);
    std::string values;
    for (const Entity& entity : game.domain().entities) {
        if (game.compiledLevel().isGone(game.domain().getEntityIndex(entity.name), state.values))
            continue;
        values += entity.name + ':';
        for (const Parameter& parameter : entity.parameters)
            values += ' ' + parameter.name + '=' +
                      std::to_string(state.values[game.indexOf({entity.name, parameter.name})]);
        values += '\n';
        if (!entity.isOnMap() || map.isEmpty())
            continue;
        const Position position = game.getPosition(state.values, entity.name);
        char& cell = rows[map.height - 1 - position.y][position.x];
        if (!isEntitySymbol(cell) || game.domain().isAgent(entity.name))
            cell = entity.symbol != 0 ? entity.symbol : '*';
    }
    std::string text = translate("Turn %1 of %2", state.turn, game.level().horizon) + '\n';
    for (const std::string& row : rows)
        text += "  " + row + '\n';
    text += values;
    const Domain& domain = game.domain();
    for (const Session::PendingEffect& effect : session.listPendingEffects(state.turn))
        text +=
            translate("Pending for %1, %2", domain.agents[effect.agent].entity, formatPendingEffect(effect)) +
            '\n';
    for (const Condition& goal : domain.getGoals(game.level(), game.hero()))
        text += translate(game.isMet(goal, state) ? "Goal: %1 (met)" : "Goal: %1",
                          toDisplayString(goal, domain)) +
                '\n';
    for (const Condition& condition : domain.agents[game.hero()].maintain)
        text += translate("Maintain: %1", toDisplayString(condition, domain)) + '\n';
    if (domain.agents.size() > 1 && session.outcome() == Outcome::Playing)
        text += translate("To move: %1", domain.agents[session.controlledAgent()].entity) + '\n';
    return text;
}

std::string formatActionMenu(const Session& session)
{
    const Domain& domain = session.game().domain();
    std::string legal = translate("Legal actions:") + '\n';
    std::string illegal;
    for (int number = 0; const Action action : session.actions()) {
        ++number;
        const std::string title = appendButtons(
            formatAction(action, domain, domain.mechanics),
            action == waitAction ? 0 : domain.mechanics[getMechanicIndex(action)].buttons, domain);
        if (const std::optional<std::string> reason = session.getIllegalReason(action))
            illegal += translate("Not now: %1 (%2)", title, *reason) + '\n';
        else
            legal += "  " + std::to_string(number) + ". " + title + '\n';
    }
    return legal + illegal;
}

} // namespace runegrid::mechanics::inline generator
