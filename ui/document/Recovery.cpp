#include "ui/document/Recovery.h"

#include "model/io/Files.h"
#include "model/io/Json.h"
#include "model/io/JsonWriter.h"

#include <QDir>
#include <QElapsedTimer>
#include <QLockFile>
#include <QStandardPaths>
#include <QUuid>

#include <tuple>
#include <utility>

namespace runegrid::inline ui {
namespace {

constexpr int minimumRecoveryDelayMs = 500;

RecoveryFiles makeRecoveryFiles(const QString& basePath)
{
    auto lock = std::make_shared<QLockFile>(basePath + ".lock");
    // A lock becomes stale only when its process exits, never because of its age.
    lock->setStaleLockTime(0);
    return {basePath, lock};
}

/// A null member of `changed` means that its file is up to date.
Result<> writeRecovery(const RecoveryFiles& files, const DocumentFormat& format,
                       const RecoveredState& changed, const std::string& metadata)
{
    QDir().mkpath(getRecoveryDirectory());
    if (!files.lock->isLocked())
        files.lock->tryLock();
    // The copy comes first: merging an old copy against a new base would revert the changes between them.
    for (const auto& [path, state] :
         {std::pair(files.copyPath(), changed.current), std::pair(files.mergeBasePath(), changed.base)}) {
        if (Result<> saved = state ? saveFile(path, format.write(state)) : Result<>(); !saved)
            return saved;
    }
    return saveFile(files.metadataPath(), metadata);
}

} // namespace

QString getRecoveryDirectory()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/runegrid/recovery";
}

void RecoveryFiles::remove() const
{
    QFile::remove(metadataPath());
    QFile::remove(copyPath());
    QFile::remove(mergeBasePath());
}

Result<RecoveredState> OrphanedSession::read(const DocumentFormat& format) const
{
    const Result<Snapshot> current = loadFile(files.copyPath(), [&](std::string_view bytes) {
        const Result<Snapshot> state = format.read(bytes);
        return state ? format.restoreScratch(*state, scratch) : state;
    });
    if (!current)
        return current.error();
    const Result<Snapshot> base =
        loadFile(files.mergeBasePath(), [&](std::string_view bytes) { return format.read(bytes); });
    return RecoveredState{*current, base && !path.isEmpty() ? *base : nullptr};
}

std::vector<OrphanedSession> findOrphanedSessions()
{
    std::vector<OrphanedSession> found;
    for (const QFileInfo& file :
         QDir(getRecoveryDirectory()).entryInfoList({"*.note"}, QDir::Files, QDir::Time)) {
        const RecoveryFiles files = makeRecoveryFiles(file.dir().filePath(file.completeBaseName()));
        const Result<std::string> bytes = readFile(files.metadataPath());
        if (!bytes || !files.lock->tryLock())
            continue;
        OrphanedSession session{files, file.fileName().section('_', 0, 0), {}, {}, {}, file.lastModified()};
        // A session with invalid metadata is still offered, because its copy may be intact.
        std::ignore = visitJson(*bytes, [&](const Json& root) {
            session.path = QString::fromStdString(root["path"].toText());
            session.digest = QByteArray::fromStdString(root["digest"].toText());
            session.scratch = root["scratch"].toText();
        });
        found.push_back(std::move(session));
    }
    return found;
}

Recovery::Recovery(DocumentBase& document, const DiskWatcher& diskWatcher)
    : m_document(document),
      m_diskWatcher(diskWatcher),
      m_files(makeRecoveryFiles(getRecoveryDirectory() + '/' + document.format().kind() + '_' +
                                QUuid::createUuid().toString(QUuid::Id128)))
{
    m_writeTimer.setSingleShot(true);
    m_writeTimer.setInterval(minimumRecoveryDelayMs);
    connect(&m_writeTimer, &QTimer::timeout, this, &Recovery::writeFiles);
    connect(&document, &DocumentBase::statusChanged, this, &Recovery::scheduleWrite);
}

void Recovery::discardFiles()
{
    m_writeTimer.stop();
    m_job.emplace();
    m_files.remove();
    m_written = {};
}

void Recovery::adoptSession(const OrphanedSession& session)
{
    discardFiles();
    m_files = session.files;
    scheduleWrite();
}

void Recovery::scheduleWrite()
{
    m_isDirty = true;
    // Further edits do not restart the timer; otherwise nothing would be written during a long drag.
    if (!m_writeTimer.isActive() && !m_job->isRunning())
        m_writeTimer.start();
}

void Recovery::writeFiles()
{
    m_isDirty = false;
    if (!m_document.isModified() && !m_document.hasScratchData()) {
        m_files.remove();
        m_written = {};
        return;
    }
    const DocumentFormat& format = m_document.format();
    const bool isMergeable = format.canMerge() && !m_document.path().isEmpty();
    const RecoveredState state{m_document.snapshot(), isMergeable ? m_document.baseSnapshot() : nullptr};
    const auto getIfChanged = [&](const Snapshot& written, const Snapshot& next) {
        return written && next && format.hasSameFileContent(written, next) ? nullptr : next;
    };
    const RecoveredState changed{getIfChanged(m_written.current, state.current),
                                 getIfChanged(m_written.base, state.base)};
    JsonWriter json;
    json.beginObject().field("path", m_document.path().toStdString());
    json.field("digest", m_diskWatcher.expectedDigest().toStdString());
    const std::string metadata = json.field("scratch", format.writeScratch(state.current)).end().finish();
    QElapsedTimer elapsedTimer;
    elapsedTimer.start();
    m_job->start([files = m_files, &format, changed,
                  metadata](const JobContext&) { return writeRecovery(files, format, changed, metadata); },
                 [this, state, elapsedTimer](const Result<>& written) {
                     m_written = written ? state : RecoveredState();
                     if (!std::exchange(m_hasWriteFailed, !written) && !written)
                         emit failed(QString::fromStdString(written.error().message));
                     // Scale the delay with the write duration to limit CPU usage for large documents.
                     m_writeTimer.setInterval(std::clamp(4 * static_cast<int>(elapsedTimer.elapsed()),
                                                         minimumRecoveryDelayMs, 10'000));
                     if (m_isDirty)
                         scheduleWrite();
                 });
}

} // namespace runegrid::inline ui
