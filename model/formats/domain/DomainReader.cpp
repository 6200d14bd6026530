#include "model/formats/domain/DomainFormat.h"

#include "model/io/Json.h"
#include "model/io/Resources.h"
#include "model/mechanics/DomainEdits.h"
#include "model/mechanics/MapText.h"
#include "model/mechanics/Validation.h"

#include <algorithm>

namespace runegrid::mechanics::inline model {

namespace {

int readValue(const Json& json)
{
    return json.toInt(-limits::magnitude, limits::magnitude);
}

Range readRange(const Json& json)
{
    const std::vector<Json> endpoints = json.getExactItems(2);
    return endpoints.empty() ? Range() : Range{readValue(endpoints[0]), readValue(endpoints[1])};
}

std::vector<std::string> readNames(const Json& json, int maxCount)
{
    return json.toList(&Json::toText, maxCount);
}

int readNameIndex(const std::vector<std::string>& names, const Json& json, const char* errorPattern)
{
    const std::string name = json.toText();
    const auto found = std::ranges::find(names, name);
    if (found != names.end())
        return static_cast<int>(found - names.begin());
    json.fail(translate(errorPattern, name));
    return 0;
}

Parameter readParameter(const Json& json)
{
    Parameter parameter;
    parameter.name = json["name"].toText();
    parameter.range = readRange(json["range"]);
    if (json["change"])
        parameter.change = readRange(json["change"]);
    parameter.changeByOthers = json["changeByOthers"] ? readRange(json["changeByOthers"]) : parameter.change;
    parameter.overflow = json["overflow"].toEnumOr(Overflow::Forbid);
    parameter.start = json["start"] ? readValue(json["start"]) : parameter.range.low;
    parameter.isSettable = json["settable"].toBoolOr(false);
    json.rejectUnknownKeys();
    return parameter;
}

Entity readEntity(const Json& json)
{
    Entity entity{json["name"].toText(), 0, json["parameters"].toList(readParameter, limits::parameters)};
    if (const std::string symbol = json["symbol"].toTextOr(); symbol.size() == 1 && isEntitySymbol(symbol[0]))
        entity.symbol = symbol[0];
    else if (!symbol.empty())
        json["symbol"].fail(translate("a symbol is one capital letter other than G"));
    entity.kind = json["kind"].toTextOr();
    if (json["falls"])
        entity.falls = json["falls"].toBool();
    json.rejectUnknownKeys();
    return entity;
}

Fact readFact(const Json& json)
{
    Fact fact;
    fact.entity = json["entity"].toText();
    if (json["on"]) {
        fact.location = json["on"].toText();
    } else if (json["notOn"]) {
        fact.location = json["notOn"].toText();
        fact.comparison = Comparison::NotEqual;
    } else {
        fact.parameter = json["parameter"].toText();
        fact.comparison = json["test"].toEnum<Comparison>();
        fact.value = readValue(json["value"]);
    }
    json.rejectUnknownKeys();
    return fact;
}

std::vector<Condition> readConditions(const Json& list)
{
    return list.toList(
        [](const Json& json) {
            const auto unless = json["unless"] ? std::optional(readFact(json["unless"])) : std::nullopt;
            return Condition{readFact(json), unless};
        },
        limits::rules);
}

Importance readImportance(const Json& json, Importance defaults = {})
{
    return {json["priority"].toIntOr(defaults.priority, 0, limits::priority),
            json["weight"].toIntOr(defaults.weight, 0, limits::weight)};
}

Importance readImportanceObject(const Json& json, Importance defaults = {})
{
    const Importance importance = readImportance(json, defaults);
    json.rejectUnknownKeys();
    return importance;
}

Agent readAgent(const Json& json)
{
    Agent agent{json["entity"].toText(), readConditions(json["goals"]), readConditions(json["maintain"]), {}};
    agent.side = json["side"].toTextOr();
    if (const Json softGoal = json["wish"]) {
        agent.softGoal = SoftGoal{{softGoal["entity"].toText(), softGoal["parameter"].toText()},
                                  softGoal["aim"].toEnum<Extreme>(),
                                  readImportance(softGoal)};
        softGoal.rejectUnknownKeys();
    }
    json.rejectUnknownKeys();
    return agent;
}

Level readLevel(const Json& json, const std::vector<Entity>& entities)
{
    Level level;
    level.name = json["name"].toText();
    level.horizon = json["horizon"].toInt(1, limits::horizon);
    for (const std::string& name : readNames(json["absent"], limits::entities))
        level.absent.insert(name);
    level.goals = readConditions(json["goals"]);
    const ParsedMap parsedMap = json["map"].unwrapResult(
        readMap(readNames(json["map"], limits::mapHeight), listPresentEntities(entities, level)));
    level.map = parsedMap.map;
    level.start = parsedMap.start;
    for (const Json& entity : json["start"] ? json["start"].members() : std::vector<Json>()) {
        for (const Json& value : entity.members())
            level.start[{entity.key(), value.key()}] = readValue(value);
    }
    level.introduces = json["introduces"].toList(&Json::toEnum<AtomKind>, enumValues<AtomKind>().size());
    json.rejectUnknownKeys();
    return level;
}

constexpr const char* unknownMechanicPattern = "no mechanic is called \"%1\"";

Atom readPrecondition(const Json& json, const std::vector<std::string>& names)
{
    for (const auto& [key, comparison] :
         {std::pair("performed", Comparison::Equal), std::pair("notPerformed", Comparison::NotEqual)}) {
        if (json[key])
            return makePerformedAtom(readNameIndex(names, json[key], unknownMechanicPattern),
                                     json["time"].toIntOr(-1, -limits::time, -1), comparison);
    }
    return {json["entity"].toText(),
            json["parameter"].toText(),
            json["time"].toIntOr(0, -limits::time, 0),
            json["frame"].toEnumOr(Frame::Absolute),
            json["test"].toEnum<Comparison>(),
            readValue(json["value"])};
}

Atom readEffect(const Json& json, const std::vector<std::string>& names)
{
    const int time = json["time"].toIntOr(1, 1, limits::time);
    if (json["perform"])
        return makePerformedAtom(readNameIndex(names, json["perform"], unknownMechanicPattern), time);
    const std::string entity = json["entity"].toText();
    const std::string parameter = json["parameter"].toText();
    if (json["set"])
        return makeSetAtom(entity, parameter, readValue(json["set"]), time);
    if (!json["change"])
        json.fail(translate("an effect needs \"change\", \"set\" or \"perform\""));
    return makeChangeAtom(entity, parameter, readValue(json["change"]), time);
}

std::vector<Atom> readAtoms(const Json& json, const std::vector<std::string>& names)
{
    std::vector<Atom> atoms;
    for (const auto& [key, read] :
         {std::pair("preconditions", &readPrecondition), std::pair("effects", &readEffect)}) {
        for (const Json& item : json[key].getOptionalItems(limits::atoms)) {
            atoms.push_back(read(item, names));
            item.rejectUnknownKeys();
        }
    }
    return atoms;
}

AutomaticRule readRule(const Json& json)
{
    AutomaticRule rule{json["name"].toText(),
                       json["entity"].toText(),
                       json["trigger"].toEnumOr(Trigger::Round),
                       {},
                       readAtoms(json, {})};
    if (rule.trigger == Trigger::Contact)
        rule.contact = json["contact"].toText();
    json.rejectUnknownKeys();
    return rule;
}

Engine readEngine(const Json& json)
{
    Engine engine{json["gravity"].toBoolOr(false),
                  json["waiting"].toBoolOr(true),
                  readConditions(json["constraints"]),
                  json["rules"].toList(readRule, limits::rules),
                  json["collision"].toEnumOr(Collision::Solid),
                  json["pendingEffects"].toEnumOr(PendingEffects::Paid),
                  json["wins"].toEnumOr(WinMode::Forced),
                  json["passing"].toBoolOr(true),
                  json["goalsDefeat"].toBoolOr(true),
                  json["distinctButtons"].toBoolOr(false)};
    json.rejectUnknownKeys();
    return engine;
}

Requirement readRequirement(const Json& json)
{
    Requirement requirement;
    requirement.kind = json["kind"].toEnum<RequirementKind>();
    if (usesResources(requirement.kind))
        requirement.resources = readNames(json["resources"], limits::rules);
    if (usesDamage(requirement.kind))
        requirement.damage = readNames(json["damage"], limits::rules);
    if (requirement.kind == RequirementKind::Follows) {
        requirement.follower = json["follower"].toInt(0, limits::mechanics - 1);
        requirement.leader = json["leader"].toInt(0, limits::mechanics - 1);
    }
    if (requirement.kind == RequirementKind::Mirrored)
        requirement.symmetry = json["symmetry"].toEnumOr(Symmetry::LeftRight);
    if (requirement.kind == RequirementKind::Count) {
        requirement.minimum = json["minimum"].toIntOr(0, 0, limits::mechanics);
        requirement.maximum = json["maximum"].toIntOr(limits::mechanics, 0, limits::mechanics);
    }
    if (requirement.kind == RequirementKind::MaxWaits)
        requirement.maximum = json["maximum"].toInt(0, limits::horizon);
    if (requirement.kind == RequirementKind::Some)
        requirement.isExclusive = json["only"].toBoolOr(false);
    if (usesGuard(requirement.kind)) {
        requirement.entity = json["entity"].toText();
        requirement.parameter = json["parameter"].toText();
        requirement.direction = json["direction"].toEnumOr(Direction::Changes);
        requirement.guard = readAtoms(json, {});
    }
    if (json["soft"])
        requirement.soft = readImportanceObject(json["soft"]);
    json.rejectUnknownKeys();
    return requirement;
}

Bounds readBounds(const Json& json)
{
    const Bounds defaults;
    const Bounds bounds{json["mechanics"].toIntOr(defaults.mechanics, 1, limits::mechanics),
                        json["preconditions"].toIntOr(defaults.preconditions, 0, limits::atoms),
                        json["effects"].toIntOr(defaults.effects, 1, limits::atoms),
                        json["latestEffect"].toIntOr(defaults.latestEffect, 1, limits::time),
                        json["valueHistory"].toIntOr(defaults.valueHistory, 0, limits::time),
                        json["performedHistory"].toIntOr(defaults.performedHistory, 0, limits::time),
                        json["performEffects"].toBoolOr(defaults.performEffects),
                        json["vocabulary"].toEnumOr(defaults.vocabulary),
                        json["owners"].toBoolOr(defaults.owners)};
    json.rejectUnknownKeys();
    return bounds;
}

Mechanics readMechanics(const Json& list, const std::vector<std::string>& buttons)
{
    const auto names = list.toList([](const Json& json) { return json["name"].toText(); }, limits::mechanics);
    return list.toList([&](const Json& json) {
        Mechanic mechanic{json["name"].toText(), readAtoms(json, names), json["kept"].toBoolOr(false)};
        for (const Json& button : json["buttons"].getOptionalItems(limits::buttons))
            mechanic.buttons |= makeSelection(readNameIndex(buttons, button, "no button is called \"%1\""));
        mechanic.owner = json["owner"].toTextOr();
        // Results include a description for readers. Accepting it lets a result be pasted into a domain
        // unchanged.
        json["description"].toTextOr();
        json.rejectUnknownKeys();
        return mechanic;
    });
}

/// Version 2 only adds keys, but gives two things in a version 1 file another meaning.
void migrateFromVersion1(Domain& domain)
{
    // Version 1 files list every objective once any was edited, so its default button priorities are no
    // choice.
    Importance& sharedButtons = domain.objectives[static_cast<std::size_t>(Objective::SharedButtons)];
    Importance& buttons = domain.objectives[static_cast<std::size_t>(Objective::Buttons)];
    if (sharedButtons == Importance{20, 1} && buttons == Importance{10, 1})
        std::swap(sharedButtons, buttons);

    // A parameter called "removed" was an ordinary value. All entities get the same new name, as self and foe
    // require.
    std::vector<Parameter> allParameters;
    for (const Entity& entity : domain.entities)
        allParameters.insert(allParameters.end(), entity.parameters.begin(), entity.parameters.end());
    const std::string name = makeUniqueName(std::string(removedParameter), allParameters);
    for (const Variable& variable : domain.variables()) {
        if (variable.parameter == removedParameter && domain.find(variable))
            static_cast<void>(renameParameter(domain, variable, name));
    }
}

Domain readDomainRoot(const Json& root)
{
    root.expectFormat(domainFormatName, domainFormatVersion);
    root["$schema"].toTextOr();
    Domain domain;
    domain.name = root["name"].toTextOr();
    domain.description = root["description"].toTextOr();
    for (const Json& json : root["entities"].getOptionalItems(limits::entities)) {
        Entity entity = readEntity(json);
        // Duplicate names are rejected even in an incomplete domain, so that lookup by name is unambiguous.
        if (domain.find(entity.name))
            json["name"].fail(translate("the name \"%1\" is used twice", entity.name));
        domain.entities.push_back(std::move(entity));
    }
    domain.agents = root["agents"].toList(readAgent, limits::agents);
    if (root["engine"])
        domain.engine = readEngine(root["engine"]);
    domain.levels = root["levels"].toList([&](const Json& json) { return readLevel(json, domain.entities); },
                                          limits::levels);
    if (root["bounds"])
        domain.bounds = readBounds(root["bounds"]);
    domain.requirements = root["requirements"].toList(readRequirement, limits::rules);
    if (const Json objectives = root["objectives"]) {
        for (const Objective objective : enumValues<Objective>()) {
            Importance& importance = domain.objectives[static_cast<std::size_t>(objective)];
            if (const Json json = objectives[enumToString(objective)])
                importance = readImportanceObject(json, importance);
        }
        objectives.rejectUnknownKeys();
    }
    domain.progression = root["progression"].toEnumOr(Progression::None);
    domain.buttons = readNames(root["buttons"], limits::buttons);
    domain.task = root["task"].toEnumOr(Task::Invent);
    domain.addCost = root["addCost"].toIntOr(1, 0, limits::weight);
    domain.removeCost = root["removeCost"].toIntOr(1, 0, limits::weight);
    domain.mechanics = readMechanics(root["mechanics"], domain.buttons);
    root.rejectUnknownKeys();
    if (root["version"].toInt(1, domainFormatVersion) == 1 && !root.hasError())
        migrateFromVersion1(domain);
    return domain;
}

} // namespace

Result<Domain> readDomain(std::string_view bytes)
{
    return readJson(bytes, readDomainRoot);
}

Result<Domain> readValidDomain(std::string_view bytes)
{
    Result<Domain> domain = readDomain(bytes);
    if (const std::optional<Problem> problem = domain ? findFirstProblem(*domain) : std::nullopt)
        return Error{formatProblem(*problem)};
    return domain;
}

const std::vector<std::string>& getExampleNames()
{
    static const std::vector<std::string> names{
        "starter",         "starter-top-down", "starter-battle", "platformer", "maze",     "sokoban",
        "coins",           "frogger",          "skirmish",       "duel",       "rpg",      "rpg-two-enemies",
        "combined",        "progression",      "double-jump",    "adaptation", "controls", "keys-and-doors",
        "platformer-wide", "combined-wide",    "platformer-long"};
    return names;
}

QString getExamplePath(const std::string& name)
{
    return QString::fromStdString(":/mechanics/" + name + ".json");
}

Domain loadExampleDomain(const std::string& name)
{
    return readJsonResource(("mechanics/" + name + ".json").c_str(), readDomainRoot);
}

} // namespace runegrid::mechanics::inline model
