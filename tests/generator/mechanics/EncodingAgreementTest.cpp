#include "generator/mechanics/asp/Program.h"
#include "generator/mechanics/search/MechanicsGenerator.h"
#include "generator/mechanics/simulator/PlayabilityCheck.h"
#include "model/formats/domain/DomainFormat.h"
#include "model/mechanics/Geometry.h"
#include "model/mechanics/RequirementCheck.h"
#include "tests/main/TestMain.h"
#include "tests/support/FixtureError.h"
#include "tests/support/RandomDomain.h"
#include "tests/support/SampleDomains.h"

namespace runegrid::mechanics {

/// The ASP encodings, the simulator's searches and brute force implement the same rules and must agree.
class EncodingAgreementTest : public QObject {
    Q_OBJECT

    using Plans = std::set<std::vector<Action>>;

    static void collectWins(const Game& game, const State& state, std::vector<Action>& actions, Plans& wins)
    {
        const Outcome outcome = game.evaluateOutcome(state);
        if (outcome == Outcome::Won)
            wins.insert(actions);
        if (outcome != Outcome::Playing || state.turn == game.level().horizon)
            return;
        for (const Action action : game.getActions(game.getActorIndex(state.turn))) {
            actions.push_back(action);
            if (const Turn turn = game.playTurn(state, action); !turn.error)
                collectWins(game, turn.state, actions, wins);
            actions.pop_back();
        }
    }

    /// All winning plans of each agent. Every set is empty if any agent has no winning plan.
    static std::vector<Plans> simulateWinningPlans(const Domain& domain)
    {
        std::vector<Plans> plansByAgent;
        for (const Plan& plan : listRequiredPlans(domain)) {
            const Game game(domain, plan.level, plan.agent);
            std::vector<Action> actions;
            collectWins(game, game.makeInitialState(), actions, plansByAgent.emplace_back());
        }
        return std::ranges::any_of(plansByAgent, &Plans::empty) ? std::vector<Plans>(plansByAgent.size())
                                                                : plansByAgent;
    }

    /// Most random domains are won immediately or never, which tests little. If `winnable` is true, retries
    /// until a domain has at least three winning plans. The solver enumerates every combination of the
    /// agents' plans, so their number is limited.
    static Domain makeNontrivialDomain(Random& random, bool winnable)
    {
        for (;;) {
            Domain domain =
                winnable ? test::makeRandomPlayableDomain(random) : test::makeRandomDomain(random);
            const std::vector<Plans> plansByAgent = simulateWinningPlans(domain);
            std::size_t combinationCount = 1;
            for (const Plans& plans : plansByAgent)
                combinationCount *= plans.size();
            if (combinationCount <= 150 && (!winnable || plansByAgent.front().size() >= 3))
                return domain;
        }
    }

    static std::vector<std::string> listFeatures(const Domain& domain, const Plans& plans)
    {
        const Game game(domain, 0);
        Selection used = 0;
        for (const std::vector<Action>& plan : plans)
            used |= replayActions(game, plan)->used;
        std::vector<std::string> features;
        for (const AtomKind kind : enumValues<AtomKind>()) {
            if (usesAtomKind(domain.mechanics, used, kind))
                features.emplace_back(enumToString(kind));
        }
        for (const auto& [feature, isPresent] : {std::pair("rules", !domain.engine.rules.empty()),
                                                 {"opponents", domain.agents.size() > 1},
                                                 {"kinds", domain.isKind("item")},
                                                 {"barriers", !game.compiledLevel().barriers.empty()}}) {
            if (isPresent && !plans.empty())
                features.emplace_back(feature);
        }
        return features;
    }

    /// The encoding lets play go on after a win while effects are pending, so the plan ends at its first win.
    static std::vector<Action> truncateAtWin(const Game& game, const std::vector<Action>& actions)
    {
        for (std::vector<Action> prefix; prefix.size() < actions.size();
             prefix.push_back(actions[prefix.size()])) {
            if (replayActions(game, prefix))
                return prefix;
        }
        return actions;
    }

    /// Returns the lowest cost of up to two mechanics of one effect each, by checking every such set.
    static std::optional<PriorityTotals> findOptimumByBruteForce(Domain domain)
    {
        const std::vector<Atom> effects = Mechanic{{}, buildCandidates(domain).atoms}.effects();
        std::optional<PriorityTotals> best;
        const auto tryMechanics = [&](const Mechanics& mechanics) {
            domain.mechanics = mechanics;
            const PriorityTotals cost = computeCost(domain).byPriority;
            if ((!best || cost < *best) && checkPlayability(domain).verdict() == Playability::Playable)
                best = cost;
        };
        tryMechanics({});
        for (const Atom& effect : effects)
            tryMechanics({{"A", {effect}}});
        for (std::size_t first = 0; first < effects.size(); ++first) {
            for (std::size_t second = 0; second < first; ++second)
                tryMechanics({{"A", {effects[first]}}, {"B", {effects[second]}}});
        }
        return best;
    }

