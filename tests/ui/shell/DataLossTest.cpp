#include "model/io/Files.h"
#include "tests/main/TestMain.h"
#include "tests/support/MainWindowFixture.h"
#include "ui/document/FileSession.h"
#include "ui/widgets/controls/Banner.h"
#include "ui/workspaces/mechanics/DomainDocument.h"

#include <QDir>
#include <QPushButton>
#include <QTemporaryDir>

using namespace runegrid;

/// Every test runs once for a project and once for a mechanics domain.
class DataLossTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_directory;
    std::unique_ptr<test::MainWindowFixture> m_fixture;
    WorkspaceId m_workspaceId = WorkspaceId::Level;
    QString m_path;

    test::ScriptedPrompts& prompts() { return m_fixture->scriptedPrompts; }
    DocumentBase& document() { return m_fixture->window.workspace(m_workspaceId).activeDocument(); }
    std::string serializeDocument() { return document().format().write(document().snapshot()); }
    std::string readSavedFile() { return *readFile(m_path); }

    /// Each value of `version` produces different file contents.
    void editDocument(int version)
    {
        if (m_workspaceId == WorkspaceId::Mechanics) {
            static const Result<Snapshot> starter =
                loadFile(":/mechanics/starter.json",
                         [this](std::string_view bytes) { return document().format().read(bytes); });
            return static_cast<mechanics::DomainDocument&>(document())
                .edit("Edit", [version](mechanics::Domain& domain) {
                    domain = mechanics::DomainDocument::getSnapshotState(*starter);
                    domain.name = "Version " + std::to_string(version);
                });
        }
        m_fixture->document().editProject(
            "Edit", [version](Project& project) { project.campaign.seed = 100 + version; });
    }

    /// The bytes that editDocument(version) would produce, to simulate a change by another program.
    std::string makeExternalVersion(int version)
    {
        editDocument(version);
        std::string bytes = serializeDocument();
        document().undoStack().undo();
        return bytes;
    }

    void editAndSave()
    {
        editDocument(1);
        m_fixture->saveAs(m_path);
    }

    void crashAndRestart()
    {
        m_fixture.reset();
        m_fixture = std::make_unique<test::MainWindowFixture>();
    }

    static QStringList listRecoveryFiles(const QString& pattern = "*.note")
    {
        return QDir(getRecoveryDirectory()).entryList({pattern}, QDir::Files);
    }

    Banner* findVisibleBanner(const QString& name)
    {
        for (Banner* banner : m_fixture->window.findChildren<Banner*>(name)) {
            if (banner->isVisible())
                return banner;
        }
        return nullptr;
    }

    void clickBannerButton(const QString& bannerName, const QString& text)
    {
        QTRY_VERIFY(findVisibleBanner(bannerName));
        const auto buttons = findVisibleBanner(bannerName)->findChildren<QPushButton*>();
        const auto button = std::ranges::find(buttons, text, &QPushButton::text);
        QVERIFY(button != buttons.end());
        (*button)->click();
        m_fixture->waitForFiles();
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<WorkspaceId>("home");
        QTest::newRow("project") << WorkspaceId::Level;
        QTest::newRow("domain") << WorkspaceId::Mechanics;
    }

    void init()
    {
        QFETCH_GLOBAL(WorkspaceId, home);
        m_workspaceId = home;
        m_directory = std::make_unique<QTemporaryDir>();
        m_fixture = std::make_unique<test::MainWindowFixture>();
        m_fixture->showWorkspace(home);
        m_path = m_directory->filePath("mon été 春" + document().format().suffix());
    }

    void cleanup()
    {
        m_fixture.reset();
        QDir(getRecoveryDirectory()).removeRecursively();
    }

    void nothingIsAskedWithoutChanges()
    {
        m_fixture->triggerAction("new");
        QVERIFY(m_fixture->window.close());
        QVERIFY(prompts().askedQuestions.isEmpty());
    }

    void newOpenAndQuitAskFirst()
    {
        editAndSave();
        editDocument(2);
        const std::string editedBytes = serializeDocument();
        m_fixture->triggerAction("new");
        m_fixture->openFile(m_path);
        m_fixture->triggerAction("quit");
        QCOMPARE(prompts().askedQuestions.size(), 3);
        QVERIFY(m_fixture->window.isVisible());
        QCOMPARE(serializeDocument(), editedBytes);
    }

    void closingAsksFromAnyWorkspaceAndSaves()
    {
        editDocument(1);
        m_fixture->showWorkspace(m_workspaceId == WorkspaceId::Level ? WorkspaceId::Mechanics
                                                                     : WorkspaceId::Level);
        prompts().answers << "Save";
        m_fixture->triggerAction("quit");
        QVERIFY2(m_fixture->window.isVisible(), "Canceling the file dialog must keep the window open");

        prompts().answers << "Save";
        prompts().paths << m_path;
        m_fixture->triggerAction("quit");
        QVERIFY(!m_fixture->window.isVisible());
        QCOMPARE(readSavedFile(), serializeDocument());
    }

    void aFailedSaveIsReportedAndKeepsTheWindowOpen()
    {
        editDocument(1);
        prompts().answers << "Save";
        prompts().paths << m_directory->filePath("no such folder/work");
        m_fixture->triggerAction("quit");
        QCOMPARE(prompts().errors.size(), 1);
        QVERIFY(prompts().errors[0].contains("no such folder"));
        QVERIFY(m_fixture->window.isVisible());
        QVERIFY(document().isModified());
        QVERIFY(document().path().isEmpty());
    }

    void anEditDuringASaveStaysUnsaved()
    {
        editAndSave();
        editDocument(2);
        const std::string saved = serializeDocument();
        m_fixture->findObject<QAction>("save").trigger();
        QVERIFY(m_fixture->window.isBusy());
        editDocument(3);
        m_fixture->triggerAction("quit");
        QCOMPARE(readSavedFile(), saved);
        QCOMPARE(prompts().askedQuestions.size(), 1);
        QVERIFY(m_fixture->window.isVisible());
    }

    void savingWhileReopeningAFileLoadsTheSavedVersion()
    {
        editAndSave();
        editDocument(2);
        const std::string editedBytes = serializeDocument();
        prompts().answers << "Save";
        m_fixture->openFile(m_path);
        QCOMPARE(serializeDocument(), editedBytes);
        QCOMPARE(readSavedFile(), editedBytes);
    }

    void aMalformedFileLeavesTheDocumentUnchanged()
    {
        editDocument(1);
        const std::string editedBytes = serializeDocument();
        QVERIFY(saveFile(m_path, "{\n<<<<<<< HEAD\n}\n"));
        m_fixture->openFile(m_path);
        QCOMPARE(prompts().errors.size(), 1);
        QVERIFY2(prompts().errors[0].contains("line 2"), qPrintable(prompts().errors[0]));
        QCOMPARE(serializeDocument(), editedBytes);
    }

    void openingOrUndoingThenSavingGivesTheSameBytes()
    {
        editAndSave();
        const std::string first = readSavedFile();
        m_fixture->triggerAction("new");
        m_fixture->openFile(m_path);
        editDocument(2);
        m_fixture->triggerAction("save");
        QCOMPARE_NE(readSavedFile(), first);
        m_fixture->triggerAction("undo");
        m_fixture->triggerAction("save");
        QCOMPARE(readSavedFile(), first);
        QVERIFY(prompts().askedQuestions.isEmpty());
    }

    void untitledWorkSurvivesTwoCrashes()
    {
        editDocument(1);
        const std::string editedBytes = serializeDocument();
        QTRY_COMPARE(listRecoveryFiles().size(), 1);
        for (int crash = 0; crash < 2; ++crash) {
            crashAndRestart();
            clickBannerButton("recoveryNotice", "Recover");
            QCOMPARE(m_fixture->window.currentWorkspaceId(), m_workspaceId);
            QCOMPARE(serializeDocument(), editedBytes);
            QVERIFY(document().isModified());
            QVERIFY(!findVisibleBanner("recoveryNotice"));
        }
        m_fixture->saveAs(m_path);
        QTRY_VERIFY(listRecoveryFiles().isEmpty());
    }

    void recoveredWorkNeverOverwritesANewerFile()
    {
        editAndSave();
        const std::string saved = readSavedFile();
        const std::string externalBytes = makeExternalVersion(3);
        editDocument(2);
        QTRY_COMPARE(listRecoveryFiles().size(), 1);
        QCOMPARE(readSavedFile(), saved);
        crashAndRestart();
        QVERIFY(saveFile(m_path, externalBytes));
        clickBannerButton("recoveryNotice", "Recover");
        QCOMPARE(document().path(), m_path);
        m_fixture->triggerAction("save");
        QCOMPARE(prompts().askedQuestions.size(), 1);
        QCOMPARE(readSavedFile(), externalBytes);
    }

    void recoveryIgnoresRunningWindowsAndACleanExitLeavesNoFiles()
    {
        editDocument(1);
        QTRY_COMPARE(listRecoveryFiles().size(), 1);
        QVERIFY(findOrphanedSessions().empty());
        prompts().answers << "Discard";
        m_fixture->triggerAction("quit");
        m_fixture.reset();
        QCOMPARE(listRecoveryFiles("*"), QStringList());
    }

    void recoveryFilesPersistUntilDiscarded()
    {
        editDocument(1);
        QTRY_COMPARE(listRecoveryFiles().size(), 1);
        crashAndRestart();
        clickBannerButton("recoveryNotice", "Discard");
        QVERIFY(m_fixture->window.close());
        crashAndRestart();
        prompts().answers << "Discard";
        clickBannerButton("recoveryNotice", "Discard");
        QCOMPARE(listRecoveryFiles("*"), QStringList());
    }

    void aRecoveryWriteFailureShowsAWarning()
    {
        QDir().mkpath(QFileInfo(getRecoveryDirectory()).path());
        QVERIFY(saveFile(getRecoveryDirectory(), "a file where the folder should be"));
        editDocument(1);
        QTRY_VERIFY(findVisibleBanner("recoveryWarning"));
        QVERIFY(QFile::remove(getRecoveryDirectory()));
    }

    void everyChangeOnDiskIsDetected()
    {
        editAndSave();
        for (int iteration = 2; iteration < 6; ++iteration) {
            const std::string localBytes = serializeDocument();
            const std::string externalBytes = makeExternalVersion(iteration);
            // Editors overwrite the file in place; git and this program replace it with a new file.
            if (QFile file(m_path); iteration % 2 == 1 && file.open(QIODevice::WriteOnly))
                file.write(externalBytes.data(), std::ssize(externalBytes));
            else
                QVERIFY(saveFile(m_path, externalBytes));
            clickBannerButton("diskNotice", "Reload");
            QCOMPARE(serializeDocument(), externalBytes);
            QVERIFY(!document().isModified());
            QVERIFY(!findVisibleBanner("diskNotice"));
            m_fixture->triggerAction("undo");
            QCOMPARE(serializeDocument(), localBytes);
            m_fixture->triggerAction("save");
        }
        QVERIFY(prompts().askedQuestions.isEmpty());
    }

    void aChangedFileIsOverwrittenOnlyOnRequest()
    {
        editAndSave();
        const std::string externalBytes = makeExternalVersion(2);
        QVERIFY(saveFile(m_path, externalBytes));
        m_fixture->triggerAction("save");
        QCOMPARE(readSavedFile(), externalBytes);
        clickBannerButton("diskNotice", "Keep mine");
        QVERIFY(document().isModified());
        m_fixture->triggerAction("save");
        QCOMPARE(readSavedFile(), externalBytes);
        QCOMPARE(prompts().askedQuestions.size(), 2);
        prompts().answers << "Overwrite";
        m_fixture->triggerAction("save");
        QCOMPARE(readSavedFile(), serializeDocument());
        QVERIFY(!findVisibleBanner("diskNotice"));
    }

    void aDeletedFileMarksTheDocumentModified()
    {
        editAndSave();
        const std::string externalBytes = makeExternalVersion(2);
        QVERIFY(QFile::remove(m_path));
        QTRY_VERIFY(document().isModified());
        QVERIFY(saveFile(m_path, externalBytes));
        QTRY_VERIFY(findVisibleBanner("diskNotice")->text().contains("changed"));
    }
};

RUNEGRID_TEST(DataLossTest)
#include "DataLossTest.moc"
