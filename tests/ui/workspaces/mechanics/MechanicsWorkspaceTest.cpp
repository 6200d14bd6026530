#include "ui/workspaces/mechanics/MechanicsWorkspace.h"
#include "model/formats/domain/DomainFormat.h"
#include "model/io/Files.h"
#include "model/puzzle/Random.h"
#include "tests/main/TestMain.h"
#include "tests/support/MainWindowFixture.h"
#include "ui/widgets/controls/Badge.h"
#include "ui/widgets/controls/Banner.h"
#include "ui/widgets/controls/SegmentedControl.h"
#include "ui/widgets/controls/Timeline.h"
#include "ui/workspaces/mechanics/Form.h"
#include "ui/workspaces/mechanics/StageView.h"

#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QScopeGuard>
#include <QSpinBox>
#include <QTemporaryDir>
#include <QToolButton>

namespace runegrid::mechanics {

/// Tests the Mechanics workspace inside the main window.
class MechanicsWorkspaceTest : public QObject {
    Q_OBJECT

    using Fixture = test::MainWindowFixture;

    template <typename T>
    T& findWidget(const QString& name)
    {
        return m_fixture->findObject<T>(name);
    }
    MechanicsController& controller()
    {
        return static_cast<MechanicsWorkspace&>(m_fixture->window.currentWorkspace()).controller();
    }
    QString statusText() { return findWidget<Badge>("mechanicsStatus").text(); }
    void clickButton(const QString& name) { findWidget<QAbstractButton>(name).click(); }

    void openExample(const QString& example)
    {
        m_fixture = std::make_unique<Fixture>();
        m_fixture->showWorkspace(WorkspaceId::Mechanics);
        clickButton("example." + example);
        Fixture::waitForJobs();
    }

    void triggerAndWait(const QString& action)
    {
        m_fixture->triggerAction(action);
        Fixture::waitForJobs();
    }

    void dragOnStage(Position from, Position to)
    {
        auto& stage = findWidget<StageView>("stage");
        const auto getCellCenter = [&](Position position) {
            return stage.stageLayout().cellRect(position).center().toPoint();
        };
        QTest::mousePress(&stage, Qt::LeftButton, {}, getCellCenter(from));
        QTest::mouseMove(&stage, getCellCenter(to));
        QTest::mouseRelease(&stage, Qt::LeftButton, {}, getCellCenter(to));
    }

    void useRandomControl(Random& random)
    {
        QList<QObject*> controls;
        for (const Form* form : m_fixture->window.findChildren<Form*>()) {
            for (QWidget* widget : form->findChildren<QWidget*>()) {
                const bool opensMenu = widget->objectName() == "addRequirement";
                if (widget->isVisible() && widget->isEnabled() && !widget->objectName().isEmpty())
                    controls << (opensMenu ? static_cast<QObject*>(
                                                 widget->findChildren<QAction*>()[random.nextBelow(
                                                     enumCount<RequirementKind>)])
                                           : widget);
            }
        }
        QObject* control = controls[random.nextBelow(static_cast<int>(controls.size()))];
        if (auto* action = qobject_cast<QAction*>(control)) {
            action->trigger();
        } else if (auto* button = qobject_cast<QAbstractButton*>(control)) {
            button->click();
        } else if (auto* spinBox = qobject_cast<QSpinBox*>(control)) {
            spinBox->stepBy(random.nextBelow(5) - 2);
        } else if (auto* comboBox = qobject_cast<QComboBox*>(control); comboBox && comboBox->count() > 0) {
            emit comboBox->activated(random.nextBelow(comboBox->count()));
        } else if (auto* lineEdit = qobject_cast<QLineEdit*>(control);
                   lineEdit && !qobject_cast<QSpinBox*>(lineEdit->parent())) {
            lineEdit->setText(QStringList{"x", "self", "", "health", "a, b"}[random.nextBelow(5)]);
            emit lineEdit->editingFinished();
        }
    }

    std::unique_ptr<Fixture> m_fixture;

private slots:
    void cleanup() { m_fixture.reset(); }

    void generatingShowsCardsAndPlaysTheProof()
    {
        openExample("platformer");
        triggerAndWait("generateMechanics");
        QCOMPARE(statusText(), "Optimal");
        QVERIFY(
            findWidget<QWidget>("mechanic.2").accessibleDescription().startsWith("When standing on a block"));
        auto& timeline = *m_fixture->window.currentWorkspace().findChild<Timeline*>();
        timeline.stepBy(timeline.stepCount());
        QVERIFY(timeline.caption().contains("Victory"));
        const StageScene& scene = findWidget<StageView>("stage").scene();
        QCOMPARE(*scene.sprites.front().position, QPointF(7, 2));
        QVERIFY(std::ranges::any_of(scene.arrows, &StageScene::Arrow::fall));

        QCOMPARE(controller().document().undoStack().count(), 1);
        m_fixture->triggerAction("undo");
        QCOMPARE(controller().domain(), loadExampleDomain("platformer"));
    }

