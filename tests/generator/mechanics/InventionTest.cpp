#include "generator/mechanics/asp/Program.h"
#include "generator/mechanics/search/MechanicsGenerator.h"
#include "generator/mechanics/simulator/PlayabilityCheck.h"
#include "model/formats/domain/DomainFormat.h"
#include "model/mechanics/DomainDefaults.h"
#include "model/mechanics/DomainEdits.h"
#include "tests/main/TestMain.h"
#include "tests/support/SampleDomains.h"

#include <QDir>
#include <QFile>
#include <QScopeGuard>
#include <QTemporaryDir>

namespace runegrid::mechanics {

/// Covers what the examples do not: soft requirements, every kind of generated atom, and resource limits.
class InventionTest : public QObject {
    Q_OBJECT

private slots:
    void withoutRequirementsOneSetWins()
    {
        Domain domain = loadExampleDomain("rpg");
        domain.requirements.clear();
        domain.levels.front().horizon = 1;
        getParameter(domain, "enemy", "health").isSettable = true;
        QCOMPARE(findOptimalAnswer(domain).mechanics.front().atoms,
                 std::vector{makeSetAtom("enemy", "health", 0)});
    }

    void effectsAreDelayedOnlyWhereThatHelps()
    {
        QCOMPARE(findOptimalAnswer(loadExampleDomain("starter")).mechanics.front().atoms.front().time, 1);
        QCOMPARE(findOptimalAnswer(loadExampleDomain("rpg")).mechanics.front().atoms.front().time, 1);
        const Mechanic jump = findOptimalAnswer(loadExampleDomain("platformer-wide")).mechanics.front();
        QCOMPARE_GT(std::ranges::count(jump.atoms, 2, &Atom::time), 0);
    }

    void aSoftRequirementYieldsToHigherPriorities()
    {
        Domain domain = loadExampleDomain("rpg");
        domain.requirements = {makeDefaultRequirement(domain, RequirementKind::Costs)};
        domain.requirements.front().soft = Importance{45, 1};
        QCOMPARE(findOptimalAnswer(domain).cost.atoms, 2);
        domain.requirements.front().soft = Importance{35, 1};
        const Answer fewerAtoms = findOptimalAnswer(domain);
        QCOMPARE(fewerAtoms.cost.atoms, 1);
        QVERIFY(fewerAtoms.violations.front().soft);
        // At the same priority as the atom count, the weights determine the optimum.
        domain.requirements.front().soft = Importance{40, 2};
        QCOMPARE(findOptimalAnswer(domain).cost.atoms, 2);
        domain.objectives[static_cast<int>(Objective::Atoms)].weight = 3;
        QCOMPARE(findOptimalAnswer(domain).cost.atoms, 1);
    }

    void anOpponentsSoftGoalMakesAClosePlay()
    {
        Domain domain = makeFightDomain({{"player", 3}, {"enemy", 3}}, 6);
        domain.agents.front().maintain = {makeValueCondition("player", "health", Comparison::Greater, 0)};
        domain.engine.winMode = WinMode::Cooperative;
        domain.agents.back().goals.clear();
        domain.agents.back().softGoal = SoftGoal{{"player", "health"}, Extreme::Lowest, {70, 1}};
        const Answer answer = findOptimalAnswer(domain);
        QCOMPARE(answer.plans.size(), 1U);
        domain.mechanics = answer.mechanics;
        QCOMPARE(replayActions(Game(domain, 0), answer.plans.front().actions)->softGoalCost.at(70), 1);
        QCOMPARE(answer.cost.byPriority.at(70), 1);
    }

    void levelsIntroduceEachKindOfAtom_data()
    {
        QTest::addColumn<int>("index");
        for (const AtomKind kind : enumValues<AtomKind>())
            QTest::newRow(std::string(enumToString(kind)).c_str()) << static_cast<int>(kind);
    }

    void levelsIntroduceEachKindOfAtom()
    {
        QFETCH(int, index);
        const auto kind = static_cast<AtomKind>(index);
        Domain domain = loadExampleDomain("progression");
        domain.requirements.clear();
        domain.progression = Progression::None;
        getParameter(domain, "player", "x").isSettable = kind == AtomKind::Set || kind == AtomKind::Change;
        domain.bounds = {2, 1, 2};
        domain.bounds.latestEffect = kind == AtomKind::DelayedEffect ? 2 : 1;
        domain.bounds.valueHistory = kind == AtomKind::PastTest ? 1 : 0;
        domain.bounds.performEffects = kind == AtomKind::PerformEffect;
        domain.levels = {domain.levels[0], domain.levels[0]};
        domain.levels[0].horizon = domain.levels[1].horizon = 5;
        domain.levels[1].introduces = {kind};
        const Answer answer = findOptimalAnswer(domain);
        domain.mechanics = answer.mechanics;
        QCOMPARE(answer.cost.mechanics, 2);
        for (const int level : {0, 1})
            QCOMPARE(usesAtomKind(domain.mechanics,
                                  replayActions(Game(domain, level), answer.plans[level].actions)->used,
                                  kind),
                     level == 1);
    }

    void aCallIsInventedWhereNothingElseFits()
    {
        Domain domain = loadExampleDomain("rpg-two-enemies");
        domain.requirements.resize(1);
        domain.levels.front().horizon = 2;
        domain.mechanics = {{"Hit", {makeChangeAtom("goblin", "health", -1)}, true}};
        domain.bounds = {2, 0, 2, 1};
        domain.entities[1].parameters.front().changeByOthers = {0, 0};
        QCOMPARE(generateMechanics(domain)->status, Status::Impossible);
        domain.bounds.performEffects = true;
        QVERIFY(findOptimalAnswer(domain).mechanics.back().hasAtom(makePerformedAtom(0, 1)));
    }

