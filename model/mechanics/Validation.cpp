#include "model/mechanics/Validation.h"

#include "model/mechanics/RequirementCheck.h"

#include <algorithm>
#include <functional>

namespace runegrid::mechanics::inline model {

namespace {

/// Validates a domain in file order and records the first problem.
class DomainValidator {
public:
    explicit DomainValidator(const Domain& domain) : m_domain(domain) {}

    std::optional<Problem> run()
    {
        // Later checks look up definitions that earlier checks validate, so each runs only if no problem has
        // been found.
        for (const auto check : {&DomainValidator::checkEntities, &DomainValidator::checkAgents,
                                 &DomainValidator::checkRules, &DomainValidator::checkLevels,
                                 &DomainValidator::checkRequirements, &DomainValidator::checkMechanics}) {
            if (!m_problem)
                (this->*check)();
        }
        return m_problem;
    }

private:
    bool expect(bool condition, const std::string& path, const std::string& message)
    {
        if (!condition && !m_problem)
            m_problem = Problem{path, message};
        return condition;
    }

    static std::string makeIndexPath(const std::string& list, std::size_t index)
    {
        return list + '[' + std::to_string(index) + ']';
    }

    void checkUniqueName(std::set<std::string>& usedNames, const std::string& name, const std::string& path)
    {
        expect(!name.empty(), path, translate("a name is empty"));
        expect(usedNames.insert(name).second, path, translate("the name \"%1\" is used twice", name));
    }

    void checkEntities()
    {
        for (std::size_t index = 0; const Entity& entity : m_domain.entities) {
            const std::string path = makeIndexPath("entities", index++);
            const auto nameError = validateEntityName(entity.name);
            expect(!nameError, path + ".name", nameError.value_or(""));
            const auto kindError = entity.kind.empty() ? std::nullopt : validateEntityName(entity.kind);
            expect(!kindError, path + ".kind", kindError.value_or(""));
            expect(entity.kind.empty() || !m_domain.find(entity.kind), path + ".kind",
                   translate("\"%1\" is the name of both a kind and an entity", entity.kind));

            std::set<std::string> parameterNames;
            for (std::size_t parameterIndex = 0; const Parameter& parameter : entity.parameters) {
                const std::string itemPath = makeIndexPath(path + ".parameters", parameterIndex++);
                checkUniqueName(parameterNames, parameter.name, itemPath + ".name");
                for (const Range range : {parameter.range, parameter.change, parameter.changeByOthers})
                    expect(range.low <= range.high, itemPath,
                           translate("a range of %1's %2 runs backwards, from %3 to %4", entity.name,
                                     parameter.name, range.low, range.high));
            }
        }
    }

    const Entity* checkEntityReference(const std::string& name, const std::string& path,
                                       const std::string& subject)
    {
        const Entity* found = m_domain.find(name);
        expect(found, path, translate("%1 names \"%2\", which is no entity", subject, name));
        return found;
    }

    void checkVariableReference(const Variable& variable, const std::string& path, const std::string& subject)
    {
        if (checkEntityReference(variable.entity, path, subject))
            expect(m_domain.find(variable), path,
                   translate("%1 names \"%2\", which is no parameter of %3", subject, variable.parameter,
                             variable.entity));
    }

    /// Returns the entities that `name`, an entity or a kind, stands for.
    std::vector<std::string> checkMembers(const std::string& name, const std::string& path,
                                          const std::string& subject)
    {
        if (!m_domain.isKind(name))
            checkEntityReference(name, path, subject);
        return m_domain.getMembers(name);
    }

    void checkMemberParameter(const Variable& variable, const std::string& path, const std::string& subject)
    {
        for (const std::string& member : checkMembers(variable.entity, path, subject))
            checkVariableReference({member, variable.parameter}, path, subject);
    }

    void checkOnMap(const std::string& name, const std::string& path, const std::string& subject)
    {
        for (const std::string& member : checkMembers(name, path, subject))
            expect(m_domain.find(member)->isOnMap(), path,
                   translate("%1 needs %2 to have an x and a y", subject, member));
    }

    using LevelFilter = std::function<bool(const Level&)>;

    void checkFact(const Fact& fact, const std::string& path, const std::string& subject,
                   const LevelFilter& appliesTo)
    {
        if (fact.location.empty())
            return checkMemberParameter({fact.entity, fact.parameter}, path, subject);
        checkOnMap(fact.entity, path, subject);
        if (fact.location != goalKeyword)
            return checkOnMap(fact.location, path, subject);
        for (const Level& level : m_domain.levels)
            expect(!level.map.goals.empty() || (appliesTo && !appliesTo(level)), path,
                   translate("%1 names the goal, but level \"%2\" has no G on its map", subject, level.name));
    }

