#include "tests/support/SampleDomains.h"

#include "generator/mechanics/search/MechanicsGenerator.h"
#include "model/mechanics/DomainDefaults.h"
#include "model/mechanics/DomainEdits.h"
#include "model/mechanics/Validation.h"
#include "tests/support/FixtureError.h"

#include <algorithm>

namespace runegrid::mechanics {

Domain makeMapDomain(const std::vector<std::string>& rows, int horizon)
{
    Domain domain;
    domain.bounds.latestEffect = 1;
    Level& level = domain.levels.emplace_back(
        Level{"Level",
              horizon,
              {static_cast<int>(rows.front().size()), static_cast<int>(rows.size()), {}, {}},
              {},
              {}});
    const auto makeEntity = [&](const std::string& name, char symbol, Range change) {
        return Entity{name,
                      symbol,
                      {{"x", {0, level.map.width - 1}, change, change},
                       {"y", {0, level.map.height - 1}, change, change}}};
    };
    domain.entities = {makeEntity("player", 'P', {-1, 1})};
    domain.agents = {{"player", {{{"player", {}, Comparison::Equal, 0, "goal"}, {}}}, {}, {}}};
    for (int y = level.map.height - 1; y >= 0; --y) {
        for (int x = 0; x < level.map.width; ++x) {
            const char symbol = rows[level.map.height - 1 - y][x];
            if (symbol == '#' || symbol == 'G') {
                (symbol == '#' ? level.map.blocks : level.map.goals).insert({x, y});
            } else if (symbol == 'P') {
                placeEntity(level, "player", {x, y});
            } else if (symbol != '.') {
                domain.entities.push_back(
                    makeEntity("e" + std::to_string(domain.entities.size()), symbol, {}));
                placeEntity(level, domain.entities.back().name, {x, y});
            }
        }
    }
    return domain;
}

Domain makeFightDomain(const std::vector<std::pair<std::string, int>>& healthByAgent, int horizon)
{
    Domain domain;
    domain.bounds.latestEffect = 1;
    domain.levels = {{"Fight", horizon, {}, {}, {}}};
    for (const auto& [name, health] : healthByAgent) {
        domain.entities.push_back(
            {name, 0, {{"health", {0, health}, {0, 0}, {-2, 0}, Overflow::Clamp, health}}});
        domain.agents.push_back({name, {}, {}, {}});
        if (domain.agents.size() > 1) {
            domain.agents.front().goals.push_back(makeValueCondition(name, "health", Comparison::Equal, 0));
            domain.agents.back().goals = {
                makeValueCondition(healthByAgent.front().first, "health", Comparison::Equal, 0)};
        }
    }
    return domain;
}

Parameter& getParameter(Domain& domain, const std::string& entity, const std::string& parameter)
{
    return *std::ranges::find(domain.entities[domain.getEntityIndex(entity)].parameters, parameter,
                              &Parameter::name);
}

Condition makeValueCondition(const std::string& entity, const std::string& parameter, Comparison comparison,
                             int value)
{
    return {{entity, parameter, comparison, value, {}}, {}};
}

Condition makeNotOnCondition(const std::string& entity, const std::string& location)
{
    return {{entity, {}, Comparison::NotEqual, 0, location}, {}};
}

Mechanic makeMove(const std::string& name, Position offset)
{
    Mechanic move{
        name, {makeChangeAtom(selfKeyword, "x", offset.x), makeChangeAtom(selfKeyword, "y", offset.y)}, true};
    std::erase_if(move.atoms, [](const Atom& atom) { return atom.value == 0; });
    return move;
}

void addRequirement(Domain& domain, RequirementKind kind)
{
    domain.requirements.push_back(makeDefaultRequirement(domain, kind));
}

SynthesisResult runGeneration(const Domain& domain, int maxAnswerCount)
{
    if (const std::optional<Problem> problem = findFirstProblem(domain))
        test::failFixture(QString::fromStdString(formatProblem(*problem)));
    SearchOptions options;
    options.maxAnswerCount = maxAnswerCount;
    const Result<SynthesisResult> findings = generateMechanics(domain, options);
    if (!findings)
        test::failFixture(QString::fromStdString(findings.error().message));
    return *findings;
}

Answer findOptimalAnswer(const Domain& domain)
{
    const SynthesisResult findings = runGeneration(domain);
    if (findings.status != Status::Optimal)
        test::failFixture("No optimum: " + QString::fromStdString(findings.note));
    return findings.answers.front();
}

} // namespace runegrid::mechanics
