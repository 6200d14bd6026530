#include "generator/mechanics/simulator/Game.h"

#include "model/mechanics/RequirementCheck.h"

#include <algorithm>
#include <cstdlib>

namespace runegrid::mechanics::inline generator {

Game::Game(Domain domain, int level, int hero)
    : m_domain(std::make_shared<const Domain>(std::move(domain))),
      m_level(std::make_shared<const CompiledLevel>(*m_domain, m_domain->levels[level])),
      m_levelIndex(level),
      m_hero(hero),
      m_agentCount(static_cast<int>(m_domain->agents.size())),
      m_waitLimit(m_domain->getWaitLimit()),
      m_actions(m_agentCount)
{
    const Mechanics& mechanics = m_domain->mechanics;
    const auto compiled = std::make_shared<std::vector<CompiledMechanic>>(mechanics.size());
    std::vector<const CompiledMechanic*> pointers(mechanics.size());
    for (int index = 0; index < std::ssize(mechanics); ++index) {
        (*compiled)[index] = compileMechanic(*m_domain, mechanics[index]);
        pointers[index] = &(*compiled)[index];
        for (const Mechanic& general : mechanics) {
            if (!overridesMechanic(mechanics[index], general))
                continue;
            m_overridingMechanics.resize(limits::mechanics);
            m_overridingMechanics[&general - mechanics.data()] |= makeSelection(index);
        }
    }
    m_domainMechanics = compiled;
    setMechanics(pointers);
}

Game Game::withHero(int agent) const
{
    Game game = *this;
    game.m_hero = agent;
    return game;
}

Game Game::withFreePasses() const
{
    Game game = *this;
    game.m_hasFreePasses = true;
    return game;
}

void Game::setMechanics(std::span<const CompiledMechanic* const> mechanics)
{
    m_mechanics.assign(mechanics.begin(), mechanics.end());
    m_valueDepth = m_performedDepth = 0;
    m_latestEffect = 1;
    m_hasCalls = false;
    m_delayedMechanics = m_trackedMechanics = 0;
    for (int index = 0; index < std::ssize(mechanics); ++index) {
        const CompiledMechanic& mechanic = *mechanics[index];
        m_valueDepth = std::max(m_valueDepth, mechanic.valueDepth);
        m_performedDepth = std::max(m_performedDepth, mechanic.performedDepth);
        m_latestEffect = std::max(m_latestEffect, mechanic.latestEffect);
        m_hasCalls |= mechanic.hasCalls;
        m_delayedMechanics |= mechanic.latestEffect > 1 ? makeSelection(index) : 0;
        m_trackedMechanics |= m_delayedMechanics | mechanic.testedMechanics;
    }
    for (int agent = 0; agent < m_agentCount; ++agent) {
        std::vector<Action>& actions = m_actions[agent];
        actions.clear();
        for (int index = 0; index < std::ssize(mechanics); ++index) {
            for (const BoundAtoms& binding : mechanics[index]->bindingsByAgent[agent]) {
                if (binding.target == noTarget || !m_level->entities[binding.target].isAbsent)
                    actions.push_back(makeAction(index, binding.target));
            }
        }
        actions.push_back(waitAction);
    }
}

Position Game::getPosition(const std::vector<int>& values, const std::string& entity) const
{
    return m_level->getPosition(m_domain->getEntityIndex(entity), values);
}

bool Game::isMet(const Condition& condition, const State& state) const
{
    return m_level->areAllMet(m_level->compileConditions(*m_domain, {&condition, 1}), state.values);
}

bool Game::isDefeated(int agent, const State& state) const
{
    const CompiledAgent& compiled = m_level->agents[agent];
    return m_level->isGone(compiled.entity, state.values) ||
           !m_level->areAllMet(compiled.maintain, state.values) ||
           (!compiled.defeat.empty() && m_level->areAllMet(compiled.defeat, state.values));
}

bool Game::areGoalsMet(int agent, const State& state) const
{
    return m_level->agents[agent].hasGoals && m_level->areAllMet(m_level->agents[agent].goals, state.values);
}

bool Game::canPayPendingEffects(const State& state) const
{
    const auto hasPendingEffects = [&](const State& current) {
        return std::ranges::any_of(current.history, [&](const PastTurn& past) {
            return (past.performed & m_delayedMechanics) != 0;
        });
    };
    if (m_domain->engine.pendingEffects == PendingEffects::Ignored || !hasPendingEffects(state))
        return true;
    Turn turn;
    for (State current = state; hasPendingEffects(current); std::swap(current, turn.state)) {
        advance(current, {{}, getActorIndex(current.turn) != m_hero}, turn);
        if (turn.error)
            return false;
    }
    return true;
}

Outcome Game::evaluateOutcome(const State& state) const
{
    if (isDefeated(m_hero, state) || !m_level->areAllMet(m_level->constraints, state.values))
        return Outcome::Lost;
    if (areGoalsMet(m_hero, state) && canPayPendingEffects(state))
        return Outcome::Won;
    for (int agent = 0; agent < m_agentCount; ++agent) {
        if (!isOnHeroSide(agent) && areGoalsMet(agent, state) && !isDefeated(agent, state))
            return Outcome::Lost;
    }
    return Outcome::Playing;
}

PriorityTotals Game::computeSoftGoalCost(const State& state) const
{
    PriorityTotals totals;
    for (const Agent& agent : m_domain->agents) {
        if (!agent.softGoal || m_hero != 0 || level().absent.contains(agent.softGoal->variable.entity))
            continue;
        const SoftGoal& softGoal = *agent.softGoal;
        const int distance =
            std::abs(state.values[indexOf(softGoal.variable)] - m_domain->getBestValue(softGoal));
        totals[softGoal.importance.priority] += std::int64_t{softGoal.importance.weight} * distance;
    }
    return totals;
}

State Game::makeInitialState() const
{
    State state{0, m_level->startValues, std::vector<PastTurn>(m_performedDepth)};
    state.values.resize(state.values.size() * (m_valueDepth + 1));
    return state;
}

void Game::encodeState(const State& state, StateKey& key) const
{
    key.resize(2 + state.values.size() + 2 * state.history.size());
    std::int16_t* output = key.data();
    const auto append = [&](auto value) { *output++ = static_cast<std::int16_t>(value); };
    // Early turns need distinct keys, because a test of a time before turn 0 fails.
    append(state.turn < std::max(m_valueDepth, m_performedDepth) ? -1 - state.turn
                                                                 : getActorIndex(state.turn));
    append(state.waitCount);
    for (const int value : state.values)
        append(value);
    for (const PastTurn& past : state.history) {
        append(past.performed);
        append(past.target);
    }
}

void Game::decodeState(std::span<const std::int16_t> key, State& state) const
{
    const std::int16_t* input = key.data() + 1;
    state.waitCount = *input++;
    state.values.resize(m_level->startValues.size() * (m_valueDepth + 1));
    for (int& value : state.values)
        value = *input++;
    state.history.resize(m_performedDepth);
    for (PastTurn& past : state.history) {
        past = {static_cast<Selection>(input[0]), input[1]};
        input += 2;
    }
}

} // namespace runegrid::mechanics::inline generator
