#include "generator/mechanics/search/MechanicsGenerator.h"
#include "generator/mechanics/simulator/PlayabilityCheck.h"
#include "generator/mechanics/simulator/Session.h"
#include "model/formats/domain/DomainFormat.h"
#include "model/mechanics/AnswerStructure.h"
#include "model/mechanics/DomainEdits.h"
#include "tests/main/TestMain.h"
#include "tests/support/SampleDomains.h"

namespace runegrid::mechanics {

/// Automatic rules, kinds, per-level content, requirements on the whole set, and explanations.
class GameFeaturesTest : public QObject {
    Q_OBJECT

    static Domain makeSpiral(int mechanicCount, int horizon)
    {
        Domain domain = makeMapDomain({"P....", "####.", "..G#.", ".###.", "....."}, horizon);
        domain.bounds = {mechanicCount, 3, 1, 1};
        return domain;
    }

    static Domain makeCoinDomain()
    {
        Domain domain = makeMapDomain({"C.P.C"}, 8);
        for (const int coin : {1, 2}) {
            setRemovable(domain, coin, true);
            domain.entities[coin].kind = "coin";
        }
        domain.agents.front().goals = {makeValueCondition("coin", "removed", Comparison::Equal, 1)};
        return domain;
    }

    static bool contains(const std::string& text, const char* part)
    {
        return text.find(part) != std::string::npos;
    }

private slots:
    void trafficMovesByItselfAndWraps()
    {
        Domain domain = makeMapDomain({".G.", ".C.", ".P."}, 6);
        getParameter(domain, "e1", "x").overflow = Overflow::Wrap;
        domain.engine.rules = {{"Drive", "e1", Trigger::Round, {}, {makeChangeAtom("self", "x", 1)}}};
        domain.agents.front().maintain = {makeNotOnCondition("player", "e1")};
        domain.mechanics = {makeMove("Hop", {0, 1})};
        Session session(Game(domain, 0));
        session.performAction(0);
        QCOMPARE(session.outcome(), Outcome::Lost);
        session.undo();
        session.performAction(waitAction);
        session.performAction(0);
        QCOMPARE(session.game().getPosition(session.state().values, "e1"), (Position{0, 1}));
        QCOMPARE(session.formatTurn(2), "Hop: player moves to (1, 1) and \"Drive\" applies.");
        QCOMPARE(findOptimalAnswer(domain).plans.front().actions, (std::vector<Action>{waitAction, 0, 0}));
    }

    void aCooldownRunsOutByItself()
    {
        Domain domain = makeMapDomain({"P.G"}, 6);
        domain.entities.front().parameters.push_back({"cooldown", {0, 3}});
        domain.engine.rules = {
            {"Recover", "player", Trigger::Round, {}, {makeChangeAtom("self", "cooldown", -1)}}};
        domain.mechanics = {{"Dash",
                             {makeTestAtom(Frame::Absolute, "self", "cooldown", Comparison::Equal, 0),
                              makeChangeAtom("self", "x", 1), makeSetAtom("self", "cooldown", 3)}}};
        QCOMPARE(checkPlayability(domain).plans.front().actions,
                 (std::vector<Action>{0, waitAction, waitAction, 0}));
    }

    void oneMechanicServesEveryCoin()
    {
        Domain domain = makeCoinDomain();
        addRequirement(domain, RequirementKind::Contact);
        addRequirement(domain, RequirementKind::Separate);
        domain.requirements.back().resources = {"removed"};
        domain.mechanics = findOptimalAnswer(domain).mechanics;
        QCOMPARE(std::ranges::count_if(domain.mechanics,
                                       [](const Mechanic& mechanic) {
                                           return mechanic.hasAtom(makeChangeAtom("coin", "removed", 1));
                                       }),
                 1);
        const Plan plan = checkPlayability(domain).plans.front();
        for (const int coin : {1, 2})
            QCOMPARE(std::ranges::count(plan.actions, coin, getTargetIndex), 1);
    }

