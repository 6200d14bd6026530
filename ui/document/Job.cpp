#include "ui/document/Job.h"

#include "generator/concurrency/ThreadPool.h"

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <utility>

namespace runegrid::inline ui {
namespace {

/// Accessed only on the UI thread, which owns all jobs.
QList<const Job*> allJobs;

/// Two, so that a new run can start before the previous one has reacted to its stop request.
constexpr int maxWorkersPerJob = 2;

} // namespace

struct JobRun {
    std::stop_source stopSource;
    std::mutex mutex;
    std::optional<std::pair<int, int>> pendingProgress;
};

/// The newest run that has not started yet, and the pool threads that are working for the job.
struct Job::Queue {
    std::mutex mutex;
    std::condition_variable workerFinished;
    std::function<void()> pendingRun;
    int workerCount = 0;

    void runPending()
    {
        std::unique_lock lock(mutex);
        while (std::function<void()> run = std::exchange(pendingRun, nullptr)) {
            lock.unlock();
            std::exchange(run, nullptr)();
            lock.lock();
        }
        --workerCount;
        workerFinished.notify_all();
    }
};

JobContext::JobContext(Job& job, std::shared_ptr<JobRun> run) : m_job(&job), m_run(std::move(run))
{
    stop = m_run->stopSource.get_token();
    onProgress = [context = *this](std::int64_t done, std::int64_t total) {
        const std::scoped_lock lock(context.m_run->mutex);
        if (std::exchange(context.m_run->pendingProgress, std::pair<int, int>(done, total)))
            return;
        context.post([job = context.m_job, run = context.m_run] {
            std::unique_lock progressLock(run->mutex);
            const auto [latestDone, latestTotal] = *std::exchange(run->pendingProgress, std::nullopt);
            progressLock.unlock();
            emit job->progressed(latestDone, latestTotal);
        });
    };
}

void JobContext::post(std::function<void()> callback) const
{
    QMetaObject::invokeMethod(
        m_job,
        [job = m_job, run = m_run, callback = std::move(callback)] {
            if (job->m_currentRun == run)
                callback();
        },
        Qt::QueuedConnection);
}

JobFailures& JobFailures::instance()
{
    static JobFailures failures;
    return failures;
}

Job::Job(QObject* parent) : QObject(parent), m_queue(std::make_shared<Queue>())
{
    allJobs << this;
}

Job::~Job()
{
    requestStop();
    std::unique_lock lock(m_queue->mutex);
    m_queue->pendingRun = nullptr;
    m_queue->workerFinished.wait(lock, [this] { return m_queue->workerCount == 0; });
    allJobs.removeOne(this);
}

int Job::runningCount()
{
    return static_cast<int>(std::ranges::count_if(allJobs, &Job::isRunning));
}

void Job::cancel()
{
    if (!m_currentRun)
        return;
    requestStop();
    {
        const std::scoped_lock lock(m_queue->mutex);
        m_queue->pendingRun = nullptr;
    }
    m_currentRun.reset();
    emit runningChanged(false);
}

void Job::requestStop()
{
    if (m_currentRun)
        m_currentRun->stopSource.request_stop();
}

void Job::launch(std::function<ResultCallback(const JobContext&)> work,
                 std::function<void(const std::string&)> onException)
{
    const bool wasRunning = isRunning();
    requestStop();
    m_currentRun = std::make_shared<JobRun>();
    std::unique_lock lock(m_queue->mutex);
    m_queue->pendingRun = [work = std::move(work), onException = std::move(onException),
                           context = JobContext(*this, m_currentRun)] {
        ResultCallback callback;
        try {
            callback = work(context);
        } catch (const std::exception& exception) {
            callback = [job = context.m_job, onException, cause = QString::fromUtf8(exception.what())] {
                emit job->failed(cause);
                emit JobFailures::instance().failed(cause);
                onException(cause.toStdString());
            };
        }
        context.post([job = context.m_job, callback = std::move(callback)] {
            job->m_currentRun.reset();
            emit job->runningChanged(false);
            callback();
        });
    };
    if (m_queue->workerCount < maxWorkersPerJob) {
        ++m_queue->workerCount;
        runInBackground([queue = m_queue] { queue->runPending(); });
    }
    lock.unlock();
    if (!wasRunning)
        emit runningChanged(true);
}

} // namespace runegrid::inline ui
