#include "ui/shell/MainWindow.h"

#include "model/formats/PlaytestLogFormat.h"
#include "model/io/Files.h"
#include "ui/document/MimeData.h"
#include "ui/document/SentenceFormat.h"
#include "ui/shell/NavigationBar.h"
#include "ui/shell/NotificationArea.h"
#include "ui/shell/WindowMenus.h"
#include "ui/shell/WorkspaceList.h"
#include "ui/style/Controls.h"
#include "ui/style/Layouts.h"
#include "ui/style/Preferences.h"

#include <QDragEnterEvent>
#include <QFileInfo>
#include <QLabel>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>
#include <QStatusBar>

#include <algorithm>

namespace runegrid::inline ui {
namespace {

constexpr QSize preferredWindowSize(1440, 900);

/// Measures only its current page. QStackedLayout measures every page whenever one of them changes.
class WorkspaceStack : public QStackedWidget {
public:
    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override
    {
        return currentWidget() ? currentWidget()->minimumSizeHint() : QSize();
    }
    bool hasHeightForWidth() const override { return false; }
};

/// A workspace may be built long before it is first shown.
bool wasShown(const Workspace& page)
{
    return page.testAttribute(Qt::WA_Resized);
}

std::string readFilePrefix(const QString& path)
{
    QFile file(path);
    const bool readable = QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly);
    return readable ? decodeText(file.read(4096).toStdString()) : std::string();
}

} // namespace

MainWindow::MainWindow(Prompts* prompts)
    : m_dialogs(*this),
      m_prompts(prompts ? *prompts : m_dialogs),
      m_pages(new WorkspaceStack),
      m_notifications(new NotificationArea(m_prompts)),
      m_summary(makeLabel({}, TextRole::Caption))
{
    auto* navigationBar = new NavigationBar;
    auto* column = makeColumn({m_notifications, {m_pages, 1}});
    setCentralWidget(new QWidget);
    installRow(centralWidget(), {navigationBar, {column, 1}}, 0);

    m_summary->setObjectName("documentSummary");
    statusBar()->setFont(getRoleFont(TextRole::Caption));
    statusBar()->setSizeGripEnabled(false);
    statusBar()->setContentsMargins(spacing::gap / 2, 0, spacing::gap, 0);
    statusBar()->addPermanentWidget(m_summary);
    setWindowIcon(QIcon(":/icons/runegrid-studio.png"));
    setAcceptDrops(true);
    // An explicit minimum size prevents a long label from making the window larger than the screen.
    setMinimumSize(1160, 620);
    if (!restoreGeometry(preferences::openSettings().value("geometry").toByteArray())) {
        resize(preferredWindowSize.boundedTo(screen()->availableSize() * 0.92));
        if (size() != preferredWindowSize)
            setWindowState(Qt::WindowMaximized);
    }

    new WindowMenus(*this, *navigationBar);
    forwardUndoShortcuts(*this);
    addSession(m_document, WorkspaceId::Level);
    MainWindow::showWorkspace(WorkspaceId::Level);
    connect(m_notifications, &NotificationArea::recoveryRequested, this, &MainWindow::recoverWork);
    connect(m_notifications, &NotificationArea::commitAndSaveRequested, this, [this] {
        showWorkspace(WorkspaceId::Level);
        currentWorkspace().commitScratchWork([this] { getSession(WorkspaceId::Level).save(); });
    });
    m_notifications->offerRecovery(findOrphanedSessions());
}

MainWindow::~MainWindow()
{
    // Clear the focus now; a later focus-out signal would reach a partially destroyed widget.
    if (QWidget* focused = focusWidget())
        focused->clearFocus();
    // Sessions reference documents and workspaces reference the project, so destroy them before ~QObject
    // runs.
    for (const auto& session : m_sessions)
        session->document().disconnect(this);
    m_sessions.clear();
    for (const auto& [id, page] : m_workspaces)
        page->disconnect(this);
    m_pages->hide();
    delete m_pages;
}

Workspace& MainWindow::workspace(WorkspaceId id)
{
    if (const auto existing = m_workspaces.find(id); existing != m_workspaces.end())
        return *existing->second;
    const WorkspaceEntry& entry = getWorkspaceEntry(id);
    Workspace* page = entry.create(m_document, *this);
    m_workspaces[id] = page;
    page->setObjectName(entry.objectName);
    page->setAccessibleName(entry.name);
    m_pages->addWidget(page);
    preferences::restoreSplitters(*page);
    connect(page, &Workspace::undoStackChanged, this, &MainWindow::updateActiveUndoStack);
    connect(page, &Workspace::untitledDocumentRequested, this,
            [this, id](const QString& path) { openUntitled(id, path); });
    if (&page->activeDocument() != &m_document)
        addSession(page->activeDocument(), id);
    emit workspaceBuilt(*page);
    return *page;
}

