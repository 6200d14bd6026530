#include "model/puzzle/Random.h"
#include "tests/main/TestMain.h"
#include "tests/support/MainWindowFixture.h"
#include "ui/actions/ActionRegistry.h"
#include "ui/document/Recovery.h"
#include "ui/shell/WorkspaceList.h"

#include <QAbstractButton>
#include <QAbstractScrollArea>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QDir>
#include <QLineEdit>
#include <QLoggingCategory>
#include <QMenuBar>
#include <QPointer>
#include <QThread>
#include <QTimer>

using namespace runegrid;

namespace {

/// Simulates random user input on everything visible: commands, buttons, fields, clicks, drags and keys.
class MonkeyTester {
public:
    MonkeyTester(test::MainWindowFixture& fixture, std::uint64_t seed) : m_fixture(fixture), m_random(seed)
    {
        // Dialogs and menus that run a nested event loop block until closed, so a timer closes them.
        QObject::connect(&m_dismissTimer, &QTimer::timeout, [this] {
            if (QThread::currentThread()->loopLevel() > 0)
                dismissOverlays();
        });
        m_dismissTimer.start(20);
        // Each step waits for its jobs, and the default sweep of a large group takes minutes.
        QTest::keyClick(fixture.window.workspace(WorkspaceId::Explore).findChild<QWidget*>("seedCount"),
                        Qt::Key_Home);
        waitForJobs();
    }

    void performRandomAction()
    {
        m_fixture.scriptedPrompts.answers.clear();
        if (!m_fixture.scriptedPrompts.askedQuestions.isEmpty() && m_random.nextBelow(2) == 0)
            m_fixture.scriptedPrompts.answers
                << QString(pickRandom(m_fixture.scriptedPrompts.askedQuestions.last().choices)).remove('&');
        QWidget* dialog = findOpenDialog();
        const int randomPercent = m_random.nextBelow(100);
        if (dialog)
            randomPercent < 20 ? void(dialog->close()) : useRandomControl(*dialog);
        else if (randomPercent < 6)
            m_fixture.showWorkspace(
                static_cast<WorkspaceId>(m_random.nextBelow(static_cast<int>(getWorkspaceEntries().size()))));
        else if (randomPercent < 30)
            triggerRandomCommand();
        else
            useRandomControl(m_fixture.window.currentWorkspace());
        waitForJobs();
    }

    const QStringList& steps() const { return m_steps; }

    void dismissOverlays()
    {
        for (QWidget* overlay : QApplication::topLevelWidgets()) {
            if (overlay != &m_fixture.window && overlay->isVisible())
                overlay->close();
        }
    }

private:
    template <typename List>
    typename List::value_type pickRandom(const List& choices)
    {
        return choices[m_random.nextBelow(static_cast<int>(choices.size()))];
    }

