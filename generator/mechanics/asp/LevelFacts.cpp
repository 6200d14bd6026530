#include "generator/mechanics/asp/Facts.h"

#include "generator/mechanics/simulator/WorldStep.h"

namespace runegrid::mechanics::inline generator {

namespace {

class LevelFactWriter {
public:
    /// `nextId` numbers the clauses and literals of all levels.
    LevelFactWriter(const Domain& domain, int level, int& nextId)
        : m_domain(domain),
          m_level(domain, domain.levels[level]),
          m_id(level),
          m_nextId(nextId),
          m_lastStages(m_level.variables.size())
    {
    }

    std::string run()
    {
        for (const Position block : m_level.map.blocks)
            m_text += formatFact("block", {m_id, block.x, block.y});
        for (const Position goal : m_level.map.goals)
            m_text += formatFact("goalAt", {m_id, goal.x, goal.y});
        writeConditions();
        for (const RuleInstance& instance : m_level.roundRules)
            writeRule(instance, "round");
        writeGravity();
        for (const RuleInstance& instance : m_level.turnRules)
            writeRule(instance, "turn");
        writeVariables();
        return std::move(m_text);
    }

private:
    int getEntity(int variable) const { return m_domain.getEntityIndex(m_level.variables[variable].entity); }
    Term getParameter(int variable) const
    {
        return makeParameterTerm(m_domain, m_level.variables[variable].parameter);
    }

    void writeVariables()
    {
        for (int entity = 0; entity < std::ssize(m_level.entities); ++entity) {
            if (m_level.entities[entity].isAbsent)
                m_text += formatFact("absent", {m_id, entity});
        }
        for (int variable = 0; variable < std::ssize(m_level.variables); ++variable) {
            const int entity = getEntity(variable);
            if (m_level.entities[entity].isAbsent)
                continue;
            const Term parameter = getParameter(variable);
            m_text += formatFact("range", {m_id, entity, parameter, m_level.ranges[variable].low,
                                           m_level.ranges[variable].high});
            m_text += formatFact("initial", {m_id, entity, parameter, m_level.startValues[variable]});
            m_text += formatFact("final", {m_id, entity, parameter, m_lastStages[variable]});
        }
    }

    /// Returns the clause's id, which is also that of its first literal.
    int writeClause(const Clause& clause)
    {
        const int clauseId = m_nextId;
        for (const Literal& literal : clause.literals) {
            const int id = m_nextId++;
            m_text += formatFact("literal", {m_id, id});
            m_text += formatFact("option", {clauseId, id});
            if (literal.variable >= 0)
                m_text += formatFact("compares", {id, literal.entity, getParameter(literal.variable),
                                                  literal.comparison, literal.value});
            else
                m_text +=
                    formatFact("places", {id, literal.entity,
                                          literal.location == Literal::anyGoalCell ? Term("goal")
                                                                                   : Term(literal.location),
                                          literal.comparison});
        }
        ++m_nextId;
        return clauseId;
    }

    void writeConditions()
    {
        for (const Clause& clause : m_level.constraints)
            m_text += formatFact("constraint", {m_id, writeClause(clause)});
        for (int index = 0; index < std::ssize(m_level.agents); ++index) {
            const CompiledAgent& agent = m_level.agents[index];
            if (agent.hasGoals)
                m_text += formatFact("hasGoals", {m_id, index});
            for (const auto& [predicate, clauses] : {std::pair("goal", &agent.goals),
                                                     {"maintain", &agent.maintain},
                                                     {"defeat", &agent.defeat}}) {
                for (const Clause& clause : *clauses)
                    m_text += formatFact(predicate, {m_id, index, writeClause(clause)});
            }
        }
        for (int index = 0; index < std::ssize(m_level.barriers); ++index) {
            const int id = writeClause(m_level.barriers[index]);
            m_text += formatFact("barrier", {m_id, id, id});
            if (index < m_level.fatalBarrierCount)
                m_text += formatFact("fatal", {m_id, id});
        }
    }

