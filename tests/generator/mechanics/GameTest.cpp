#include "generator/mechanics/simulator/PlayabilityCheck.h"
#include "generator/mechanics/simulator/Session.h"
#include "model/formats/domain/DomainFormat.h"
#include "tests/main/TestMain.h"
#include "tests/support/SampleDomains.h"

namespace runegrid::mechanics {

/// The rules of a turn, and the mechanics of Zook and Riedl's paper.
class GameTest : public QObject {
    Q_OBJECT

    static Session makeBattleSession(Mechanics mechanics)
    {
        Domain domain = loadExampleDomain("rpg");
        domain.mechanics = std::move(mechanics);
        return Session(Game(domain, 0));
    }

    static int getParameterValue(const Session& session, const std::string& entity,
                                 const std::string& parameter)
    {
        return session.state().values[session.game().indexOf({entity, parameter})];
    }

private slots:
    void thePapersJumpsClimbStepThree()
    {
        Domain domain = loadExampleDomain("adaptation");
        domain.mechanics = loadExampleDomain("controls").mechanics;
        domain.mechanics.pop_back();
        Session session(Game(domain, 2));
        QCOMPARE(*session.getIllegalReason(2), "only when Jump was used last turn");
        const std::vector<std::pair<Action, Position>> route{
            {0, {1, 1}}, {0, {2, 1}}, {1, {3, 2}}, {2, {4, 4}}, {0, {5, 4}}};
        for (const auto& [action, position] : route) {
            QVERIFY(!session.getIllegalReason(action));
            session.performAction(action);
            QCOMPARE(session.game().getPosition(session.state().values, "player"), position);
        }
        QCOMPARE(session.formatOutcome(), "Victory in 5 turns.");
    }

    void thePapersMissileNeedsItsRange()
    {
        Session session(Game(loadExampleDomain("controls"), 0));
        QCOMPARE(*session.getIllegalReason(3), "only when enemy is 2 to the right");
        session.performAction(0);
        session.performAction(3);
        QCOMPARE(getParameterValue(session, "enemy", "health"), 1);
    }

    void thePapersDamageOverTimeHitsTwice()
    {
        Session session = makeBattleSession(
            {{"DamageOverTime",
              {makeTestAtom(Frame::Absolute, "enemy", "health", Comparison::Greater, 0),
               makeChangeAtom("enemy", "health", -1), makeChangeAtom("enemy", "health", -1, 2)}}});
        session.performAction(0);
        QCOMPARE(getParameterValue(session, "enemy", "health"), 1);
        session.performAction(waitAction);
        QCOMPARE(session.outcome(), Outcome::Won);
    }

    void thePapersDamageAllWinsInTwo()
    {
        Domain domain = loadExampleDomain("rpg-two-enemies");
        domain.mechanics = {{"DamageAll",
                             {makeChangeAtom("goblin", "health", -1), makeChangeAtom("orc", "health", -1),
                              makeChangeAtom("self", "mana", -2)}}};
        const Answer answer = checkPlayability(domain);
        QCOMPARE(answer.verdict(), Playability::Playable);
        QCOMPARE(answer.plans.front().actions, (std::vector<Action>{0, 0}));
    }

    void setsAreAppliedBeforeChanges()
    {
        Session session = makeBattleSession({{"A", {makeSetAtom("self", "mana", 1, 2)}},
                                             {"B", {makeChangeAtom("self", "mana", 2)}},
                                             {"C", {makeSetAtom("self", "mana", 2)}}});
        session.performAction(0);
        QCOMPARE(*session.getIllegalReason(2), "player's mana would be set to two values");
        session.performAction(1);
        QCOMPARE(getParameterValue(session, "player", "mana"), 3);
    }

    void healthIsClampedAndManaOutOfRangeIsRejected()
    {
        Session session = makeBattleSession({{"Heal", {makeChangeAtom("self", "health", 2)}},
                                             {"Drink", {makeChangeAtom("self", "mana", 1)}}});
        QCOMPARE(*session.getIllegalReason(1), "player's mana would leave its range");
        session.performAction(0);
        QCOMPARE(getParameterValue(session, "player", "health"), 3);
    }

