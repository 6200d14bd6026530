#include "generator/mechanics/simulator/WorldStep.h"

#include <algorithm>
#include <bitset>
#include <cstdlib>

namespace runegrid::mechanics::inline generator {

namespace {

bool isBarredCell(const CompiledLevel& level, int entity, Position cell, const std::vector<int>& values)
{
    for (const Clause& barrier : level.barriers) {
        const Literal& notOn = barrier.literals.front();
        if (notOn.entity != entity && notOn.location != entity)
            continue;
        const int other = notOn.entity == entity ? notOn.location : notOn.entity;
        const bool isOccupied = other == Literal::anyGoalCell ? level.map.goals.contains(cell)
                                                              : level.getPosition(other, values) == cell &&
                                                                    !level.isGone(other, values);
        if (isOccupied && !level.isGone(entity, values) &&
            std::none_of(barrier.literals.begin() + 1, barrier.literals.end(),
                         [&](const Literal& exception) { return level.isTrue(exception, values); }))
            return true;
    }
    return false;
}

bool isTriggered(const CompiledLevel& level, const RuleInstance& instance, const std::vector<int>& values)
{
    const BoundAtoms& atoms = instance.atoms;
    return std::ranges::all_of(
               atoms.tests,
               [&](const CompiledAtom& test) { return test.acceptsValue(values[test.variable], values); }) &&
           (atoms.blockTests.empty() || level.passesBlockTests(atoms.blockTests, values));
}

/// Applies the effects in order, unless they would leave an entity inside a block. Returns whether they
/// applied.
bool applyRuleEffects(const CompiledLevel& level, const std::vector<CompiledAtom>& effects,
                      std::vector<int>& values)
{
    std::array<int, limits::atoms> previousValues{};
    for (std::size_t index = 0; index < effects.size(); ++index) {
        const CompiledAtom& effect = effects[index];
        int& value = values[effect.variable];
        previousValues[index] = value;
        value = computeRuleResult(level, effect, value);
    }
    if (std::ranges::none_of(level.entities, [&](const CompiledEntity& entity) {
            return entity.x >= 0 && !entity.isAbsent && level.isBlock({values[entity.x], values[entity.y]});
        }))
        return true;
    for (std::size_t index = effects.size(); index-- > 0;)
        values[effects[index].variable] = previousValues[index];
    return false;
}

std::uint64_t fireRules(const CompiledLevel& level, const std::vector<RuleInstance>& instances,
                        std::vector<int>& values)
{
    std::uint64_t firedRules = 0;
    for (const RuleInstance& instance : instances) {
        if (isTriggered(level, instance, values) && applyRuleEffects(level, instance.atoms.effects, values))
            firedRules |= std::uint64_t{1} << instance.rule;
    }
    return firedRules;
}

} // namespace

int fitToRange(int value, Range range, Overflow overflow)
{
    if (overflow != Overflow::Wrap)
        return std::clamp(value, range.low, range.high);
    return range.low + ((value - range.low) % range.size() + range.size()) % range.size();
}

int computeRuleResult(const CompiledLevel& level, const CompiledAtom& effect, int value)
{
    return fitToRange(effect.isSet ? effect.value : value + effect.value, level.ranges[effect.variable],
                      level.overflows[effect.variable]);
}

bool hasFreePath(const CompiledLevel& level, int entity, Position from, const std::vector<int>& values)
{
    const Position to = level.getPosition(entity, values);
    const int width = std::abs(to.x - from.x);
    const int height = std::abs(to.y - from.y);
    if (width + height <= 1)
        return true;
    // One row of the rectangle between the two cells: which of its cells can be reached.
    std::bitset<2 * limits::magnitude + 1> isReached(1);
    for (int row = 0; row <= height; ++row) {
        for (int column = row == 0 ? 1 : 0; column <= width; ++column) {
            const Position cell{from.x + (to.x < from.x ? -column : column),
                                from.y + (to.y < from.y ? -row : row)};
            isReached[column] =
                (isReached[column] || (column > 0 && isReached[column - 1])) &&
                (cell == to || (!level.isBlock(cell) && !isBarredCell(level, entity, cell, values)));
        }
    }
    return isReached[width];
}

std::uint64_t applyWorldStep(const CompiledLevel& level, bool endsRound, std::vector<int>& values)
{
    // A collision must not be undone by the obstacle moving on, or by the actor falling out of it.
    for (int barrier = 0; endsRound && barrier < level.fatalBarrierCount; ++barrier)
        endsRound = level.isMet(level.barriers[barrier], values);
    std::uint64_t firedRules = 0;
    if (endsRound) {
        firedRules = fireRules(level, level.roundRules, values);
        for (const CompiledEntity& entity : level.entities) {
            if (entity.falls && !entity.isAbsent &&
                values[entity.y] > std::max(level.ranges[entity.y].low, 0) &&
                !level.isBlock({values[entity.x], values[entity.y] - 1}))
                --values[entity.y];
        }
    }
    return firedRules | fireRules(level, level.turnRules, values);
}

} // namespace runegrid::mechanics::inline generator
