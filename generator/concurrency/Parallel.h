#pragma once

#include "generator/concurrency/TaskContext.h"
#include "generator/concurrency/ThreadPool.h"

#include <algorithm>
#include <condition_variable>
#include <cstdint>
#include <mutex>
#include <optional>
#include <utility>
#include <vector>

namespace runegrid::inline generator {

/// Splits [0, count) into chunks, runs `produce(first, end)` on them in parallel, and passes the results to
/// `consume` one at a time and in order, so the result is independent of the thread count and memory use is
/// bounded. `consume` returns false to end early. Returns whether every chunk was consumed.
template <typename Produce, typename Consume>
bool parallelFor(std::int64_t count, std::int64_t chunkSize, const TaskContext& work, Produce&& produce,
                 Consume&& consume)
{
    using Chunk = std::invoke_result_t<Produce&, std::int64_t, std::int64_t>;
    if (count <= 0)
        return true;
    const std::int64_t chunkCount = (count + chunkSize - 1) / chunkSize;
    const std::int64_t threadCount =
        std::min<std::int64_t>(work.threadCount > 0 ? work.threadCount : getCoreCount(), chunkCount);

    // A ring buffer of finished chunks lets fast workers run a bounded distance ahead of a slow one.
    const std::int64_t windowSize = 8 * threadCount;
    std::vector<std::optional<Chunk>> finishedChunks(windowSize);
    std::mutex mutex;
    std::condition_variable windowAdvanced;
    std::int64_t startedCount = 0;
    std::int64_t consumedCount = 0;
    bool hasEnded = false;

    const auto worker = [&] {
        std::unique_lock lock(mutex);
        while (true) {
            windowAdvanced.wait(lock, [&] { return hasEnded || startedCount < consumedCount + windowSize; });
            if (hasEnded || startedCount == chunkCount)
                return;
            const std::int64_t index = startedCount++;
            lock.unlock();
            Chunk chunk = produce(index * chunkSize, std::min(count, (index + 1) * chunkSize));
            lock.lock();
            finishedChunks[index % windowSize] = std::move(chunk);
            // A chunk that was interrupted by a stop request must never be consumed.
            hasEnded = hasEnded || work.stop.stop_requested();
            while (!hasEnded && finishedChunks[consumedCount % windowSize]) {
                hasEnded = !consume(*std::exchange(finishedChunks[consumedCount % windowSize], std::nullopt));
                consumedCount += hasEnded ? 0 : 1;
                work.reportProgress(std::min(count, consumedCount * chunkSize), count);
            }
            windowAdvanced.notify_all();
        }
    };
    runOnThreads(static_cast<int>(threadCount), [&] {
        try {
            worker();
        } catch (...) {
            // The other workers would otherwise wait for this one's chunk forever.
            const std::scoped_lock lock(mutex);
            hasEnded = true;
            windowAdvanced.notify_all();
            throw;
        }
    });
    return consumedCount == chunkCount;
}

} // namespace runegrid::inline generator
