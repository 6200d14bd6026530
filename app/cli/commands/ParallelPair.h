#pragma once

#include "generator/concurrency/Parallel.h"

namespace runegrid::cli {

/// Runs two independent tasks, such as reading two large files, on the shared pool and waits for both.
inline void runInParallel(const std::function<void()>& first, const std::function<void()>& second)
{
    const auto runTask = [&](std::int64_t index, std::int64_t) {
        (index == 0 ? first : second)();
        return true;
    };
    parallelFor(2, 1, TaskContext(), runTask, std::identity());
}

} // namespace runegrid::cli