    /// An empty `appliesTo` selects every level.
    void checkConditions(const std::vector<Condition>& list, const std::string& path,
                         const std::string& subject, const LevelFilter& appliesTo = {})
    {
        for (std::size_t index = 0; const Condition& condition : list) {
            const std::string itemPath = makeIndexPath(path, index++);
            const Fact& fact = condition.fact;
            checkFact(fact, itemPath, subject, appliesTo);
            if (!condition.unless)
                continue;
            const Fact& unless = *condition.unless;
            checkFact(unless, itemPath + ".unless", subject, appliesTo);
            for (const std::string& name :
                 {unless.entity, unless.comparison == Comparison::Equal ? std::string() : unless.location})
                expect(
                    !m_domain.isKind(name) || name == fact.entity ||
                        (name == fact.location && fact.comparison != Comparison::Equal),
                    itemPath + ".unless",
                    translate(
                        "the exception to %1 names the kind \"%2\", so the condition must be about each %2",
                        subject, name));
        }
    }

    void checkAgents()
    {
        if (!expect(!m_domain.agents.empty(), "agents", translate("no entity takes turns; add an agent")))
            return;
        std::set<std::string> names;
        for (std::size_t index = 0; const Agent& agent : m_domain.agents) {
            const std::string path = makeIndexPath("agents", index++);
            checkEntityReference(agent.entity, path + ".entity", translate("agent %1", index));
            expect(names.insert(agent.entity).second, path + ".entity",
                   translate("%1 is an agent twice", agent.entity));
            checkConditions(agent.goals, path + ".goals", translate("a goal of %1", agent.entity),
                            [&](const Level& level) { return index > 1 || level.goals.empty(); });
            checkConditions(agent.maintain, path + ".maintain",
                            translate("a maintenance goal of %1", agent.entity));
            if (agent.softGoal)
                checkVariableReference(agent.softGoal->variable, path + ".wish",
                                       translate("the soft goal of %1", agent.entity));
        }
        const auto hasOwnGoals = [](const Level& level) { return !level.goals.empty(); };
        expect(!m_domain.agents.front().goals.empty() ||
                   (!m_domain.levels.empty() && std::ranges::all_of(m_domain.levels, hasOwnGoals)),
               "agents[0].goals", translate("the player has no goal"));
        checkConditions(m_domain.engine.constraints, "engine.constraints", translate("an engine constraint"));
    }

    void checkRuleAtom(const AutomaticRule& rule, const Atom& atom, const std::string& path,
                       const std::string& subject)
    {
        if (!expect(!atom.isPerformed() && (atom.time == 0 || atom.time == 1), path,
                    translate("%1 can only test and change the current values", subject)))
            return;
        if (atom.entity == blockKeyword) {
            expect(!atom.isEffect() && isPosition(atom.parameter), path,
                   translate("%1 can only test a block's x and y", subject));
            return checkOnMap(rule.entity, path, subject);
        }
        expect(!m_domain.isKind(atom.entity) ||
                   (rule.trigger == Trigger::Contact && atom.entity == rule.contact),
               path,
               translate(
                   "%1 names the kind \"%2\" without being in contact with it; write self for its own entity",
                   subject, atom.entity));
        checkMemberParameter({atom.entity == selfKeyword ? rule.entity : atom.entity, atom.parameter}, path,
                             subject);
        if (!atom.isEffect() && atom.frame == Frame::Relative)
            checkMemberParameter({rule.entity, atom.parameter}, path, subject);
    }

    void checkRules()
    {
        for (std::size_t index = 0; const AutomaticRule& rule : m_domain.engine.rules) {
            const std::string path = makeIndexPath("engine.rules", index++);
            const std::string subject = translate("the rule \"%1\"", rule.name);
            checkMembers(rule.entity, path + ".entity", subject);
            if (rule.trigger == Trigger::Contact) {
                checkOnMap(rule.entity, path + ".entity", subject);
                checkOnMap(rule.contact, path + ".contact", subject);
            }
            checkAtoms(rule.atoms, path, subject, [&](const Atom& atom, const std::string& atomPath) {
                checkRuleAtom(rule, atom, atomPath, subject);
            });
        }
    }

