#include "tests/support/RandomDomain.h"

#include "generator/mechanics/simulator/Game.h"
#include "model/mechanics/DomainDefaults.h"
#include "model/mechanics/DomainEdits.h"
#include "model/mechanics/RequirementCheck.h"
#include "model/mechanics/Validation.h"

namespace runegrid::mechanics {

namespace {

constexpr int mechanicCount = 3;

class RandomDomainGenerator {
public:
    explicit RandomDomainGenerator(Random& random) : m_random(random) {}

    int pickInRange(Range range) { return range.low + m_random.nextBelow(range.size()); }
    bool isOneIn(int denominator) { return m_random.nextBelow(denominator) == 0; }
    Comparison pickComparison() { return static_cast<Comparison>(m_random.nextBelow(4)); }

    template <typename T>
    T pickItem(const std::vector<T>& items)
    {
        return items[m_random.nextBelow(static_cast<int>(items.size()))];
    }

    Entity makeEntity(const std::string& name, char symbol)
    {
        Entity entity{name, symbol, {}};
        for (const auto& [parameter, range] :
             {std::pair("x", Range{0, 3}), {"y", Range{0, 2}}, {"health", Range{-1, 2}}})
            entity.parameters.push_back(
                {parameter,
                 range,
                 {isOneIn(8) ? 0 : -1, 1},
                 {isOneIn(8) ? 0 : -1, 1},
                 pickItem<Overflow>({Overflow::Forbid, Overflow::Forbid, Overflow::Clamp, Overflow::Clamp,
                                     Overflow::Clamp, Overflow::Wrap}),
                 pickInRange(range),
                 !isOneIn(8)});
        if (isOneIn(4))
            entity.falls = isOneIn(2);
        return entity;
    }

    Fact makeFact(const Domain& domain)
    {
        const Variable variable = pickItem(domain.variables());
        const std::string subject =
            isOneIn(2) && !domain.find(variable.entity)->kind.empty() ? "item" : variable.entity;
        if (isOneIn(3))
            return {
                subject,
                {},
                isOneIn(2) ? Comparison::Equal : Comparison::NotEqual,
                0,
                pickItem<std::string>({"goal", "hero", "rival", domain.isKind("item") ? "item" : "rival"})};
        return {subject, variable.parameter, pickComparison(), pickInRange(domain.find(variable)->range), {}};
    }

    std::vector<Condition> makeConditions(const Domain& domain, int count)
    {
        std::vector<Condition> list;
        while (std::ssize(list) < count)
            list.push_back({makeFact(domain), isOneIn(3) ? std::optional(makeFact(domain)) : std::nullopt});
        return list;
    }

    Atom makePrecondition(const Domain& domain)
    {
        if (isOneIn(4))
            return makePerformedAtom(m_random.nextBelow(mechanicCount), pickInRange({-2, -1}),
                                     isOneIn(2) ? Comparison::Equal : Comparison::NotEqual);
        const std::string target = isOneIn(3) ? std::string(blockKeyword) : pickItem(domain.targets());
        const std::string parameter = pickItem(domain.getTargetParameters(target));
        const Frame frame = isOneIn(2) ? Frame::Relative : Frame::Absolute;
        return {target, parameter,        isOneIn(2) ? 0 : pickItem<int>({-1, -1, -1, -2}),
                frame,  pickComparison(), pickInRange({-1, 2})};
    }

    Atom makeEffect(const Domain& domain, int mechanic)
    {
        const int time = isOneIn(3) ? pickInRange({2, 3}) : 1;
        if (mechanic + 1 < mechanicCount && isOneIn(5))
            return makePerformedAtom(pickInRange({mechanic + 1, mechanicCount - 1}), time);
        const std::string target = pickItem(domain.targets());
        const std::string parameter = pickItem(domain.getTargetParameters(target));
        return isOneIn(3) ? makeSetAtom(target, parameter, pickInRange({0, 2}), time)
                          : makeChangeAtom(target, parameter, pickItem<int>({-2, -1, 1, 1, 2}), time);
    }

