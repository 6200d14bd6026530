#include "model/io/Files.h"
#include "tests/main/TestMain.h"
#include "tests/support/ScriptedPrompts.h"
#include "ui/document/FileSession.h"

#include <QDir>
#include <QSemaphore>
#include <QTemporaryDir>
#include <QThread>

#include <atomic>

using namespace runegrid;

namespace {

/// A document format whose read() and write() block until the test releases `semaphore`.
class BlockingFormat : public DocumentFormat {
public:
    using TextDocument = TypedDocument<std::string>;

    mutable QSemaphore semaphore;
    mutable std::atomic<int> uiThreadCallCount = 0;
    mutable std::atomic<int> blockedCallCount = 0;

    bool waitUntilBlocked() const
    {
        return QTest::qWaitFor([this] { return blockedCallCount > 0; }, 60'000);
    }

    QString kind() const override { return "text"; }
    QString suffix() const override { return ".txt"; }
    QString fileFilter() const override { return {}; }
    bool matchesHeader(std::string_view) const override { return true; }
    Snapshot makeEmptyState() const override { return TextDocument::makeSnapshot({}); }
    bool hasSameFileContent(const Snapshot& a, const Snapshot& b) const override
    {
        return TextDocument::getSnapshotState(a) == TextDocument::getSnapshotState(b);
    }

    Result<Snapshot> read(std::string_view bytes) const override
    {
        waitForSemaphore();
        return TextDocument::makeSnapshot(std::string(bytes));
    }

    std::string write(const Snapshot& state) const override
    {
        waitForSemaphore();
        return TextDocument::getSnapshotState(state);
    }

private:
    void waitForSemaphore() const
    {
        if (QThread::currentThread() == qApp->thread()) {
            ++uiThreadCallCount;
            return;
        }
        ++blockedCallCount;
        semaphore.acquire();
        --blockedCallCount;
        semaphore.release();
    }
};

} // namespace

/// File I/O of any duration does not block the UI thread. `runegrid-bench open-save` measures it on 10,000
/// levels.
class LargeFileTest : public QObject {
    Q_OBJECT

private slots:
    void openingSavingAndRecoveryDoNotBlockTheUiThread()
    {
        const QTemporaryDir directory;
        const QString path = directory.filePath("large.txt");
        QVERIFY(saveFile(path, "first"));
        const BlockingFormat format;
        BlockingFormat::TextDocument document(format);
        test::ScriptedPrompts prompts;
        FileSession session(document, prompts);

        session.open(path);
        const bool stillOpening = format.waitUntilBlocked() && session.isBusy();
        format.semaphore.release();
        QVERIFY(stillOpening);
        QTRY_COMPARE(document.state(), "first");

        format.semaphore.acquire();
        for (const char* text : {"second", "third"}) {
            document.edit("Type", [text](std::string& next) { next = text; });
            session.save();
        }
        const bool isSaveBlocked = format.waitUntilBlocked();
        const std::string contentsDuringSave = *readFile(path);
        format.semaphore.release();
        QVERIFY(isSaveBlocked);
        QCOMPARE(contentsDuringSave, "first");
        QTRY_VERIFY(!document.isModified());
        QCOMPARE(*readFile(path), "third");

        document.edit("Type", [](std::string& next) { next = "fourth"; });
        QTRY_VERIFY(!QDir(getRecoveryDirectory()).entryList({"text_*.note"}).isEmpty());
        session.recovery().discardFiles();
        QCOMPARE(format.uiThreadCallCount.load(), 0);
        QVERIFY(prompts.askedQuestions.isEmpty());
    }
};

RUNEGRID_TEST(LargeFileTest)
#include "LargeFileTest.moc"
