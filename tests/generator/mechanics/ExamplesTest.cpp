#include "generator/mechanics/search/MechanicsGenerator.h"
#include "generator/mechanics/simulator/PlayabilityCheck.h"
#include "model/formats/domain/DomainFormat.h"
#include "model/mechanics/DomainCombination.h"
#include "tests/main/TestMain.h"
#include "tests/support/SampleDomains.h"

#include <QDir>

namespace runegrid::mechanics {

/// The bundled example domains reach their known optima.
class ExamplesTest : public QObject {
    Q_OBJECT

    static std::vector<Answer> findAllAnswers(const std::string& example)
    {
        return runGeneration(loadExampleDomain(example), limits::answers).answers;
    }

private slots:
    void reachTheirOptimum_data()
    {
        QTest::addColumn<int>("mechanics");
        QTest::addColumn<int>("atoms");
        QTest::newRow("rpg") << 1 << 2;
        QTest::newRow("rpg-two-enemies") << 1 << 3;
        QTest::newRow("combined") << 3 << 9;
        QTest::newRow("progression") << 3 << 6;
        QTest::newRow("adaptation") << 2 << 5;
        QTest::newRow("controls") << 4 << 13;
        QTest::newRow("double-jump") << 3 << 8;
        QTest::newRow("keys-and-doors") << 4 << 9;
        QTest::newRow("platformer-wide") << 1 << 5;
        QTest::newRow("combined-wide") << 2 << 9;
        QTest::newRow("platformer-long") << 2 << 5;
    }

    void reachTheirOptimum()
    {
        QFETCH(int, mechanics);
        QFETCH(int, atoms);
        Domain domain = loadExampleDomain(QTest::currentDataTag());
        const Result<SynthesisResult> findings = generateMechanics(domain);
        QVERIFY(findings);
        QCOMPARE(findings->status, Status::Optimal);
        QCOMPARE(findings->answers.front().cost.mechanics, mechanics);
        QCOMPARE(findings->answers.front().cost.atoms, atoms);
        domain.mechanics = findings->answers.front().mechanics;
        QCOMPARE(checkPlayability(domain).verdict(), Playability::Playable);
    }

    void lookLikeTheirGenre_data()
    {
        QTest::addColumn<QString>("expectedNames");
        const QString steps = "Step Right, Step Up, Step Left, Step Down";
        QTest::newRow("starter") << "Walk Right, Walk Left, Jump";
        QTest::newRow("starter-battle") << "Strike, Heal";
        QTest::newRow("platformer") << "Walk Right, Walk Left, Jump Right, Jump Left";
        QTest::newRow("sokoban") << steps + ", Push Right, Push Up, Push Left, Push Down";
        for (const char* name : {"starter-top-down", "maze", "coins", "frogger"})
            QTest::newRow(name) << steps;
    }

    void lookLikeTheirGenre()
    {
        QFETCH(QString, expectedNames);
        QStringList names;
        for (const Mechanic& mechanic :
             findOptimalAnswer(loadExampleDomain(QTest::currentDataTag())).mechanics)
            names << QString::fromStdString(mechanic.name);
        QCOMPARE(names.join(", "), expectedNames);
    }

    void thePapersRulesGiveItsSingleJump()
    {
        Domain domain = loadExampleDomain("combined");
        domain.engine.collision = Collision::EndCell;
        domain.engine.pendingEffects = PendingEffects::Ignored;
        const Cost cost = findOptimalAnswer(domain).cost;
        QCOMPARE(cost.mechanics, 2);
        QCOMPARE(cost.atoms, 9);
    }

    void allAreListed()
    {
        QStringList listed;
        for (const std::string& name : getExampleNames())
            listed << QString::fromStdString(name + ".json");
        listed.sort();
        QStringList shipped = QDir(":/mechanics").entryList({"*.json"});
        shipped.sort();
        QCOMPARE(listed, shipped);
    }

    void theBattleHasFourKindsOfSpell()
    {
        // The damage is immediate or delayed, and costs health or mana.
        const std::vector<Answer> answers = findAllAnswers("rpg");
        QCOMPARE(answers.size(), 4U);
        for (const Answer& answer : answers)
            QCOMPARE(answer.cost.atoms, 2);
    }

    void damageAllIsFound()
    {
        const Mechanics damageAll{
            {"",
             {makeChangeAtom("goblin", "health", -1), makeChangeAtom("orc", "health", -1),
              makeChangeAtom("self", "mana", -2)}}};
        const std::vector<Answer> answers = runGeneration(loadExampleDomain("rpg-two-enemies"), 2).answers;
        QVERIFY(std::ranges::any_of(answers, [&](const Answer& answer) {
            return areMechanicsEquivalent(answer.mechanics, damageAll);
        }));
    }

    void theDoubleJumpIsTheOnlyOptimum()
    {
        Mechanics expected = loadExampleDomain("adaptation").mechanics;
        expected.push_back(
            {"", {makePerformedAtom(1, -1), makeChangeAtom("self", "x", 1), makeChangeAtom("self", "y", 2)}});
        const std::vector<Answer> answers = runGeneration(loadExampleDomain("double-jump"), 2).answers;
        QVERIFY(answers.size() == 1 || answers.front().cost.isBetterThan(answers.back().cost));
        QVERIFY(areMechanicsEquivalent(answers.front().mechanics, expected));
        QCOMPARE(answers.front().mechanics[2].name, "Double Jump");
    }

    void adaptationTakesTwoEdits()
    {
        QCOMPARE(findOptimalAnswer(loadExampleDomain("adaptation")).cost.edits, 2);
    }

    void thePlatformerIsImpossibleInTwoTurns()
    {
        Domain domain = loadExampleDomain("platformer");
        domain.levels.front().horizon = 2;
        const Result<SynthesisResult> findings = generateMechanics(domain);
        QCOMPARE(findings->status, Status::Impossible);
        QVERIFY2(findings->note.find("2 turns") != std::string::npos, std::string(findings->note).c_str());
    }

    void combiningGivesTheCombinedExample()
    {
        Result<Domain> combinedDomain =
            combineDomains(loadExampleDomain("platformer"), loadExampleDomain("rpg"));
        const Domain combined = loadExampleDomain("combined");
        QCOMPARE(combinedDomain->entities, combined.entities);
        QCOMPARE(combinedDomain->agents, combined.agents);
        combinedDomain->requirements = combined.requirements;
        combinedDomain->bounds.latestEffect = 1;
        QCOMPARE(runGeneration(*combinedDomain).status, Status::Optimal);
    }

    void stoppingKeepsTheBestSoFar()
    {
        Domain domain = loadExampleDomain("platformer-long");
        std::stop_source stopSource;
        SearchOptions options;
        options.onPartialResult = [&](const Answer&) { stopSource.request_stop(); };
        const Result<SynthesisResult> findings = generateMechanics(domain, options, stopSource.get_token());
        QCOMPARE(findings->status, Status::BestSoFar);
        domain.mechanics = findings->answers.front().mechanics;
        QVERIFY(replayActions(Game(domain, 0), findings->answers.front().plans.front().actions));
    }
};

RUNEGRID_TEST(ExamplesTest)

} // namespace runegrid::mechanics

#include "ExamplesTest.moc"
