#include "generator/mechanics/simulator/ForcedWinSearch.h"
#include "generator/mechanics/simulator/PlayabilityCheck.h"
#include "generator/mechanics/simulator/Session.h"
#include "model/formats/domain/DomainFormat.h"
#include "tests/main/TestMain.h"
#include "tests/support/RandomDomain.h"
#include "tests/support/SampleDomains.h"

namespace runegrid::mechanics {

/// A level is called won only if the win holds against every reply.
class ForcedWinTest : public QObject {
    Q_OBJECT

    /// Plain minimax, without a table.
    static bool canForceWin(const Game& game, const State& state, int turnsLeft)
    {
        const Outcome outcome = game.evaluateOutcome(state);
        if (outcome != Outcome::Playing || turnsLeft == 0)
            return outcome == Outcome::Won;
        const int actor = game.getActorIndex(state.turn);
        std::set<bool> results;
        for (const Action action : game.getActions(actor)) {
            if (const Turn turn = game.playTurn(state, action); !turn.error)
                results.insert(canForceWin(game, turn.state, turnsLeft - 1));
        }
        return game.isOnHeroSide(actor) ? results.contains(true) : results == std::set{true};
    }

    /// Follows the proof's strategy against every legal reply. Returns whether all games are won by
    /// `lastTurn`.
    static bool winsAgainstAllReplies(const Game& game, ForcedWinSearch& proof, const State& state,
                                      int lastTurn, std::set<std::pair<int, Game::StateKey>>& visited)
    {
        const Outcome outcome = game.evaluateOutcome(state);
        if (outcome != Outcome::Playing || state.turn == lastTurn)
            return outcome == Outcome::Won;
        Game::StateKey key;
        game.encodeState(state, key);
        if (!visited.emplace(state.turn, key).second)
            return true;
        const int actor = game.getActorIndex(state.turn);
        const bool isHeroTurn = game.isOnHeroSide(actor);
        int legalCount = 0;
        for (const Action action :
             isHeroTurn ? std::vector{proof.chooseAction(state)} : game.getActions(actor)) {
            const Turn turn = game.playTurn(state, action);
            if (!turn.error && !winsAgainstAllReplies(game, proof, turn.state, lastTurn, visited))
                return false;
            legalCount += turn.error ? 0 : 1;
        }
        return legalCount > 0;
    }

    static bool holdsAgainstAllReplies(const Domain& domain, const Plan& plan)
    {
        const Game game(domain, plan.level);
        ForcedWinSearch proof(game);
        std::set<std::pair<int, Game::StateKey>> visited;
        return proof.proveWin(game.makeInitialState()) &&
               winsAgainstAllReplies(game, proof, game.makeInitialState(),
                                     static_cast<int>(plan.actions.size()), visited);
    }

    static Domain makeBrawl(int playerHealth, int rivalHealth)
    {
        Domain domain = makeFightDomain({{"player", playerHealth}, {"rival", rivalHealth}}, 12);
        domain.mechanics = {{"Hit", {makeChangeAtom("foe", "health", -1)}, true}};
        return domain;
    }

private slots:
    void theSearchAgreesWithMinimax()
    {
        Random random(5);
        int forcedCount = 0;
        int helpedCount = 0;
        while (forcedCount < 25 || helpedCount < 25) {
            Domain domain = test::makeRandomPlayableDomain(random);
            domain.engine.winMode = WinMode::Forced;
            domain.levels.front().horizon = 5;
            if (!domain.requiresForcedWin())
                continue;
            const Game game(domain, 0);
            const Plan plan = checkPlayability(domain).plans.front();
            const bool isWon = plan.playability == Playability::Playable;
            QVERIFY2(isWon == canForceWin(game, game.makeInitialState(), 5), writeDomain(domain).c_str());
            helpedCount += plan.needsHelp ? 1 : 0;
            if (!isWon || plan.actions.empty())
                continue;
            ++forcedCount;
            QVERIFY(!plan.needsHelp);
            QVERIFY2(holdsAgainstAllReplies(domain, plan), writeDomain(domain).c_str());
            QVERIFY2(!canForceWin(game, game.makeInitialState(), static_cast<int>(plan.actions.size()) - 1),
                     writeDomain(domain).c_str());
        }
    }

    void theExamplesWithOpponentsHoldInPlay_data()
    {
        QTest::addColumn<int>("mechanicCount");
        QTest::newRow("duel") << 2;
        QTest::newRow("skirmish") << 8;
    }

    void theExamplesWithOpponentsHoldInPlay()
    {
        QFETCH(int, mechanicCount);
        Domain domain = loadExampleDomain(QTest::currentDataTag());
        const Answer answer = findOptimalAnswer(domain);
        QCOMPARE(answer.cost.mechanics, mechanicCount);
        domain.mechanics = answer.mechanics;
        QVERIFY(!answer.plans.front().needsHelp);
        QVERIFY(holdsAgainstAllReplies(domain, answer.plans.front()));
    }

    void aWinThatNeedsHelpIsNotCalledWon()
    {
        Domain domain = makeBrawl(2, 3);
        Plan plan = checkPlayability(domain).plans.front();
        QCOMPARE(plan.playability, Playability::Unplayable);
        QVERIFY(plan.needsHelp);
        domain.engine.winMode = WinMode::Cooperative;
        plan = checkPlayability(domain).plans.front();
        QCOMPARE(plan.playability, Playability::Playable);
        QVERIFY(plan.needsHelp);
    }

