#include "generator/mechanics/search/SetEnumerator.h"
#include "generator/mechanics/simulator/PlayabilityCheck.h"
#include "model/formats/domain/DomainFormat.h"
#include "model/mechanics/DomainEdits.h"
#include "model/mechanics/RequirementCheck.h"
#include "model/puzzle/Random.h"
#include "tests/main/TestMain.h"
#include "tests/support/SampleDomains.h"

namespace runegrid::mechanics {

/// The enumeration proves optima without the solver, also where they need optional preconditions or calls.
class EnumerationTest : public QObject {
    Q_OBJECT

    /// Keeps the cheapest of the mechanics that it is offered and that are an answer.
    struct Optimum {
        void offerMechanics(const Mechanics& mechanics)
        {
            domain.mechanics = mechanics;
            const PriorityTotals offeredCost = computeCost(domain).byPriority;
            if ((!cost || offeredCost < *cost) &&
                checkPlayability(domain).verdict() == Playability::Playable) {
                cost = offeredCost;
                best = mechanics;
            }
        }

        Domain domain;
        std::optional<PriorityTotals> cost = {};
        Mechanics best = {};
        bool isProven = false;
    };

    static Optimum enumerateOptimum(const Domain& domain)
    {
        Optimum optimum{domain};
        SetEnumerator enumerator(domain, {[&] { return optimum.cost ? &*optimum.cost : nullptr; },
                                          [](const Mechanics&) { return false; },
                                          [&](const Mechanics& mechanics, const auto&) {
                                              optimum.offerMechanics(mechanics);
                                              return true;
                                          }});
        optimum.isProven = enumerator.run({100'000'000, {}});
        return optimum;
    }

    static int countPreconditions(const Mechanics& mechanics)
    {
        std::size_t count = 0;
        for (const Mechanic& mechanic : mechanics)
            count += mechanic.preconditions().size();
        return static_cast<int>(count);
    }

    /// Checks every mechanic of one effect and at most one precondition, beside the kept ones.
    static Optimum findOptimumByBruteForce(const Domain& domain)
    {
        Optimum optimum{domain};
        optimum.offerMechanics(domain.mechanics);
        const Mechanic vocabulary{{}, buildCandidates(domain, false).atoms};
        const auto offerAtoms = [&](const std::vector<Atom>& atoms) {
            Mechanics mechanics = domain.mechanics;
            if (listChosenTargets(domain, mechanics.emplace_back(Mechanic{"New", atoms})).size() <= 1)
                optimum.offerMechanics(mechanics);
        };
        for (const Atom& effect : vocabulary.effects())
            offerAtoms({effect});
        for (const Atom& effect : vocabulary.effects()) {
            for (const Atom& precondition : vocabulary.preconditions())
                offerAtoms({precondition, effect});
        }
        return optimum;
    }

    /// Returns a small fight of two agents with a random kept mechanic, in which each has a second parameter.
    static Domain makeRandomFight(Random& random)
    {
        Domain domain =
            makeFightDomain({{"player", 1 + random.nextBelow(3)}, {"rival", 2 + random.nextBelow(3)}},
                            4 + random.nextBelow(4));
        for (Entity& entity : domain.entities)
            entity.parameters.push_back(
                {"mana", {0, 1}, {-1, 0}, {0, 0}, Overflow::Forbid, random.nextBelow(2)});
        domain.engine.waiting = random.nextBelow(3) != 0;
        domain.engine.passing = random.nextBelow(4) != 0;
        domain.mechanics = {{"Kept",
                             {makeChangeAtom("self", "mana", random.nextBelow(2) == 0 ? 1 : -1),
                              makeChangeAtom(random.nextBelow(2) == 0 ? "self" : "foe", "health", -1)},
                             true}};
        domain.bounds = {2, 1, 1, 1};
        return domain;
    }

private slots:
    void addedPreconditionsReachTheBruteForceOptimum()
    {
        Random random(6);
        int withPreconditionCount = 0;
        for (int iteration = 0; iteration < 16; ++iteration) {
            const Domain domain = makeRandomFight(random);
            const Optimum optimum = enumerateOptimum(domain);
            QVERIFY2(optimum.isProven, writeDomain(domain).c_str());
            QVERIFY2(optimum.cost == findOptimumByBruteForce(domain).cost, writeDomain(domain).c_str());
            withPreconditionCount += countPreconditions(optimum.best);
        }
        QCOMPARE_GE(withPreconditionCount, 2);
    }

    void aPreconditionKeepsAStrongerOpponentFromWinningTheRace()
    {
        const Optimum optimum = enumerateOptimum(makeFightDomain({{"player", 3}, {"ogre", 8}}, 16));
        QVERIFY(optimum.isProven);
        QCOMPARE(optimum.best.size(), 1U);
        QCOMPARE(countPreconditions(optimum.best), 1);
    }

    void aPreconditionClosesAShortcutThroughALaterLevel()
    {
        Domain domain = makeMapDomain({"P.G.."}, 4);
        addLevelAfter(domain, 0);
        domain.levels.back().map.goals = {{4, 0}};
        domain.progression = Progression::Need;
        const Optimum optimum = enumerateOptimum(domain);
        QVERIFY(optimum.isProven);
        QCOMPARE(optimum.best.size(), 2U);
        QCOMPARE(countPreconditions(optimum.best), 1);
    }

    void aMirroredMechanicGetsMirroredPreconditions()
    {
        Domain domain = makeMapDomain({"..P.G", "###.."}, 4);
        addLevelAfter(domain, 0);
        domain.levels.front().map.goals = {{3, 1}};
        domain.progression = Progression::Need;
        domain.bounds = {4, 1, 1, 1};
        addRequirement(domain, RequirementKind::Mirrored);
        domain.requirements.back().symmetry = Symmetry::LeftRight;
        const Optimum optimum = enumerateOptimum(domain);
        QVERIFY(optimum.isProven);
        QCOMPARE(countPreconditions(optimum.best), 2);
    }

    void callsAreEnumerated()
    {
        Domain domain = makeMapDomain({"P...G"}, 1);
        domain.mechanics = {makeMove("Leap", {3, 0})};
        domain.bounds = {2, 1, 2, 1, 0, 1, true};
        const Optimum optimum = enumerateOptimum(domain);
        QVERIFY(optimum.isProven);
        QCOMPARE(optimum.best.size(), 2U);
        QVERIFY(optimum.best.back().hasAtom(makePerformedAtom(0, 1)));
    }

    void bestFirstSearchWinsWhereBreadthFirstRunsOutOfMemory()
    {
        Domain domain = makeMapDomain(std::vector<std::string>(30, std::string(60, '.')), 100);
        domain.levels.front().map.goals = {{59, 29}};
        domain.mechanics = {makeMove("Right", {1, 0}), makeMove("Up", {0, 1})};
        const Game game(domain, 0);
        const PlanSearchResult result = findWinningPlans(game, {.maxBytes = 16 << 10});
        QVERIFY(!result.isComplete);
        QCOMPARE(result.wins.size(), 1U);
        QVERIFY(replayActions(game, result.wins.front().actions));
    }
};

RUNEGRID_TEST(EnumerationTest)

} // namespace runegrid::mechanics

#include "EnumerationTest.moc"
