#pragma once

#include "ui/document/Prompts.h"
#include "ui/document/Recovery.h"
#include "ui/document/ScratchStore.h"

#include <deque>

namespace runegrid::inline ui {

/// Implements new, open, save, reload and recover for one document, with the prompts that prevent data loss.
/// File I/O runs on a worker thread; requests made during it are queued.
class FileSession : public QObject {
    Q_OBJECT

public:
    using Callback = std::function<void()>;

    FileSession(DocumentBase& document, Prompts& prompts);

    DocumentBase& document() const { return m_document; }
    DiskWatcher& diskWatcher() { return m_diskWatcher; }
    Recovery& recovery() { return m_recovery; }
    bool isBusy() const { return m_job.isRunning(); }
    /// Whether resolveUnsavedWork() has anything to ask about or to store.
    bool hasUnsavedWork() const;

    void createNew();
    void open(const QString& path);
    /// Loads `path` as an untitled document, so that saving never overwrites it.
    void openUntitled(const QString& path, const Callback& onSuccess);
    /// Reloads the file as one undo step.
    void reload();
    /// Whether there are unsaved changes that merge() could combine with another program's.
    bool canMerge() const;
    /// Merges the changes on disk with the unsaved changes, as one undo step. Prompts the user to resolve
    /// conflicts.
    void merge();
    void recover(const OrphanedSession& work, const Callback& onSuccess);
    /// Calls `onSuccess` only after the file has been written successfully.
    void save(const Callback& onSuccess = {});
    void saveAs(const Callback& onSuccess = {});
    /// Calls `onSuccess` once any unsaved work is saved or discarded, and not if the user cancels. The draft
    /// is stored for the next open() of the file; the user is asked about it only if that is impossible.
    void resolveUnsavedWork(const Callback& onSuccess);

signals:
    /// `activity` names the current operation, such as "Saving…", and is empty when it finishes.
    void activityChanged(const QString& activity);
    void opened(const QString& path);
    void saved(const QString& path);
    void merged();
    /// The user chose to return to the uncommitted draft instead of discarding it.
    void returnToDraftRequested();

private:
    struct FileContents {
        Snapshot state;
        QByteArray digest;
    };

    void runWhenIdle(const Callback& request);
    void runQueuedRequests();
    void promptForDraft(const Callback& onSuccess);
    void resolveUnsavedChanges(const Callback& onSuccess);
    void readDocument(const QString& path, const std::function<void(const FileContents&)>& onLoaded);
    void mergeWith(const FileContents& theirs);
    /// Applies `state`, which includes the accepted changes from `file`, as one undo step. Preserves the
    /// draft.
    void applyDiskState(const QString& undoText, const Snapshot& state, const FileContents& file);
    /// If `expectedDigest` is not empty and the file's digest differs, prompts the user instead of
    /// overwriting.
    void writeDocument(const QString& path, const QByteArray& expectedDigest, const Callback& onSuccess);
    void resolveConflict(const QString& path, const Callback& onSuccess);
    bool isCurrentFile(const QString& path) const;

    DocumentBase& m_document;
    Prompts& m_prompts;
    DiskWatcher m_diskWatcher;
    Recovery m_recovery;
    ScratchStore m_scratchStore;
    bool m_isFileMissing = false;
    std::deque<Callback> m_requestQueue;
    Job m_job;
};

} // namespace runegrid::inline ui
