#include "model/mechanics/DomainEdits.h"
#include "model/formats/domain/DomainFormat.h"
#include "model/mechanics/DomainCombination.h"
#include "model/mechanics/DomainDefaults.h"
#include "model/mechanics/Validation.h"
#include "tests/main/TestMain.h"

namespace runegrid::mechanics {

/// Tests that edits keep a domain consistent.
class DomainEditsTest : public QObject {
    Q_OBJECT

private slots:
    void renamingUpdatesReferences()
    {
        Domain domain = loadExampleDomain("keys-and-doors");
        QVERIFY(renameEntity(domain, 0, "thief"));
        QVERIFY(renameEntity(domain, 1, "chest"));
        QVERIFY(renameEntity(domain, 2, "gate"));
        QVERIFY(renameParameter(domain, {"thief", "key"}, "picks"));
        QVERIFY(renameParameter(domain, {"gate", "open"}, "ajar"));
        QVERIFY(!findFirstProblem(domain));
        const QString text = QString::fromStdString(writeDomain(domain));
        for (const char* old : {"\"player\"", "\"door\"", "\"key\"", "\"open\""})
            QVERIFY2(!text.contains(old), old);
    }

    void aBadNameChangesNothing()
    {
        Domain domain = loadExampleDomain("rpg");
        for (const char* name : {"", "self", "player"})
            QVERIFY(!renameEntity(domain, 1, name));
        QVERIFY(!renameParameter(domain, {"enemy", "mana"}, "health"));
        QCOMPARE(domain, loadExampleDomain("rpg"));
    }

    void removingDeletesReferences()
    {
        Domain domain = loadExampleDomain("controls");
        removeEntity(domain, 1);
        QVERIFY(!findFirstProblem(domain));
        QCOMPARE(domain.agents.front().goals.size(), 1U);
        QVERIFY(domain.mechanics.back().atoms.empty());
        removeMechanic(domain, 0);
        QVERIFY(domain.mechanics[1].hasAtom(makePerformedAtom(0, -1)));
        removeMechanic(domain, 0);
        QCOMPARE(domain.mechanics.front().atoms.size(), 4U);
    }

    void aNewAgentBecomesTheFoe()
    {
        Domain domain = loadExampleDomain("rpg");
        domain.mechanics = {{"Hit", {makeChangeAtom("enemy", "health", -1)}}};
        const Domain before = domain;
        setAgent(domain, "enemy", true);
        QVERIFY(domain.mechanics.back().hasAtom(makeChangeAtom("foe", "health", -1)));
        QVERIFY(!findFirstProblem(domain));
        setAgent(domain, "enemy", false);
        QCOMPARE(domain, before);
    }

    void resizingKeepsEverythingOnTheMap()
    {
        Domain domain = loadExampleDomain("platformer");
        addEntity(domain);
        QVERIFY(!findFirstProblem(domain));
        resizeMap(domain, 0, 3, 2);
        QVERIFY(!findFirstProblem(domain));
        QCOMPARE(domain.levels.front().map.goals, (std::set<Position>{{2, 1}}));
        resizeMap(domain, 0, 20, 9);
        QCOMPARE(domain.find(Variable{"player", "x"})->range, (Range{0, 19}));
    }

    void aNewEnemyIsDangerousAndStandsOnFreeGround()
    {
        Domain domain = loadExampleDomain("starter");
        addEntity(domain);
        QVERIFY(!findFirstProblem(domain));
        QCOMPARE(domain.getStartPosition(domain.levels.front(), "enemy"), (Position{5, 1}));
        QCOMPARE(domain.agents.front().maintain.back().fact.location, "enemy");

        Domain battle = loadExampleDomain("rpg");
        addEntity(battle);
        QVERIFY(!findFirstProblem(battle));
        QCOMPARE(battle.engine.rules.at(0).atoms.back(), makeChangeAtom("player", "health", -1));
    }

    void aNewMaintenanceGoalStartsTrue()
    {
        const Domain domain = loadExampleDomain("starter");
        std::vector<Condition> conditions = domain.agents.front().maintain;
        while (conditions.size() < 5) {
            conditions.push_back(*makeInitiallyTrueCondition(domain, "player", conditions));
            const Fact& fact = conditions.back().fact;
            QVERIFY(
                evaluateComparison(domain.getStartValue(domain.levels.front(), {"player", fact.parameter}),
                                   fact.comparison, fact.value));
        }
    }

    void referencesFollowKindsRulesAndLevels()
    {
        Domain domain = loadExampleDomain("coins");
        setPresent(domain, 0, "guard", false);
        QVERIFY(renameEntity(domain, 4, "dog"));
        QVERIFY(renameParameter(domain, {"dog", "heading"}, "facing"));
        QVERIFY(!renameEntity(domain, 4, "coin"));
        QVERIFY(!setEntityKind(domain, 1, "dog"));
        removeEntity(domain, 1);
        removeEntity(domain, 1);
        QVERIFY(setEntityKind(domain, 1, "gem"));
        QVERIFY(!findFirstProblem(domain));
        QCOMPARE(domain.engine.rules.front().entity, "gem");
        QVERIFY(domain.levels.front().absent.contains("dog"));
        removeEntity(domain, 2);
        QCOMPARE(domain.engine.rules.size(), 1U);
    }

    void combiningNamesTheEntitiesThatItDidNotJoin()
    {
        QCOMPARE(describeUnjoinedEntities(loadExampleDomain("platformer"), loadExampleDomain("rpg")), "");
        QCOMPARE(
            describeUnjoinedEntities(loadExampleDomain("platformer"), loadExampleDomain("rpg-two-enemies")),
            "entities are joined by name; not joined: enemy (only in the first domain) and goblin and orc "
            "(only in the second domain)");
    }

    void blocksNeverCoverAnything()
    {
        Domain domain = loadExampleDomain("platformer");
        setBlock(domain, 0, {0, 1}, true);
        setBlock(domain, 0, {7, 2}, true);
        QCOMPARE(domain, loadExampleDomain("platformer"));
    }

    void combiningJoinsLevelsAndMechanics()
    {
        const Result<Domain> combined =
            combineDomains(loadExampleDomain("adaptation"), loadExampleDomain("controls"));
        QVERIFY(combined);
        QCOMPARE(combined->levels.size(), 4U);
        QCOMPARE(combined->mechanics[3].name, "Jump 2");
        QVERIFY(combined->mechanics[4].hasAtom(makePerformedAtom(3, -1)));
        const std::optional<Problem> problem = findFirstProblem(*combined);
        QVERIFY2(!problem, problem ? problem->message.c_str() : "");
    }

    void combiningRejectsConflictingDefinitions()
    {
        Domain other = loadExampleDomain("rpg");
        other.entities[0].parameters[0].range.high = 9;
        QCOMPARE_NE(combineDomains(loadExampleDomain("rpg"), other).error().message.find("player's health"),
                    std::string::npos);
    }
};

RUNEGRID_TEST(DomainEditsTest)

} // namespace runegrid::mechanics

#include "DomainEditsTest.moc"
