#include "ui/document/ScratchStore.h"

#include "model/io/Files.h"
#include "ui/document/DiskWatcher.h"

#include <QDir>
#include <QFileInfo>
#include <QStandardPaths>

namespace runegrid::inline ui {
namespace {

QString getScratchDirectory()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/runegrid/drafts";
}

QString getScratchPath(const QString& documentPath)
{
    const QFileInfo file(documentPath);
    const QString key = file.exists() ? file.canonicalFilePath() : file.absoluteFilePath();
    return getScratchDirectory() + '/' + QString::fromLatin1(computeDigest(key.toStdString())) + ".json";
}

std::string readScratchFile(const QString& documentPath)
{
    Result<std::string> bytes = readFile(getScratchPath(documentPath));
    return bytes ? *std::move(bytes) : std::string();
}

/// An origin file holds the digest of a document's file, a line break and its path.
QString getOriginPath(const QString& scratchPath)
{
    return scratchPath + ".origin";
}

bool writeOriginFile(const QString& documentPath, const QByteArray& digest)
{
    return static_cast<bool>(saveFile(getOriginPath(getScratchPath(documentPath)),
                                      (digest + '\n' + documentPath.toUtf8()).toStdString()));
}

/// If a document with `digest` no longer exists at its stored path, moves its scratch file to `documentPath`.
void adoptScratchOfMovedDocument(const QString& documentPath, const QByteArray& digest)
{
    for (const QFileInfo& scratch : QDir(getScratchDirectory()).entryInfoList({"*.json"}, QDir::Files)) {
        const Result<std::string> bytes = readFile(getOriginPath(scratch.filePath()));
        const QString origin = bytes ? QString::fromStdString(*bytes) : QString();
        if (origin.section('\n', 0, 0).toLatin1() == digest && !QFileInfo::exists(origin.section('\n', 1)) &&
            QFile::rename(scratch.filePath(), getScratchPath(documentPath))) {
            QFile::remove(getOriginPath(scratch.filePath()));
            writeOriginFile(documentPath, digest);
            return;
        }
    }
}

} // namespace

Snapshot ScratchStore::restore(const QString& path, const QByteArray& digest, const Snapshot& state)
{
    if (!digest.isEmpty() && !QFileInfo::exists(getScratchPath(path)))
        adoptScratchOfMovedDocument(path, digest);
    m_path = path;
    m_bytes = readScratchFile(path);
    const Result<Snapshot> restored = m_format.restoreScratch(state, m_bytes);
    return restored ? *restored : state;
}

bool ScratchStore::store(const QString& path, const QByteArray& digest, const Snapshot& state)
{
    const bool hasData = m_format.hasScratchData(state);
    if (path.isEmpty())
        return !hasData;
    if (path != m_path) {
        m_path = path;
        m_bytes.clear();
    }
    const std::string bytes = hasData ? m_format.writeScratch(state) : std::string();
    const std::string currentBytes = readScratchFile(path);
    if (!currentBytes.empty() && currentBytes != m_bytes && currentBytes != bytes)
        return !hasData;
    if (!hasData) {
        QFile::remove(getScratchPath(path));
        QFile::remove(getOriginPath(getScratchPath(path)));
    } else if (!QDir().mkpath(getScratchDirectory()) || !saveFile(getScratchPath(path), bytes) ||
               !writeOriginFile(path, digest)) {
        return false;
    }
    m_bytes = bytes;
    return true;
}

} // namespace runegrid::inline ui
