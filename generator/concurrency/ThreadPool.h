#pragma once

#include <functional>

// The one thread pool of the process. Its thread count is bounded, and its stacks fit the recursive searches.
namespace runegrid::inline generator {

int getCoreCount();

/// Queues `task`, which must not throw.
void runInBackground(std::function<void()> task);

/// Runs `worker` on the calling thread and on up to `threadCount` - 1 idle pool threads, and waits for all of
/// them. It never waits for a thread to become idle, so calls may nest. Rethrows the first exception.
void runOnThreads(int threadCount, const std::function<void()>& worker);

} // namespace runegrid::inline generator
