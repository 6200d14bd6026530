#pragma once

#include "generator/mechanics/simulator/CompiledLevel.h"

#include <memory>

namespace runegrid::mechanics::inline generator {

/// What happened in one earlier turn. Delayed effects need no queue: they are derived from these records.
struct PastTurn {
    Selection performed = 0;
    /// The entity that the actor chose, if a delayed effect needs it.
    int target = noTarget;
};

/// Everything that determines future turns.
struct State {
    int turn = 0;
    /// In the order of Domain::variables(): the current values, then those after each earlier turn that a
    /// precondition can test.
    std::vector<int> values;
    /// Most recent first.
    std::vector<PastTurn> history;
    /// The player's waits so far, counted only up to Domain::getWaitLimit().
    int waitCount = 0;
};

/// Why a turn is illegal.
struct TurnError {
    enum class Kind : std::uint8_t {
        NoWaiting,
        Defeated,
        Unavailable,
        MissingTarget,
        Precondition,
        Overridden,
        ConflictingSets,
        OutOfRange,
        InsideBlock,
        NoPath,
        Constraint
    };

    Kind kind = Kind::NoWaiting;
    /// Depending on `kind`, the index of an entity, an atom in its mechanic, a mechanic, a variable or a
    /// constraint.
    int index = 0;
};

struct Turn {
    /// If set, the other fields are invalid.
    std::optional<TurnError> error;
    State state;
    /// The values after the actor's effects, before automatic rules and gravity.
    std::vector<int> valuesAfterEffects;
    /// The action and every mechanic that it, or an earlier action, called.
    Selection performed = 0;
    /// One bit for each automatic rule that fired.
    std::uint64_t firedRules = 0;
    /// After waitAction: true if it was legal only as a pass.
    bool isPass = false;
};

/// The outcome for the hero. The horizon is not considered.
enum class Outcome : std::uint8_t { Playing, Won, Lost };

/// The turn rules of one level under the domain's mechanics, from the perspective of one agent.
class Game {
public:
    using StateKey = std::vector<std::int16_t>;

    /// `domain` must be valid.
    Game(Domain domain, int level, int hero = 0);

    const Domain& domain() const { return *m_domain; }
    const Level& level() const { return m_domain->levels[m_levelIndex]; }
    const CompiledLevel& compiledLevel() const { return *m_level; }
    int hero() const { return m_hero; }
    Game withHero(int agent) const;
    /// Returns a relaxation in which an agent may pass although it has a legal action. It contains every
    /// game that added preconditions can lead to, unless mechanics call one another.
    Game withFreePasses() const;
    bool hasFreePasses() const { return m_hasFreePasses; }
    /// Replaces the domain's mechanics without compiling the level again. `mechanics` must outlive their use.
    void setMechanics(std::span<const CompiledMechanic* const> mechanics);

    int getActorIndex(int turn) const { return turn % m_agentCount; }
    bool isOnHeroSide(int agent) const { return m_level->agents[agent].side == m_level->agents[m_hero].side; }
    /// Returns every action that can ever be legal for `agent`; waitAction is last.
    const std::vector<Action>& getActions(int agent) const { return m_actions[agent]; }
    const std::vector<Variable>& variables() const { return m_level->variables; }
    int indexOf(const Variable& variable) const { return m_domain->getVariableIndex(variable); }
    Position getPosition(const std::vector<int>& values, const std::string& entity) const;

    State makeInitialState() const;
    /// Reuses the storage of `turn`. `from` must not alias `turn.state`. With several agents, waitAction is
    /// also the pass of an agent that is defeated or has no other legal action.
    void playTurn(const State& from, Action action, Turn& turn) const;
    Turn playTurn(const State& from, Action action) const;
    /// `mechanic` need not be one of the game's, but `state` must hold the history that it tests.
    std::optional<TurnError> checkPreconditions(const State& state, const CompiledMechanic& mechanic,
                                                int target) const;

    Outcome evaluateOutcome(const State& state) const;
    bool isDefeated(int agent, const State& state) const;
    bool isMet(const Condition& condition, const State& state) const;
    /// Returns the weighted distances of the opponents' soft goals from their best values.
    PriorityTotals computeSoftGoalCost(const State& state) const;

    /// States with equal keys have the same successors. All keys of a game have the same length.
    void encodeState(const State& state, StateKey& key) const;
    /// Restores all of `state` but its turn number.
    void decodeState(std::span<const std::int16_t> key, State& state) const;

private:
    /// A turn's mechanics and target; with `isSkipped`, none of the actor's effects land.
    struct Choice {
        PastTurn now;
        bool isSkipped = false;
    };

    bool areGoalsMet(int agent, const State& state) const;
    bool canPayPendingEffects(const State& state) const;

    // GameTurn.cpp
    template <typename Visit>
    void forEachDueEffect(const State& state, const Choice& choice, Visit visit) const;
    Selection resolveCalls(const State& state, Choice choice) const;
    std::optional<TurnError> applyEffects(const State& from, const Choice& choice,
                                          std::vector<int>& values) const;
    void advance(const State& from, Choice choice, Turn& turn) const;
    void playMechanic(const State& from, Action action, Turn& turn) const;
    void playWait(const State& from, Turn& turn) const;
    std::optional<TurnError> checkConstraints(const State& state) const;

    std::shared_ptr<const Domain> m_domain;
    std::shared_ptr<const CompiledLevel> m_level;
    std::shared_ptr<const std::vector<CompiledMechanic>> m_domainMechanics;
    int m_levelIndex;
    int m_hero;
    int m_agentCount;
    std::optional<int> m_waitLimit;
    bool m_hasFreePasses = false;

    std::vector<const CompiledMechanic*> m_mechanics;
    std::vector<std::vector<Action>> m_actions;
    /// For each mechanic, those that take its buttons when they are legal too. Empty if there are none.
    std::vector<Selection> m_overridingMechanics;
    /// History depths, in turns.
    int m_valueDepth = 0;
    int m_performedDepth = 0;
    int m_latestEffect = 1;
    bool m_hasCalls = false;
    /// The mechanics with delayed effects; and those together with the ones that preconditions refer to.
    Selection m_delayedMechanics = 0;
    Selection m_trackedMechanics = 0;
};

} // namespace runegrid::mechanics::inline generator
