#pragma once

#include <QWidget>

class QBoxLayout;

namespace runegrid::inline ui {

/// The vertical bar at the window's side, with workspaces at the top and common commands at the bottom.
class NavigationBar : public QWidget {
    Q_OBJECT

public:
    explicit NavigationBar(QWidget* parent = nullptr);

    void addWorkspace(QAction* action);
    /// Adds one row with two buttons.
    void addCommands(QAction* first, QAction* second);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QBoxLayout* m_workspaceLayout;
    QBoxLayout* m_commandLayout;
};

} // namespace runegrid::inline ui
