#include "model/formats/domain/DomainFormat.h"

#include "model/io/JsonWriter.h"
#include "model/mechanics/DisplayText.h"
#include "model/mechanics/MapText.h"

namespace runegrid::mechanics::inline model {

namespace {

/// Writes a list with one line per item. Omits `key` if `items` is empty, unless `writeIfEmpty` is set.
template <typename Items, typename Write>
void writeList(JsonWriter& json, std::string_view key, const Items& items, Write write,
               bool writeIfEmpty = false)
{
    if (items.empty() && !writeIfEmpty)
        return;
    json.key(key).beginList();
    for (const auto& item : items)
        write(json, item);
    json.end();
}

std::vector<int> getEndpoints(Range range)
{
    return {range.low, range.high};
}

void writeParameter(JsonWriter& json, const Parameter& parameter)
{
    json.beginObject(JsonWriter::Inline)
        .field("name", parameter.name)
        .field("range", getEndpoints(parameter.range))
        .field("change", getEndpoints(parameter.change))
        .fieldUnlessDefault("changeByOthers", getEndpoints(parameter.changeByOthers),
                            getEndpoints(parameter.change))
        .fieldUnlessDefault("overflow", parameter.overflow, Overflow::Forbid)
        .fieldUnlessDefault("start", parameter.start, parameter.range.low)
        .fieldUnlessDefault("settable", parameter.isSettable)
        .end();
}

void writeEntity(JsonWriter& json, const Entity& entity)
{
    json.beginObject().field("name", entity.name);
    if (entity.symbol != 0)
        json.field("symbol", std::string(1, entity.symbol));
    json.fieldUnlessDefault("kind", entity.kind).fieldUnlessDefault("falls", entity.falls);
    writeList(json, "parameters", entity.parameters, writeParameter);
    json.end();
}

JsonWriter& beginFact(JsonWriter& json, const Fact& fact)
{
    json.beginObject(JsonWriter::Inline).field("entity", fact.entity);
    if (!fact.location.empty())
        return json.field(fact.comparison == Comparison::Equal ? "on" : "notOn", fact.location);
    return json.field("parameter", fact.parameter).field("test", fact.comparison).field("value", fact.value);
}

void writeCondition(JsonWriter& json, const Condition& condition)
{
    beginFact(json, condition.fact);
    if (condition.unless)
        beginFact(json.key("unless"), *condition.unless).end();
    json.end();
}

void endWithImportance(JsonWriter& json, const Importance& importance)
{
    json.field("priority", importance.priority).field("weight", importance.weight).end();
}

void writeAgent(JsonWriter& json, const Agent& agent)
{
    json.beginObject().field("entity", agent.entity).fieldUnlessDefault("side", agent.side);
    writeList(json, "goals", agent.goals, writeCondition);
    writeList(json, "maintain", agent.maintain, writeCondition);
    if (const std::optional<SoftGoal>& softGoal = agent.softGoal) {
        json.key("wish").beginObject(JsonWriter::Inline).field("entity", softGoal->variable.entity);
        json.field("parameter", softGoal->variable.parameter).field("aim", softGoal->extreme);
        endWithImportance(json, softGoal->importance);
    }
    json.end();
}

void writeLevel(JsonWriter& json, const Level& level, const std::vector<Entity>& entities)
{
    json.beginObject().field("name", level.name).field("horizon", level.horizon);
    json.fieldUnlessDefault("absent", std::vector(level.absent.begin(), level.absent.end()));
    std::map<Variable, int> start = level.start;
    writeList(json, "map", formatMap(level.map, listPresentEntities(entities, level), start),
              [](JsonWriter& out, const std::string& row) { out.value(row); });
    if (!start.empty()) {
        json.key("start").beginObject();
        for (auto value = start.begin(); value != start.end();) {
            const std::string& entity = value->first.entity;
            json.key(entity).beginObject(JsonWriter::Inline);
            for (; value != start.end() && value->first.entity == entity; ++value)
                json.field(value->first.parameter, value->second);
            json.end();
        }
        json.end();
    }
    writeList(json, "goals", level.goals, writeCondition);
    json.fieldUnlessDefault("introduces", level.introduces).end();
}

void writeAtom(JsonWriter& json, const Atom& atom, const Mechanics& allMechanics)
{
    json.beginObject(JsonWriter::Inline);
    if (atom.isPerformed()) {
        const bool wasPerformed = atom.comparison == Comparison::Equal;
        json.field(atom.isEffect() ? "perform"
                   : wasPerformed  ? "performed"
                                   : "notPerformed",
                   allMechanics[atom.mechanic].name);
    } else {
        json.field("entity", atom.entity).field("parameter", atom.parameter);
        if (atom.isEffect())
            json.field(atom.isSet() ? "set" : "change", atom.value);
        else
            json.fieldUnlessDefault("frame", atom.frame)
                .field("test", atom.comparison)
                .field("value", atom.value);
    }
    json.fieldUnlessDefault("time", atom.time, atom.isEffect() ? 1 : 0).end();
}

void writeAtoms(JsonWriter& json, const Mechanic& mechanic, const Mechanics& allMechanics, bool writeIfEmpty)
{
    const auto write = [&](JsonWriter& out, const Atom& atom) { writeAtom(out, atom, allMechanics); };
    writeList(json, "preconditions", mechanic.preconditions(), write, writeIfEmpty);
    writeList(json, "effects", mechanic.effects(), write, writeIfEmpty);
}

void writeRule(JsonWriter& json, const AutomaticRule& rule)
{
    json.beginObject().field("name", rule.name).field("entity", rule.entity).field("trigger", rule.trigger);
    if (rule.trigger == Trigger::Contact)
        json.field("contact", rule.contact);
    writeAtoms(json, {{}, rule.atoms}, {}, false);
    json.end();
}

void writeEngine(JsonWriter& json, const Engine& engine)
{
    json.key("engine").beginObject().field("gravity", engine.gravity).field("waiting", engine.waiting);
    json.fieldUnlessDefault("collision", engine.collision)
        .fieldUnlessDefault("pendingEffects", engine.pendingEffects)
        .fieldUnlessDefault("wins", engine.winMode)
        .fieldUnlessDefault("passing", engine.passing, true)
        .fieldUnlessDefault("goalsDefeat", engine.goalsDefeat, true)
        .fieldUnlessDefault("distinctButtons", engine.distinctButtons);
    writeList(json, "constraints", engine.constraints, writeCondition);
    writeList(json, "rules", engine.rules, writeRule);
    json.end();
}

void writeRequirement(JsonWriter& json, const Requirement& requirement)
{
    const bool guarded = usesGuard(requirement.kind);
    json.beginObject(!requirement.guard.empty() ? JsonWriter::Lines : JsonWriter::Inline)
        .field("kind", requirement.kind);
    if (usesResources(requirement.kind))
        json.field("resources", requirement.resources);
    if (usesDamage(requirement.kind))
        json.field("damage", requirement.damage);
    if (requirement.kind == RequirementKind::Follows)
        json.field("follower", requirement.follower).field("leader", requirement.leader);
    if (requirement.kind == RequirementKind::Mirrored)
        json.field("symmetry", requirement.symmetry);
    if (requirement.kind == RequirementKind::Count)
        json.field("minimum", requirement.minimum);
    if (requirement.kind == RequirementKind::Count || requirement.kind == RequirementKind::MaxWaits)
        json.field("maximum", requirement.maximum);
    if (guarded) {
        json.field("entity", requirement.entity).field("parameter", requirement.parameter);
        json.field("direction", requirement.direction).fieldUnlessDefault("only", requirement.isExclusive);
        writeAtoms(json, {{}, requirement.guard}, {}, false);
    }
    if (requirement.soft)
        endWithImportance(json.key("soft").beginObject(JsonWriter::Inline), *requirement.soft);
    json.end();
}

void writeBounds(JsonWriter& json, const Bounds& bounds)
{
    const Bounds defaults;
    json.key("bounds").beginObject(JsonWriter::Inline);
    json.field("mechanics", bounds.mechanics)
        .field("preconditions", bounds.preconditions)
        .field("effects", bounds.effects)
        .field("latestEffect", bounds.latestEffect)
        .fieldUnlessDefault("valueHistory", bounds.valueHistory, defaults.valueHistory)
        .fieldUnlessDefault("performedHistory", bounds.performedHistory, defaults.performedHistory)
        .fieldUnlessDefault("performEffects", bounds.performEffects, defaults.performEffects)
        .fieldUnlessDefault("vocabulary", bounds.vocabulary, defaults.vocabulary)
        .fieldUnlessDefault("owners", bounds.owners, defaults.owners)
        .end();
}

void writeMechanics(JsonWriter& json, const Mechanics& allMechanics, const Domain& domain, bool asResult)
{
    const auto write = [&](JsonWriter& out, const Mechanic& mechanic) {
        out.beginObject().field("name", mechanic.name);
        if (asResult)
            out.field("description", toDisplayString(mechanic.atoms, allMechanics));
        out.fieldUnlessDefault("owner", mechanic.owner)
            .fieldUnlessDefault("kept", mechanic.kept)
            .fieldUnlessDefault("buttons", domain.getButtonNames(mechanic.buttons));
        writeAtoms(out, mechanic, allMechanics, asResult);
        out.end();
    };
    writeList(json, "mechanics", allMechanics, write, asResult);
}

/// Writes the value of each parameter of each entity that takes part in `level`.
void writeState(JsonWriter& json, const Domain& domain, const Level& level, const std::vector<int>& values)
{
    json.beginObject(JsonWriter::Inline);
    for (const Entity& entity : listPresentEntities(domain.entities, level)) {
        json.key(entity.name).beginObject();
        for (const Parameter& parameter : entity.parameters)
            json.field(parameter.name, values[domain.getVariableIndex({entity.name, parameter.name})]);
        json.end();
    }
    json.end();
}

void writePlan(JsonWriter& json, const Domain& domain, const Mechanics& mechanics, const Plan& plan)
{
    const Level& level = domain.levels[plan.level];
    const auto getName = [&](Action action) {
        return action == waitAction ? std::nullopt : std::optional(getActionName(action, mechanics));
    };
    json.beginObject().field("level", level.name).field("agent", domain.agents[plan.agent].entity);
    json.field("status", plan.playability).field("needsHelp", plan.needsHelp);
    json.key("actions").beginList(JsonWriter::Inline);
    for (const Action action : plan.actions)
        json.value(getName(action));
    json.end();
    if (!plan.states.empty())
        writeState(json.key("start"), domain, level, plan.states.front());
    json.key("turns").beginList();
    for (std::size_t turn = 0; turn + 1 < plan.states.size(); ++turn) {
        const Action action = plan.actions[turn];
        json.beginObject(JsonWriter::Inline)
            .field("actor", domain.agents[turn % domain.agents.size()].entity)
            .field("action", getName(action));
        if (getTargetIndex(action) != noTarget)
            json.field("target", domain.entities[getTargetIndex(action)].name);
        writeState(json.key("state"), domain, level, plan.states[turn + 1]);
        json.end();
    }
    json.end().end();
}

/// Writes the parts of `domain` that, with an answer's mechanics, determine every turn.
void writeGameDefinition(JsonWriter& json, const Domain& domain)
{
    writeList(json, "entities", domain.entities, writeEntity);
    writeList(json, "agents", domain.agents, writeAgent);
    writeEngine(json, domain.engine);
    writeList(json, "levels", domain.levels,
              [&](JsonWriter& out, const Level& level) { writeLevel(out, level, domain.entities); });
}

void writeAnswer(JsonWriter& json, const Domain& domain, const Answer& answer)
{
    const Cost& cost = answer.cost;
    json.key("cost").beginObject(JsonWriter::Inline);
    json.field("mechanics", cost.mechanics).field("atoms", cost.atoms).field("references", cost.references);
    if (domain.task == Task::Adapt)
        json.field("edits", cost.edits);
    if (!domain.buttons.empty())
        json.field("sharedButtons", cost.sharedButtons).field("buttons", cost.buttons);
    json.end();
    writeMechanics(json, answer.mechanics, domain, true);
    writeList(
        json, "plans", answer.plans,
        [&](JsonWriter& out, const Plan& plan) { writePlan(out, domain, answer.mechanics, plan); }, true);
    writeList(json, "breaches", answer.violations, [](JsonWriter& out, const Violation& violation) {
        out.beginObject(JsonWriter::Inline)
            .field("message", violation.message)
            .field("soft", violation.soft)
            .end();
    });
}

} // namespace

std::string writeDomain(const Domain& domain)
{
    const Domain defaults;
    JsonWriter json;
    json.beginObject().field("format", domainFormatName).field("version", domainFormatVersion);
    json.fieldUnlessDefault("name", domain.name).fieldUnlessDefault("description", domain.description);
    writeGameDefinition(json, domain);
    writeBounds(json, domain.bounds);
    writeList(json, "requirements", domain.requirements, writeRequirement);
    if (domain.objectives != defaults.objectives) {
        json.key("objectives").beginObject();
        for (const Objective objective : enumValues<Objective>())
            endWithImportance(json.key(enumToString(objective)).beginObject(JsonWriter::Inline),
                              domain.importance(objective));
        json.end();
    }
    json.fieldUnlessDefault("progression", domain.progression).fieldUnlessDefault("buttons", domain.buttons);
    json.fieldUnlessDefault("task", domain.task)
        .fieldUnlessDefault("addCost", domain.addCost, defaults.addCost);
    json.fieldUnlessDefault("removeCost", domain.removeCost, defaults.removeCost);
    writeMechanics(json, domain.mechanics, domain, false);
    return json.end().finish();
}

std::string writeSynthesisResult(const Domain& domain, const SynthesisResult& result)
{
    JsonWriter json;
    json.beginObject().field("status", result.status).fieldUnlessDefault("note", result.note);
    if (result.answers.empty()) {
        json.key("cost").null().key("mechanics").beginList().end().key("plans").beginList().end();
        return json.end().finish();
    }
    writeAnswer(json, domain, result.answers.front());
    writeList(json, "alternatives", std::span(result.answers).subspan(1),
              [&](JsonWriter& out, const Answer& answer) {
                  writeAnswer(out.beginObject(), domain, answer);
                  out.end();
              });
    writeGameDefinition(json, domain);
    return json.end().finish();
}

std::string writeCheckResult(const Domain& domain, const Answer& answer)
{
    JsonWriter json;
    writeAnswer(json.beginObject().field("status", answer.verdict()), domain, answer);
    writeGameDefinition(json, domain);
    return json.end().finish();
}

} // namespace runegrid::mechanics::inline model