    /// The next choice must not depend on how far a job has progressed. Edits still overlap running jobs
    /// within a step, which sends several key or mouse events.
    static void waitForJobs()
    {
        QCoreApplication::processEvents();
        if (Job::runningCount() > 0)
            test::MainWindowFixture::waitForJobs();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    void recordStep(const QString& step)
    {
        qCDebug(logCategory) << step;
        m_steps << step;
    }

    QWidget* findOpenDialog() const
    {
        const auto dialogs = m_fixture.window.findChildren<QDialog*>();
        const auto visibleDialog = std::ranges::find_if(dialogs, &QWidget::isVisible);
        return visibleDialog == dialogs.end() ? nullptr : *visibleDialog;
    }

    void triggerRandomCommand()
    {
        // These end the document or the walk, lead only to the manual, depend on the clock or on entropy, or
        // start an unbounded search.
        static const QStringList excludedCommands{
            "new",      "openExample", "quit",         "fullScreen",        "help",          "tutorial",
            "rollSeed", "togglePlay",  "designSearch", "generateMechanics", "adaptMechanics"};
        QList<QAction*> commands = collectCommands(m_fixture.window.menuBar()->actions());
        commands.removeIf([](const QAction* action) {
            return !action->isEnabled() || excludedCommands.contains(action->objectName());
        });
        QAction* command = pickRandom(commands);
        recordStep("command " + command->text());
        command->trigger();
    }

    void useRandomControl(QWidget& page)
    {
        // These depend on the clock or on entropy, or start a job that takes minutes.
        static const QStringList excludedControls{
            "randomSeed",           "findFewest",      "timelinePlay", "seedCount", "generateMechanicsButton",
            "adaptMechanicsButton", "generateSequence"};
        QList<QWidget*> controls = page.findChildren<QWidget*>();
        // A sweep of an unreachable clue count, and the matrix of a hard recipe, also take minutes.
        const auto* sweepClueCount =
            m_fixture.window.workspace(WorkspaceId::Explore).findChild<QWidget*>("clueCount");
        controls.removeIf([sweepClueCount](const QWidget* widget) {
            return !widget->isVisible() || !widget->isEnabled() || widget->focusPolicy() == Qt::NoFocus ||
                   sweepClueCount->isAncestorOf(widget) || widget->property("text") == "Matrix" ||
                   excludedControls.contains(widget->objectName());
        });
        if (controls.isEmpty())
            return;
        QWidget* control = pickRandom(controls);
        recordStep(
            QString("%1 %2 %3")
                .arg(control->metaObject()->className(), control->objectName(), control->accessibleName()));
        control->setFocus();
        if (auto* button = qobject_cast<QAbstractButton*>(control))
            button->click();
        else if (qobject_cast<QComboBox*>(control) || qobject_cast<QAbstractSpinBox*>(control))
            pressRandomKeys(control, {Qt::Key_Up, Qt::Key_Down, Qt::Key_Down, Qt::Key_PageDown});
        else if (auto* field = qobject_cast<QLineEdit*>(control))
            typeRandomText(field);
        else if (m_random.nextBelow(3) == 0)
            pressRandomKeys(control, {Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down, Qt::Key_Space,
                                      Qt::Key_Return, Qt::Key_Delete, Qt::Key_End, Qt::Key_1, Qt::Key_B});
        else
            dragRandomly(control);
    }

    void pressRandomKeys(const QPointer<QWidget>& control, const QList<Qt::Key>& keys)
    {
        for (int pressCount = 1 + m_random.nextBelow(3); pressCount > 0 && control; --pressCount)
            QTest::keyClick(control, pickRandom(keys));
    }

    void typeRandomText(const QPointer<QLineEdit>& field)
    {
        static const QStringList texts{"",     "0",        "7",     "-1", "18446744073709551616",
                                       "r1c2", "<b>x</b>", "Été 春"};
        if (field->isReadOnly())
            return;
        field->selectAll();
        field->insert(pickRandom(texts));
        pressRandomKeys(field.data(), {Qt::Key_Return});
    }

    void dragRandomly(QWidget* control)
    {
        auto* area = qobject_cast<QAbstractScrollArea*>(control);
        const QPointer<QWidget> target = area ? area->viewport() : control;
        const auto pickRandomPoint = [&] {
            return QPoint(m_random.nextBelow(target->width()), m_random.nextBelow(target->height()));
        };
        const QPoint from = pickRandomPoint();
        const QPoint to = m_random.nextBelow(2) == 0 ? from : pickRandomPoint();
        const Qt::MouseButton button = m_random.nextBelow(6) == 0 ? Qt::RightButton : Qt::LeftButton;
        QTest::mousePress(target, button, {}, from);
        // In a list, a mouse move would start a native drag and drop.
        if (target && !area)
            QTest::mouseMove(target, to);
        if (target)
            QTest::mouseRelease(target, button, {}, to);
    }

    /// QT_LOGGING_RULES=walk.debug=true prints every step.
    static inline const QLoggingCategory logCategory{"walk", QtWarningMsg};

    test::MainWindowFixture& m_fixture;
    Random m_random;
    QTimer m_dismissTimer;
    QStringList m_steps;
};

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    void theSameSeedReplaysTheSameSteps()
    {
        std::array<QStringList, 2> runs;
        for (QStringList& steps : runs) {
            cleanup();
            test::MainWindowFixture fixture;
            MonkeyTester tester(fixture, 3);
            for (int step = 0; step < 80; ++step)
                tester.performRandomAction();
            tester.dismissOverlays();
            steps = tester.steps();
        }
        QCOMPARE_GT(runs[0].size(), 40);
        QCOMPARE(runs[1], runs[0]);
    }

    void cleanup()
    {
        // A recovery offer or a stored preference from one walk would change the window of the next.
        QDir(getRecoveryDirectory()).removeRecursively();
        preferences::openSettings().clear();
    }

    void undoingEverythingRestoresTheStartingBytes_data()
    {
        QTest::addColumn<int>("seed");
        // Set RUNEGRID_WALKS=100 to run 100 seeds.
        for (int seed = 1; seed <= std::max(2, qEnvironmentVariableIntValue("RUNEGRID_WALKS")); ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void undoingEverythingRestoresTheStartingBytes()
    {
        QFETCH(int, seed);
        test::MainWindowFixture fixture;
        if (seed % 2 == 0)
            fixture.triggerAction("openExample");
        const auto serializeDocument = [](const DocumentBase& document) {
            return document.format().write(document.snapshot());
        };
        std::map<DocumentBase*, std::string> initialBytesByDocument;
        const QObject listener;
        for (const WorkspaceId id : {WorkspaceId::Level, WorkspaceId::Mechanics}) {
            DocumentBase* document = &fixture.window.workspace(id).activeDocument();
            const auto recordInitialBytes = [&initialBytesByDocument, serializeDocument, document] {
                initialBytesByDocument[document] = serializeDocument(*document);
            };
            recordInitialBytes();
            connect(document, &DocumentBase::replaced, &listener, recordInitialBytes);
        }

        MonkeyTester tester(fixture, seed);
        for (int step = 0; step < 300; ++step)
            tester.performRandomAction();
        tester.dismissOverlays();
        fixture.window.activeSession();

        int editCount = 0;
        for (const auto& [document, initialBytes] : initialBytesByDocument) {
            const Result<Snapshot> reopened = document->format().read(serializeDocument(*document));
            QVERIFY2(reopened, reopened ? "" : reopened.error().message.c_str());
            QUndoStack& stack = document->undoStack();
            editCount += stack.count();
            for (int remaining = stack.index(); remaining > 0; --remaining)
                stack.undo();
            QVERIFY2(!stack.canUndo(), "Undo must not push new commands onto the undo stack");
            QCOMPARE(serializeDocument(*document), initialBytes);
        }
        QVERIFY2(editCount > 0, "editCount is 0: no random action edited a document");
    }
};

RUNEGRID_TEST(MonkeyTest)
#include "MonkeyTest.moc"