    void aPreconditionBeforeTheFirstTurnFails()
    {
        Session session = makeBattleSession(
            {{"A",
              {makeTestAtom(Frame::Absolute, "self", "mana", Comparison::Equal, 5, -1),
               makeChangeAtom("self", "mana", -1)}},
             {"B", {makePerformedAtom(0, -1, Comparison::NotEqual), makeChangeAtom("self", "mana", -1)}}});
        QVERIFY(session.getIllegalReason(0) && session.getIllegalReason(1));
        session.performAction(waitAction);
        QVERIFY(!session.getIllegalReason(0) && !session.getIllegalReason(1));
        session.performAction(0);
        QVERIFY(!session.getIllegalReason(0) && session.getIllegalReason(1));
        session.performAction(0);
        QVERIFY(session.getIllegalReason(0));
    }

    void aCallHappensOnlyIfItsPreconditionsHold()
    {
        Session session =
            makeBattleSession({{"Charge", {makeChangeAtom("self", "mana", -1), makePerformedAtom(1, 1)}},
                               {"Zap",
                                {makeTestAtom(Frame::Absolute, "self", "mana", Comparison::Less, 5),
                                 makeChangeAtom("enemy", "health", -1)}}});
        session.performAction(0);
        QCOMPARE(session.formatTurn(1), "Charge: player's mana drops to 4.");
        session.performAction(0);
        QCOMPARE(session.formatTurn(2),
                 "Charge: Zap is also performed, player's mana drops to 3 and enemy's health drops to 1.");
    }

    void delaysCountRoundsAndOpponentsPlay()
    {
        Domain domain = makeFightDomain({{"player", 3}, {"enemy", 2}}, 6);
        domain.engine.waiting = false;
        domain.mechanics = {{"Poison", {makeChangeAtom("foe", "health", -1, 2)}}};
        Session session(Game(domain, 0));
        session.performAction(0);
        session.playOpponentTurns();
        QCOMPARE(session.state().turn, 2);
        QCOMPARE(getParameterValue(session, "enemy", "health"), 2);
        session.performAction(0);
        QCOMPARE(getParameterValue(session, "enemy", "health"), 1);
        QCOMPARE(getParameterValue(session, "player", "health"), 3);
        session.playOpponentTurns();
        session.undo();
        QCOMPARE(session.state().turn, 2);
    }

    void playEndsInFailure()
    {
        Session session = makeBattleSession({{"Bleed", {makeChangeAtom("self", "health", -3)}}});
        session.performAction(0);
        QCOMPARE(session.formatOutcome(), "Failure: it must stay true that player's health is above 0.");
        session.undo();
        for (int turn = 0; turn < 6; ++turn)
            session.performAction(waitAction);
        QCOMPARE(session.formatOutcome(), "Failure: the turns have run out.");
    }

    void checkDistinguishesUseFromNeed()
    {
        Domain domain = loadExampleDomain("adaptation");
        domain.mechanics[1].atoms.back().value = 2;
        domain.mechanics.push_back({"Duck", {makeChangeAtom("self", "y", -1)}});
        domain.progression = Progression::Use;
        QCOMPARE(checkPlayability(domain).verdict(), Playability::Playable);
        domain.progression = Progression::Need;
        const Answer answer = checkPlayability(domain);
        QCOMPARE(answer.verdict(), Playability::Unplayable);
        QVERIFY2(answer.violations.front().message.find("Step 3") != std::string::npos,
                 std::string(answer.violations.front().message).c_str());
    }

    void aSearchAtItsMemoryLimitIsIncomplete()
    {
        const PlanSearchResult search =
            findWinningPlans(Game(loadExampleDomain("controls"), 0), {.maxBytes = 500});
        QVERIFY(search.wins.empty() && !search.isComplete);
    }

    void aNonWinningPlanIsRejected()
    {
        const Domain domain = loadExampleDomain("controls");
        std::vector<Plan> plans = checkPlayability(domain).plans;
        QVERIFY(confirmPlans(domain, plans));
        plans.front().actions.pop_back();
        QVERIFY(!confirmPlans(domain, plans));
    }
};

RUNEGRID_TEST(GameTest)

} // namespace runegrid::mechanics

#include "GameTest.moc"