    static std::optional<PriorityTotals> findOptimum(const Domain& domain, bool prune)
    {
        SearchOptions options;
        options.prune = prune;
        options.explainsInfeasibility = false;
        const Result<SynthesisResult> findings = generateMechanics(domain, options);
        if (!findings || findings->status == Status::BestSoFar || findings->status == Status::Unknown)
            test::failFixture(QString::fromStdString(findings ? findings->note : findings.error().message));
        return findings->answers.empty() ? std::nullopt
                                         : std::optional(findings->answers.front().cost.byPriority);
    }

private slots:
    void allFindTheSameWinningPlans()
    {
        Random random(1);
        std::map<std::string, int> winsByFeature;
        int unplayableCount = 0;
        // After the first 60 domains, only those are solved that win with a feature which has under 20 wins.
        const auto isRare = [&](const std::string& feature) { return winsByFeature[feature] < 20; };
        for (int iteration = 0;
             iteration < 60 ||
             std::ranges::any_of(winsByFeature, [](const auto& entry) { return entry.second < 20; });
             ++iteration) {
            Domain domain = makeNontrivialDomain(random, iteration % 8 != 0);
            domain.engine.winMode = WinMode::Cooperative;
            const std::vector<Plans> simulated = simulateWinningPlans(domain);
            const std::vector<std::string> features = listFeatures(domain, simulated.front());
            if (iteration >= 60 && std::ranges::none_of(features, isRare))
                continue;
            std::vector<Plans> solved(simulated.size());
            Program program(domain, buildCandidates(domain));
            program.enableProbes();
            const Result<ClingoStatus> termination = runClingo(
                {program.buildText(), {"--models=0", "--opt-mode=enum"}, 1024, [&](const Model& model) {
                     const Proposal proposal = program.decodeModel(model);
                     for (std::size_t index = 0; index < solved.size(); ++index)
                         solved[index].insert(proposal.plans[index].actions);
                     return true;
                 }});
            QVERIFY(termination);
            QCOMPARE(*termination, ClingoStatus::Complete);
            const Answer checked = checkPlayability(domain);
            for (std::size_t index = 0; index < solved.size(); ++index) {
                const Game game(domain, 0, checked.plans[index].agent);
                Plans truncated;
                for (const std::vector<Action>& actions : solved[index])
                    truncated.insert(truncateAtWin(game, actions));
                QVERIFY2(truncated == simulated[index], writeDomain(domain).c_str());
            }
            QCOMPARE(checked.verdict() == Playability::Playable, !simulated.front().empty());
            if (simulated.front().empty()) {
                ++unplayableCount;
                continue;
            }
            QCOMPARE(checked.plans.front().actions.size(),
                     std::ranges::min(simulated.front(), {}, &std::vector<Action>::size).size());
            for (const std::string& feature : features)
                ++winsByFeature[feature];
        }
        QCOMPARE_GE(unplayableCount, 3);
        QCOMPARE(winsByFeature.size(), enumCount<AtomKind> + 4);
    }

