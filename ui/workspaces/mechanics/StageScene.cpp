#include "ui/workspaces/mechanics/StageScene.h"

#include "generator/mechanics/simulator/WorldStep.h"
#include "model/mechanics/DisplayText.h"

#include <algorithm>
#include <cstdlib>

namespace runegrid::mechanics::inline ui {

namespace {

bool isHazard(const Domain& domain, const Entity& entity)
{
    return !domain.agents.empty() &&
           std::ranges::any_of(domain.agents.front().maintain, [&](const Condition& condition) {
               const Fact& fact = condition.fact;
               return fact.entity == domain.agents.front().entity &&
                      fact.comparison == Comparison::NotEqual && !fact.location.empty() &&
                      (fact.location == entity.name || fact.location == entity.kind);
           });
}

/// Returns whether `parameter` is a flag that only automatic rules change, such as a patrol's direction.
bool isRuleFlag(const Parameter& parameter)
{
    return parameter.range.size() == 2 && parameter.change == Range() && parameter.changeByOthers == Range();
}

void addHeadings(StageScene& scene, const CompiledLevel& level, const std::vector<int>& values)
{
    std::vector<int> nextValues = values;
    applyWorldStep(level, true, nextValues);
    for (int entity = 0; entity < std::ssize(scene.sprites); ++entity) {
        StageScene::Sprite& sprite = scene.sprites[entity];
        const auto getDirection = [&](int variable) {
            const int change = nextValues[variable] - values[variable];
            const bool wraps = level.overflows[variable] == Overflow::Wrap &&
                               2 * std::abs(change) > level.ranges[variable].size();
            return std::clamp(wraps ? -change : change, -1, 1);
        };
        if (sprite.position && !sprite.isAgent)
            sprite.heading = {getDirection(level.entities[entity].x), getDirection(level.entities[entity].y)};
    }
}

template <typename GetValue, typename GetPreviousValue>
StageScene makeScene(const Domain& domain, const Level& level, GetValue getValue,
                     GetPreviousValue getPreviousValue)
{
    StageScene scene{level.map, {}, {}, !domain.engine.gravity};
    for (const Entity& entity : domain.entities) {
        StageScene::Sprite& sprite = scene.sprites.emplace_back();
        sprite.name = QString::fromStdString(entity.name);
        sprite.symbol = entity.symbol != 0 ? QString(QChar(entity.symbol)) : sprite.name.left(1).toUpper();
        sprite.isAgent = domain.isAgent(entity.name);
        sprite.isHazard = isHazard(domain, entity);
        sprite.category = getEntityCategory(domain, entity);
        const bool isAbsent = level.absent.contains(entity.name);
        sprite.isRemoved = isAbsent || (entity.find(removedParameter) &&
                                        getValue({entity.name, std::string(removedParameter)}) > 0);
        const bool isOnMap = entity.isOnMap() && !level.map.isEmpty();
        if (isOnMap && !sprite.isRemoved)
            sprite.position = QPointF(getValue({entity.name, "x"}), getValue({entity.name, "y"}));
        for (const Parameter& parameter : entity.parameters) {
            const Variable variable{entity.name, parameter.name};
            const bool isShownOnMap =
                isOnMap && (isPosition(parameter.name) || (!sprite.isAgent && isRuleFlag(parameter)));
            if (!isAbsent && parameter.name != removedParameter && !isShownOnMap)
                sprite.gauges.push_back({QString::fromStdString(parameter.name), parameter.range,
                                         getValue(variable), getPreviousValue(variable)});
        }
    }
    return scene;
}

void addStatus(StageScene& scene, const Session& session, int turnCount)
{
    const Game& game = session.game();
    const auto getSprite = [&](int agent) -> StageScene::Sprite& {
        return scene.sprites[game.compiledLevel().agents[agent].entity];
    };
    std::vector<std::string> sentences;
    const bool isOver = turnCount == session.state().turn && session.outcome() != Outcome::Playing;
    if (const int actor = game.getActorIndex(turnCount);
        game.domain().agents.size() > 1 && !isOver &&
        !game.isDefeated(actor, session.getStateAfter(turnCount))) {
        getSprite(actor).isActing = true;
        sentences.push_back(translate("To move: %1.", game.domain().agents[actor].entity));
    }
    for (const Session::PendingEffect& effect : session.listPendingEffects(turnCount)) {
        getSprite(effect.agent).hasPendingEffects = true;
        sentences.push_back(translate("Pending for %1, %2.", game.domain().agents[effect.agent].entity,
                                      formatPendingEffect(effect)));
    }
    scene.status = QString::fromStdString(joinStrings(sentences, " "));
}

} // namespace

int getEntityCategory(const Domain& domain, const Entity& entity)
{
    const auto getGroup = [](const Entity& member) {
        return member.kind.empty() ? member.name : member.kind;
    };
    std::set<std::string> earlierGroups;
    for (const Entity& other : domain.entities) {
        if (getGroup(other) == getGroup(entity))
            break;
        earlierGroups.insert(getGroup(other));
    }
    return static_cast<int>(earlierGroups.size());
}

StageScene makeInitialScene(const Domain& domain, int level)
{
    const Level emptyLevel;
    const Level& selectedLevel = level < 0 ? emptyLevel : domain.levels[level];
    const auto getStartValue = [&](const Variable& variable) {
        return domain.getStartValue(selectedLevel, variable);
    };
    return makeScene(domain, selectedLevel, getStartValue, getStartValue);
}

StageScene makeSceneAfterTurns(const Session& session, int turnCount)
{
    const Game& game = session.game();
    const Domain& domain = game.domain();
    const auto makeValueGetter = [&](int turn) {
        return [&, turn](const Variable& variable) {
            return session.getStateAfter(turn).values[game.indexOf(variable)];
        };
    };
    StageScene scene = makeScene(domain, game.level(), makeValueGetter(turnCount),
                                 makeValueGetter(std::max(turnCount - 1, 0)));

    addStatus(scene, session, turnCount);
    addHeadings(scene, game.compiledLevel(), session.getStateAfter(turnCount).values);

    int category = 0;
    for (int turn = 1; turn <= turnCount; ++turn) {
        const Session::Move& move = session.moves()[turn - 1];
        // Movement during a wait or a mechanic without position effects is a delayed effect of the last
        // mechanic that has any.
        if (move.action != waitAction &&
            std::ranges::any_of(domain.mechanics[getMechanicIndex(move.action)].effects(), isPosition,
                                &Atom::parameter))
            category = getMechanicIndex(move.action);
        for (std::size_t index = 0; index < domain.entities.size(); ++index) {
            const std::string& name = domain.entities[index].name;
            if (!scene.sprites[index].position)
                continue;
            const Position from = game.getPosition(session.getStateAfter(turn - 1).values, name);
            const Position landed = game.getPosition(move.turn.valuesAfterEffects, name);
            const Position end = game.getPosition(move.turn.state.values, name);
            if (from != landed)
                scene.arrows.push_back({from, landed, false, category, turn == turnCount});
            // The trails of patrols and traffic would hide the route.
            if (landed != end && scene.sprites[index].isAgent)
                scene.arrows.push_back({landed, end, true, category, turn == turnCount});
        }
    }
    return scene;
}

} // namespace runegrid::mechanics::inline ui
