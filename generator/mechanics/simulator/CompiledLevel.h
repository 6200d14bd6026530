#pragma once

#include "generator/mechanics/simulator/CompiledMechanic.h"

namespace runegrid::mechanics::inline generator {

struct CompiledEntity {
    /// Variable indices; -1 if the entity has no such parameter. `x` and `y` are set only if it is on the
    /// map.
    int x = -1;
    int y = -1;
    int removed = -1;
    /// The index of its agent, or -1.
    int agent = -1;
    bool isAbsent = false;
    bool falls = false;
};

/// A Fact about single entities.
struct Literal {
    static constexpr int anyGoalCell = -1;

    /// The compared variable; -1 if the literal tests whether `entity` is at `location`.
    int variable = -1;
    Comparison comparison = Comparison::Equal;
    int value = 0;
    int entity = -1;
    /// An entity index, or anyGoalCell.
    int location = anyGoalCell;
};

/// A disjunction. A Condition compiles to one clause for each member of the kinds that it names.
struct Clause {
    std::vector<Literal> literals;
    /// The index of the condition in its list.
    int condition = 0;
    /// True if the first literal is the condition's `notOn` fact, which solid movement cannot pass through.
    bool isBarrier = false;
};
using Clauses = std::vector<Clause>;

struct CompiledAgent {
    int entity = 0;
    int side = 0;
    bool hasGoals = false;
    Clauses goals;
    Clauses maintain;
    /// The player's goals about this opponent's values. If there are any and all are met, it is defeated.
    Clauses defeat;
};

/// An automatic rule for one entity and, with Trigger::Contact, one entity that it may touch. The
/// tests include that both are in play and in the same cell.
struct RuleInstance {
    int rule = 0;
    int entity = 0;
    BoundAtoms atoms;
};

/// One level with all names resolved to indices. Both the simulator and the solver's facts are built from it.
struct CompiledLevel {
    /// `domain` must be valid.
    CompiledLevel(const Domain& domain, const Level& level);

    Clauses compileConditions(const Domain& domain, std::span<const Condition> conditions) const;

    bool isBlock(Position cell) const
    {
        return map.contains(cell) && blockMask[cell.y * map.width + cell.x] != 0;
    }
    /// Returns whether `entity` is absent from the level or has been removed.
    bool isGone(int entity, const std::vector<int>& values) const
    {
        const CompiledEntity& compiled = entities[entity];
        return compiled.isAbsent || (compiled.removed >= 0 && values[compiled.removed] > 0);
    }
    Position getPosition(int entity, const std::vector<int>& values) const
    {
        return {values[entities[entity].x], values[entities[entity].y]};
    }
    bool isTrue(const Literal& literal, const std::vector<int>& values) const;
    bool isMet(const Clause& clause, const std::vector<int>& values) const;
    bool areAllMet(const Clauses& clauses, const std::vector<int>& values) const;
    /// Returns whether one block passes all of `tests`.
    bool passesBlockTests(const std::vector<CompiledAtom>& tests, const std::vector<int>& values) const;

    Map map;
    std::vector<std::uint8_t> blockMask;
    // Indexed like Domain::variables().
    std::vector<Variable> variables;
    std::vector<int> startValues;
    std::vector<Range> ranges;
    std::vector<Overflow> overflows;

    std::vector<CompiledEntity> entities;
    std::vector<CompiledAgent> agents;
    Clauses constraints;
    /// With solid movement: the barrier clauses of the constraints, of the player's maintenance goals and
    /// then of the other agents'. The first `fatalBarrierCount` end the game or the turn when they are
    /// broken.
    Clauses barriers;
    int fatalBarrierCount = 0;
    /// In firing order. Round rules fire before gravity and the others after it.
    std::vector<RuleInstance> roundRules;
    std::vector<RuleInstance> turnRules;
};

} // namespace runegrid::mechanics::inline generator
