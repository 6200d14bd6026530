#pragma once

#include "model/base/Result.h"
#include "model/base/Text.h"

#include <cstdint>
#include <functional>
#include <stop_token>

namespace runegrid::inline generator {

/// The thread count, cancellation and progress reporting of a long-running task. A task that streams results
/// also takes an `onPartialResult` callback in its own options.
struct TaskContext {
    /// 0 uses every core.
    int threadCount = 0;
    std::stop_token stop = {};
    /// Called from any thread, one call at a time. May be empty.
    std::function<void(std::int64_t done, std::int64_t total)> onProgress = {};

    void reportProgress(std::int64_t done, std::int64_t total) const
    {
        if (onProgress)
            onProgress(done, total);
    }

    /// Returns the context of a subtask whose whole progress maps to `size` of `total` steps, from `offset`.
    TaskContext makeSubtask(std::int64_t offset, std::int64_t size, std::int64_t total) const
    {
        return {threadCount, stop,
                [*this, offset, size, total](std::int64_t done, std::int64_t subtaskTotal) {
                    reportProgress(offset + size * done / subtaskTotal, total);
                }};
    }
};

/// The result of a cancelled task that has no partial result to return.
inline Error makeCancelledError()
{
    return {translate("generation was cancelled"), ErrorCode::Cancelled};
}

} // namespace runegrid::inline generator
