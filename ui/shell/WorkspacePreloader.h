#pragma once

#include <QTimer>

#include <deque>
#include <functional>

namespace runegrid::inline ui {

class MainWindow;

/// Builds, lays out and renders the hidden workspaces while the window is idle, one short step per event loop
/// iteration, so that the first visit to each only has to paint it.
class WorkspacePreloader {
public:
    explicit WorkspacePreloader(MainWindow& window);

    bool isFinished() const { return m_steps.empty(); }

private:
    void runNextStep();

    std::deque<std::function<void()>> m_steps;
    QTimer m_timer;
};

} // namespace runegrid::inline ui
