#pragma once

#include "model/base/Result.h"

#include <QString>

#include <memory>

class QLockFile;

namespace runegrid::inline model {

/// Excludes other RuneGrid processes and threads from replacing a file. Hold it from the check that the file
/// is unchanged until the write is committed, and not during a search, because the others wait for it.
class FileLock {
public:
    /// Waits for the current holder, and fails with ErrorCode::Conflict after a timeout. Symbolic links share
    /// the lock of their target. Standard output, pipes and devices are never replaced, so they are not
    /// locked.
    static Result<FileLock> acquire(const QString& path);

private:
    std::shared_ptr<QLockFile> m_lockFile;
};

} // namespace runegrid::inline model
