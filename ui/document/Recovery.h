#pragma once

#include "ui/document/DiskWatcher.h"
#include "ui/document/DocumentBase.h"

#include <QDateTime>

#include <optional>

class QLockFile;

namespace runegrid::inline ui {

QString getRecoveryDirectory();

/// The recovery files of one document in getRecoveryDirectory(): a copy in the document's normal format, the
/// base for merging it, a metadata file, and a lock file that shows whether the owning process is still
/// running.
struct RecoveryFiles {
    /// Common path of the files, without a suffix.
    QString basePath;
    std::shared_ptr<QLockFile> lock;

    QString copyPath() const { return basePath + ".copy"; }
    QString mergeBasePath() const { return basePath + ".base"; }
    QString metadataPath() const { return basePath + ".note"; }
    void remove() const;
};

struct RecoveredState {
    Snapshot current;
    /// DocumentBase::baseSnapshot(); null if it was not stored.
    Snapshot base;
};

/// Recovery data of a process that exited without closing its document. Holds the lock, which excludes other
/// processes.
struct OrphanedSession {
    RecoveryFiles files;
    /// DocumentFormat::kind().
    QString kind;
    /// Path of the document, and its digest when last read or saved. Both are empty for an untitled document.
    QString path;
    QByteArray digest;
    std::string scratch;
    QDateTime time;

    /// Reads from disk, so call it on a worker thread.
    Result<RecoveredState> read(const DocumentFormat& format) const;
};

/// Returns the sessions sorted newest first.
std::vector<OrphanedSession> findOrphanedSessions();

/// Writes recovery files shortly after each edit while the document has unsaved changes. The files outlive
/// this object unless discardFiles() is called, so only a clean shutdown removes them.
class Recovery : public QObject {
    Q_OBJECT

public:
    Recovery(DocumentBase& document, const DiskWatcher& diskWatcher);

    /// Removes the recovery files. Call it after the user saves or discards the changes.
    void discardFiles();
    /// Takes over the files of the recovered `session`, so that recovery data exists at all times.
    void adoptSession(const OrphanedSession& session);

signals:
    /// Emitted on the first failed write, and not again until a write has succeeded.
    void failed(const QString& reason);

private:
    void scheduleWrite();
    void writeFiles();

    DocumentBase& m_document;
    const DiskWatcher& m_diskWatcher;
    RecoveryFiles m_files;
    /// The states stored in the copy file and the merge base file; null if there is no such file.
    RecoveredState m_written;
    bool m_isDirty = false;
    bool m_hasWriteFailed = false;
    QTimer m_writeTimer;
    /// Optional so that the job can be destroyed, which waits for its worker.
    std::optional<Job> m_job{std::in_place};
};

} // namespace runegrid::inline ui
