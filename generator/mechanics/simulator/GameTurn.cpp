#include "generator/mechanics/simulator/Game.h"

#include "generator/mechanics/simulator/WorldStep.h"

#include <algorithm>
#include <bitset>

namespace runegrid::mechanics::inline generator {

namespace {

const BoundAtoms* findBinding(int agent, const CompiledMechanic& mechanic, int target)
{
    for (const BoundAtoms& binding : mechanic.bindingsByAgent[agent]) {
        if (binding.target == target || binding.target == noTarget)
            return &binding;
    }
    return nullptr;
}

} // namespace

std::optional<TurnError> Game::checkPreconditions(const State& state, const CompiledMechanic& mechanic,
                                                  int target) const
{
    const BoundAtoms* binding = findBinding(getActorIndex(state.turn), mechanic, target);
    if (!binding)
        return TurnError{TurnError::Kind::Unavailable};
    for (const int entity : binding->namedEntities) {
        const int agent = m_level->entities[entity].agent;
        if (m_level->isGone(entity, state.values) ||
            (entity == binding->target && agent >= 0 && isDefeated(agent, state)))
            return TurnError{TurnError::Kind::MissingTarget, entity};
    }
    for (const CompiledAtom& test : binding->tests) {
        const bool isMet =
            test.turnsAgo <= state.turn &&
            (test.mechanic < 0 ? test.acceptsValue(state.values[test.variable], state.values)
                               : isSelected(state.history[test.turnsAgo - 1].performed, test.mechanic) ==
                                     (test.comparison == Comparison::Equal));
        if (!isMet)
            return TurnError{TurnError::Kind::Precondition, test.index};
    }
    const std::vector<CompiledAtom>& blockTests = binding->blockTests;
    if (!blockTests.empty() &&
        (std::ranges::any_of(blockTests,
                             [&](const CompiledAtom& test) { return test.turnsAgo > state.turn; }) ||
         !m_level->passesBlockTests(blockTests, state.values)))
        return TurnError{TurnError::Kind::Precondition, blockTests.front().index};
    return {};
}

template <typename Visit>
void Game::forEachDueEffect(const State& state, const Choice& choice, Visit visit) const
{
    for (int time = 1; time <= m_latestEffect && !choice.isSkipped; ++time) {
        const PastTurn& source = time == 1 ? choice.now : state.history[(time - 1) * m_agentCount - 1];
        for (int mechanic = 0; source.performed >> mechanic != 0; ++mechanic) {
            if (!isSelected(source.performed, mechanic) || m_mechanics[mechanic]->latestEffect < time)
                continue;
            for (const CompiledAtom& effect :
                 findBinding(getActorIndex(state.turn), *m_mechanics[mechanic], source.target)->effects) {
                if (effect.time == time)
                    visit(effect);
            }
        }
    }
}

Selection Game::resolveCalls(const State& state, Choice choice) const
{
    for (Selection performed = choice.now.performed;; choice.now.performed = performed) {
        forEachDueEffect(state, choice, [&](const CompiledAtom& effect) {
            if (effect.mechanic >= 0 && !checkPreconditions(state, *m_mechanics[effect.mechanic], noTarget))
                performed |= makeSelection(effect.mechanic);
        });
        if (performed == choice.now.performed)
            return performed;
    }
}

std::optional<TurnError> Game::applyEffects(const State& from, const Choice& choice,
                                            std::vector<int>& values) const
{
    const CompiledLevel& level = *m_level;
    values.assign(from.values.begin(), from.values.begin() + std::ssize(level.variables));
    std::optional<TurnError> error;
    std::bitset<std::size_t{limits::entities} * limits::parameters> isAssigned;
    forEachDueEffect(from, choice, [&](const CompiledAtom& effect) {
        if (!effect.isSet)
            return;
        if (isAssigned[effect.variable] && values[effect.variable] != effect.value)
            error = TurnError{TurnError::Kind::ConflictingSets, effect.variable};
        values[effect.variable] = effect.value;
        isAssigned[effect.variable] = true;
    });
    if (error)
        return error;
    forEachDueEffect(from, choice, [&](const CompiledAtom& effect) {
        if (!effect.isSet && effect.mechanic < 0)
            values[effect.variable] += effect.value;
    });
    decltype(isAssigned) isWrapped;
    for (int index = 0; index < std::ssize(values); ++index) {
        if (values[index] == from.values[index] || level.ranges[index].contains(values[index]))
            continue;
        if (level.overflows[index] == Overflow::Forbid)
            return TurnError{TurnError::Kind::OutOfRange, index};
        isWrapped[index] = level.overflows[index] == Overflow::Wrap;
        values[index] = fitToRange(values[index], level.ranges[index], level.overflows[index]);
    }
    for (int index = 0; index < std::ssize(level.entities); ++index) {
        const CompiledEntity& entity = level.entities[index];
        if (entity.x < 0 ||
            (values[entity.x] == from.values[entity.x] && values[entity.y] == from.values[entity.y]))
            continue;
        if (level.isBlock(level.getPosition(index, values)))
            return TurnError{TurnError::Kind::InsideBlock, index};
        if (m_domain->engine.collision == Collision::Solid && !isWrapped[entity.x] && !isWrapped[entity.y] &&
            !hasFreePath(level, index, level.getPosition(index, from.values), values))
            return TurnError{TurnError::Kind::NoPath, index};
    }
    return {};
}

void Game::advance(const State& from, Choice choice, Turn& turn) const
{
    if (m_hasCalls)
        choice.now.performed = resolveCalls(from, choice);
    turn.performed = choice.now.performed;
    turn.error = applyEffects(from, choice, turn.valuesAfterEffects);
    if (turn.error)
        return;
    State& next = turn.state;
    next.turn = from.turn + 1;
    next.waitCount = from.waitCount;
    next.values = turn.valuesAfterEffects;
    turn.firedRules = applyWorldStep(*m_level, getActorIndex(next.turn) == 0, next.values);
    if (m_valueDepth > 0)
        next.values.insert(next.values.end(), from.values.begin(),
                           from.values.end() - std::ssize(variables()));
    next.history.resize(m_performedDepth);
    if (m_performedDepth > 0) {
        next.history.front() = {turn.performed & m_trackedMechanics,
                                (turn.performed & m_delayedMechanics) != 0 ? choice.now.target : noTarget};
        std::copy(from.history.begin(), from.history.end() - 1, next.history.begin() + 1);
    }
}

std::optional<TurnError> Game::checkConstraints(const State& state) const
{
    for (const Clause& constraint : m_level->constraints) {
        if (!m_level->isMet(constraint, state.values))
            return TurnError{TurnError::Kind::Constraint, constraint.condition};
    }
    return {};
}

void Game::playMechanic(const State& from, Action action, Turn& turn) const
{
    turn.error = checkPreconditions(from, *m_mechanics[getMechanicIndex(action)], getTargetIndex(action));
    if (!turn.error)
        advance(from, {{makeSelection(getMechanicIndex(action)), getTargetIndex(action)}}, turn);
    if (!turn.error)
        turn.error = checkConstraints(turn.state);
}

void Game::playWait(const State& from, Turn& turn) const
{
    const int actor = getActorIndex(from.turn);
    const auto isLegal = [&](Action action) {
        if (action != waitAction)
            playMechanic(from, action, turn);
        return action != waitAction && !turn.error;
    };
    const auto mustPass = [&] {
        turn.isPass = m_agentCount > 1 && m_domain->engine.passing &&
                      (m_hasFreePasses || std::ranges::none_of(m_actions[actor], isLegal));
        return turn.isPass;
    };
    const bool isLimited = actor == 0 && m_waitLimit;
    const bool mayWait = m_domain->engine.waiting && (!isLimited || from.waitCount < *m_waitLimit);
    if (!mayWait && !mustPass()) {
        turn.error = TurnError{TurnError::Kind::NoWaiting};
        return;
    }
    advance(from, {}, turn);
    const std::optional<TurnError> error = turn.error ? turn.error : checkConstraints(turn.state);
    if (error && mustPass()) {
        // Not even waiting is legal, so the effects that are due are lost.
        advance(from, {{}, true}, turn);
        return;
    }
    turn.error = error;
    if (isLimited && mayWait)
        ++turn.state.waitCount;
}

void Game::playTurn(const State& from, Action action, Turn& turn) const
{
    const int actor = getActorIndex(from.turn);
    turn.isPass = false;
    if (m_agentCount > 1 && isDefeated(actor, from)) {
        if (action == waitAction)
            advance(from, {{}, true}, turn);
        else
            turn.error = TurnError{TurnError::Kind::Defeated};
        return;
    }
    if (action == waitAction)
        return playWait(from, turn);
    const bool usesButtons = !m_overridingMechanics.empty() && m_level->agents[actor].side == 0;
    for (std::size_t index = 0; usesButtons && index + 1 < m_actions[actor].size(); ++index) {
        const Action other = m_actions[actor][index];
        if (!isSelected(m_overridingMechanics[getMechanicIndex(action)], getMechanicIndex(other)))
            continue;
        playMechanic(from, other, turn);
        if (!turn.error) {
            turn.error = TurnError{TurnError::Kind::Overridden, getMechanicIndex(other)};
            return;
        }
    }
    playMechanic(from, action, turn);
}

Turn Game::playTurn(const State& from, Action action) const
{
    Turn turn;
    playTurn(from, action, turn);
    return turn;
}

} // namespace runegrid::mechanics::inline generator