    void editWeightsAffectAdaptation()
    {
        Domain domain = loadExampleDomain("adaptation");
        domain.removeCost = 10;
        const Answer answer = findOptimalAnswer(domain);
        QCOMPARE(answer.cost.atoms, 5 + answer.cost.edits);
    }

    void keptMechanicsAreUnchanged()
    {
        Domain domain = loadExampleDomain("adaptation");
        domain.task = Task::Invent;
        domain.mechanics[1].kept = true;
        const Answer answer = findOptimalAnswer(domain);
        QCOMPARE(answer.mechanics.front(), domain.mechanics[1]);
        QCOMPARE(answer.origins.front(), 1);

        std::erase(domain.mechanics[1].atoms, makeGroundedAtoms().front());
        const Result<SynthesisResult> findings = generateMechanics(domain);
        QCOMPARE(findings->status, Status::Impossible);
        QVERIFY(findings->note.starts_with("Jump breaks \"no-flight\""));
    }

    void userNamesAreNotPassedToTheSolver()
    {
        const Domain original = loadExampleDomain("combined");
        Domain renamed = original;
        QVERIFY(renameEntity(renamed, 1, "l'\"été\" %1). #show."));
        QVERIFY(renameParameter(renamed, {"player", "mana"}, "Zauber kraft"));
        QVERIFY(renameParameter(renamed, {renamed.entities[1].name, "mana"}, "Zauber kraft"));
        renamed.name = renamed.levels.front().name = "\n:- .";
        const std::string text = Program(renamed, buildCandidates(renamed)).buildText();
        QVERIFY2(text.find("été") == std::string::npos, std::string(text).c_str());
        QVERIFY2(text.find("Zauber") == std::string::npos, std::string(text).c_str());
        QCOMPARE(text.size(), Program(original, buildCandidates(original)).buildText().size());
        QCOMPARE(findOptimalAnswer(renamed).cost.atoms, 9);
    }

    void anOversizedDomainIsRejected()
    {
        Domain domain = loadExampleDomain("rpg");
        domain.levels.front().horizon = limits::horizon;
        domain.entities[0].parameters[1] = {"mana", {-1000, 1000}, {-500, 500}, {-500, 500}};
        const Result<SynthesisResult> findings = generateMechanics(domain);
        QVERIFY(!findings);
        QVERIFY2(findings.error().message.find("narrow the ranges") != std::string::npos,
                 std::string(findings.error().message).c_str());
    }

    void theMemoryLimitTerminatesTheSolver()
    {
#ifdef Q_OS_LINUX
        const Result<ClingoStatus> termination =
            runClingo({"{ p(1..3000,1..3000) }.", {}, 128, [](const Model&) { return true; }});
        QVERIFY2(termination, termination ? "" : termination.error().message.c_str());
        QCOMPARE(*termination, ClingoStatus::OutOfMemory);
#else
        QSKIP("Only Linux enforces the cap");
#endif
    }

    void aStoppedSearchIsNotImpossible()
    {
        std::stop_source stopSource;
        stopSource.request_stop();
        QCOMPARE(generateMechanics(loadExampleDomain("platformer-long"), {}, stopSource.get_token())->status,
                 Status::Unknown);
    }

    void aRelativeSolverPathRunsThatFile()
    {
#ifdef Q_OS_UNIX
        const QTemporaryDir directory;
        QFile script(directory.filePath("clingo"));
        QVERIFY(script.open(QIODevice::WriteOnly));
        script.write("#!/bin/sh\necho local solver >&2\nexit 65\n");
        script.close();
        QVERIFY(script.setPermissions(script.permissions() | QFile::ExeOwner));
        const QByteArray previousSolver = qEnvironmentVariable("RUNEGRID_CLINGO", "clingo").toLocal8Bit();
        const QScopeGuard restoreGuard([&, previousDirectory = QDir::currentPath()] {
            qputenv("RUNEGRID_CLINGO", previousSolver);
            QDir::setCurrent(previousDirectory);
        });
        QVERIFY(QDir::setCurrent(directory.path()));
        qputenv("RUNEGRID_CLINGO", "./clingo");
        const Result<ClingoStatus> status = runClingo({"a.", {}, 1024, [](const Model&) { return true; }});
        QVERIFY(!status);
        QVERIFY2(status.error().message.ends_with("local solver"), status.error().message.c_str());
        QCOMPARE(status.error().code, ErrorCode::ExternalProgram);
#else
        QSKIP("It runs a shell script");
#endif
    }

    void aMissingSolverIsExplained()
    {
        const QByteArray previousSolver = qEnvironmentVariable("RUNEGRID_CLINGO", "clingo").toLocal8Bit();
        const QScopeGuard restoreGuard([&] { qputenv("RUNEGRID_CLINGO", previousSolver); });
        qputenv("RUNEGRID_CLINGO", "no-such-solver");
        const Result<SynthesisResult> findings = generateMechanics(loadExampleDomain("rpg"));
        QVERIFY(!findings);
        QCOMPARE(findings.error().code, ErrorCode::ExternalProgram);
        QVERIFY2(findings.error().message.find("apt install gringo") != std::string::npos,
                 std::string(findings.error().message).c_str());
    }
};

RUNEGRID_TEST(InventionTest)

} // namespace runegrid::mechanics

#include "InventionTest.moc"