    void bothCountTheSameViolations()
    {
        Random random(2);
        std::map<RequirementKind, std::set<std::int64_t>> counts;
        for (int iteration = 0; iteration < 50; ++iteration) {
            Domain domain = test::makeRandomDomain(random);
            // The goals hold in the initial state, so that only the structure of the mechanics affects the
            // cost.
            for (Agent& agent : domain.agents)
                agent = {agent.entity, {{{"hero", "x", Comparison::Less, 9, {}}, {}}}, {}, {}, agent.side};
            domain.engine.constraints.clear();
            domain.levels.front().goals.clear();
            domain.requirements.clear();
            // Random mechanics are hardly ever mirror images, pushes or followers.
            const std::string target = domain.targets().back();
            if (iteration % 4 == 0 && target != selfKeyword)
                domain.mechanics[0].atoms = {makeTestAtom(Frame::Relative, target, "x", Comparison::Equal,
                                                          iteration % 8 == 0 ? 1 : -1),
                                             makeTestAtom(Frame::Relative, target, "y", Comparison::Equal, 0),
                                             makeChangeAtom(target, "x", 1), makeChangeAtom("self", "x", 1)};
            if (iteration % 8 == 4 && target != selfKeyword)
                domain.mechanics[1].atoms = transformMechanic(domain.mechanics[0], Symmetry::LeftRight).atoms;
            for (int leader = 0; iteration % 8 == 1 && leader < 3; ++leader) {
                for (Mechanic& mechanic : domain.mechanics) {
                    if (!mechanic.hasAtom(makePerformedAtom(leader, -1, Comparison::NotEqual)) &&
                        !mechanic.hasAtom(makePerformedAtom(leader, -1)))
                        mechanic.atoms.push_back(makePerformedAtom(leader, -1));
                }
            }
            for (const RequirementKind kind : enumValues<RequirementKind>()) {
                if (constrainsPlay(kind))
                    continue;
                domain.requirements.push_back(test::makeRandomRequirement(random, domain, kind));
                domain.requirements.back().soft = Importance{70 + static_cast<int>(kind), 1};
            }
            PriorityTotals expected = computeCost(domain).byPriority;
            for (const Requirement& requirement : domain.requirements)
                counts[requirement.kind].insert(expected[requirement.soft->priority]);
            const Program program(domain, buildCandidates(domain));
            PriorityTotals reported;
            QVERIFY(runClingo({program.buildText(), {}, 1024, [&](const Model& model) {
                                   reported = program.decodeCosts(model);
                                   return true;
                               }}));
            QVERIFY2(reported == expected, writeDomain(domain).c_str());
        }
        for (const auto& [kind, seen] : counts)
            QVERIFY2(seen.size() > 1, std::string(enumToString(kind)).c_str());
    }

    void enumerationAndPruningKeepTheOptimum()
    {
        Random random(3);
        int withSeveralAtomsCount = 0;
        for (int iteration = 0; iteration < (withSeveralAtomsCount < 2 ? 100 : 24); ++iteration) {
            Domain domain = test::makeRandomPlayableDomain(random);
            domain.engine.winMode = WinMode::Cooperative;
            domain.bounds = {2, 2, 2, 1 + random.nextBelow(2)};
            for (const RequirementKind kind : enumValues<RequirementKind>()) {
                const bool requiresPreconditions =
                    kind == RequirementKind::NoFlight || kind == RequirementKind::Aimed;
                if (kind != RequirementKind::Follows && (requiresPreconditions || random.nextBelow(9) == 0))
                    domain.requirements.push_back(test::makeRandomRequirement(random, domain, kind));
            }
            for (Entity& entity : domain.entities) {
                for (Parameter& parameter : entity.parameters)
                    parameter.isSettable = false;
            }
            domain.mechanics.clear();
            const std::optional<PriorityTotals> optimum = findOptimum(domain, true);
            QVERIFY2(optimum == findOptimum(domain, false), writeDomain(domain).c_str());
            withSeveralAtomsCount +=
                optimum && optimum->at(domain.importance(Objective::Atoms).priority) > 2 ? 1 : 0;
        }
        QCOMPARE_GE(withSeveralAtomsCount, 2);
    }

    void aCostBoundAdmitsEveryCheaperAnswer()
    {
        // One mechanic beats two, although it cannot meet the bounds at the lower priorities.
        Domain domain = makeMapDomain({".G", "P."}, 2);
        Program program(domain, buildCandidates(domain));
        PriorityTotals costToBeat = computeCost(domain).byPriority;
        const int mechanicPriority = domain.importance(Objective::Mechanics).priority;
        for (const int mechanicCount : {2, 1}) {
            costToBeat[mechanicPriority] = mechanicCount;
            program.setCostToBeat(costToBeat);
            int modelCount = 0;
            QVERIFY(
                runClingo({program.buildText(), {}, 1024, [&](const Model&) { return ++modelCount > 0; }}));
            QCOMPARE(modelCount > 0, mechanicCount == 2);
        }
    }

    void theGeneratorFindsTheBruteForceOptimum()
    {
        Random random(4);
        std::set<std::optional<PriorityTotals>> optima;
        for (int iteration = 0; iteration < 20; ++iteration) {
            Domain domain = test::makeRandomPlayableDomain(random);
            while (domain.isKind("item"))
                domain = test::makeRandomPlayableDomain(random);
            domain.bounds = {2, 0, 1, 1};
            domain.requirements.push_back(
                test::makeRandomRequirement(random, domain, RequirementKind::RelativeOnly));
            domain.mechanics.clear();
            const std::optional<PriorityTotals> expected = findOptimumByBruteForce(domain);
            for (const bool prune : {false, true})
                QVERIFY2(findOptimum(domain, prune) == expected, writeDomain(domain).c_str());
            optima.insert(expected);
        }
        QCOMPARE_GE(optima.size(), 3U);
    }
};

RUNEGRID_TEST(EncodingAgreementTest)

} // namespace runegrid::mechanics

#include "EncodingAgreementTest.moc"
