#include "model/io/Files.h"
#include "tests/main/TestMain.h"
#include "tests/support/SampleProjects.h"

#include <QFileInfo>

#ifndef _WIN32
#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

#ifdef __linux__
namespace {
int injectedSyncError = 0;
}

/// Replaces the C library's function in this test program, to simulate a write that fails only on sync.
extern "C" int fdatasync(int descriptor) // NOLINT(readability-inconsistent-declaration-parameter-name)
{
    errno = injectedSyncError;
    return injectedSyncError != 0 ? -1 : fsync(descriptor);
}
#endif

using namespace runegrid;
using namespace runegrid::test;

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void unusualPathsAndBytesRoundTrip()
    {
        const TemporaryDirectory directory;
        const QString name = "mes niveaux é 関卡 %1 $(x).runegrid";
        const std::string bytes = std::string("a\0\r\n\xFF", 5) + std::string(200'000, 'x');
        QVERIFY(saveFile(directory.filePath(name), "old"));
        QVERIFY(saveFile(directory.filePath(name), bytes));
        QCOMPARE(*readFile(directory.filePath(name)), bytes);
        QCOMPARE(directory.listEntries(), QStringList{name});
    }

    void failuresNameTheFile()
    {
        const TemporaryDirectory directory;
        RUNEGRID_VERIFY_CONTAINS(getErrorText(readFile(directory.filePath("absent.json"))), "absent.json: ");
        RUNEGRID_VERIFY_CONTAINS(getErrorText(readFile(directory.path())), "cannot read");
        RUNEGRID_VERIFY_CONTAINS(getErrorText(saveFile(directory.filePath("absent/a.json"), "x")),
                                 "a.json: ");
        RUNEGRID_VERIFY_CONTAINS(getErrorText(saveFile(directory.path(), "x")), "it is a folder");
        RUNEGRID_VERIFY_CONTAINS(getErrorText(saveFile({}, "x")), "empty");
    }

    void aFilePastTheLimitIsRefusedUnread()
    {
        const TemporaryDirectory directory;
        const QString path = directory.writeEntry("huge.json", "{");
        QVERIFY(QFile::resize(path, maxFileBytes + 1));
        RUNEGRID_VERIFY_CONTAINS(getErrorText(readFile(path)), "larger than the limit of 256 MiB");
    }

    void anUncommittedFileLeavesTheOldOne()
    {
        const TemporaryDirectory directory;
        const QString path = directory.writeEntry("pack.json", "old");
        QVERIFY(OutputFile::open(path)->write(std::string(100'000, 'x')));
        QCOMPARE(directory.readEntry("pack.json"), "old");
        QCOMPARE(directory.listEntries(), QStringList{"pack.json"});
    }

#ifdef __linux__
    void aFailedSyncIsReportedAndLeavesTheOldFile()
    {
        const TemporaryDirectory directory;
        const QString path = directory.writeEntry("work.runegrid", "old");
        injectedSyncError = ENOSPC;
        const Result<> saved = saveFile(path, "new");
        injectedSyncError = 0;
        QCOMPARE(getErrorText(saved), "cannot write " + path + ": " + qt_error_string(ENOSPC));
        QCOMPARE(directory.readEntry("work.runegrid"), "old");
        QCOMPARE(directory.listEntries(), QStringList{"work.runegrid"});
    }

    void aSaveKeepsTheGroup()
    {
        const TemporaryDirectory directory;
        const QString path = directory.writeEntry("work.runegrid", "old");
        std::vector<gid_t> groups(getgroups(0, nullptr));
        QCOMPARE_GE(getgroups(static_cast<int>(groups.size()), groups.data()), 0);
        std::erase(groups, getegid());
        // Root may choose any group.
        const gid_t group = groups.empty() ? getegid() + 1 : groups.front();
        if (chown(QFile::encodeName(path), static_cast<uid_t>(-1), group) != 0)
            QSKIP("the user has no second group");
        QVERIFY(saveFile(path, "new"));
        QCOMPARE(QFileInfo(path).groupId(), group);
    }
#endif

#ifndef _WIN32
    void aFullDiskIsReportedAndLeavesTheOldFile_data()
    {
        QTest::addColumn<int>("size");
        QTest::newRow("in the last flush") << 2'000;
        QTest::newRow("in a write") << 500'000;
    }

    void aFullDiskIsReportedAndLeavesTheOldFile()
    {
        QFETCH(int, size);
        const TemporaryDirectory directory;
        const QString path = directory.writeEntry("work.runegrid", "old");
        rlimit originalLimit{};
        getrlimit(RLIMIT_FSIZE, &originalLimit);
        const rlimit reducedLimit{1'000, originalLimit.rlim_max};
        const auto handler = std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &reducedLimit);
        const Result<> saved = saveFile(path, std::string(size, 'x'));
        setrlimit(RLIMIT_FSIZE, &originalLimit);
        std::signal(SIGXFSZ, handler);

        QCOMPARE(getErrorText(saved), "cannot write " + path + ": " + qt_error_string(EFBIG));
        QCOMPARE(directory.readEntry("work.runegrid"), "old");
        QCOMPARE(directory.listEntries(), QStringList{"work.runegrid"});
    }

    void aKillInTheMiddleOfASaveLeavesTheOldFile()
    {
        const TemporaryDirectory directory;
        const QString path = directory.writeEntry("work.runegrid", "old");
        const pid_t child = fork();
        QCOMPARE_GE(child, 0);
        if (child == 0) {
            Result<OutputFile> file = OutputFile::open(path);
            if (file && file->write(std::string(500'000, 'x')))
                raise(SIGKILL);
            _exit(1);
        }
        int status = 0;
        waitpid(child, &status, 0);
        QVERIFY(WIFSIGNALED(status));
        QCOMPARE(directory.readEntry("work.runegrid"), "old");
    }

    void aSaveKeepsLinksAndPermissions()
    {
        const TemporaryDirectory directory;
        const QString path = directory.writeEntry("real.json", "old");
        QVERIFY(QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner));
        QVERIFY(QFile::link(path, directory.filePath("link.json")));
        QVERIFY(saveFile(directory.filePath("link.json"), "new"));
        QCOMPARE(directory.readEntry("real.json"), "new");
        QVERIFY(!QFileInfo(path).permission(QFile::ReadOther));
    }

    void aPipeIsWrittenToAndNotReplaced()
    {
        const TemporaryDirectory directory;
        const QByteArray path = QFile::encodeName(directory.filePath("pipe"));
        QCOMPARE(mkfifo(path, S_IRUSR | S_IWUSR), 0);
        QFile reader;
        QVERIFY(reader.open(open(path, O_RDONLY | O_NONBLOCK), QFile::ReadOnly, QFile::AutoCloseHandle));
        QVERIFY(saveFile(directory.filePath("pipe"), "levels"));
        QCOMPARE(reader.readAll(), "levels");
        QVERIFY(!QFileInfo(directory.filePath("pipe")).isFile());
    }
#endif
};

RUNEGRID_TEST(FilesTest)
#include "FilesTest.moc"