    void checkLevels()
    {
        expect(!m_domain.levels.empty(), "levels", translate("there is no level to play"));
        for (std::size_t index = 0; const Level& level : m_domain.levels) {
            const std::string path = makeIndexPath("levels", index++);
            for (const auto& [name, value] : level.start)
                checkVariableReference(name, path + ".start", translate("level \"%1\"", level.name));
            for (const std::string& name : level.absent)
                checkEntityReference(name, path + ".absent", translate("level \"%1\"", level.name));
            expect(!level.absent.contains(m_domain.agents.front().entity), path + ".absent",
                   translate("the player cannot be absent from level \"%1\"", level.name));
            checkConditions(level.goals, path + ".goals", translate("a goal of level \"%1\"", level.name),
                            [&](const Level& other) { return &other == &level; });
            for (const Variable& name : m_domain.variables()) {
                const Range range = m_domain.getRangeInLevel(level, name);
                const int value = m_domain.getStartValue(level, name);
                expect(range.contains(value) || level.absent.contains(name.entity), path,
                       translate("in level \"%1\", %2's %3 starts at %4, outside its range of %5 to %6",
                                 level.name, name.entity, name.parameter, value, range.low, range.high));
            }
            for (const Entity& mapEntity : m_domain.entities)
                expect(!mapEntity.isOnMap() || level.absent.contains(mapEntity.name) ||
                           !level.map.blocks.contains(m_domain.getStartPosition(level, mapEntity.name)),
                       path,
                       translate("in level \"%1\", %2 starts inside a block", level.name, mapEntity.name));
        }
    }

    void checkTarget(const std::string& name, const std::string& parameter, const std::string& path,
                     const std::string& subject, const std::string& owner = {})
    {
        expect(!m_domain.isAgent(name), path,
               translate("%1 names the agent \"%2\"; write self for the actor, or foe for its opponent",
                         subject, name));
        expect(name != foeKeyword || m_domain.agents.size() > 1, path,
               translate("%1 names foe, but there is only one agent", subject));
        expect(name != foeKeyword || m_domain.sides().size() > 1, path,
               translate("%1 names foe, but all agents are on one side", subject));
        if (name != blockKeyword && name != selfKeyword && name != foeKeyword)
            checkMembers(name, path, subject);
        expect(std::ranges::count(m_domain.getTargetParameters(name, owner), parameter) > 0, path,
               translate("%1 names \"%2\", which is no parameter of %3", subject, parameter, name));
    }

    void checkAtom(const Atom& atom, const std::string& path, const std::string& subject,
                   const std::string& owner = {})
    {
        if (atom.isPerformed()) {
            expect(atom.mechanic < std::ssize(m_domain.mechanics), path,
                   translate("%1 refers to a mechanic that does not exist", subject));
            expect(atom.time != 0, path,
                   translate("%1 must look back at least one turn for Performed", subject));
            return;
        }
        checkTarget(atom.entity, atom.parameter, path, subject, owner);
        expect(!atom.isEffect() || atom.entity != blockKeyword, path,
               translate("%1 cannot change a block", subject));
        if (!atom.isEffect() && atom.frame == Frame::Relative)
            checkTarget(std::string(selfKeyword), atom.parameter, path, subject, owner);
    }

    void checkAtoms(const std::vector<Atom>& list, const std::string& path, const std::string& subject,
                    const std::function<void(const Atom&, const std::string& atomPath)>& checkItem)
    {
        std::size_t preconditionCount = 0;
        std::size_t effectCount = 0;
        for (const Atom& atom : list) {
            const std::string itemPath = atom.isEffect()
                                             ? makeIndexPath(path + ".effects", effectCount++)
                                             : makeIndexPath(path + ".preconditions", preconditionCount++);
            checkItem(atom, itemPath);
            expect(std::ranges::count(list, atom) == 1, itemPath,
                   translate("%1 has the same atom twice", subject));
        }
    }