    Mechanic makeMechanic(const Domain& domain, int index)
    {
        Mechanic mechanic{"M" + std::to_string(index), {}, true};
        if (isOneIn(8))
            mechanic.atoms = {makeGroundedAtoms()[0], makeGroundedAtoms()[1]};
        for (int count = pickInRange({0, 2}); count > 0; --count)
            mechanic.atoms.push_back(makePrecondition(domain));
        for (int count = pickInRange({1, 3}); count > 0; --count)
            mechanic.atoms.push_back(makeEffect(domain, index));
        if (domain.agents.size() > 1 && isOneIn(4))
            mechanic.owner = pickItem<std::string>({"hero", "rival", domain.sides().back()});
        return mechanic;
    }

    AutomaticRule makeRule(const Domain& domain)
    {
        const std::vector<std::string> subjects{"hero", "rival", domain.isKind("item") ? "item" : "rival"};
        AutomaticRule rule{"Rule", pickItem(subjects), static_cast<Trigger>(m_random.nextBelow(3)), {}, {}};
        if (rule.trigger == Trigger::Contact)
            rule.contact = pickItem(subjects);
        const std::vector<std::string> targets{"self", "self", rule.contact.empty() ? "hero" : rule.contact};
        const auto pickParameter = [&](const std::string& target) {
            return pickItem(domain.getTargetParameters(target == selfKeyword ? rule.entity : target));
        };
        if (isOneIn(2)) {
            const std::string target = isOneIn(3) ? std::string(blockKeyword) : pickItem(targets);
            rule.atoms.push_back({target, pickParameter(target), 0,
                                  isOneIn(2) ? Frame::Relative : Frame::Absolute, pickComparison(),
                                  pickInRange({-1, 2})});
        }
        for (int count = pickInRange({1, 2}); count > 0; --count) {
            const std::string target = pickItem(targets);
            rule.atoms.push_back({target, pickParameter(target), 1,
                                  isOneIn(4) ? Frame::Absolute : Frame::Relative, Comparison::Equal,
                                  pickItem<int>({-1, 1})});
        }
        return rule;
    }

    void addItems(Domain& domain)
    {
        for (const char* name : {"first", "second"}) {
            Entity& item = domain.entities.emplace_back(makeEntity(name, 0));
            item.kind = "item";
            item.parameters.push_back(
                {std::string(removedParameter), {0, 1}, {0, 1}, {0, 1}, Overflow::Clamp});
        }
    }

    void addAgent(Domain& domain, const std::string& entity)
    {
        domain.agents.push_back({entity,
                                 makeConditions(domain, pickInRange({0, 1})),
                                 makeConditions(domain, isOneIn(3) ? 1 : 0),
                                 {}});
    }

    void chooseEngine(Domain& domain)
    {
        domain.engine = {isOneIn(2), !isOneIn(3), makeConditions(domain, isOneIn(4) ? 1 : 0)};
        domain.engine.collision = isOneIn(5) ? Collision::EndCell : Collision::Solid;
        domain.engine.pendingEffects = isOneIn(5) ? PendingEffects::Ignored : PendingEffects::Paid;
        domain.engine.winMode = isOneIn(4) ? WinMode::Cooperative : WinMode::Forced;
        if (isOneIn(3))
            (isOneIn(2) ? domain.engine.constraints : domain.agents.front().maintain)
                .push_back(
                    {{"hero", {}, Comparison::NotEqual, 0, domain.isKind("item") ? "item" : "rival"}, {}});
        for (int count = pickInRange({-1, 2}); count > 0; --count)
            domain.engine.rules.push_back(makeRule(domain));
        if (isOneIn(6)) {
            domain.requirements.push_back(makeDefaultRequirement(domain, RequirementKind::MaxWaits));
            domain.requirements.back().maximum = pickInRange({0, 1});
        }
    }

