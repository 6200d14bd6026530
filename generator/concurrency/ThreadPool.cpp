#include "generator/concurrency/ThreadPool.h"

#include <QCoreApplication>
#include <QThread>
#include <QThreadPool>

#include <condition_variable>
#include <exception>
#include <mutex>

namespace runegrid::inline generator {
namespace {

/// Threads that runOnThreads() leaves to queued tasks, so that a short job never waits for a long one.
constexpr int reservedThreadCount = 16;

QThreadPool& getThreadPool()
{
    struct ConfiguredPool : QThreadPool {
        ConfiguredPool()
        {
            setMaxThreadCount(2 * getCoreCount() + 2 * reservedThreadCount);
            // Some platforms give worker threads a much smaller stack than the main thread.
            setStackSize(8 << 20);
            // Threads must end before the application does, or Qt cannot free their font caches.
            qAddPostRoutine([] { getThreadPool().waitForDone(); });
        }
    };
    static ConfiguredPool pool;
    return pool;
}

} // namespace

int getCoreCount()
{
    return QThread::idealThreadCount();
}

void runInBackground(std::function<void()> task)
{
    getThreadPool().start(std::move(task));
}

void runOnThreads(int threadCount, const std::function<void()>& worker)
{
    std::mutex mutex;
    std::condition_variable workerFinished;
    std::exception_ptr firstException;
    int finishedCount = 0;
    const auto runWorker = [&] {
        std::exception_ptr exception;
        try {
            worker();
        } catch (...) {
            exception = std::current_exception();
        }
        const std::scoped_lock lock(mutex);
        if (!firstException)
            firstException = exception;
        ++finishedCount;
        workerFinished.notify_all();
    };

    QThreadPool& pool = getThreadPool();
    int startedCount = 1;
    while (startedCount < threadCount &&
           pool.activeThreadCount() + reservedThreadCount < pool.maxThreadCount() && pool.tryStart(runWorker))
        ++startedCount;
    runWorker();
    std::unique_lock lock(mutex);
    workerFinished.wait(lock, [&] { return finishedCount == startedCount; });
    if (firstException)
        std::rethrow_exception(firstException);
}

} // namespace runegrid::inline generator