    void checkRequirements()
    {
        const std::vector<Variable> allVariables = m_domain.variables();
        for (std::size_t index = 0; const Requirement& requirement : m_domain.requirements) {
            const std::string path = makeIndexPath("requirements", index++);
            const std::string subject = translate("the requirement \"%1\"", enumToString(requirement.kind));
            const auto checkParameterNames = [&](const std::vector<std::string>& names,
                                                 const std::string& key) {
                const std::string itemPath = path + key;
                expect(!names.empty(), itemPath,
                       translate("%1 needs a parameter under %2", subject, key.substr(1)));
                for (const std::string& name : names)
                    expect(std::ranges::count(allVariables, name, &Variable::parameter) > 0, itemPath,
                           translate("%1 names \"%2\", which is no entity's parameter", subject, name));
            };
            if (usesResources(requirement.kind))
                checkParameterNames(requirement.resources, ".resources");
            if (usesDamage(requirement.kind))
                checkParameterNames(requirement.damage, ".damage");
            if (requirement.kind == RequirementKind::Follows)
                expect(requirement.follower != requirement.leader, path,
                       translate("a mechanic that must follow itself can never start"));
            expect(requirement.kind != RequirementKind::Count || requirement.minimum <= requirement.maximum,
                   path,
                   translate("%1 runs backwards, from %2 to %3", subject, requirement.minimum,
                             requirement.maximum));
            expect(!constrainsPlay(requirement.kind) || !requirement.soft, path,
                   translate("%1 cannot be soft", subject));
            if (usesGuard(requirement.kind)) {
                checkTarget(requirement.entity, requirement.parameter, path, subject);
                expect(std::ranges::none_of(requirement.guard, &Atom::isPerformed), path,
                       translate("%1 cannot ask for Performed; use \"follows\"", subject));
                checkAtoms(requirement.guard, path, subject,
                           [&](const Atom& atom, const std::string& atomPath) {
                               checkAtom(atom, atomPath, subject);
                           });
            }
        }
    }

    /// Returns whether mechanic `sourceIndex` performs mechanic `targetIndex`, directly or transitively.
    bool performsTransitively(int sourceIndex, int targetIndex, Selection& visited) const
    {
        visited |= makeSelection(sourceIndex);
        return std::ranges::any_of(m_domain.mechanics[sourceIndex].atoms, [&](const Atom& atom) {
            return isOfKind(atom, AtomKind::PerformEffect) &&
                   (atom.mechanic == targetIndex ||
                    (!isSelected(visited, atom.mechanic) &&
                     performsTransitively(atom.mechanic, targetIndex, visited)));
        });
    }

    void checkMechanics()
    {
        std::set<std::string> names;
        for (std::size_t index = 0; const std::string& button : m_domain.buttons)
            checkUniqueName(names, button, makeIndexPath("buttons", index++));
        names.clear();
        for (std::size_t index = 0; const Mechanic& mechanic : m_domain.mechanics) {
            const std::string path = makeIndexPath("mechanics", index++);
            checkUniqueName(names, mechanic.name, path + ".name");
            const std::string subject = translate("mechanic \"%1\"", mechanic.name);
            expect(mechanic.owner.empty() || m_domain.isAgent(mechanic.owner) ||
                       std::ranges::count(m_domain.sides(), mechanic.owner) > 0,
                   path + ".owner",
                   translate("%1 belongs to \"%2\", which is no agent or side", subject, mechanic.owner));
            checkAtoms(mechanic.atoms, path, subject, [&](const Atom& atom, const std::string& atomPath) {
                checkAtom(atom, atomPath, subject, mechanic.owner);
                if (!m_problem && isOfKind(atom, AtomKind::PerformEffect))
                    expect(listChosenTargets(m_domain, m_domain.mechanics[atom.mechanic]).empty(), atomPath,
                           translate("%1 cannot perform a mechanic that needs a chosen target", subject));
            });
            const std::vector<std::string> chosenTargets = listChosenTargets(m_domain, mechanic);
            expect(
                chosenTargets.size() <= 1, path,
                translate("%1 can have one chosen target, but names %2", subject, formatList(chosenTargets)));
        }
        for (int index = 0; index < std::ssize(m_domain.mechanics) && !m_problem; ++index) {
            Selection visited = 0;
            expect(!performsTransitively(index, index, visited),
                   makeIndexPath("mechanics", index) + ".effects",
                   translate("mechanic \"%1\" ends up performing itself", m_domain.mechanics[index].name));
        }
    }

    const Domain& m_domain;
    std::optional<Problem> m_problem;
};

} // namespace

std::optional<Problem> findFirstProblem(const Domain& domain)
{
    return DomainValidator(domain).run();
}

std::string formatProblem(const Problem& problem)
{
    return problem.path + ": " + problem.message;
}

std::optional<std::string> validateEntityName(const std::string& name)
{
    if (name.empty())
        return translate("a name is empty");
    if (name == selfKeyword || name == foeKeyword || name == blockKeyword || name == goalKeyword)
        return translate("\"%1\" has a meaning of its own, so no entity can be called that", name);
    return {};
}

} // namespace runegrid::mechanics::inline model
