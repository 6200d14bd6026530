#pragma once

#include "ui/style/Appearance.h"
#include "ui/workspaces/common/Workspace.h"

#include <QPointer>

class QActionGroup;

namespace runegrid::inline ui {

class HelpBrowser;
class MainWindow;
class NavigationBar;

/// Creates the window's commands in the menu bar and navigation bar, and inserts those of the workspaces.
class WindowMenus : public QObject {
    Q_OBJECT

public:
    WindowMenus(MainWindow& window, NavigationBar& navigationBar);

private:
    void addFileMenu();
    void addEditMenu(NavigationBar& navigationBar);
    void addViewMenu(NavigationBar& navigationBar);
    void addHelpMenu(NavigationBar& navigationBar);

    void promptAndOpenFile();
    void populateRecentFilesMenu(QMenu& menu);
    void insertFileActions(Workspace& workspace);
    void showWorkspaceMenu(WorkspaceId id);
    void selectAppearance(Appearance appearance);
    void showHelp(const QString& page);
    void showAbout();

    MainWindow& m_window;
    QMenu* m_fileMenu = nullptr;
    QMenu* m_helpMenu = nullptr;
    /// Workspaces' file actions are inserted before this separator.
    QAction* m_fileMenuSeparator = nullptr;
    QAction* m_workspaceMenu = nullptr;
    QAction* m_switchThemeAction = nullptr;
    QActionGroup* m_appearanceActions;
    QPointer<HelpBrowser> m_helpBrowser;
};

} // namespace runegrid::inline ui
