#include "generator/mechanics/simulator/CompiledLevel.h"

#include <algorithm>
#include <iterator>

namespace runegrid::mechanics::inline generator {

namespace {

/// Returns `condition` for each combination of members of the kinds that it quantifies universally.
std::vector<Condition> expandKinds(const Domain& domain, const Condition& condition)
{
    const Fact& fact = condition.fact;
    const std::vector<std::string> locations =
        fact.comparison != Comparison::Equal && domain.isKind(fact.location)
            ? domain.getMembers(fact.location)
            : std::vector{fact.location};
    std::vector<Condition> expanded;
    for (const std::string& entity : domain.getMembers(fact.entity)) {
        for (const std::string& location : locations) {
            if (entity == location && (entity != fact.entity || location != fact.location))
                continue;
            Condition& instance = expanded.emplace_back(condition);
            instance.fact.entity = entity;
            instance.fact.location = location;
            if (!instance.unless)
                continue;
            for (std::string* name : {&instance.unless->entity, &instance.unless->location})
                *name = *name == fact.entity ? entity : *name == fact.location ? location : *name;
        }
    }
    return expanded;
}

/// Appends the literals of `fact`. Returns false if it is vacuously true, because an entity is absent.
bool appendLiterals(const Domain& domain, const CompiledLevel& level, const Fact& fact,
                    std::vector<Literal>& literals)
{
    const int entity = domain.getEntityIndex(fact.entity);
    if (level.entities[entity].isAbsent)
        return false;
    if (fact.location.empty())
        literals.push_back(
            {domain.getVariableIndex({fact.entity, fact.parameter}), fact.comparison, fact.value, entity});
    else if (fact.location == goalKeyword)
        literals.push_back({-1, fact.comparison, 0, entity});
    for (const std::string& member : domain.getMembers(fact.location)) {
        const int location = domain.getEntityIndex(member);
        if (level.entities[location].isAbsent && fact.comparison != Comparison::Equal)
            return false;
        if (!level.entities[location].isAbsent && (location != entity || member == fact.location))
            literals.push_back({-1, fact.comparison, 0, entity, location});
    }
    return true;
}

Clauses findDefeatClauses(const CompiledLevel& level, int entity)
{
    Clauses clauses;
    std::ranges::copy_if(level.agents.front().goals, std::back_inserter(clauses), [&](const Clause& clause) {
        if (clause.literals.size() != 1)
            return false;
        const Literal& literal = clause.literals.front();
        return literal.entity == entity && literal.variable >= 0 &&
               !isPosition(level.variables[literal.variable].parameter) &&
               (literal.comparison == Comparison::Equal || literal.comparison == Comparison::Less);
    });
    return level.areAllMet(clauses, level.startValues) ? Clauses() : clauses;
}

void addTriggerTests(const CompiledLevel& level, RuleInstance& instance)
{
    std::vector<CompiledAtom>& tests = instance.atoms.tests;
    const CompiledEntity& self = level.entities[instance.entity];
    const CompiledEntity& touched =
        instance.atoms.target == noTarget ? self : level.entities[instance.atoms.target];
    if (&touched != &self)
        tests.insert(tests.begin(), {{.variable = touched.x, .actorVariable = self.x},
                                     {.variable = touched.y, .actorVariable = self.y}});
    for (const int removed : std::set{self.removed, touched.removed}) {
        if (removed >= 0)
            tests.push_back({.variable = removed, .comparison = Comparison::Less, .value = 1});
    }
}

void addRuleInstances(const Domain& domain, int ruleIndex, CompiledLevel& level)
{
    const AutomaticRule& rule = domain.engine.rules[ruleIndex];
    const bool needsContact = rule.trigger == Trigger::Contact;
    const auto isAbsent = [&](int entity) { return level.entities[entity].isAbsent; };
    for (const std::string& entity : domain.getMembers(rule.entity)) {
        for (const std::string& touched :
             needsContact ? domain.getMembers(rule.contact) : std::vector<std::string>(1)) {
            RuleInstance instance{ruleIndex, domain.getEntityIndex(entity),
                                  bindAtoms(domain, rule.atoms, entity, [&](const std::string& target) {
                                      return needsContact && target == rule.contact ? touched : target;
                                  })};
            instance.atoms.target = needsContact ? domain.getEntityIndex(touched) : noTarget;
            addTriggerTests(level, instance);
            if (touched != entity && !isAbsent(instance.entity) &&
                !(needsContact && isAbsent(instance.atoms.target)) &&
                std::ranges::none_of(instance.atoms.namedEntities, isAbsent))
                (rule.trigger == Trigger::Round ? level.roundRules : level.turnRules)
                    .push_back(std::move(instance));
        }
    }
}

} // namespace

CompiledLevel::CompiledLevel(const Domain& domain, const Level& level)
    : map(level.map),
      blockMask(static_cast<std::size_t>(map.width) * map.height),
      variables(domain.variables())
{
    for (const Position block : map.blocks)
        blockMask[block.y * map.width + block.x] = 1;
    for (const Variable& variable : variables) {
        startValues.push_back(domain.getStartValue(level, variable));
        ranges.push_back(domain.getRangeInLevel(level, variable));
        overflows.push_back(domain.find(variable)->overflow);
    }
    for (const Entity& entity : domain.entities) {
        const auto getAxis = [&](const char* axis) {
            return entity.isOnMap() ? domain.getVariableIndex({entity.name, axis}) : -1;
        };
        entities.push_back({getAxis("x"), getAxis("y"),
                            domain.getVariableIndex({entity.name, std::string(removedParameter)}), -1,
                            level.absent.contains(entity.name), domain.isAffectedByGravity(entity)});
    }
    constraints = compileConditions(domain, domain.engine.constraints);
    const auto addBarriers = [&](const Clauses& clauses) {
        if (domain.engine.collision == Collision::Solid)
            std::ranges::copy_if(clauses, std::back_inserter(barriers), &Clause::isBarrier);
    };
    addBarriers(constraints);

    const std::vector<std::string> sides = domain.sides();
    for (int index = 0; index < std::ssize(domain.agents); ++index) {
        CompiledAgent& agent = agents.emplace_back();
        agent.entity = domain.getEntityIndex(domain.agents[index].entity);
        agent.side = static_cast<int>(std::ranges::find(sides, domain.getSide(index)) - sides.begin());
        agent.goals = compileConditions(domain, domain.getGoals(level, index));
        agent.hasGoals = index == 0 || (!agent.goals.empty() && !entities[agent.entity].isAbsent);
        agent.maintain = compileConditions(domain, domain.agents[index].maintain);
        if (agent.side != 0 && domain.engine.goalsDefeat)
            agent.defeat = findDefeatClauses(*this, agent.entity);
        entities[agent.entity].agent = index;
        addBarriers(agent.maintain);
        if (index == 0)
            fatalBarrierCount = static_cast<int>(barriers.size());
    }
    for (int rule = 0; rule < std::ssize(domain.engine.rules); ++rule)
        addRuleInstances(domain, rule, *this);
}

Clauses CompiledLevel::compileConditions(const Domain& domain, std::span<const Condition> conditions) const
{
    Clauses clauses;
    for (int index = 0; index < std::ssize(conditions); ++index) {
        for (const auto& [fact, unless] : expandKinds(domain, conditions[index])) {
            Clause clause{{},
                          index,
                          !fact.location.empty() && fact.comparison != Comparison::Equal &&
                              fact.entity != fact.location};
            if (appendLiterals(domain, *this, fact, clause.literals) &&
                (!unless || appendLiterals(domain, *this, *unless, clause.literals)))
                clauses.push_back(std::move(clause));
        }
    }
    return clauses;
}

bool CompiledLevel::isTrue(const Literal& literal, const std::vector<int>& values) const
{
    if (literal.variable >= 0)
        return evaluateComparison(values[literal.variable], literal.comparison, literal.value);
    const Position position = getPosition(literal.entity, values);
    const bool isAtLocation =
        literal.location == Literal::anyGoalCell
            ? map.goals.contains(position)
            : position == getPosition(literal.location, values) && !isGone(literal.location, values);
    return (isAtLocation && !isGone(literal.entity, values)) == (literal.comparison == Comparison::Equal);
}

bool CompiledLevel::isMet(const Clause& clause, const std::vector<int>& values) const
{
    for (const Literal& literal : clause.literals) {
        if (isTrue(literal, values))
            return true;
    }
    return false;
}

bool CompiledLevel::areAllMet(const Clauses& clauses, const std::vector<int>& values) const
{
    for (const Clause& clause : clauses) {
        if (!isMet(clause, values))
            return false;
    }
    return true;
}

bool CompiledLevel::passesBlockTests(const std::vector<CompiledAtom>& tests,
                                     const std::vector<int>& values) const
{
    // Equalities narrow the search, usually to a single cell.
    std::array<Range, 2> box{{{0, map.width - 1}, {0, map.height - 1}}};
    for (const CompiledAtom& test : tests) {
        const int coordinate = test.value + (test.actorVariable < 0 ? 0 : values[test.actorVariable]);
        if (test.comparison == Comparison::Equal)
            box[test.variable] = {coordinate, coordinate};
    }
    for (int y = box[1].low; y <= box[1].high; ++y) {
        for (int x = box[0].low; x <= box[0].high; ++x) {
            if (isBlock({x, y}) && std::ranges::all_of(tests, [&](const CompiledAtom& test) {
                    return test.acceptsValue(test.variable == 0 ? x : y, values);
                }))
                return true;
        }
    }
    return tests.empty();
}

} // namespace runegrid::mechanics::inline generator