    void aPickupFiresOnceOnContact()
    {
        Domain domain = makeCoinDomain();
        domain.entities.front().parameters.push_back({"score", {0, 9}});
        domain.engine.rules = {{"Collect",
                                "player",
                                Trigger::Contact,
                                "coin",
                                {makeSetAtom("coin", "removed", 1), makeChangeAtom("self", "score", 1)}}};
        domain.mechanics = {makeMove("Leap", {2, 0})};
        Session session(Game(domain, 0));
        session.performAction(0);
        session.performAction(waitAction);
        QCOMPARE(session.formatTurn(1), "Leap: player moves to (4, 0), player's score rises to 1, e2 is "
                                        "removed and \"Collect\" applies.");
        QCOMPARE(session.formatTurn(2), "Wait: nothing changes.");
    }

    void levelsHaveTheirOwnEntitiesAndGoals()
    {
        Domain domain = makeMapDomain({"G.EP.G"}, 3);
        domain.agents.front().maintain = {makeNotOnCondition("player", "e1")};
        domain.mechanics = {makeMove("Left", {-1, 0})};
        addLevelAfter(domain, 0);
        addLevelAfter(domain, 0);
        setPresent(domain, 1, "e1", false);
        domain.levels[2].goals = {makeValueCondition("player", "x", Comparison::Equal, 3)};
        const std::vector<Plan> plans = checkPlayability(domain).plans;
        QCOMPARE(plans[0].playability, Playability::Unplayable);
        QCOMPARE(plans[1].actions.size(), 3U);
        QCOMPARE(plans[2].playability, Playability::Playable);
    }

    void aProgressionByNeedCanUseAbsentEnemies()
    {
        Domain domain = makeMapDomain({"....", "PE.G"}, 5);
        domain.agents.front().maintain = {makeNotOnCondition("player", "e1")};
        addLevelAfter(domain, 0);
        setPresent(domain, 0, "e1", false);
        domain.progression = Progression::Need;
        domain.bounds = {3, 0, 1, 1};
        const Answer answer = findOptimalAnswer(domain);
        QCOMPARE(answer.cost.mechanics, 3);
        QCOMPARE(answer.plans.front().actions, (std::vector<Action>{0, 0, 0}));
    }

    void theMechanicCountHasARange()
    {
        Domain domain = makeMapDomain({"P.G", "..."}, 3);
        addRequirement(domain, RequirementKind::Count);
        domain.requirements.back().minimum = 3;
        QCOMPARE(findOptimalAnswer(domain).cost.mechanics, 3);
    }

    void aKeptMechanicGetsItsMirrorImage()
    {
        Domain domain = makeMapDomain({"P...G"}, 4);
        domain.mechanics = {makeMove("Dash", {2, 0})};
        addRequirement(domain, RequirementKind::Mirrored);
        domain.requirements.back().symmetry = Symmetry::LeftRight;
        QCOMPARE(checkPlayability(domain).verdict(), Playability::Unplayable);
        QCOMPARE(findOptimalAnswer(domain).mechanics.back().atoms, makeMove({}, {-2, 0}).atoms);
    }

    void aLevelMustBeAbleToBeLost()
    {
        Domain domain = makeMapDomain({"P.G", "E.."}, 3);
        domain.agents.front().maintain = {makeNotOnCondition("player", "e1")};
        addRequirement(domain, RequirementKind::CanLose);
        domain.mechanics = {makeMove("Right", {1, 0})};
        QCOMPARE(checkPlayability(domain).verdict(), Playability::Unplayable);
        const std::vector<Atom> down = makeMove({}, {0, -1}).atoms;
        QCOMPARE(findOptimalAnswer(domain).mechanics.back().atoms, down);
        domain.task = Task::Adapt;
        QCOMPARE(findOptimalAnswer(domain).mechanics.back().atoms, down);
    }

    void waitingHasALimit()
    {
        Domain domain = makeMapDomain({"P", ".", ".", "G"}, 5);
        domain.engine.gravity = true;
        QCOMPARE(findOptimalAnswer(domain).cost.mechanics, 0);
        addRequirement(domain, RequirementKind::MaxWaits);
        domain.requirements.back().maximum = 2;
        QCOMPARE(findOptimalAnswer(domain).cost.mechanics, 1);
    }