    void answersCanBeSteppedThrough()
    {
        openExample("rpg");
        findWidget<QSpinBox>("answerCount").setValue(10);
        triggerAndWait("generateMechanics");
        const Mechanics first = controller().domain().mechanics;
        clickButton("previousAnswer");
        QCOMPARE(controller().answerIndex(), 3);
        QVERIFY(!areMechanicsEquivalent(controller().domain().mechanics, first));
        clickButton("mechanic.0.keep");
        QCOMPARE(statusText(), "Next best");
    }

    void adaptingMarksTheChanges()
    {
        openExample("adaptation");
        QCOMPARE(statusText(), "Not playable");
        triggerAndWait("adaptMechanics");
        QCOMPARE(findWidget<Banner>("mechanic.1.removed").text(), "Removed: move up 1");
        QCOMPARE(findWidget<Banner>("mechanic.1.added").text(), "Added: move up 2");
        QVERIFY(findWidget<Banner>("mechanic.0.added").isHidden());
    }

    void anEditedMechanicIsCheckedAtOnce()
    {
        openExample("adaptation");
        clickButton("mechanic.1.edit");
        findWidget<QSpinBox>("mechanic.1.atom.3.value").setValue(2);
        Fixture::waitForJobs();
        QCOMPARE(statusText(), "Playable");
        clickButton("mechanic.1.atom.0.remove");
        QVERIFY(findWidget<Banner>("mechanic.1.breaches").text().contains("no-flight"));
    }

    void cancelingChangesNothing()
    {
        openExample("combined");
        // Cancel at the first partial result, since the final one may be next in the event queue.
        QString statusAtCancel;
        const QObject listener;
        connect(&controller(), &MechanicsController::changed, &listener, [&] {
            if (statusAtCancel.isEmpty() && statusText() == "Best so far" &&
                !controller().domain().mechanics.empty()) {
                statusAtCancel = statusText();
                m_fixture->triggerAction("cancelMechanics");
            }
        });
        triggerAndWait("generateMechanics");
        QCOMPARE(statusAtCancel, "Best so far");
        QCOMPARE(controller().domain(), loadExampleDomain("combined"));
        QCOMPARE(controller().document().undoStack().count(), 0);
    }

