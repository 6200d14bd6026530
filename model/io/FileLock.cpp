#include "model/io/FileLock.h"

#include "model/base/Text.h"

#include <QDir>
#include <QFileInfo>
#include <QLockFile>

namespace runegrid::inline model {

Result<FileLock> FileLock::acquire(const QString& path)
{
    // Longer than the 30 seconds after which QLockFile removes a lock that another machine left behind.
    constexpr int timeoutMs = 40'000;
    const QFileInfo given(path);
    if (path == QLatin1String("-") || (given.exists() && !given.isFile()))
        return FileLock();
    const QFileInfo target(given.exists() ? given.canonicalFilePath() : given.absoluteFilePath());
    FileLock lock;
    lock.m_lockFile = std::make_shared<QLockFile>(target.dir().filePath('.' + target.fileName() + ".lock"));
    if (lock.m_lockFile->tryLock(timeoutMs))
        return lock;
    const std::string name = QDir::toNativeSeparators(path).toStdString();
    if (lock.m_lockFile->error() == QLockFile::LockFailedError)
        return Error{translate("cannot write %1: another program is saving it", name), ErrorCode::Conflict};
    return Error{translate("cannot write %1: its directory is missing, read-only or full", name),
                 ErrorCode::Io};
}

} // namespace runegrid::inline model
