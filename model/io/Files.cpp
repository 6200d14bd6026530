#include "model/io/Files.h"

#include "model/base/Text.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <QStringDecoder>

#include <cerrno>
#include <cstdio>
#include <tuple>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace runegrid::inline model {
namespace {

bool isStandardStream(const QString& path)
{
    return path == QLatin1String("-");
}

std::string getDisplayPath(const QString& path, std::string streamName)
{
    return isStandardStream(path) ? std::move(streamName) : QDir::toNativeSeparators(path).toStdString();
}

Error makeReadError(const QString& path, const std::string& reason)
{
    return {translate("cannot read %1: %2", getDisplayPath(path, translate("standard input")), reason),
            ErrorCode::Io};
}

Error makeWriteError(const QString& path, const std::string& reason)
{
    return {translate("cannot write %1: %2", getDisplayPath(path, translate("standard output")), reason),
            ErrorCode::Io};
}

std::string getFailureReason(QFileDevice& device)
{
    // The write that fills the disk is only a short write; the error is reported by the next one.
    if (device.isOpen())
        device.flush();
    return device.errorString().toStdString();
}

/// The temporary file belongs to this process's user and group, which would lock out the rest of a team.
void copyOwnership([[maybe_unused]] const QFileInfo& source, [[maybe_unused]] QFileDevice& device)
{
#ifdef Q_OS_UNIX
    // Only root may change the owner, and only a member of the group may change the group.
    std::ignore = fchown(device.handle(), static_cast<uid_t>(-1), source.groupId());
    std::ignore = fchown(device.handle(), source.ownerId(), static_cast<gid_t>(-1));
#endif
}

} // namespace

Result<std::string> readFile(const QString& path)
{
    constexpr auto mode = QIODevice::ReadOnly | QIODevice::Unbuffered;
    if (path.isEmpty())
        return Error{translate("the name of the file to read is empty")};
    QFile file(path);
    if (!(isStandardStream(path) ? file.open(stdin, mode) : file.open(mode)))
        return makeReadError(path, file.errorString().toStdString());

    // A pipe has no size, so the limit is checked again after each block.
    constexpr qint64 blockBytes = 1 << 16;
    const qint64 expectedSize = file.size();
    std::string bytes;
    if (expectedSize <= maxFileBytes)
        bytes.reserve(expectedSize + blockBytes);
    while (std::max<qint64>(expectedSize, std::ssize(bytes)) <= maxFileBytes) {
        const std::size_t previousSize = bytes.size();
        bytes.resize(previousSize + blockBytes);
        const qint64 bytesRead = file.read(bytes.data() + previousSize, blockBytes);
        if (bytesRead < 0)
            return makeReadError(path, file.errorString().toStdString());
        bytes.resize(previousSize + bytesRead);
        if (bytesRead == 0)
            return bytes;
    }
    return makeReadError(path, translate("it is larger than the limit of %1 MiB", maxFileBytes >> 20));
}

std::string decodeText(std::string_view bytes)
{
    QStringDecoder decode(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    return QString(decode(QByteArrayView(bytes))).toStdString();
}

Error prependFileName(const QString& path, const Error& error)
{
    return {getDisplayPath(path, translate("standard input")) + ": " + error.message, error.code};
}

OutputFile::OutputFile(QString path, std::unique_ptr<QFileDevice> device)
    : m_path(std::move(path)), m_device(std::move(device))
{
}

OutputFile::OutputFile(OutputFile&& other) noexcept = default;
OutputFile::~OutputFile() = default;

Result<OutputFile> OutputFile::open(const QString& path)
{
    if (path.isEmpty())
        return Error{translate("the name of the file to write is empty")};
    if (isStandardStream(path)) {
        auto stream = std::make_unique<QFile>();
        if (!stream->open(stdout, QIODevice::WriteOnly))
            return makeWriteError(path, stream->errorString().toStdString());
        return OutputFile(path, std::move(stream));
    }

    const QFileInfo target(path);
    if (target.isDir())
        return makeWriteError(path, translate("it is a folder"));
    // QSaveFile would replace a pipe or a device with a regular file.
    std::unique_ptr<QFileDevice> device;
    if (target.exists() && !target.isFile())
        device = std::make_unique<QFile>(path);
    else
        device = std::make_unique<QSaveFile>(path);
    if (!device->open(QIODevice::WriteOnly))
        return makeWriteError(path, device->errorString().toStdString());
    if (target.isFile())
        copyOwnership(target, *device);
    return OutputFile(path, std::move(device));
}

bool OutputFile::write(std::string_view bytes)
{
    while (m_errorMessage.empty() && !bytes.empty()) {
        const qint64 bytesWritten = m_device->write(bytes.data(), static_cast<qint64>(bytes.size()));
        if (bytesWritten > 0)
            bytes.remove_prefix(bytesWritten);
        else
            m_errorMessage = getFailureReason(*m_device);
    }
    return m_errorMessage.empty();
}

Result<> OutputFile::commit()
{
    // QSaveFile::commit() ignores failures of its final flush and fdatasync, and would commit a truncated
    // file.
    auto* const atomicFile = qobject_cast<QSaveFile*>(m_device.get());
    if (m_errorMessage.empty() && !m_device->flush())
        m_errorMessage = getFailureReason(*m_device);
#ifdef Q_OS_LINUX
    if (m_errorMessage.empty() && atomicFile && fdatasync(atomicFile->handle()) != 0)
        m_errorMessage = qt_error_string(errno).toStdString();
#endif
    if (m_errorMessage.empty() && atomicFile && !atomicFile->commit())
        m_errorMessage = getFailureReason(*m_device);
    if (!m_errorMessage.empty())
        return makeWriteError(m_path, m_errorMessage);
    return {};
}

Result<> saveFile(const QString& path, std::string_view bytes)
{
    Result<OutputFile> file = OutputFile::open(path);
    if (!file)
        return file.error();
    file->write(bytes);
    return file->commit();
}

} // namespace runegrid::inline model