    Domain makeDomain()
    {
        Domain domain;
        domain.entities = {makeEntity("hero", 'H'), makeEntity("rival", 'R')};
        if (isOneIn(3))
            addItems(domain);
        domain.agents = {{"hero",
                          makeConditions(domain, pickInRange({1, 2})),
                          makeConditions(domain, isOneIn(3) ? 1 : 0),
                          {}}};
        if (isOneIn(2))
            addAgent(domain, "rival");
        if (domain.agents.size() > 1 && domain.isKind("item") && isOneIn(2)) {
            addAgent(domain, "first");
            domain.agents.back().side = isOneIn(3) ? "hero" : "";
        }
        chooseEngine(domain);
        const bool needsTwoProofs = domain.agents.size() > 1 && !domain.agents[1].goals.empty();
        Level& level = domain.levels.emplace_back(
            Level{"Level", needsTwoProofs ? 3 : pickInRange({3, 4}), {4, 3, {}, {}}, {}, {}});
        for (int count = pickInRange({1, 4}); count > 0; --count)
            level.map.blocks.insert({pickInRange({0, 3}), pickInRange({0, 1})});
        for (const Entity& entity : domain.entities)
            level.map.blocks.erase(domain.getStartPosition(level, entity.name));
        for (int count = pickInRange({1, 2}); count > 0; --count)
            addGoalCell(level, {pickInRange({0, 3}), pickInRange({0, 2})});
        if (domain.isKind("item") && isOneIn(4))
            level.absent = {pickItem<std::string>({"first", "second"})};
        if (isOneIn(6))
            level.goals = makeConditions(domain, 1);
        for (int index = 0; index < mechanicCount; ++index)
            domain.mechanics.push_back(makeMechanic(domain, index));
        if (isOneIn(5) && domain.mechanics[0].preconditions().empty() &&
            !domain.mechanics[1].preconditions().empty()) {
            domain.buttons = {"A", "B", "C"};
            domain.mechanics[0].buttons = domain.mechanics[1].buttons = 1;
        }
        return domain;
    }

private:
    Random& m_random;
};

} // namespace

} // namespace runegrid::mechanics

namespace runegrid::test {

mechanics::Domain makeRandomDomain(Random& random)
{
    for (;;) {
        mechanics::Domain domain = mechanics::RandomDomainGenerator(random).makeDomain();
        if (findViolations(domain).empty() && !findFirstProblem(domain))
            return domain;
    }
}

mechanics::Domain makeRandomPlayableDomain(Random& random)
{
    using namespace mechanics;
    for (;;) {
        Domain domain = makeRandomDomain(random);
        const Game game(domain, 0);
        const State start = game.makeInitialState();
        State state = start;
        for (int attempt = 0; attempt < 12 && state.turn < game.level().horizon - 1; ++attempt) {
            const std::vector<Action>& actions = game.getActions(game.getActorIndex(state.turn));
            const Turn turn =
                game.playTurn(state, actions[random.nextBelow(static_cast<int>(actions.size()))]);
            if (!turn.error && !game.isDefeated(0, turn.state))
                state = turn.state;
        }
        std::vector<Condition> reached;
        for (std::size_t index = 0; index < game.variables().size(); ++index) {
            const auto& [entity, parameter] = game.variables()[index];
            if (state.values[index] != start.values[index])
                reached.push_back({{entity, parameter, Comparison::Equal, state.values[index], {}}, {}});
        }
        if (reached.empty())
            continue;
        for (Agent& agent : domain.agents) {
            for (Condition& goal : agent.goals) {
                if (&goal == agent.goals.data() || !game.isMet(goal, state))
                    goal = reached[random.nextBelow(static_cast<int>(reached.size()))];
            }
        }
        return domain;
    }
}

mechanics::Requirement makeRandomRequirement(Random& random, const mechanics::Domain& domain,
                                             mechanics::RequirementKind kind)
{
    mechanics::Requirement requirement = makeDefaultRequirement(domain, kind);
    if (kind == mechanics::RequirementKind::Follows) {
        requirement.leader = random.nextBelow(3);
        requirement.follower = (requirement.leader + 1 + random.nextBelow(3)) % 4;
    } else if (kind == mechanics::RequirementKind::Mirrored) {
        requirement.symmetry = static_cast<mechanics::Symmetry>(random.nextBelow(3));
    } else if (kind == mechanics::RequirementKind::Count) {
        requirement.minimum = 1 + random.nextBelow(2);
        requirement.maximum = 2 + random.nextBelow(2);
    } else if (usesGuard(kind)) {
        requirement.isExclusive = kind == mechanics::RequirementKind::Some && random.nextBelow(2) == 0;
        requirement.direction = static_cast<mechanics::Direction>(random.nextBelow(3));
        if (const mechanics::Atom& atom = domain.mechanics[random.nextBelow(3)].atoms.front();
            !atom.isPerformed() && (kind == mechanics::RequirementKind::Guarded || random.nextBelow(3) == 0))
            requirement.guard = {atom};
    }
    return requirement;
}

} // namespace runegrid::test
