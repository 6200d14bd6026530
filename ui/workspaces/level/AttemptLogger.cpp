#include "ui/workspaces/level/AttemptLogger.h"

#include "model/puzzle/BoardHash.h"
#include "ui/document/PlaytestStore.h"
#include "ui/widgets/play/PlaytestView.h"

#include <QEvent>
#include <QUuid>

namespace runegrid::inline ui {

AttemptLogger::AttemptLogger(PlaytestView& view, PlaytestStore& store)
    : QObject(&view), m_view(view), m_store(store)
{
    view.installEventFilter(this);
    connect(&view, &PlaytestView::attemptStarted, this, &AttemptLogger::startAttempt);
    connect(&view, &PlaytestView::hintShown, this,
            [this](Cell cell) { m_recorder.recordHint(cell, getElapsedMilliseconds()); });
    connect(&view, &PlaytestView::stateChanged, this, [this] {
        if (m_attempt.isCompleted)
            return;
        const std::vector<PlayEvent> previousEvents = m_recorder.events();
        m_recorder.recordState(m_view.state(), getElapsedMilliseconds());
        m_attempt.isCompleted = m_view.state().grid() == m_view.board().solution;
        if (m_recorder.events() != previousEvents) {
            m_attempt.seconds = getElapsedMilliseconds() / 1000.0;
            storeAttempt();
        }
    });
}

void AttemptLogger::setLevel(const Level& level, const std::string& levelId)
{
    m_board = level.board;
    m_attempt.levelId = levelId;
    m_attempt.boardHash = computeBoardHash(level);
    m_attempt.hasTutorial = !level.tutorial.empty();
}

void AttemptLogger::setEnabled(bool isEnabled)
{
    m_isEnabled = isEnabled;
    storeAttempt();
}

bool AttemptLogger::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::Show || event->type() == QEvent::Hide) {
        m_previousMilliseconds = getElapsedMilliseconds();
        event->type() == QEvent::Show ? m_clock.start() : m_clock.invalidate();
    }
    return false;
}

int AttemptLogger::getElapsedMilliseconds() const
{
    return static_cast<int>(std::min<qint64>(
        m_previousMilliseconds + (m_clock.isValid() ? m_clock.elapsed() : 0), maxAttemptSeconds * 1000));
}

void AttemptLogger::startAttempt()
{
    m_attempt.id = QUuid::createUuid().toString(QUuid::Id128).toStdString();
    m_attempt.isCompleted = false;
    m_recorder = EventRecorder(m_view.state());
    m_previousMilliseconds = 0;
    if (m_clock.isValid())
        m_clock.start();
}

void AttemptLogger::storeAttempt()
{
    if (!m_isEnabled || m_recorder.events().empty() || std::ssize(m_recorder.events()) > maxAttemptEvents)
        return;
    PlaytestAttempt attempt = m_attempt;
    attempt.events = m_recorder.events();
    for (PlayEvent& event : attempt.events) {
        // The view renumbers the values.
        if (event.hasValue())
            event.value = static_cast<int>(
                std::ranges::find(m_board.runes, m_view.board().runes[event.value]) - m_board.runes.begin());
    }
    m_store.addAttempt(testerName, attempt);
}

} // namespace runegrid::inline ui
