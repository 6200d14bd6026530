#include "generator/mechanics/simulator/PlayabilityCheck.h"
#include "generator/mechanics/simulator/Session.h"
#include "model/formats/domain/DomainFormat.h"
#include "model/mechanics/DisplayText.h"
#include "tests/main/TestMain.h"
#include "tests/support/SampleDomains.h"

namespace runegrid::mechanics {

/// The default rules of play, each with the setting that relaxes it.
class SemanticsTest : public QObject {
    Q_OBJECT

    static Domain makeSideViewDomain(const std::vector<std::string>& rows, int horizon)
    {
        Domain domain = makeMapDomain(rows, horizon);
        domain.engine.gravity = true;
        getParameter(domain, "player", "y").change = {-3, 3};
        addRequirement(domain, RequirementKind::NoFlight);
        return domain;
    }

    static Mechanic makeJump(const std::string& name, Position offset)
    {
        Mechanic jump = makeMove(name, offset);
        const std::array<Atom, 2> grounded = makeGroundedAtoms();
        jump.atoms.insert(jump.atoms.begin(), grounded.begin(), grounded.end());
        return jump;
    }

    static std::vector<std::string> listButtons(const Domain& domain)
    {
        std::vector<std::string> buttons;
        for (const Mechanic& mechanic : findOptimalAnswer(domain).mechanics)
            buttons.push_back(formatButtons(mechanic.buttons, domain));
        return buttons;
    }

private slots:
    void aSealedRoomHasNoWayOut()
    {
        Domain domain = makeMapDomain({".P#.G", "##..."}, 6);
        domain.bounds.latestEffect = 2;
        const SynthesisResult sealed = runGeneration(domain);
        QCOMPARE(sealed.status, Status::Impossible);
        QVERIFY2(sealed.note.find("wall player off") != std::string::npos, sealed.note.c_str());
        domain.engine.collision = Collision::EndCell;
        QCOMPARE(runGeneration(domain).status, Status::Optimal);
    }

    void aMoveNeedsAFreePath()
    {
        Domain domain = makeMapDomain({"#..G", "PE..", "...."}, 6);
        domain.mechanics = {makeMove("Over", {1, 1}), makeMove("Under", {1, -1}),
                            makeMove("Through", {2, 0})};
        QVERIFY(!Session(Game(domain, 0)).getIllegalReason(0));
        domain.agents.front().maintain = {makeNotOnCondition("player", "e1")};
        const Session session(Game(domain, 0));
        QCOMPARE(*session.getIllegalReason(0), "something is in player's way");
        QVERIFY(!session.getIllegalReason(1));
        QVERIFY(session.getIllegalReason(2));
    }

    void adaptingAtAWallMakesTheJumpGrow()
    {
        Domain domain = makeSideViewDomain({".....", "..#..", "P.#.G", "#####"}, 8);
        getParameter(domain, "player", "x").change = {-2, 2};
        domain.mechanics = {makeMove("Walk", {1, 0}), makeJump("Jump", {0, 2})};
        domain.mechanics[0].kept = domain.mechanics[1].kept = false;
        domain.task = Task::Adapt;
        domain.bounds.vocabulary = Vocabulary::Mentioned;
        const Answer answer = findOptimalAnswer(domain);
        QCOMPARE(answer.mechanics[0], domain.mechanics[0]);
        QCOMPARE_GT(answer.mechanics[1].atoms.size(), domain.mechanics[1].atoms.size());
        QCOMPARE(answer.cost.mechanics, 2);
    }

    void oneAgentsRangesDoNotApplyToAnother()
    {
        Domain domain = makeFightDomain({{"giant", 4}, {"mouse", 4}}, 4);
        QCOMPARE(runGeneration(domain).status, Status::Optimal);
        getParameter(domain, "giant", "health").changeByOthers = {-1, 0};
        domain.bounds.vocabulary = Vocabulary::Mentioned;
        QCOMPARE(runGeneration(domain).status, Status::Impossible);
    }

    void anEnemyThatCannotRiseNeverJumps()
    {
        Domain domain = makeSideViewDomain({"....", "....", "P.EG", "####"}, 12);
        getParameter(domain, "e1", "x").change = {-1, 1};
        domain.agents.push_back({"e1", {}, {}, {}});
        domain.mechanics = {makeMove("Walk", {1, 0}), makeJump("Jump", {0, 2}),
                            makeJump("Written beyond all ranges", {0, 9})};
        const Game game(domain, 0);
        QCOMPARE(game.getActions(0), (std::vector<Action>{0, 1, 2, waitAction}));
        QCOMPARE(game.getActions(1), (std::vector<Action>{0, waitAction}));
    }

    void settingAValueIsOptIn()
    {
        Domain domain = makeMapDomain({"P...G"}, 1);
        QCOMPARE(runGeneration(domain).status, Status::Impossible);
        getParameter(domain, "player", "x").isSettable = true;
        QCOMPARE(findOptimalAnswer(domain).mechanics.front().atoms, std::vector{makeSetAtom("self", "x", 4)});
    }

    void aValueThatOnlyFallsCannotRise()
    {
        Domain domain = makeMapDomain({"PG"}, 3);
        domain.entities.front().parameters.push_back({"coins", {0, 5}, {-1, 0}, {-1, 0}});
        domain.agents.front().goals = {makeValueCondition("player", "coins", Comparison::Equal, 5)};
        const SynthesisResult findings = runGeneration(domain);
        QCOMPARE(findings.status, Status::Impossible);
        QVERIFY2(findings.note.starts_with("A goal needs player's coins to rise"), findings.note.c_str());
    }

