#pragma once

#include "model/playtest/EventRecorder.h"
#include "model/puzzle/Level.h"

#include <QElapsedTimer>
#include <QObject>

namespace runegrid::inline ui {

class PlaytestStore;
class PlaytestView;

/// Records the attempts in a PlaytestView. While it is enabled, it adds them to the project's playtests after
/// every move. Its clock runs only while the view is visible.
class AttemptLogger : public QObject {
    Q_OBJECT

public:
    static constexpr const char* testerName = "editor";

    AttemptLogger(PlaytestView& view, PlaytestStore& store);

    /// Call it before PlaytestView::setBoard(). `levelId` is empty if the level is not in the project.
    void setLevel(const Level& level, const std::string& levelId);
    void setEnabled(bool isEnabled);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    int getElapsedMilliseconds() const;
    void startAttempt();
    void storeAttempt();

    PlaytestView& m_view;
    PlaytestStore& m_store;
    bool m_isEnabled = false;
    Board m_board;
    /// Has no events; those are in m_recorder, with the view's values.
    PlaytestAttempt m_attempt;
    EventRecorder m_recorder;
    qint64 m_previousMilliseconds = 0;
    /// Invalid while the view is hidden.
    QElapsedTimer m_clock;
};

} // namespace runegrid::inline ui
