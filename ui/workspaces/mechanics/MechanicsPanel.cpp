#include "ui/workspaces/mechanics/MechanicsPanel.h"

#include "generator/mechanics/asp/Clingo.h"
#include "model/mechanics/DisplayText.h"
#include "model/mechanics/RequirementCheck.h"
#include "ui/actions/ActionRegistry.h"
#include "ui/document/SentenceFormat.h"
#include "ui/style/Layouts.h"
#include "ui/widgets/controls/Badge.h"
#include "ui/widgets/controls/Banner.h"
#include "ui/widgets/controls/ProgressStrip.h"
#include "ui/workspaces/mechanics/FormBuilders.h"

#include <QAction>
#include <QPushButton>
#include <QScrollArea>
#include <QSpinBox>
#include <QToolButton>

namespace runegrid::mechanics::inline ui {

namespace {

QHBoxLayout* makeRowLayout(QWidget* widget)
{
    auto* row = installRow(widget, {}, spacing::gap - 2);
    return row;
}

QPushButton* bindButtonToAction(QPushButton* button, QAction* action)
{
    setAccessibleInfo(button, action->objectName() + "Button", action->iconText(), action->statusTip());
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    return button;
}

} // namespace

MechanicsPanel::MechanicsPanel(MechanicsController& controller)
    : Card(tr("Mechanics")),
      m_controller(controller),
      m_answerCount(new QSpinBox),
      m_idleRow(new QWidget),
      m_progress(new ProgressStrip(controller.generationJob(), ProgressStrip::StopMode::KeepBest)),
      m_status(new Badge),
      m_cost(makeParagraph({}, TextRole::Caption)),
      m_note(new Banner),
      m_stepper(new QWidget),
      m_answerLabel(makeLabel())
{
    buildActions();
    buildHeader();
    m_status->setObjectName("mechanicsStatus");
    m_cost->setObjectName("mechanicsCost");
    m_note->setObjectName("mechanicsNote");
    addHeaderWidget(m_status);
    body()->addWidget(m_idleRow);
    body()->addWidget(m_progress);
    body()->addWidget(m_cost);
    body()->addWidget(m_note);
    body()->addWidget(m_stepper);
    body()->addWidget(makeScrollArea(new Form(controller, buildMechanicsForm)), 1);

    m_updateTimer.setInterval(250);
    connect(&m_updateTimer, &QTimer::timeout, this, &MechanicsPanel::showElapsedTime);
    connect(&controller, &MechanicsController::changed, this, &MechanicsPanel::refresh);
    connect(&controller.generationJob(), &Job::runningChanged, this, &MechanicsPanel::refresh);
    connect(&controller.document(), &DocumentBase::changed, this, [this] {
        m_errorMessage.clear();
        showNote();
    });
    connect(&controller, &MechanicsController::failed, this, [this](const QString& reason) {
        m_errorMessage = reason;
        refresh();
    });
    refresh();
}

void MechanicsPanel::buildActions()
{
    m_generate = registerAction(this,
                                {"generateMechanics",
                                 tr("&Generate"),
                                 Qt::CTRL | Qt::Key_G,
                                 {},
                                 tr("Invent the smallest set of mechanics that wins every level. It replaces "
                                    "all but the kept ones.")},
                                [this] { startGeneration(Task::Invent); });
    m_adapt = registerAction(
        this,
        {"adaptMechanics",
         tr("&Adapt"),
         Qt::CTRL | Qt::SHIFT | Qt::Key_G,
         {},
         tr("Change these mechanics as little as possible, to meet the requirements and win every level")},
        [this] { startGeneration(Task::Adapt); });
    m_stop = registerAction(this,
                            {"stopMechanics",
                             tr("&Stop"),
                             Qt::CTRL | Qt::Key_Period,
                             {},
                             tr("Stop, and keep the best answer so far")},
                            [this] { m_controller.generationJob().requestStop(); });
    m_cancel = registerAction(
        this, {"cancelMechanics", tr("&Cancel"), Qt::Key_Escape, {}, tr("Stop, and change nothing")},
        [this] { m_controller.cancelGeneration(); });
    for (QAction* action : commands())
        action->setStatusTip(action->toolTip());
}

void MechanicsPanel::buildHeader()
{
    setAccessibleInfo(
        m_answerCount, "answerCount", tr("Answers"),
        tr("Look for up to this many answers: the best, then the next best that differ in structure"));
    m_answerCount->setRange(1, limits::answers);
    const auto updateSuffix = [this] {
        m_answerCount->setSuffix(trPlural(" answer", " answers", m_answerCount->value()));
    };
    connect(m_answerCount, &QSpinBox::valueChanged, this, updateSuffix);
    updateSuffix();
    QHBoxLayout* idle = makeRowLayout(m_idleRow);
    idle->addWidget(bindButtonToAction(makePrimaryButton(tr("Generate")), m_generate));
    idle->addWidget(bindButtonToAction(new QPushButton(tr("Adapt")), m_adapt));
    idle->addWidget(m_answerCount, 1);
    m_progress->layout()->addWidget(bindButtonToAction(new QPushButton(tr("Cancel")), m_cancel));

    QHBoxLayout* stepper = makeRowLayout(m_stepper);
    stepper->addWidget(m_answerLabel, 1);
    for (const int step : {-1, 1}) {
        QToolButton* button = step < 0 ? makeToolButton(Icon::Left, tr("Previous answer"))
                                       : makeToolButton(Icon::Right, tr("Next answer"));
        button->setObjectName(step < 0 ? "previousAnswer" : "nextAnswer");
        stepper->addWidget(button);
        connect(button, &QToolButton::clicked, this, [this, step] {
            const int count = static_cast<int>(m_controller.run()->findings.answers.size());
            m_controller.selectAnswer((*m_controller.answerIndex() + step + count) % count);
        });
    }
}

void MechanicsPanel::startGeneration(Task task)
{
    emit aboutToGenerate();
    m_errorMessage.clear();
    m_elapsed.start();
    m_controller.generate(task, m_answerCount->value());
    showElapsedTime();
}

void MechanicsPanel::showElapsedTime()
{
    m_progress->setText(tr("%1 s").arg(m_elapsed.elapsed() / 1000));
}

void MechanicsPanel::refresh()
{
    const bool running = m_controller.generationJob().isRunning();
    const bool ready = !running && !m_controller.problem();
    m_generate->setEnabled(ready);
    m_adapt->setEnabled(ready && !m_controller.domain().mechanics.empty());
    m_stop->setEnabled(running);
    m_cancel->setEnabled(running);
    m_idleRow->setVisible(!running);
    running ? m_updateTimer.start() : m_updateTimer.stop();

    const std::optional<int> answer = m_controller.answerIndex();
    const auto count = answer ? m_controller.run()->findings.answers.size() : 0;
    m_stepper->setVisible(count > 1);
    m_answerLabel->setText(tr("Answer %1 of %2, smallest first").arg(answer.value_or(0) + 1).arg(count));
    showVerdict();
    showNote();
}

void MechanicsPanel::showVerdict()
{
    const Domain& domain = m_controller.domain();
    const MechanicsController::Run* run = m_controller.run();
    const Answer* checkResult = m_controller.checkResult();
    m_status->setToolTip({});
    if (run && run->findings.answers.empty() && m_controller.generationJob().isRunning()) {
        m_status->setStatus(tr("Searching"), Tone::Neutral);
    } else if (m_controller.answerIndex() > 0) {
        m_status->setStatus(tr("Next best"), Tone::Accent);
    } else if (run) {
        constexpr std::array tones{Tone::Good, Tone::Accent, Tone::Bad, Tone::Warn};
        m_status->setStatus(toQString(toDisplayString(run->findings.status)),
                            tones[static_cast<int>(run->findings.status)]);
        m_status->setToolTip(
            makePlainToolTip(tr("Within the bounds: %1").arg(toQString(formatBounds(domain)))));
    } else if (domain.mechanics.empty() || m_controller.problem()) {
        m_status->setStatus({}, Tone::Neutral);
    } else if (checkResult) {
        constexpr std::array tones{Tone::Good, Tone::Bad, Tone::Warn};
        m_status->setStatus(toQString(toDisplayString(checkResult->verdict())),
                            tones[static_cast<int>(checkResult->verdict())]);
    } else {
        m_status->setStatus(tr("Checking"), Tone::Neutral);
    }

    if (domain.mechanics.empty())
        m_cost->setText(tr("Generate invents the smallest set of rules that meets the requirements, and "
                           "proves every level playable with it."));
    else if (run && run->findings.status == Status::Optimal && m_controller.answerIndex() == 0)
        m_cost->setText(tr("%1. Nothing within the bounds is better.")
                            .arg(toQString(toDisplayString(checkResult->cost))));
    else
        m_cost->setText(toQString(toDisplayString(checkResult ? checkResult->cost : computeCost(domain))) +
                        '.');
}

void MechanicsPanel::showNote()
{
    const auto showMessage = [this](const std::string& text, Tone tone) {
        m_note->showMessage(formatAsSentence(text), tone);
    };
    const MechanicsController::Run* run = m_controller.run();
    if (!m_errorMessage.isEmpty())
        return showMessage(m_errorMessage.toStdString(), Tone::Bad);
    if (run && !run->findings.note.empty())
        return showMessage(run->findings.note, run->findings.answers.empty() ? Tone::Warn : Tone::Neutral);
    if (const Answer* checkResult = m_controller.checkResult();
        checkResult && !checkResult->mechanics.empty()) {
        for (const Violation& violation : checkResult->violations) {
            if (!violation.mechanic)
                return showMessage(violation.message, Tone::Warn);
        }
        for (const Plan& plan : checkResult->plans) {
            if (plan.playability == Playability::Playable)
                continue;
            showMessage(formatPlanTitle(plan, m_controller.domain()) + ": " +
                            toDisplayString(plan, m_controller.domain(), checkResult->mechanics),
                        Tone::Warn);
            if (plan.level != m_controller.levelIndex())
                m_note->addButton(tr("Show"),
                                  [this, level = plan.level] { m_controller.selectLevel(level); });
            return;
        }
    }
    if (const Result<> solver = findClingo(); !solver)
        return showMessage(solver.error().message, Tone::Warn);
    m_note->hide();
}

} // namespace runegrid::mechanics::inline ui
