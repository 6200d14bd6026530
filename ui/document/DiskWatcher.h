#pragma once

#include "ui/document/Job.h"

#include <QFileSystemWatcher>
#include <QTimer>

#include <string_view>

namespace runegrid::inline ui {

/// Returns a hash of `bytes`. Comparing timestamps and sizes would miss edits and misreport our own saves.
QByteArray computeDigest(std::string_view bytes);
/// Returns an empty digest if `path` is not a file. Reads the whole file, so call it on a worker thread.
QByteArray computeFileDigest(const QString& path);

/// Detects when a file's contents differ from what was last read or written.
class DiskWatcher : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t { Unchanged, Changed, Missing };

    explicit DiskWatcher(QObject* parent = nullptr);

    /// An empty `path` disables watching.
    void watchFile(const QString& path, const QByteArray& digest);
    /// Suspends watching until the next watchFile(), for the duration of our own save.
    void suspend();
    /// Checks the file now. Network drives send no change notifications, so the window calls this on
    /// activation.
    void checkFile();

    const QByteArray& expectedDigest() const { return m_expectedDigest; }
    State state() const;

signals:
    /// Emitted once for each new digest, including a return to the expected one.
    void stateChanged(runegrid::DiskWatcher::State state);

private:
    void removeWatchedPaths();
    void onDigestComputed(const QByteArray& digest);

    QString m_path;
    QByteArray m_expectedDigest;
    QByteArray m_actualDigest;
    /// Of the file at `m_path` when the watches were added.
    std::uint64_t m_inodeNumber = 0;
    bool m_suspended = false;
    QFileSystemWatcher m_watcher;
    QTimer m_debounceTimer;
    Job m_job;
};

} // namespace runegrid::inline ui
