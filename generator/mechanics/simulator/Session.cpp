#include "generator/mechanics/simulator/Session.h"

#include "generator/mechanics/simulator/Opponent.h"
#include "model/mechanics/DisplayText.h"
#include "model/mechanics/Geometry.h"

#include <algorithm>
#include <cstdlib>
#include <tuple>
#include <utility>

namespace runegrid::mechanics::inline generator {

namespace {

std::string formatFailedPrecondition(const Mechanics& mechanics, Action action, int index)
{
    std::vector<Atom> atoms = mechanics[getMechanicIndex(action)].atoms;
    const Atom failed = atoms[index];
    // Block tests are evaluated jointly, so all of them are reported.
    std::erase_if(atoms, [&](const Atom& atom) {
        return failed.entity == blockKeyword ? atom.entity != blockKeyword : atom != failed;
    });
    std::vector<std::string> conditionTexts;
    for (const Phrase& phrase : makePhrases(atoms, mechanics))
        conditionTexts.push_back(phrase.text);
    return translate("only when %1", formatList(conditionTexts));
}

void describeMovement(const Game& game, int entity, const std::vector<int>& before, const Turn& turn,
                      std::vector<std::string>& events)
{
    const CompiledLevel& level = game.compiledLevel();
    const std::string& name = game.domain().entities[entity].name;
    const Position landed = level.getPosition(entity, turn.valuesAfterEffects);
    const Position end = level.getPosition(entity, turn.state.values);
    const bool falls = level.entities[entity].falls && end == Position{landed.x, landed.y - 1};
    if (landed != level.getPosition(entity, before) && falls)
        events.push_back(translate("%1 moves to (%2, %3), then falls 1", name, landed.x, landed.y));
    else if (falls)
        events.push_back(translate("%1 falls to (%2, %3)", name, end.x, end.y));
    else if (landed != level.getPosition(entity, before) || (end != landed && game.domain().isAgent(name)))
        events.push_back(translate("%1 moves to (%2, %3)", name, end.x, end.y));
}

} // namespace

Session::Session(Game game) : m_game(std::move(game)), m_start(m_game.makeInitialState()) {}

int Session::controlledAgent() const
{
    const int actor = m_game.getActorIndex(state().turn);
    return m_game.isOnHeroSide(actor) ? actor : m_game.hero();
}

std::vector<Action> Session::actions() const
{
    std::vector<Action> allActions = m_game.getActions(controlledAgent());
    if (!m_game.domain().engine.waiting && m_game.domain().agents.size() == 1)
        allActions.pop_back();
    return allActions;
}

std::vector<Action> Session::legalActions() const
{
    std::vector<Action> legal = m_game.getActions(m_game.getActorIndex(state().turn));
    std::erase_if(legal, [&](Action action) { return m_game.playTurn(state(), action).error.has_value(); });
    return legal;
}

std::optional<Action> Session::findActionByButtons(Selection buttons) const
{
    std::optional<Action> found;
    for (const Action action : actions()) {
        if (action == waitAction || buttons == 0 ||
            m_game.domain().mechanics[getMechanicIndex(action)].buttons != buttons)
            continue;
        if (!m_game.playTurn(state(), action).error)
            return action;
        found = found.value_or(action);
    }
    return found;
}

std::optional<Action> Session::findActionByDirection(Position direction) const
{
    std::vector<std::tuple<int, bool, Action>> ranked;
    for (const Action action : actions()) {
        const Position own = action == waitAction
                                 ? Position()
                                 : computeDirection(m_game.domain().mechanics[getMechanicIndex(action)]);
        if (own.x * direction.x + own.y * direction.y > 0)
            ranked.emplace_back(std::abs(own.x) + std::abs(own.y),
                                m_game.playTurn(state(), action).error.has_value(), action);
    }
    return ranked.empty() ? std::nullopt : std::optional(std::get<2>(std::ranges::min(ranked)));
}

Outcome Session::outcome() const
{
    const Outcome outcome = m_game.evaluateOutcome(state());
    if (outcome == Outcome::Playing && (state().turn >= m_game.level().horizon || legalActions().empty()))
        return Outcome::Lost;
    return outcome;
}

std::string Session::formatOutcome() const
{
    const Domain& domain = m_game.domain();
    if (outcome() == Outcome::Playing)
        return {};
    if (outcome() == Outcome::Won)
        return translatePlural("Victory in %n turn.", "Victory in %n turns.", state().turn);
    for (const auto* conditions : {&domain.agents[m_game.hero()].maintain, &domain.engine.constraints}) {
        for (const Condition& condition : *conditions) {
            if (!m_game.isMet(condition, state()))
                return translate("Failure: it must stay true that %1.", toDisplayString(condition, domain));
        }
    }
    if (m_game.isDefeated(m_game.hero(), state()))
        return translate("Failure: %1 is defeated.", domain.agents[m_game.hero()].entity);
    if (m_game.evaluateOutcome(state()) == Outcome::Lost)
        return translate("Failure: an opponent has reached its goal.");
    if (state().turn >= m_game.level().horizon)
        return translate("Failure: the turns have run out.");
    return domain.agents.size() == 1 ? translate("Failure: no action is legal.")
                                     : translate("Stalemate: %1 has no legal action.",
                                                 domain.agents[m_game.getActorIndex(state().turn)].entity);
}

std::optional<std::string> Session::getIllegalReason(Action action) const
{
    const std::optional<TurnError> error = m_game.playTurn(state(), action).error;
    if (!error)
        return {};
    const auto getVariable = [&]() -> const Variable& { return m_game.variables()[error->index]; };
    switch (error->kind) {
    case TurnError::Kind::NoWaiting:
        return m_game.domain().engine.waiting ? translate("no waits are left")
                                              : translate("waiting is not allowed");
    case TurnError::Kind::Defeated:
        return translate("a defeated agent takes no turns");
    case TurnError::Kind::Unavailable:
        return translate("this agent cannot use it");
    case TurnError::Kind::MissingTarget:
        return translate("%1 is out of play", m_game.domain().entities[error->index].name);
    case TurnError::Kind::Overridden:
        return translate("its buttons perform %1 here", m_game.domain().mechanics[error->index].name);
    case TurnError::Kind::NoPath:
        return translate("something is in %1's way", m_game.domain().entities[error->index].name);
    case TurnError::Kind::Precondition:
        return formatFailedPrecondition(m_game.domain().mechanics, action, error->index);
    case TurnError::Kind::ConflictingSets:
        return translate("%1's %2 would be set to two values", getVariable().entity, getVariable().parameter);
    case TurnError::Kind::OutOfRange:
        if (isPosition(getVariable().parameter))
            return translate("%1 would leave the map", getVariable().entity);
        return translate("%1's %2 would leave its range", getVariable().entity, getVariable().parameter);
    case TurnError::Kind::InsideBlock:
        return translate("%1 would end inside a block", m_game.domain().entities[error->index].name);
    case TurnError::Kind::Constraint:
        break;
    }
    return translate("it must stay true that %1",
                     toDisplayString(m_game.domain().engine.constraints[error->index], m_game.domain()));
}

void Session::performAction(Action action)
{
    m_moves.push_back({action, m_game.playTurn(state(), action)});
}

bool Session::isUserTurn() const
{
    const int actor = m_game.getActorIndex(state().turn);
    return m_game.isOnHeroSide(actor) && !m_game.isDefeated(actor, state());
}

void Session::playOpponentTurns()
{
    while (!isUserTurn() && outcome() == Outcome::Playing)
        performAction(chooseOpponentAction(m_game, state()));
}

void Session::undo()
{
    while (!m_moves.empty()) {
        m_moves.pop_back();
        if (isUserTurn())
            return;
    }
}

std::string Session::formatTurn(int turn) const
{
    const Domain& domain = m_game.domain();
    const CompiledLevel& level = m_game.compiledLevel();
    const Move& move = m_moves[turn - 1];
    const std::vector<int>& before = getStateAfter(turn - 1).values;
    const std::vector<int>& after = move.turn.state.values;

    std::vector<std::string> events;
    for (int index = 0; index < std::ssize(domain.mechanics); ++index) {
        if (isSelected(move.turn.performed, index) &&
            (move.action == waitAction || index != getMechanicIndex(move.action)))
            events.push_back(translate("%1 is also performed", domain.mechanics[index].name));
    }
    for (int entityIndex = 0; entityIndex < std::ssize(domain.entities); ++entityIndex) {
        const Entity& entity = domain.entities[entityIndex];
        if (level.isGone(entityIndex, after)) {
            if (!level.isGone(entityIndex, before))
                events.push_back(translate("%1 is removed", entity.name));
            continue;
        }
        if (entity.isOnMap())
            describeMovement(m_game, entityIndex, before, move.turn, events);
        for (const Parameter& parameter : entity.parameters) {
            const int index = m_game.indexOf({entity.name, parameter.name});
            if (after[index] != before[index] && !(entity.isOnMap() && isPosition(parameter.name)))
                events.push_back(
                    translate(after[index] < before[index] ? "%1's %2 drops to %3" : "%1's %2 rises to %3",
                              entity.name, parameter.name, after[index]));
        }
    }
    for (std::size_t rule = 0; rule < domain.engine.rules.size(); ++rule) {
        if ((move.turn.firedRules >> rule & 1U) != 0)
            events.push_back(translate("\"%1\" applies", domain.engine.rules[rule].name));
    }
    const int actor = m_game.getActorIndex(turn - 1);
    std::string title = formatAction(move.action, domain, domain.mechanics);
    if (m_game.isDefeated(actor, getStateAfter(turn - 1)))
        title = translate("%1 is out of play", domain.agents[actor].entity);
    else if (domain.agents.size() > 1)
        title = translate("%1, by %2", title, domain.agents[actor].entity);
    return translate("%1: %2.", title, events.empty() ? translate("nothing changes") : formatList(events));
}

std::vector<Session::PendingEffect> Session::listPendingEffects(int turnCount) const
{
    const Domain& domain = m_game.domain();
    const State& current = getStateAfter(turnCount);
    std::vector<PendingEffect> pending;
    for (int age = 0; age < std::ssize(current.history) && age < turnCount; ++age) {
        const int agent = m_game.getActorIndex(turnCount - 1 - age);
        const int elapsedTime = 1 + age / static_cast<int>(domain.agents.size());
        for (int mechanic = 0; mechanic < std::ssize(domain.mechanics); ++mechanic) {
            if (!isSelected(current.history[age].performed, mechanic) || m_game.isDefeated(agent, current))
                continue;
            for (Atom effect : domain.mechanics[mechanic].effects()) {
                const int turnsLeft = std::exchange(effect.time, 1) - elapsedTime;
                if (turnsLeft > 0 && domain.isChosenTarget(effect.entity))
                    effect.entity = domain.entities[current.history[age].target].name;
                if (turnsLeft > 0)
                    pending.push_back(
                        {agent, turnsLeft, toDisplayString(std::vector{effect}, domain.mechanics)});
            }
        }
    }
    std::ranges::stable_sort(pending, {}, &PendingEffect::turnsLeft);
    return pending;
}

std::string formatPendingEffect(const Session::PendingEffect& effect)
{
    return effect.turnsLeft == 1
               ? translate("next turn: %1", effect.text)
               : translatePlural("in %n turn: %1", "in %n turns: %1", effect.turnsLeft, effect.text);
}

} // namespace runegrid::mechanics::inline generator
