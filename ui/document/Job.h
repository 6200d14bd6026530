#pragma once

#include "generator/concurrency/TaskContext.h"
#include "model/base/Result.h"

#include <QObject>

#include <functional>
#include <memory>

namespace runegrid::inline ui {

/// Delay before a busy indicator appears, to avoid flicker.
constexpr int busyIndicatorDelayMs = 120;

class Job;
struct JobRun;

/// The only channel from a worker to the UI thread. Thread-safe. Progress updates are coalesced, so they are
/// cheap enough to report for every item.
class JobContext : public TaskContext {
public:
    JobContext(Job& job, std::shared_ptr<JobRun> run);

    /// Runs `callback` on the UI thread, in order and before the result, unless the run is stale by then. Use
    /// it to stream partial results: context.post([this, best] { show(best); }).
    void post(std::function<void()> callback) const;

private:
    friend class Job;

    Job* m_job;
    std::shared_ptr<JobRun> m_run;
};

/// Reports the exception of any job's worker. That run ends without a result, and the editor keeps running.
class JobFailures : public QObject {
    Q_OBJECT

public:
    static JobFailures& instance();

signals:
    void failed(const QString& cause);
};

/// Background task in which a new request supersedes the previous one. Use one member per kind of task:
///
///     m_job.start([recipe](const JobContext& context) { return generate(recipe, context.stop); },
///                 [this](Outcome outcome) { show(std::move(outcome)); });
class Job : public QObject {
    Q_OBJECT

public:
    explicit Job(QObject* parent = nullptr);
    /// Stops the workers and waits for them. No further callbacks run.
    ~Job() override;

    /// Cancels the previous run. `work` runs on a worker thread, so it must capture copies and not access any
    /// QObject. `onFinished` receives the result on the UI thread, after isRunning() has become false. If
    /// `work` throws
    /// and its return type is a Result, `onFinished` receives the exception as an Error.
    template <typename Work, typename Done>
    void start(Work work, Done onFinished)
    {
        using Value = std::invoke_result_t<Work&, const JobContext&>;
        const auto callback = std::make_shared<Done>(std::move(onFinished));
        launch(
            [work = std::move(work), callback](const JobContext& context) mutable {
                return ResultCallback([callback, result = std::make_shared<Value>(work(context))] {
                    (*callback)(std::move(*result));
                });
            },
            [callback]([[maybe_unused]] const std::string& cause) {
                if constexpr (std::is_convertible_v<Error, Value>)
                    (*callback)(Value(Error{cause}));
            });
    }

    /// Requests a stop and discards all pending callbacks and the result.
    void cancel();
    /// Requests a stop but still delivers the result, which is the best found so far.
    void requestStop();
    bool isRunning() const { return m_currentRun != nullptr; }

    /// Number of running jobs in the process. At 0, every view shows its final state.
    static int runningCount();

signals:
    void runningChanged(bool running);
    void progressed(int done, int total);
    /// The worker threw an exception. A view whose work does not return a Result must reset itself here.
    void failed(const QString& cause);

private:
    friend class JobContext;
    struct Queue;
    using ResultCallback = std::function<void()>;

    void launch(std::function<ResultCallback(const JobContext&)> work,
                std::function<void(const std::string&)> onException);

    std::shared_ptr<JobRun> m_currentRun;
    std::shared_ptr<Queue> m_queue;
};

} // namespace runegrid::inline ui