    void writeRead(int variable)
    {
        m_text += formatFact(
            "reads", {m_id, m_stage, getEntity(variable), getParameter(variable), m_lastStages[variable]});
    }

    void writeGravity()
    {
        ++m_stage;
        for (int index = 0; index < std::ssize(m_level.entities); ++index) {
            const CompiledEntity& entity = m_level.entities[index];
            if (!entity.falls || entity.isAbsent)
                continue;
            m_text += formatFact("falls", {m_id, m_stage, index, std::max(m_level.ranges[entity.y].low, 0)});
            writeRead(entity.x);
            writeRead(entity.y);
            m_lastStages[entity.y] = m_stage;
        }
    }

    void writeRuleTest(const CompiledAtom& test)
    {
        writeRead(test.variable);
        const int entity = getEntity(test.variable);
        if (test.actorVariable < 0) {
            m_text += formatFact("ruleTest", {m_id, m_stage, entity, getParameter(test.variable),
                                              test.comparison, test.value});
            return;
        }
        writeRead(test.actorVariable);
        m_text += formatFact("ruleOffset", {m_id, m_stage, entity, getEntity(test.actorVariable),
                                            getParameter(test.variable), test.comparison, test.value});
    }

    void writeBlockTests(const RuleInstance& instance)
    {
        const CompiledEntity& self = m_level.entities[instance.entity];
        writeRead(self.x);
        writeRead(self.y);
        if (m_level.map.isEmpty())
            m_text += formatFact("rule", {m_id, m_stage, "never"});
        std::vector<int> values = m_level.startValues;
        for (values[self.y] = 0; values[self.y] < m_level.map.height; ++values[self.y]) {
            for (values[self.x] = 0; values[self.x] < m_level.map.width; ++values[self.x]) {
                if (!m_level.passesBlockTests(instance.atoms.blockTests, values))
                    m_text += formatFact("failsBlockTests",
                                         {m_id, m_stage, instance.entity, values[self.x], values[self.y]});
            }
        }
    }

    void writeRuleEffects(const std::vector<CompiledAtom>& effects)
    {
        std::set<int> writtenVariables;
        for (const CompiledAtom& effect : effects) {
            writtenVariables.insert(effect.variable);
            // The test for a block needs both coordinates as outputs.
            if (const CompiledEntity& entity = m_level.entities[getEntity(effect.variable)];
                effect.variable == entity.x || effect.variable == entity.y)
                writtenVariables.insert({entity.x, entity.y});
        }
        for (const int variable : writtenVariables) {
            writeRead(variable);
            m_lastStages[variable] = m_stage;
            const Range range = m_level.ranges[variable];
            for (int from = range.low; from <= range.high; ++from) {
                int to = from;
                for (const CompiledAtom& effect : effects)
                    to = effect.variable == variable ? computeRuleResult(m_level, effect, to) : to;
                m_text += formatFact("maps",
                                     {m_id, m_stage, getEntity(variable), getParameter(variable), from, to});
            }
        }
    }

    void writeRule(const RuleInstance& instance, const Term& trigger)
    {
        ++m_stage;
        m_text += formatFact("rule", {m_id, m_stage, trigger});
        for (const CompiledAtom& test : instance.atoms.tests)
            writeRuleTest(test);
        if (!instance.atoms.blockTests.empty())
            writeBlockTests(instance);
        writeRuleEffects(instance.atoms.effects);
    }

    const Domain& m_domain;
    CompiledLevel m_level;
    int m_id;
    int& m_nextId;
    int m_stage = 0;
    /// For each variable, the last stage so far that writes it.
    std::vector<int> m_lastStages;
    std::string m_text;
};

} // namespace

std::string formatLevelFacts(const Domain& domain)
{
    std::string text;
    int nextId = 0;
    for (int level = 0; level < std::ssize(domain.levels); ++level)
        text += LevelFactWriter(domain, level, nextId).run();
    return text;
}

} // namespace runegrid::mechanics::inline generator
