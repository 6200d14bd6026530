#include "ui/shell/WindowMenus.h"

#include "ui/document/FileSession.h"
#include "ui/graphics/render/BoardPainter.h"
#include "ui/shell/HelpBrowser.h"
#include "ui/shell/MainWindow.h"
#include "ui/shell/NavigationBar.h"
#include "ui/shell/ShortcutsDialog.h"
#include "ui/shell/WorkspaceList.h"
#include "ui/style/Preferences.h"
#include "ui/widgets/controls/EnumCombo.h"

#include <QActionGroup>
#include <QApplication>
#include <QDir>
#include <QMenuBar>
#include <QMessageBox>

namespace runegrid::inline ui {
namespace {

void repaintBoards()
{
    // Post the same event as for a theme change, so that widgets repaint and discard cached images.
    for (QWidget* widget : QApplication::allWidgets())
        QApplication::postEvent(widget, new QEvent(QEvent::PaletteChange));
}

void selectLettering(Lettering lettering)
{
    preferences::setLettering(lettering);
    setWindowLettering(lettering);
    repaintBoards();
}

/// Keeps the window's skin equal to the artwork of `document`. Connect it before any view, so that it runs
/// first.
void followArtwork(const Document& document, QObject& context)
{
    setWindowSkin(*document.project().artwork);
    QObject::connect(&document, &Document::projectChanged, &context,
                     [&document, shown = document.project().artwork]() mutable {
                         if (std::exchange(shown, document.project().artwork) == document.project().artwork)
                             return;
                         setWindowSkin(*shown);
                         repaintBoards();
                     });
}

} // namespace

WindowMenus::WindowMenus(MainWindow& window, NavigationBar& navigationBar)
    : QObject(&window), m_window(window), m_appearanceActions(new QActionGroup(this))
{
    followArtwork(window.document(), *this);
    addFileMenu();
    addEditMenu(navigationBar);
    addViewMenu(navigationBar);
    addHelpMenu(navigationBar);
    connect(&window, &MainWindow::workspaceBuilt, this, &WindowMenus::insertFileActions);
    connect(&window, &MainWindow::workspaceShown, this, &WindowMenus::showWorkspaceMenu);
}

void WindowMenus::addFileMenu()
{
    m_fileMenu = m_window.menuBar()->addMenu(tr("&File"));
    registerAction(m_fileMenu, {"new", tr("&New"), QKeySequence::New, Icon::New},
                   [this] { m_window.activeSession().createNew(); });
    registerAction(m_fileMenu, {"open", tr("&Open…"), QKeySequence::Open, Icon::Open},
                   [this] { promptAndOpenFile(); });
    QMenu* recent = m_fileMenu->addMenu(tr("Open &recent"));
    recent->setObjectName("recentFiles");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { populateRecentFilesMenu(*recent); });
    registerAction(m_fileMenu, {"openExample", tr("Open the e&xample campaign")},
                   [this] { m_window.openExample(); });
    m_fileMenu->addSeparator();
    registerAction(m_fileMenu, {"save", tr("&Save"), QKeySequence::Save, Icon::Save},
                   [this] { m_window.activeSession().save(); });
    registerAction(m_fileMenu, {"saveAs", tr("Save &as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S},
                   [this] { m_window.activeSession().saveAs(); });
    QAction* reload = registerAction(m_fileMenu, {"reload", tr("Re&load from disk")},
                                     [this] { m_window.activeSession().reload(); });
    const auto enableReload = [this, reload] {
        reload->setEnabled(!m_window.currentWorkspace().activeDocument().path().isEmpty());
    };
    connect(&m_window, &MainWindow::documentStatusChanged, this, enableReload);
    m_fileMenuSeparator = m_fileMenu->addSeparator();
    registerAction(m_fileMenu, {"quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q}, [this] {
        m_window.close();
    })->setMenuRole(QAction::QuitRole);
    connect(m_fileMenu, &QMenu::aboutToShow, &m_window, &MainWindow::buildFileWorkspaces);
}

void WindowMenus::addEditMenu(NavigationBar& navigationBar)
{
    QAction* undo = registerExistingAction(m_window.undoGroup().createUndoAction(this, tr("&Undo")),
                                           {"undo", {}, Qt::CTRL | Qt::Key_Z, Icon::Undo, {}, tr("Undo")});
    QAction* redo = registerExistingAction(m_window.undoGroup().createRedoAction(this, tr("&Redo")),
                                           {"redo", {}, {}, Icon::Redo, {}, tr("Redo")});
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    m_window.menuBar()->addMenu(tr("&Edit"))->addActions({undo, redo});
    navigationBar.addCommands(undo, redo);
}

void WindowMenus::addViewMenu(NavigationBar& navigationBar)
{
    QMenu* menu = m_window.menuBar()->addMenu(tr("&View"));
    const auto addCheckableAction = [](QActionGroup* group, QAction* action, bool checked) {
        action->setCheckable(true);
        action->setChecked(checked);
        return group->addAction(action);
    };
    auto* workspaces = new QActionGroup(this);
    for (const WorkspaceEntry& entry : getWorkspaceEntries()) {
        const QKeySequence shortcut(Qt::CTRL |
                                    static_cast<Qt::Key>(Qt::Key_1 + workspaces->actions().size()));
        const QString toolTip =
            tr("%1 (%2)").arg(entry.description, shortcut.toString(QKeySequence::NativeText));
        QAction* action = registerAction(
            menu, {entry.objectName + QString("Workspace"), entry.name, shortcut, entry.icon, toolTip},
            [this, id = entry.id] { m_window.showWorkspace(id); });
        navigationBar.addWorkspace(addCheckableAction(workspaces, action, false));
    }

    menu->addSeparator();
    auto* letterings = new QActionGroup(this);
    setWindowLettering(preferences::getLettering());
    for (const Lettering lettering : enumValues<Lettering>()) {
        const std::string name(enumToString(lettering));
        addCheckableAction(letterings,
                           registerAction(menu, {name.c_str(), formatEnumLabel(name)},
                                          [lettering] { selectLettering(lettering); }),
                           lettering == getWindowLettering());
    }

    menu->addSeparator();
    const auto addAppearance = [&](const char* objectName, const QString& text, Appearance appearance) {
        addCheckableAction(
            m_appearanceActions,
            registerAction(menu, {objectName, text}, [this, appearance] { selectAppearance(appearance); }),
            appearance == preferences::getAppearance());
    };
    addAppearance("systemTheme", tr("&System colours"), Appearance::System);
    addAppearance("lightTheme", tr("&Light"), Appearance::Light);
    addAppearance("darkTheme", tr("&Dark"), Appearance::Dark);
    m_switchThemeAction = registerAction(
        this,
        {"switchTheme", tr("Switch between light and dark"), {}, getTheme().dark ? Icon::Sun : Icon::Moon},
        [this] { selectAppearance(getTheme().dark ? Appearance::Light : Appearance::Dark); });

    menu->addSeparator();
    registerAction(menu, {"fullScreen", tr("&Full screen"), Qt::Key_F11},
                   [this] { m_window.setWindowState(m_window.windowState() ^ Qt::WindowFullScreen); });
}

void WindowMenus::addHelpMenu(NavigationBar& navigationBar)
{
    m_helpMenu = m_window.menuBar()->addMenu(tr("&Help"));
    QAction* help =
        registerAction(m_helpMenu, {"help", tr("&Help on this workspace"), Qt::Key_F1, Icon::Help},
                       [this] { showHelp(getWorkspaceEntry(m_window.currentWorkspaceId()).helpPage); });
    registerAction(m_helpMenu, {"tutorial", tr("&Tutorial")}, [this] { showHelp("tutorial.md"); });
    registerAction(m_helpMenu, {"shortcuts", tr("&Keyboard shortcuts"), Qt::CTRL | Qt::Key_Slash},
                   [this] { (new ShortcutsDialog(m_window))->show(); });
    m_helpMenu->addSeparator();
    registerAction(m_helpMenu, {"about", tr("&About RuneGrid Studio")}, [this] {
        showAbout();
    })->setMenuRole(QAction::AboutRole);
    navigationBar.addCommands(m_switchThemeAction, help);
}

void WindowMenus::promptAndOpenFile()
{
    const QString filter =
        m_window.activeSession().document().format().fileFilter() + ";;" + tr("All files (*)");
    if (const QString path = m_window.prompts().getOpenFilePath(tr("Open"), filter); !path.isEmpty())
        m_window.openFile(path);
}

void WindowMenus::populateRecentFilesMenu(QMenu& menu)
{
    menu.clear();
    const QStringList paths = preferences::getRecentFiles();
    for (const QString& path : paths)
        menu.addAction(QDir::toNativeSeparators(path).replace('&', "&&"), this,
                       [this, path] { m_window.openFile(path); });
    menu.addSeparator();
    menu.addAction(tr("Clear the list"), this, &preferences::clearRecentFiles)->setEnabled(!paths.isEmpty());
}

void WindowMenus::insertFileActions(Workspace& workspace)
{
    QList<QAction*> actions = getActions(workspace);
    actions.removeIf(std::not_fn(isFileAction));
    if (!actions.isEmpty()) {
        m_fileMenu->insertSeparator(m_fileMenuSeparator);
        m_fileMenu->insertActions(m_fileMenuSeparator, actions);
    }
}

void WindowMenus::showWorkspaceMenu(WorkspaceId id)
{
    const WorkspaceEntry& entry = getWorkspaceEntry(id);
    findAction(*m_window.menuBar(), entry.objectName + QString("Workspace"))->setChecked(true);
    QMenu* menu = m_window.workspace(id).menu();
    if (m_workspaceMenu == menu->menuAction())
        return;
    if (menu->title().isEmpty())
        menu->setTitle(entry.name);
    m_window.menuBar()->removeAction(m_workspaceMenu);
    m_workspaceMenu = m_window.menuBar()->insertMenu(m_helpMenu->menuAction(), menu);
}

void WindowMenus::selectAppearance(Appearance appearance)
{
    preferences::setAppearance(appearance);
    applyAppearance(appearance);
    m_appearanceActions->actions()[static_cast<int>(appearance)]->setChecked(true);
    m_switchThemeAction->setIcon(makeIcon(getTheme().dark ? Icon::Sun : Icon::Moon));
}

void WindowMenus::showHelp(const QString& page)
{
    if (!m_helpBrowser)
        m_helpBrowser = new HelpBrowser(&m_window);
    m_helpBrowser->showPage(page);
    m_helpBrowser->show();
    m_helpBrowser->raise();
    m_helpBrowser->activateWindow();
}

void WindowMenus::showAbout()
{
    auto* box = new QMessageBox(&m_window);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowTitle(tr("About"));
    box->setIconPixmap(m_window.windowIcon().pixmap(72));
    box->setText(tr("<h3>RuneGrid Studio %1</h3><p>A level-design editor for RuneGrid puzzles.</p>"
                    "<p>It runs on Qt %2. Mechanics are solved by clingo.</p>")
                     .arg(RUNEGRID_VERSION, qVersion()));
    box->open();
}

} // namespace runegrid::inline ui