    void aStrokeIsOneUndoStep()
    {
        openExample("platformer");
        dragOnStage({1, 3}, {4, 3});
        QCOMPARE(controller().domain().levels[0].map.blocks.size(), 8U + 4U);
        dragOnStage({5, 1}, {3, 1});
        QCOMPARE(controller().domain().getStartPosition(controller().domain().levels[0], "enemy"),
                 (Position{3, 1}));
        QCOMPARE(controller().document().undoStack().count(), 2);

        auto& stage = findWidget<StageView>("stage");
        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_G, Qt::Key_Right, Qt::Key_Space})
            QTest::keyClick(&stage, key);
        QCOMPARE(controller().domain().levels[0].map.goals, (std::set<Position>{{3, 2}}));
        QVERIFY(controller().domain().levels[0].map.blocks.contains({4, 2}));
    }

    void theGeneratedControlsPlayTheGame()
    {
        openExample("controls");
        triggerAndWait("generateMechanics");
        m_fixture->triggerAction("playMechanics");
        auto& stage = findWidget<StageView>("stage");
        for (const Action action : controller().checkResult()->plans.front().actions) {
            const Domain& domain = controller().domain();
            const std::vector<std::string> buttons = domain.getButtonNames(domain.mechanics[action].buttons);
            QCOMPARE(buttons.size(), 1U);
            QTest::keyClick(&stage, buttons.front() == "Right"
                                        ? Qt::Key_Right
                                        : static_cast<Qt::Key>(buttons.front().front()));
        }
        QCOMPARE(findWidget<Badge>("playOutcome").text(), "Victory");
        QTest::keyClick(&stage, Qt::Key_Backspace);
        QCOMPARE(findWidget<Badge>("playOutcome").text(), "Turn 9 of 12");
    }

    void draggingAnEntityKeepsTheBlocksThatItCrosses()
    {
        openExample("starter-top-down");
        const Map before = controller().domain().levels[0].map;
        auto& stage = findWidget<StageView>("stage");
        const auto getCellCenter = [&](int x) {
            return stage.stageLayout().cellRect(Position{x, 0}).center().toPoint();
        };
        QTest::mousePress(&stage, Qt::LeftButton, {}, getCellCenter(0));
        for (int x = 1; x <= 3; ++x)
            QTest::mouseMove(&stage, getCellCenter(x));
        QTest::mouseRelease(&stage, Qt::LeftButton, {}, getCellCenter(3));
        QCOMPARE(controller().domain().getStartPosition(controller().domain().levels[0], "player"),
                 (Position{3, 0}));
        QCOMPARE(controller().domain().levels[0].map, before);

        QTest::keyClick(&stage, Qt::Key_Up);
        QTest::keyClick(&stage, Qt::Key_G, Qt::ShiftModifier);
        QCOMPARE(controller().domain().levels[0].map.goals.size(), 2U);
    }

    void arrowKeysPlayAndCollectedCoinsVanish()
    {
        openExample("coins");
        controller().document().edit("Remove the buttons", [](Domain& domain) { domain.buttons.clear(); });
        triggerAndWait("generateMechanics");
        m_fixture->triggerAction("playMechanics");
        auto& stage = findWidget<StageView>("stage");
        QVERIFY(stage.scene().isTopDown);
        QVERIFY(stage.scene().sprites[1].position);
        QVERIFY(!stage.scene().sprites[1].isHazard);
        const StageScene::Sprite guard = stage.scene().sprites.back();
        QVERIFY(guard.isHazard);
        QCOMPARE(guard.heading, (Position{1, 0}));
        QCOMPARE(guard.gauges.size(), 0U);
        const std::array keys{Qt::Key_Right, Qt::Key_Up, Qt::Key_Left, Qt::Key_Down};
        for (const Action action : controller().checkResult()->plans.front().actions)
            QTest::keyClick(&stage, action == waitAction ? Qt::Key_Space : keys.at(action));
        QCOMPARE(findWidget<Badge>("playOutcome").text(), "Victory");
        QVERIFY(!stage.scene().sprites[1].position);
        QTest::keyClick(&stage, Qt::Key_Return);
        QCOMPARE(findWidget<Badge>("playOutcome").text(), "Turn 1 of 44");
    }

    void enterGoesOnToTheNextLevelAfterAVictory()
    {
        openExample("adaptation");
        auto& stage = findWidget<StageView>("stage");
        // The workspace's shortcuts never paint, even while their actions are disabled.
        const Domain original = controller().domain();
        QKeyEvent shortcut(QEvent::KeyPress, Qt::Key_G, Qt::ControlModifier | Qt::AltModifier);
        QCoreApplication::sendEvent(&stage, &shortcut);
        QVERIFY(controller().domain() == original);
        m_fixture->triggerAction("playMechanics");
        for (int step = 0; step < 5; ++step)
            QTest::keyClick(&stage, Qt::Key_Right);
        QCOMPARE(findWidget<Badge>("playOutcome").text(), "Victory");
        QTest::keyClick(&stage, Qt::Key_Return);
        QCOMPARE(controller().levelIndex(), 1);
        QCOMPARE(findWidget<Badge>("playOutcome").text(), "Turn 1 of 6");
    }

    void aChordIsPlayedByPressingKeysTogether()
    {
        openExample("starter-top-down");
        controller().document().edit("Add mechanics", [](Domain& domain) {
            domain.mechanics = {
                {"Right", {makeChangeAtom("self", "x", 1)}, true, 0b10},
                {"Diagonal", {makeChangeAtom("self", "x", 1), makeChangeAtom("self", "y", 1)}, true, 0b110}};
        });
        m_fixture->triggerAction("playMechanics");
        auto& stage = findWidget<StageView>("stage");
        QTest::keyPress(&stage, Qt::Key_Right);
        QTest::keyClick(&stage, Qt::Key_Up);
        QTest::keyRelease(&stage, Qt::Key_Right);
        QCOMPARE(*stage.scene().sprites.front().position, QPointF(1, 1));
    }

    void theActingAgentAndPendingEffectsAreShown()
    {
        openExample("duel");
        controller().document().edit("Add a mechanic", [](Domain& domain) {
            domain.mechanics = {{"Poison", {makeChangeAtom("foe", "health", -3, 2)}}};
        });
        m_fixture->triggerAction("playMechanics");
        clickButton("playAction.0");
        QVERIFY(findWidget<StageView>("stage").scene().sprites.front().isActing);
        const QString status = findWidget<QLabel>("stageStatus").text();
        QVERIFY2(status.startsWith("To move: player.") &&
                     status.contains("Pending for enemy, next turn: lower the foe's health by 3."),
                 qPrintable(status));
    }

    void theBadgeTellsForcedWinsFromHelpedOnes()
    {
        openExample("duel");
        triggerAndWait("generateMechanics");
        QVERIFY(findWidget<Badge>("stageVerdict").text().startsWith("Won in"));
        controller().document().edit("Weaken the player", [](Domain& domain) {
            domain.levels[0].start[{"player", "health"}] = 1;
        });
        Fixture::waitForJobs();
        QCOMPARE(findWidget<Badge>("stageVerdict").text(), "Cannot be forced");
        emit findWidget<QComboBox>("winMode").activated(static_cast<int>(WinMode::Cooperative));
        Fixture::waitForJobs();
        QVERIFY(findWidget<Badge>("stageVerdict").text().startsWith("With help in"));
    }

    void halfTypedNamesAreSaved()
    {
        const QTemporaryDir directory;
        openExample("combined");
        clickButton("entity.1.edit");
        auto& name = findWidget<QLineEdit>("entity.1.name");
        name.setFocus();
        name.setText("<b>Gré \"the\" Ogre");
        m_fixture->saveAs(directory.filePath("game.json"));
        const Result<Domain> saved = loadFile(directory.filePath("game.json"), readValidDomain);
        QVERIFY(saved);
        QCOMPARE(*saved, controller().domain());
        QCOMPARE(saved->agents[0].goals[1].fact.entity, "<b>Gré \"the\" Ogre");

        m_fixture->triggerAction("new");
        QVERIFY(findWidget<QWidget>("example.rpg").isVisible());
        m_fixture->showWorkspace(WorkspaceId::Level);
        m_fixture->openFile(directory.filePath("game.json"));
        QCOMPARE(controller().domain(), *saved);
    }

    void aProblemIsShownAndBlocksGeneration()
    {
        openExample("rpg");
        clickButton("entity.0.edit");
        findWidget<QSpinBox>("entity.0.parameter.0.range.high").setValue(2);
        QVERIFY(findWidget<Banner>("domainProblem").text().contains("health starts at 3"));
        QVERIFY(!findWidget<QAction>("generateMechanics").isEnabled());
    }

    void theFocusSurvivesARebuildAndTabGoesInOrder()
    {
        openExample("rpg");
        clickButton("entity.0.edit");
        findWidget<QWidget>("gravity").setFocus();
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Space);
        QVERIFY(controller().domain().engine.gravity);
        for (const char* expected : {"gravity", "waiting", "paysPendingEffects", "collision", "stageLevel"}) {
            QCOMPARE(QApplication::focusWidget()->objectName(), expected);
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
        }
    }

    void combiningIsAnEdit()
    {
        openExample("platformer");
        triggerAndWait("combineWith.rpg");
        QCOMPARE(controller().domain().agents.front().goals.size(), 2U);
        QVERIFY(findWidget<Banner>("domainNotice").isHidden());
        triggerAndWait("combineWith.rpg-two-enemies");
        QVERIFY(findWidget<Banner>("domainNotice").text().contains("goblin and orc"));
    }

    void aMissingSolverShowsInstallInstructions()
    {
        const QByteArray previousSolver = qEnvironmentVariable("RUNEGRID_CLINGO", "clingo").toLocal8Bit();
        const QScopeGuard restoreGuard([&] { qputenv("RUNEGRID_CLINGO", previousSolver); });
        qputenv("RUNEGRID_CLINGO", "no-such-solver");
        openExample("controls");
        QVERIFY(findWidget<Banner>("mechanicsNote").text().contains("apt install gringo"));
        QCOMPARE(statusText(), "Playable");
    }

    void randomFormEditsCanBeSavedAndUndone_data()
    {
        QTest::addColumn<int>("seed");
        QTest::newRow("keys-and-doors") << 1;
        QTest::newRow("controls") << 2;
        QTest::newRow("duel") << 3;
        QTest::newRow("coins") << 4;
    }

    void randomFormEditsCanBeSavedAndUndone()
    {
        QFETCH(int, seed);
        openExample(QTest::currentDataTag());
        Random random(seed);
        for (int step = 0; step < 200; ++step) {
            if (step % 20 == 0)
                findWidget<SegmentedControl>("domainTabs").segment(step / 20 % 5)->click();
            useRandomControl(random);
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            if (step % 10 == 0)
                QCoreApplication::processEvents();
            const std::string bytes = writeDomain(controller().domain());
            const Result<Domain> parsed = readDomain(bytes);
            QVERIFY2(parsed && *parsed == controller().domain(), bytes.c_str());
        }
        QCOMPARE_GT(controller().document().undoStack().count(), 20);
        controller().document().undoStack().setIndex(0);
        QCOMPARE(controller().domain(), loadExampleDomain(QTest::currentDataTag()));
    }
};

RUNEGRID_TEST(MechanicsWorkspaceTest)

} // namespace runegrid::mechanics

#include "MechanicsWorkspaceTest.moc"