    void pendingCostsArePaid()
    {
        Domain domain = makeMapDomain({"P..G"}, 5);
        domain.entities.front().parameters.push_back({"fuel", {0, 3}, {-1, 0}, {-1, 0}, Overflow::Forbid, 2});
        domain.mechanics = {
            {"Burn", {makeChangeAtom("self", "x", 1), makeChangeAtom("self", "fuel", -1, 2)}}};
        QCOMPARE(checkPlayability(domain).verdict(), Playability::Unplayable);
        Session session(Game(domain, 0));
        session.performAction(0);
        QCOMPARE(formatPendingEffect(session.listPendingEffects(1).at(0)), "next turn: spend 1 fuel");
        domain.engine.pendingEffects = PendingEffects::Ignored;
        QCOMPARE(checkPlayability(domain).verdict(), Playability::Playable);
        domain.engine.pendingEffects = PendingEffects::Paid;
        getParameter(domain, "player", "fuel").start = 3;
        QCOMPARE(checkPlayability(domain).verdict(), Playability::Playable);
    }

    void anEntityThatCannotMoveDoesNotFall()
    {
        Domain domain = makeSideViewDomain({".C.", "...", "P.G", "###"}, 4);
        const auto getHeightAfterWaiting = [&] {
            const Game game(domain, 0);
            return game.getPosition(game.playTurn(game.makeInitialState(), waitAction).state.values, "e1").y;
        };
        QCOMPARE(getHeightAfterWaiting(), 3);
        domain.entities.back().falls = true;
        QCOMPARE(getHeightAfterWaiting(), 2);
    }

    void balancedAllowsResting()
    {
        Domain domain = makeFightDomain({{"player", 4}, {"rival", 4}}, 8);
        for (Entity& entity : domain.entities)
            entity.parameters.push_back({"stamina", {0, 2}, {-2, 2}, {0, 0}, Overflow::Forbid, 2});
        addRequirement(domain, RequirementKind::Balanced);
        domain.requirements.back().resources = {"stamina"};
        domain.bounds.vocabulary = Vocabulary::Mentioned;
        const Mechanics mechanics = findOptimalAnswer(domain).mechanics;
        QCOMPARE(mechanics.size(), 2U);
        QCOMPARE(mechanics.back().name, "Gain Stamina");
    }

    void equalButtonsClashOnlyWhereBothAreLegal()
    {
        Domain domain = makeMapDomain({"P.G"}, 4);
        domain.buttons = {"A", "B"};
        domain.mechanics = {makeMove("Right", {1, 0}), makeMove("Up", {0, 1})};
        domain.mechanics[0].buttons = domain.mechanics[1].buttons = 1;
        QCOMPARE(checkPlayability(domain).verdict(), Playability::Playable);
        domain.mechanics[1].atoms = makeMove({}, {-1, 0}).atoms;
        QCOMPARE(checkPlayability(domain).violations.at(0).message,
                 "Up has the same buttons as Right, and both can be legal at once");
    }

    void buttonsCanBeRequiredToDiffer()
    {
        Domain domain = makeMapDomain({"P.G"}, 4);
        domain.buttons = {"A", "B"};
        domain.mechanics = {makeMove("Right", {1, 0}), makeMove("Up", {0, 1})};
        QCOMPARE(listButtons(domain), (std::vector<std::string>{"A", "A"}));
        domain.engine.distinctButtons = true;
        QCOMPARE(listButtons(domain), (std::vector<std::string>{"A", "B"}));
        domain.mechanics[0].buttons = domain.mechanics[1].buttons = 1;
        QCOMPARE(checkPlayability(domain).violations.at(0).message, "Up has the same buttons as Right");
        QCOMPARE(readDomain(writeDomain(domain))->engine, domain.engine);
    }

    void twoJumpsShareOneButton()
    {
        Domain domain = loadExampleDomain("controls");
        domain.mechanics[1].buttons = domain.mechanics[2].buttons = 2;
        QCOMPARE(checkPlayability(domain).verdict(), Playability::Playable);
        Session session(Game(domain, 0));
        QCOMPARE(session.findActionByButtons(2), 1);
        session.performAction(1);
        QCOMPARE(*session.getIllegalReason(1), "its buttons perform DoubleJump here");
        QCOMPARE(session.findActionByButtons(2), 2);
    }

    void directionButtonsGoToTheirMoves()
    {
        Domain domain = makeMapDomain({"...", ".P.", "..G"}, 4);
        domain.buttons = {"Up", "Down", "Left", "Right", "Fire"};
        domain.bounds.mechanics = 6;
        domain.mechanics = {makeMove("East", {1, 0}),      makeMove("West", {-1, 0}),
                            makeMove("North", {0, 1}),     makeMove("South", {0, -1}),
                            makeMove("Northeast", {1, 1}), {"Stay", {makeSetAtom("self", "x", 1)}, true}};
        QCOMPARE(listButtons(domain),
                 (std::vector<std::string>{"Right", "Left", "Up", "Down", "Up + Right", "Fire"}));
    }

    void chordsComeLast()
    {
        Domain domain = loadExampleDomain("controls");
        QCOMPARE(listButtons(domain), (std::vector<std::string>{"Right", "A", "B", "C"}));
        domain.buttons = {"A", "B", "C"};
        QCOMPARE(findOptimalAnswer(domain).cost.buttons, 5);
        domain.objectives[static_cast<int>(Objective::SharedButtons)].priority = 25;
        const Cost cost = findOptimalAnswer(domain).cost;
        QCOMPARE(cost.sharedButtons, 5);
        QCOMPARE(cost.buttons, 8);
    }
};

RUNEGRID_TEST(SemanticsTest)

} // namespace runegrid::mechanics

#include "SemanticsTest.moc"