    void generationSkipsMechanicsThatNeedHelp()
    {
        Domain domain = makeFightDomain({{"player", 3}, {"rival", 4}}, 12);
        QCOMPARE(findOptimalAnswer(domain).mechanics.front().atoms,
                 std::vector{makeChangeAtom("foe", "health", -2)});
        domain.mechanics = makeBrawl(3, 4).mechanics;
        domain.mechanics.front().kept = false;
        domain.task = Task::Adapt;
        domain.bounds.vocabulary = Vocabulary::Mentioned;
        const Answer adapted = findOptimalAnswer(domain);
        domain.mechanics = adapted.mechanics;
        QCOMPARE(adapted.cost.edits, 1);
        QVERIFY(holdsAgainstAllReplies(domain, adapted.plans.front()));
    }

    void theMemoryCapGivesUnknown()
    {
        QCOMPARE(checkPlayability(makeBrawl(5, 5)).verdict(), Playability::Playable);
        QCOMPARE(checkPlayability(makeBrawl(5, 5), {}, 100).plans.front().playability, Playability::Unknown);
    }

    void anOpponentWithoutGoalsStillBlocks()
    {
        Domain domain = makeMapDomain({"P..G", "###E"}, 10);
        getParameter(domain, "e1", "y").change = {-1, 1};
        domain.agents.push_back({"e1", {}, {}, {}});
        domain.engine.constraints = {makeNotOnCondition("player", "e1")};
        domain.mechanics = {makeMove("Right", {1, 0}), makeMove("Up", {0, 1})};
        Session session(Game(domain, 0));
        while (session.outcome() == Outcome::Playing) {
            session.performAction(session.getIllegalReason(0) ? waitAction : 0);
            session.playOpponentTurns();
        }
        QCOMPARE(session.outcome(), Outcome::Lost);
        QCOMPARE(checkPlayability(domain).verdict(), Playability::Unplayable);
    }

    void anAgentWithNoLegalActionPasses()
    {
        Domain domain = makeBrawl(2, 3);
        domain.engine.waiting = false;
        domain.agents.back().goals.clear();
        domain.mechanics.front().owner = "player";
        QVERIFY(Session(Game(domain, 0)).getIllegalReason(waitAction));
        const std::vector<Action> expected{0, waitAction, 0, waitAction, 0};
        QCOMPARE(findOptimalAnswer(domain).plans.front().actions, expected);
    }

    void withoutPassingNoLegalActionIsAStalemate()
    {
        Domain domain = makeBrawl(2, 3);
        domain.engine.waiting = domain.engine.passing = false;
        domain.agents.back().goals.clear();
        domain.mechanics.front().owner = "player";
        Session session(Game(domain, 0));
        session.performAction(0);
        QCOMPARE(session.formatOutcome(), "Stalemate: rival has no legal action.");
        QCOMPARE(checkPlayability(domain).verdict(), Playability::Unplayable);
        // The solver has to give the rival an action, too.
        domain.engine.winMode = WinMode::Cooperative;
        domain.task = Task::Adapt;
        domain.bounds.preconditions = 0;
        QCOMPARE(findOptimalAnswer(domain).cost.mechanics, 2);
        QCOMPARE(readDomain(writeDomain(domain))->engine, domain.engine);
    }

    void metGoalsNeedNotDefeatAnOpponent()
    {
        Domain domain = makeFightDomain({{"player", 4}, {"wolf", 1}, {"bear", 2}}, 9);
        domain.mechanics = {{"Hit", {makeChangeAtom("foe", "health", -1)}}};
        domain.engine.goalsDefeat = false;
        Session session(Game(domain, 0));
        session.performAction(makeAction(0, 1));
        QCOMPARE(session.getIllegalReason(makeAction(0, 0)).value_or("legal"), "legal");
        QCOMPARE(readDomain(writeDomain(domain))->engine, domain.engine);
    }

    void aDefeatedAgentTakesNoTurns()
    {
        Domain domain = makeFightDomain({{"player", 4}, {"wolf", 1}, {"bear", 2}}, 9);
        domain.mechanics = {{"Hit", {makeChangeAtom("foe", "health", -1)}}};
        Session session(Game(domain, 0));
        session.performAction(makeAction(0, 1));
        QCOMPARE(*session.getIllegalReason(makeAction(0, 0)), "a defeated agent takes no turns");
        session.playOpponentTurns();
        QCOMPARE(session.formatTurn(2), "wolf is out of play: nothing changes.");
        QCOMPARE(session.formatTurn(3), "Hit (player), by bear: player's health drops to 3.");
        QCOMPARE(*session.getIllegalReason(makeAction(0, 1)), "wolf is out of play");
    }

    void aMechanicCanBelongToOneSide()
    {
        // With any shared attack the two opponents win the race.
        Domain domain = makeFightDomain({{"player", 3}, {"wolf", 2}, {"bear", 4}}, 12);
        domain.bounds = {2, 0, 1, 1};
        QCOMPARE(runGeneration(domain).status, Status::Impossible);
        domain.bounds.owners = true;
        const Answer answer = findOptimalAnswer(domain);
        QCOMPARE(answer.cost.mechanics, 2);
        QVERIFY(std::ranges::any_of(answer.mechanics,
                                    [](const Mechanic& mechanic) { return mechanic.owner == "player"; }));
        domain.mechanics = answer.mechanics;
        QVERIFY(holdsAgainstAllReplies(domain, answer.plans.front()));
    }
};

RUNEGRID_TEST(ForcedWinTest)

} // namespace runegrid::mechanics

#include "ForcedWinTest.moc"