FileSession& MainWindow::activeSession()
{
    commitEdits();
    return getSession(m_currentWorkspaceId);
}

void MainWindow::openFile(const QString& path)
{
    commitEdits();
    const std::string filePrefix = readFilePrefix(path);
    for (const WorkspaceId workspaceId : {WorkspaceId::Level, WorkspaceId::Mechanics}) {
        const DocumentFormat& format = getSession(workspaceId).document().format();
        if (path.endsWith(format.suffix(), Qt::CaseInsensitive) || format.matchesHeader(filePrefix))
            return getSession(workspaceId).open(path);
    }
    // The Playtests workspace names the files that are not logs, so that one stray file in a drop opens no
    // dialog.
    if (m_currentWorkspaceId == WorkspaceId::Playtests ||
        filePrefix.find(playtestLogFormatName) != std::string::npos) {
        workspace(WorkspaceId::Playtests).importFile(path);
        return showWorkspace(WorkspaceId::Playtests);
    }
    if (QFileInfo(path).isFile()) {
        // Try the importers from the strictest to the most lenient.
        for (const WorkspaceId id : {WorkspaceId::Templates, WorkspaceId::Campaign, WorkspaceId::Level}) {
            if (workspace(id).importFile(path))
                return showWorkspace(id);
        }
    }
    // No format matched; let the session's reader report the error.
    activeSession().open(path);
}

void MainWindow::openExample()
{
    openUntitled(WorkspaceId::Campaign, ":/examples/example.runegrid");
}

void MainWindow::openUntitled(WorkspaceId workspaceId, const QString& path)
{
    commitEdits();
    getSession(workspaceId).openUntitled(path, [this, workspaceId] { showWorkspace(workspaceId); });
}

void MainWindow::buildFileWorkspaces()
{
    for (const WorkspaceEntry& entry : getWorkspaceEntries()) {
        if (entry.hasFileActions)
            workspace(entry.id);
    }
}

bool MainWindow::isBusy() const
{
    return std::ranges::any_of(m_sessions, &FileSession::isBusy);
}

void MainWindow::showWorkspace(WorkspaceId id)
{
    if (id != m_currentWorkspaceId)
        commitEdits();
    Workspace& page = workspace(id);
    if (const auto templates = m_workspaces.find(WorkspaceId::Templates);
        id == WorkspaceId::Explore && templates != m_workspaces.end() && wasShown(*templates->second))
        page.revealTemplate(templates->second->getEditedTemplateName());
    m_currentWorkspaceId = id;
    m_pages->setCurrentWidget(&page);
    updateActiveUndoStack();
    updateDocumentStatus();
    emit workspaceShown(id);
}

void MainWindow::openProjectLevel(const std::string& id)
{
    showWorkspace(WorkspaceId::Level);
    currentWorkspace().revealLevel(id);
}

void MainWindow::openRecipe(const Recipe& recipe)
{
    showWorkspace(WorkspaceId::Level);
    currentWorkspace().openRecipe(recipe);
}

void MainWindow::openLevel(const Level& level)
{
    showWorkspace(WorkspaceId::Level);
    currentWorkspace().openLevel(level);
}

void MainWindow::showInCampaign(const std::string& id)
{
    showWorkspace(WorkspaceId::Campaign);
    currentWorkspace().revealLevel(id);
}

void MainWindow::showTemplate(const std::string& name)
{
    showWorkspace(WorkspaceId::Templates);
    currentWorkspace().revealTemplate(name);
}

void MainWindow::showStatus(const QString& message)
{
    statusBar()->showMessage(message, 8000);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    commitEdits();
    if (!m_isCloseConfirmed && (isBusy() || std::ranges::any_of(m_sessions, &FileSession::hasUnsavedWork))) {
        event->ignore();
        // Deferred, because close() cannot be called again from inside closeEvent().
        QTimer::singleShot(0, this, [this] { resolveUnsavedWorkAndClose(0); });
        return;
    }
    for (const auto& session : m_sessions)
        session->recovery().discardFiles();
    preferences::openSettings().setValue("geometry", saveGeometry());
    for (const auto& [id, page] : m_workspaces) {
        // A page that was never shown has no valid splitter sizes.
        if (wasShown(*page))
            preferences::saveSplitters(*page);
    }
}

void MainWindow::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::ActivationChange && isActiveWindow()) {
        for (const auto& session : m_sessions)
            session->diskWatcher().checkFile();
    }
    QMainWindow::changeEvent(event);
}

