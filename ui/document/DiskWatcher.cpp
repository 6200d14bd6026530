#include "ui/document/DiskWatcher.h"

#include "model/io/Files.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QFile>
#include <QFileInfo>

#include <utility>

#ifdef Q_OS_UNIX
#include <sys/stat.h>
#endif

namespace runegrid::inline ui {
namespace {

/// Returns the inode number of the file that `path` resolves to, or 0 if there is none. Windows has no inode
/// numbers, so the creation time identifies the file there.
std::uint64_t getInodeNumber(const QString& path)
{
#ifdef Q_OS_UNIX
    struct stat status = {};
    return stat(QFile::encodeName(path).constData(), &status) == 0 ? status.st_ino : 0;
#else
    return QFileInfo(path).birthTime().toMSecsSinceEpoch();
#endif
}

/// Returns the directories above `path` and above its link target, from the root down. A watch follows a
/// renamed directory, so only the parent's watch reports that the directory was replaced.
QStringList getAncestorDirectories(const QString& path)
{
    QStringList directories;
    for (const QString& filePath :
         {QFileInfo(path).absoluteFilePath(), QFileInfo(path).canonicalFilePath()}) {
        for (qsizetype end = filePath.indexOf('/'); end >= 0; end = filePath.indexOf('/', end + 1))
            directories << filePath.left(end + 1);
    }
    directories.removeDuplicates();
    return directories;
}

} // namespace

QByteArray computeDigest(std::string_view bytes)
{
    const QByteArrayView view(bytes.data(), static_cast<qsizetype>(bytes.size()));
    return QCryptographicHash::hash(view, QCryptographicHash::Sha1).toHex();
}

QByteArray computeFileDigest(const QString& path)
{
    if (!QFileInfo(path).isFile())
        return {};
    const Result<std::string> bytes = readFile(path);
    return bytes ? computeDigest(*bytes) : "unreadable";
}

DiskWatcher::DiskWatcher(QObject* parent) : QObject(parent)
{
    // Debounce: other programs save in several steps, and only the final state matters.
    m_debounceTimer.setSingleShot(true);
    m_debounceTimer.setInterval(100);
    connect(&m_debounceTimer, &QTimer::timeout, this, &DiskWatcher::checkFile);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_debounceTimer, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        // An active timer is not restarted, because unrelated files in an ancestor may change continuously.
        if (!m_debounceTimer.isActive() &&
            (m_watcher.files().isEmpty() || getInodeNumber(m_path) != m_inodeNumber))
            m_debounceTimer.start();
    });
}

void DiskWatcher::watchFile(const QString& path, const QByteArray& digest)
{
    const bool wasUnchanged = state() == State::Unchanged;
    suspend();
    m_suspended = false;
    m_path = path;
    m_expectedDigest = m_actualDigest = digest;
    if (!wasUnchanged)
        emit stateChanged(State::Unchanged);
    checkFile();
}

void DiskWatcher::suspend()
{
    m_suspended = true;
    m_job.cancel();
    removeWatchedPaths();
}

void DiskWatcher::checkFile()
{
    if (m_suspended || m_path.isEmpty())
        return;
    // A file that was replaced by a rename is a different file and must be added to the watcher again.
    removeWatchedPaths();
    m_inodeNumber = getInodeNumber(m_path);
    for (const QString& path : getAncestorDirectories(m_path) + QStringList{m_path}) {
        if (QFileInfo(path).isReadable())
            m_watcher.addPath(path);
    }
    m_job.start([path = m_path](const JobContext&) { return computeFileDigest(path); },
                [this](const QByteArray& digest) { onDigestComputed(digest); });
}

DiskWatcher::State DiskWatcher::state() const
{
    if (m_actualDigest == m_expectedDigest)
        return State::Unchanged;
    return m_actualDigest.isEmpty() ? State::Missing : State::Changed;
}

void DiskWatcher::removeWatchedPaths()
{
    if (const QStringList paths = m_watcher.files() + m_watcher.directories(); !paths.isEmpty())
        m_watcher.removePaths(paths);
}

void DiskWatcher::onDigestComputed(const QByteArray& digest)
{
    if (std::exchange(m_actualDigest, digest) != digest)
        emit stateChanged(state());
}

} // namespace runegrid::inline ui
