#include "generator/mechanics/search/GoalAnalysis.h"

#include "generator/mechanics/asp/Candidates.h"
#include "generator/mechanics/simulator/Game.h"
#include "model/mechanics/DisplayText.h"
#include "model/mechanics/RequirementCheck.h"

#include <algorithm>

namespace runegrid::mechanics::inline generator {

namespace {

bool isWrittenByRule(const CompiledLevel& level, int variable)
{
    const auto writes = [&](const RuleInstance& instance) {
        return std::ranges::count(instance.atoms.effects, variable, &CompiledAtom::variable) > 0;
    };
    return std::ranges::any_of(level.roundRules, writes) || std::ranges::any_of(level.turnRules, writes);
}

/// Returns the goals of every agent that consist of one literal, which is false at the start.
std::vector<Literal> listOpenGoals(const CompiledLevel& level)
{
    std::vector<Literal> literals;
    for (const CompiledAgent& agent : level.agents) {
        for (const Clause& goal : agent.goals) {
            if (agent.hasGoals && goal.literals.size() == 1 && !level.isMet(goal, level.startValues))
                literals.push_back(goal.literals.front());
        }
    }
    return literals;
}

bool isGoalCellLiteral(const Literal& literal)
{
    return literal.variable < 0 && literal.location == Literal::anyGoalCell &&
           literal.comparison == Comparison::Equal;
}

void addRequiredChanges(const CompiledLevel& level, const Literal& goal, std::set<RequiredChange>& changes)
{
    const CompiledEntity& entity = level.entities[goal.entity];
    const auto requireChange = [&](int variable, Range targetValues) {
        const int start = level.startValues[variable];
        const bool isIncrease = start < targetValues.low;
        if (!targetValues.contains(start) && !isWrittenByRule(level, variable) &&
            level.overflows[variable] != Overflow::Wrap &&
            (isIncrease || variable != entity.y || !entity.falls))
            changes.insert({level.variables[variable], isIncrease});
    };
    constexpr int beyond = limits::magnitude + 1;
    if (goal.variable >= 0 && goal.comparison != Comparison::NotEqual) {
        requireChange(goal.variable, goal.comparison == Comparison::Equal  ? Range{goal.value, goal.value}
                                     : goal.comparison == Comparison::Less ? Range{-beyond, goal.value - 1}
                                                                           : Range{goal.value + 1, beyond});
    } else if (isGoalCellLiteral(goal)) {
        const auto [bottom, top] = std::ranges::minmax(level.map.goals, {}, &Position::y);
        requireChange(entity.x, {level.map.goals.begin()->x, level.map.goals.rbegin()->x});
        requireChange(entity.y, {bottom.y, top.y});
    }
}

bool isWalledOff(const CompiledLevel& level, int entity)
{
    for (const int variable : {level.entities[entity].x, level.entities[entity].y}) {
        if (isWrittenByRule(level, variable) || level.overflows[variable] == Overflow::Wrap)
            return false;
    }
    std::set<Position> visited;
    for (std::vector<Position> stack{level.getPosition(entity, level.startValues)}; !stack.empty();) {
        const auto [x, y] = stack.back();
        stack.pop_back();
        if (level.map.goals.contains({x, y}))
            return false;
        if (level.map.contains({x, y}) && !level.isBlock({x, y}) && visited.insert({x, y}).second)
            stack.insert(stack.end(), {{x + 1, y}, {x - 1, y}, {x, y + 1}, {x, y - 1}});
    }
    return true;
}

std::optional<std::string> findLevelObstacle(const Domain& domain, int levelIndex)
{
    const Game game(domain, levelIndex);
    const State start = game.makeInitialState();
    for (const auto* conditions : {&domain.agents.front().maintain, &domain.engine.constraints}) {
        for (const Condition& condition : *conditions) {
            if (!game.isMet(condition, start))
                return translate("Level \"%1\" is lost at its start, because it must stay true that %2",
                                 game.level().name, toDisplayString(condition, domain));
        }
    }
    for (const Literal& goal : listOpenGoals(game.compiledLevel())) {
        if (domain.engine.collision == Collision::Solid && isGoalCellLiteral(goal) &&
            isWalledOff(game.compiledLevel(), goal.entity))
            return translate("In level \"%1\", blocks wall %2 off from the goal. Open a way, or let moves "
                             "pass through walls",
                             game.level().name, domain.entities[goal.entity].name);
    }
    return {};
}

} // namespace

std::vector<RequiredChange> listRequiredChanges(const Domain& domain)
{
    std::set<RequiredChange> changes;
    for (const Level& level : domain.levels) {
        const CompiledLevel compiled(domain, level);
        for (const Literal& goal : listOpenGoals(compiled))
            addRequiredChanges(compiled, goal, changes);
    }
    return {changes.begin(), changes.end()};
}

bool providesChange(const Domain& domain, const Atom& effect, const RequiredChange& change)
{
    if (!effect.isEffect() || effect.parameter != change.variable.parameter ||
        (effect.isChange() && (effect.value > 0) != change.isIncrease))
        return false;
    for (int agent = 0; agent < std::ssize(domain.agents); ++agent) {
        if (std::ranges::count(domain.resolveTarget(effect.entity, agent), change.variable.entity) > 0)
            return true;
    }
    return false;
}

std::optional<std::string> findStaticObstacle(const Domain& domain)
{
    for (int level = 0; level < std::ssize(domain.levels); ++level) {
        if (std::optional<std::string> obstacle = findLevelObstacle(domain, level))
            return obstacle;
    }
    // Generation may still add the mirror image of a kept mechanic, or change the mechanic that it follows.
    Domain isolated = domain;
    std::erase_if(isolated.requirements, [](const Requirement& requirement) {
        return requirement.kind == RequirementKind::Mirrored || requirement.kind == RequirementKind::Follows;
    });
    for (int index = 0; index < std::ssize(domain.mechanics); ++index) {
        const Mechanic& mechanic = domain.mechanics[index];
        if (!mechanic.kept || std::ranges::any_of(mechanic.atoms, &Atom::isPerformed))
            continue;
        isolated.mechanics = {mechanic};
        for (const Violation& violation : findViolations(isolated, 0)) {
            if (!violation.soft)
                return translate("%1, and is kept as it is", violation.message);
        }
    }
    Domain effectsOnly = domain;
    effectsOnly.bounds.vocabulary = Vocabulary::Mentioned;
    effectsOnly.bounds.mechanics = limits::mechanics;
    const Candidates candidates = buildCandidates(effectsOnly);
    for (const RequiredChange& change : listRequiredChanges(domain)) {
        if (std::ranges::none_of(candidates.atoms,
                                 [&](const Atom& atom) { return providesChange(domain, atom, change); }))
            return translate(
                change.isIncrease
                    ? "A goal needs %1 to rise, but no effect may raise it. Widen its range of change"
                    : "A goal needs %1 to fall, but no effect may lower it. Widen its range of change",
                toDisplayString(change.variable));
    }
    return {};
}

} // namespace runegrid::mechanics::inline generator
