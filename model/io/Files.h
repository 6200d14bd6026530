#pragma once

#include "model/base/Result.h"

#include <QString>

#include <memory>
#include <string_view>

class QFileDevice;

// All reading and writing of user files. The path "-" means standard input or standard output. Error messages
// include the file name.
namespace runegrid::inline model {

constexpr std::int64_t maxFileBytes = std::int64_t{256} << 20;

/// Returns the raw bytes of the file. Fails if it is larger than maxFileBytes.
Result<std::string> readFile(const QString& path);

/// Converts `bytes` to UTF-8 without a byte-order mark. The input is UTF-8 unless a byte-order mark specifies
/// another encoding.
std::string decodeText(std::string_view bytes);

/// Prefixes the message of `error` with the file name.
Error prependFileName(const QString& path, const Error& error);

/// Reads and parses a file; read and parse errors include the file name: loadFile(path, readProject).
template <typename Parse>
auto loadFile(const QString& path, Parse&& parse) -> decltype(parse(std::string_view()))
{
    const Result<std::string> bytes = readFile(path);
    if (!bytes)
        return bytes.error();
    auto parsed = parse(*bytes);
    if (!parsed)
        return prependFileName(path, parsed.error());
    return parsed;
}

/// A file that is written incrementally and atomically replaces the existing file in commit(). Any earlier
/// failure (full disk, killed process, destruction without commit) leaves the existing file intact.
class OutputFile {
public:
    static Result<OutputFile> open(const QString& path);
    OutputFile(OutputFile&& other) noexcept;
    ~OutputFile();

    /// Returns false once any write has failed; commit() then returns the error.
    bool write(std::string_view bytes);
    Result<> commit();

private:
    OutputFile(QString path, std::unique_ptr<QFileDevice> device);

    QString m_path;
    std::unique_ptr<QFileDevice> m_device;
    std::string m_errorMessage;
};

/// Writes atomically: `path` has either its previous content or all of `bytes`.
Result<> saveFile(const QString& path, std::string_view bytes);

} // namespace runegrid::inline model
