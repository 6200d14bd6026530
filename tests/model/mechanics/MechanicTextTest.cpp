#include "model/formats/domain/DomainFormat.h"
#include "model/mechanics/DisplayText.h"
#include "model/mechanics/Naming.h"
#include "model/mechanics/RequirementCheck.h"
#include "tests/main/TestMain.h"

namespace runegrid::mechanics {

/// Tests the generated descriptions and names of mechanics.
class MechanicTextTest : public QObject {
    Q_OBJECT

private slots:
    void describesThePapersMechanics()
    {
        Mechanics all = loadExampleDomain("controls").mechanics;
        all.push_back({"", {makeChangeAtom("enemy", "health", -1, 2), makeChangeAtom("self", "mana", -2)}});
        all.push_back({"", {makeSetAtom("self", "x", 3), makePerformedAtom(0, 3)}});
        all.push_back({"",
                       {makeTestAtom(Frame::Relative, "foe", "mana", Comparison::Less, 1, -2),
                        makeChangeAtom("self", "x", 1)}});
        for (Mechanic& mechanic : all)
            mechanic.name.clear();
        nameMechanics(all);
        std::vector<std::string> descriptions;
        for (const Mechanic& mechanic : all)
            descriptions.push_back(mechanic.name + ": " + toDisplayString(mechanic.atoms, all));
        QCOMPARE(descriptions[0], "Walk: move right 1");
        QCOMPARE(descriptions[1], "Jump: when standing on a block, move right 1 and up 1");
        QCOMPARE(descriptions[2],
                 "Double Jump: when Jump was used last turn and standing on a block, move right 1 and up 2");
        QCOMPARE(descriptions[3], "Missile: when enemy is 2 to the right, lower enemy's health by 1");
        QCOMPARE(descriptions[4], "Poison: spend 2 mana; a turn later lower enemy's health by 1");
        QCOMPARE(descriptions[5], "Combo: set own x to 3; 2 turns later also perform Walk");
        QCOMPARE(descriptions[6],
                 "Walk 2: when the foe's mana was below own mana + 1, 2 turns ago, move right 1");
    }

    void describesRulesAndKinds()
    {
        const Domain domain = loadExampleDomain("coins");
        QCOMPARE(formatGoals(domain.agents.front().goals, domain), "Goal: every coin is removed.");
        QCOMPARE(toDisplayString(domain.engine.rules[0], domain),
                 "for every coin, on touching player: vanish");
        QCOMPARE(toDisplayString(domain.engine.rules[1], domain),
                 "for guard, after each round: when own heading is 1, move right 1");
    }

    void namesMovesByTheViewpoint()
    {
        const Mechanics diagonal{{"", {makeChangeAtom("self", "x", 1), makeChangeAtom("self", "y", 1)}}};
        for (const auto& [hasGravity, expected] : {std::pair(true, "Climb"), {false, "Step Up Right"}}) {
            Mechanics named = diagonal;
            nameMechanics(named, hasGravity);
            QCOMPARE(named.front().name, expected);
        }
    }

    void builtInRequirementViolationsAreReported()
    {
        Domain domain = loadExampleDomain("rpg");
        domain.requirements.clear();
        const auto makeManaTest = [](Comparison comparison, int value) {
            return makeTestAtom(Frame::Absolute, "self", "mana", comparison, value);
        };
        domain.mechanics = {{"A",
                             {makeManaTest(Comparison::Greater, 1), makeManaTest(Comparison::Less, 3),
                              makeManaTest(Comparison::NotEqual, 2)}},
                            {"B", {makeSetAtom("self", "mana", 1), makeChangeAtom("self", "mana", 1)}},
                            {"C", {makeManaTest(Comparison::Greater, 1), makeManaTest(Comparison::Less, 3)}},
                            {"D", {makeManaTest(Comparison::Less, 3), makeManaTest(Comparison::Greater, 1)}}};
        const std::vector<Violation> violations = findViolations(domain);
        QCOMPARE(violations.size(), 3U);
        QCOMPARE(violations[0].message, "A has preconditions that contradict each other");
        QCOMPARE(violations[1].message, "B has two effects on one value at one time");
        QCOMPARE(violations[2].message, "D is the same as C");
    }

    void sameRulesFollowsReferences()
    {
        const Mechanic walk{"", {makeChangeAtom("self", "x", 1)}};
        const auto makeFollowUp = [](int mechanic) {
            return Mechanic{"", {makePerformedAtom(mechanic, -1), makeChangeAtom("self", "y", 1)}};
        };
        QVERIFY(areMechanicsEquivalent({walk, makeFollowUp(0)}, {makeFollowUp(1), walk}));
        QVERIFY(!areMechanicsEquivalent({walk, makeFollowUp(0)}, {makeFollowUp(0), walk}));
    }
};

RUNEGRID_TEST(MechanicTextTest)

} // namespace runegrid::mechanics

#include "MechanicTextTest.moc"
