#pragma once

#include "ui/shell/DialogPrompts.h"
#include "ui/workspaces/common/Workspace.h"

#include <QMainWindow>
#include <QUndoGroup>

#include <map>

class QLabel;
class QStackedWidget;

namespace runegrid::inline ui {

class FileSession;
class NotificationArea;
struct OrphanedSession;

/// The editor window. It owns the project, the lazily constructed workspaces and their file sessions.
class MainWindow : public QMainWindow, public Navigator {
    Q_OBJECT

public:
    /// If `prompts` is null, Qt dialogs are used.
    explicit MainWindow(Prompts* prompts = nullptr);
    ~MainWindow() override;

    Document& document() { return m_document; }
    Workspace& workspace(WorkspaceId id);
    WorkspaceId currentWorkspaceId() const { return m_currentWorkspaceId; }
    Workspace& currentWorkspace() { return workspace(m_currentWorkspaceId); }
    QUndoGroup& undoGroup() { return m_undoGroup; }

    /// Commits pending field edits, and returns the session of the current workspace's document.
    FileSession& activeSession();
    /// `path` may be a project, a mechanics domain, or any file that a workspace imports.
    void openFile(const QString& path);

    /// Builds the workspaces that have entries for the File menu.
    void buildFileWorkspaces();
    /// Whether a file is being read or written.
    bool isBusy() const;

    void showWorkspace(WorkspaceId id) override;
    void openProjectLevel(const std::string& id) override;
    void openRecipe(const Recipe& recipe) override;
    void openLevel(const Level& level) override;
    void showInCampaign(const std::string& id) override;
    void showTemplate(const std::string& name) override;
    void openExample() override;
    void showStatus(const QString& message) override;
    Prompts& prompts() override { return m_prompts; }

signals:
    void documentStatusChanged();
    void workspaceBuilt(runegrid::Workspace& workspace);
    void workspaceShown(runegrid::WorkspaceId id);

protected:
    void closeEvent(QCloseEvent* event) override;
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    FileSession& getSession(WorkspaceId id);
    void addSession(DocumentBase& document, WorkspaceId workspaceId);
    void commitEdits();
    void openUntitled(WorkspaceId workspaceId, const QString& path);
    void recoverWork(const OrphanedSession& work);
    /// Resolves the unsaved work of each session from `sessionIndex` onward, then closes the window.
    void resolveUnsavedWorkAndClose(std::size_t sessionIndex);
    void updateActiveUndoStack();
    void updateDocumentStatus();

    DialogPrompts m_dialogs;
    Prompts& m_prompts;
    Document m_document;
    QUndoGroup m_undoGroup;
    std::map<WorkspaceId, Workspace*> m_workspaces;
    std::vector<std::unique_ptr<FileSession>> m_sessions;
    WorkspaceId m_currentWorkspaceId = WorkspaceId::Level;
    QStackedWidget* m_pages;
    NotificationArea* m_notifications;
    QLabel* m_summary;
    QString m_activity;
    bool m_isCloseConfirmed = false;
};

} // namespace runegrid::inline ui