    void nextBestAnswersDifferInStructure()
    {
        Domain domain = makeFightDomain({{"player", 30}, {"ogre", 20}}, 6);
        domain.agents.pop_back();
        getParameter(domain, "ogre", "health").changeByOthers = {-9, 0};
        domain.entities.front().parameters.push_back(
            {"mana", {0, 20}, {-5, 0}, {0, 0}, Overflow::Forbid, 20});
        getParameter(domain, "player", "health").change = {-5, 0};
        addRequirement(domain, RequirementKind::Costs);
        const SynthesisResult findings = runGeneration(domain, 10);
        QCOMPARE(findings.answers.size(), 2U);
        QVERIFY(!containsStructure(findings.answers[1].mechanics,
                                   computeStructure(findings.answers[0].mechanics)));
        QVERIFY2(findings.note.starts_with("Every other answer"), findings.note.c_str());
    }

    void impossibleNamesTheBoundToRaise()
    {
        const std::string tooFewMechanics = runGeneration(makeSpiral(3, 20)).note;
        QVERIFY2(contains(tooFewMechanics, "the number of mechanics from 3 to 4"), tooFewMechanics.c_str());
        const std::string tooFewTurns = runGeneration(makeSpiral(4, 9)).note;
        QVERIFY2(contains(tooFewTurns, "the turns of \"Level\" from 9 to 16"), tooFewTurns.c_str());
    }

    void impossibleNamesTheRequirementsInConflict()
    {
        Domain domain = makeMapDomain({"P.G"}, 3);
        domain.entities.front().parameters.push_back({"mana", {0, 3}, {-1, 0}, {0, 0}, Overflow::Forbid, 3});
        for (const RequirementKind kind :
             {RequirementKind::Costs, RequirementKind::NoFlight, RequirementKind::Separate})
            addRequirement(domain, kind);
        const std::string note = runGeneration(domain).note;
        QVERIFY2(contains(note, "\"costs\"") && contains(note, "\"separate\"") &&
                     !contains(note, "no-flight"),
                 note.c_str());
    }

    void impossibleSaysIfEvenIdleOpponentsCannotBeBeaten()
    {
        Domain domain = makeFightDomain({{"player", 2}, {"ogre", 7}}, 6);
        domain.bounds.mechanics = 2;
        const SynthesisResult findings = runGeneration(domain);
        QCOMPARE(findings.status, Status::Impossible);
        QVERIFY2(contains(findings.note, "opponents that do nothing") &&
                     contains(findings.note, "from 6 to 7"),
                 findings.note.c_str());
    }

    void impossibleNamesALevelThatIsLostAtItsStart()
    {
        Domain domain = makeMapDomain({"P.G"}, 3);
        domain.agents.front().maintain = {makeValueCondition("player", "x", Comparison::Greater, 0)};
        QCOMPARE(
            runGeneration(domain).note,
            "Level \"Level\" is lost at its start, because it must stay true that player's x is above 0");
    }

    void aLargerVocabularyStartsWithTheSmallerOnesAnswers()
    {
        const auto listPartialResults = [](const Domain& domain) {
            std::vector<Mechanics> results;
            SearchOptions options;
            options.onPartialResult = [&](const Answer& answer) { results.push_back(answer.mechanics); };
            return generateMechanics(domain, options) ? results : std::vector<Mechanics>();
        };
        Domain domain = makeMapDomain({"..G", "P#."}, 3);
        const std::vector<Mechanics> smaller = listPartialResults(domain);
        domain.bounds.performEffects = true;
        std::vector<Mechanics> larger = listPartialResults(domain);
        QVERIFY(!smaller.empty());
        larger.resize(smaller.size());
        QVERIFY(larger == smaller);
    }
};

RUNEGRID_TEST(GameFeaturesTest)

} // namespace runegrid::mechanics

#include "GameFeaturesTest.moc"