void MainWindow::keyPressEvent(QKeyEvent* event)
{
    // An unhandled key may be the shortcut of a File action whose workspace has not been constructed yet.
    if (event->modifiers().testFlag(Qt::ControlModifier) && event->key() >= Qt::Key_A &&
        event->key() <= Qt::Key_Z) {
        buildFileWorkspaces();
        for (QAction* action : collectCommands({menuBar()->actions().front()})) {
            if (action->shortcut() == QKeySequence(event->keyCombination()))
                return action->trigger();
        }
    }
    QMainWindow::keyPressEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!getLocalFilePaths(*event->mimeData()).isEmpty()) {
        // Qt::MoveAction would let the file manager delete the source file.
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Deferred, because a modal prompt here would block the drag source application.
    QTimer::singleShot(0, this, [this, paths = getLocalFilePaths(*event->mimeData())] {
        for (const QString& path : paths)
            openFile(path);
    });
}

FileSession& MainWindow::getSession(WorkspaceId id)
{
    const DocumentBase* document = &workspace(id).activeDocument();
    return **std::ranges::find(m_sessions, document,
                               [](const auto& session) { return &session->document(); });
}

void MainWindow::addSession(DocumentBase& document, WorkspaceId workspaceId)
{
    FileSession* session = m_sessions.emplace_back(std::make_unique<FileSession>(document, m_prompts)).get();
    m_notifications->watchSession(*session);
    connect(&document, &DocumentBase::statusChanged, this, &MainWindow::updateDocumentStatus);
    connect(session, &FileSession::returnToDraftRequested, this,
            [this, workspaceId] { showWorkspace(workspaceId); });
    connect(session, &FileSession::activityChanged, this, [this](const QString& activity) {
        m_activity = activity;
        updateDocumentStatus();
    });
    connect(session, &FileSession::opened, this, [this, &document, workspaceId](const QString& path) {
        preferences::addRecentFile(path);
        if (&currentWorkspace().activeDocument() != &document)
            showWorkspace(workspaceId);
        showStatus(tr("Opened %1").arg(QFileInfo(path).fileName()));
    });
    connect(session, &FileSession::saved, this, [this](const QString& path) {
        preferences::addRecentFile(path);
        showStatus(tr("Saved %1").arg(QFileInfo(path).fileName()));
    });
    connect(session, &FileSession::merged, this, [this] { showStatus(tr("Merged. Save to keep it.")); });
}

void MainWindow::commitEdits()
{
    for (const auto& [id, page] : m_workspaces)
        page->commitEdits();
}

void MainWindow::recoverWork(const OrphanedSession& work)
{
    const WorkspaceId workspaceId =
        work.kind == m_document.format().kind() ? WorkspaceId::Level : WorkspaceId::Mechanics;
    if (getSession(workspaceId).isBusy())
        return;
    commitEdits();
    getSession(workspaceId).recover(work, [this, workspaceId, work] {
        m_notifications->removeRecoveryOffer(work);
        showWorkspace(workspaceId);
        showStatus(tr("Recovered. Save to keep it."));
    });
}

void MainWindow::resolveUnsavedWorkAndClose(std::size_t sessionIndex)
{
    if (sessionIndex < m_sessions.size())
        return m_sessions[sessionIndex]->resolveUnsavedWork(
            [this, sessionIndex] { resolveUnsavedWorkAndClose(sessionIndex + 1); });
    m_isCloseConfirmed = true;
    close();
    m_isCloseConfirmed = false;
}

void MainWindow::updateActiveUndoStack()
{
    QUndoStack* stack = currentWorkspace().undoStack();
    if (stack)
        m_undoGroup.addStack(stack);
    m_undoGroup.setActiveStack(stack);
}

void MainWindow::updateDocumentStatus()
{
    // A workspace may edit the document during its construction, before it is in m_workspaces.
    if (!m_workspaces.contains(m_currentWorkspaceId))
        return;
    const DocumentBase& document = currentWorkspace().activeDocument();
    const bool modified = document.isModified();
    setWindowTitle(document.displayName() + "[*]");
    setWindowModified(modified || document.hasScratchData());

    QStringList parts{document.displayName()};
    if (&document == &m_document)
        parts << trPlural("%n level", "%n levels", std::ssize(m_document.project().levels));
    if (!m_activity.isEmpty())
        parts << m_activity;
    else if (isWindowModified())
        parts << tr("Unsaved changes");
    else if (!document.path().isEmpty())
        parts << tr("Saved");
    m_summary->setText(parts.join("  ·  "));
    m_summary->setToolTip(makePlainToolTip(document.path()));
    emit documentStatusChanged();
}

} // namespace runegrid::inline ui
