#include "ui/document/PlaytestStore.h"

#include "tests/main/TestMain.h"
#include "tests/support/SampleProjects.h"
#include "ui/document/Document.h"

#include <QDir>

using namespace runegrid;

class PlaytestStoreTest : public QObject {
    Q_OBJECT

    static void openEmptyProject(Document& document, const QString& path)
    {
        const Snapshot state = document.format().makeEmptyState();
        document.replaceState(state, path, state);
    }

    static void addAttempt(Document& document)
    {
        document.playtests().addAttempt("Ann", {.id = "first", .levelId = "level", .boardHash = "hash"});
    }

private slots:
    void openingAnotherProjectCopiesNoLogs()
    {
        const test::TemporaryDirectory directory;
        Document document;
        openEmptyProject(document, directory.filePath("first.runegrid"));
        addAttempt(document);
        QCOMPARE(QDir(directory.filePath("first.playtests")).entryList(QDir::Files).size(), 1);

        openEmptyProject(document, directory.filePath("second.runegrid"));
        QCOMPARE(document.playtests().directory(), directory.filePath("second.playtests"));
        QVERIFY(!QDir(directory.filePath("second.playtests")).exists());
    }

    void removingATesterKeepsThePreviousProjectsLogs()
    {
        const test::TemporaryDirectory directory;
        Document document;
        openEmptyProject(document, directory.filePath("first.runegrid"));
        addAttempt(document);

        openEmptyProject(document, {});
        addAttempt(document);
        document.playtests().removeTester("Ann");
        QCOMPARE(document.playtests().errors(), QStringList());
        QCOMPARE(QDir(directory.filePath("first.playtests")).entryList(QDir::Files).size(), 1);
    }
};

RUNEGRID_TEST(PlaytestStoreTest)

#include "PlaytestStoreTest.moc"
