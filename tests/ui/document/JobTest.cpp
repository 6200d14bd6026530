#include "ui/document/Job.h"

#include "generator/concurrency/Parallel.h"
#include "tests/main/TestMain.h"

#include <QSemaphore>
#include <QSignalSpy>

using namespace runegrid;

class JobTest : public QObject {
    Q_OBJECT

    /// Returns a task that releases `started`, blocks until a stop is requested, and returns `result`.
    static auto makeBlockingTask(QSemaphore& started, int result)
    {
        return [&started, result](const JobContext& context) {
            started.release();
            QSemaphore stopped;
            const std::stop_callback onStop(context.stop, [&stopped] { stopped.release(); });
            stopped.acquire();
            return result;
        };
    }

    QList<int> m_results;
    auto makeResultCollector()
    {
        return [this](int result) { m_results << result; };
    }

private slots:
    void reportsAWorkerExceptionAndStaysUsable()
    {
        Job job;
        const QSignalSpy failures(&JobFailures::instance(), &JobFailures::failed);
        int result = 0;
        job.start(
            [](const JobContext& context) {
                const auto produce = [](std::int64_t first, std::int64_t) {
                    return first == 40 ? throw std::runtime_error("chunk 40 failed") : first;
                };
                return parallelFor(1000, 1, context, produce, [](std::int64_t) { return true; });
            },
            [&](bool) { result = -1; });
        QTRY_COMPARE(failures.size(), 1);
        QCOMPARE(failures[0][0].toString(), "chunk 40 failed");
        QCOMPARE(result, 0);
        job.start([](const JobContext&) { return 7; }, [&](int value) { result = value; });
        QTRY_COMPARE(result, 7);
    }

    void deliversAWorkerExceptionAsAnErrorResult()
    {
        Job job;
        const QSignalSpy failedSpy(&job, &Job::failed);
        QString message;
        job.start(
            [](const JobContext&) -> Result<int> { throw std::runtime_error("out of memory"); },
            [&](const Result<int>& result) { message = QString::fromStdString(result.error().message); });
        QTRY_COMPARE(message, "out of memory");
        QCOMPARE(failedSpy.size(), 1);
    }

    void init() { m_results.clear(); }

    void onlyTheLatestRequestDeliversAResult()
    {
        QSemaphore started;
        Job job;
        const QSignalSpy runningSpy(&job, &Job::runningChanged);
        for (int request = 0; request < 50; ++request)
            job.start(makeBlockingTask(started, request), makeResultCollector());
        job.start([](const JobContext&) { return 99; }, makeResultCollector());
        QTRY_VERIFY(!job.isRunning());
        QCOMPARE(m_results, QList{99});
        QCOMPARE(runningSpy.count(), 2);
    }

    void cancelingDiscardsTheResultAndFinishingEarlyDeliversIt()
    {
        QSemaphore started;
        Job job;
        job.start(makeBlockingTask(started, 1), makeResultCollector());
        started.acquire();
        job.cancel();
        QVERIFY(!job.isRunning());
        job.start(makeBlockingTask(started, 2), makeResultCollector());
        job.requestStop();
        QTRY_COMPARE(m_results, QList{2});
    }

    void partialResultsAreDeliveredInOrderOnTheUiThread()
    {
        Job job;
        job.start(
            [this](const JobContext& context) {
                for (const int part : {1, 2, 3})
                    context.post(
                        [this, part] { m_results << (QThread::currentThread() == thread() ? part : 0); });
                return 4;
            },
            makeResultCollector());
        QTRY_COMPARE(m_results, (QList{1, 2, 3, 4}));
    }

    void aBlockedUiThreadReceivesOnlyTheLatestProgress()
    {
        QSemaphore reported;
        Job job;
        const QSignalSpy progressSpy(&job, &Job::progressed);
        job.start(
            [&reported](const JobContext& context) {
                for (int done = 1; done <= 1000; ++done)
                    context.reportProgress(done, 1000);
                reported.release();
                return 0;
            },
            makeResultCollector());
        reported.acquire();
        QTRY_VERIFY(!job.isRunning());
        QCOMPARE(progressSpy.count(), 1);
        QCOMPARE(progressSpy[0][0].toInt(), 1000);
    }

    void nothingIsDeliveredAfterDestruction()
    {
        QSemaphore started;
        {
            Job job;
            job.start(makeBlockingTask(started, 1), makeResultCollector());
            started.acquire();
        }
        QCoreApplication::processEvents();
        QVERIFY(m_results.isEmpty());
    }
};

RUNEGRID_TEST(JobTest)
#include "JobTest.moc"
