#include "model/formats/ProjectFormat.h"
#include "model/io/FileLock.h"
#include "model/io/Files.h"
#include "model/project/ProjectEdits.h"
#include "tests/main/TestMain.h"
#include "tests/support/MainWindowFixture.h"
#include "tests/support/SampleProjects.h"
#include "ui/document/Recovery.h"
#include "ui/document/ScratchStore.h"
#include "ui/shell/DialogPrompts.h"

#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QPushButton>

#include <utility>

using namespace runegrid;

/// A project across restarts, crashes and changes by other programs.
class FileLifecycleTest : public QObject {
    Q_OBJECT

    std::optional<test::TemporaryDirectory> m_directory;
    std::optional<test::MainWindowFixture> m_fixture;
    QString m_path;

    static Project makeProjectWithNotes(int number, const std::string& notes)
    {
        Project project = test::makeCampaignProject(3);
        setLevelNotes(project, project.levels[number - 1].entry->id, notes);
        return project;
    }

    void saveExternalChange() const
    {
        QVERIFY(saveFile(m_path, writeProject(makeProjectWithNotes(3, "theirs"))));
    }
    void editProject() { m_fixture->document().setProject("Note", makeProjectWithNotes(1, "mine")); }

    void pinCell(Cell cell)
    {
        m_fixture->document().editDraft("Pin", [&](Draft& draft) {
            draft.origin = Origin::Chosen;
            draft.recipe.pins.insert(cell);
            draft.hasUncommittedChanges = true;
        });
    }

    void quitAndReopen()
    {
        m_fixture->triggerAction("quit");
        QTRY_VERIFY(!m_fixture->window.isVisible());
        m_fixture.emplace();
        m_fixture->openFile(m_path);
    }

    QPushButton* findVisibleButton(const QString& text) const
    {
        const auto buttons = m_fixture->window.findChildren<QPushButton*>();
        const auto found = std::ranges::find_if(buttons, [&](const QPushButton* button) {
            return button->isVisible() && button->text() == text;
        });
        return found == buttons.end() ? nullptr : *found;
    }

    void clickButton(const QString& text)
    {
        QTRY_VERIFY(findVisibleButton(text));
        findVisibleButton(text)->click();
        m_fixture->waitForFiles();
    }

    void mergeAndVerifyBothChanges()
    {
        clickButton("Merge");
        QCOMPARE(m_fixture->document().project().levels[0].entry->notes, "mine");
        QCOMPARE(m_fixture->document().project().levels[2].entry->notes, "theirs");
    }

private slots:
    void init()
    {
        m_directory.emplace();
        QVERIFY(QDir(m_directory->path()).mkpath("game/levels"));
        m_path =
            m_directory->writeEntry("game/levels/p.runegrid", writeProject(test::makeCampaignProject(3)));
        m_fixture.emplace();
        m_fixture->openFile(m_path);
    }

    void cleanup()
    {
        m_fixture.reset();
        QDir(getRecoveryDirectory()).removeRecursively();
    }

    void aDraftIsRestoredFromOutsideTheProject()
    {
        const std::string bytes = *readFile(m_path);
        pinCell({1, 2});
        const Draft draft = m_fixture->document().draft();
        quitAndReopen();
        QVERIFY(m_fixture->document().draft() == draft);
        QVERIFY(*readFile(m_path) == bytes);
        QCOMPARE(QFileInfo(m_path).dir().entryList(QDir::Files | QDir::Hidden), QStringList{"p.runegrid"});

        m_fixture->document().setDraft("Drop", {});
        quitAndReopen();
        QVERIFY(!m_fixture->document().hasScratchData());
    }

    void aDraftFollowsAMovedProjectButNotACopy()
    {
        pinCell({1, 2});
        const QString originalPath = std::exchange(m_path, m_directory->filePath("copy.runegrid"));
        QVERIFY(QFile::copy(originalPath, m_path));
        quitAndReopen();
        QVERIFY(!m_fixture->document().hasScratchData());

        m_path = m_directory->filePath("moved.runegrid");
        QVERIFY(QFile::rename(originalPath, m_path));
        quitAndReopen();
        QCOMPARE(m_fixture->document().draft().recipe.pins, (CellSet{{1, 2}}));
        m_fixture->document().setDraft("Drop", {});
        m_fixture->triggerAction("quit");
    }

    void anUntitledProjectCanBeSavedWithItsDraft()
    {
        m_fixture->triggerAction("new");
        pinCell({1, 2});
        m_path = m_directory->filePath("new.runegrid");
        m_fixture->scriptedPrompts.answers << "Save…";
        m_fixture->scriptedPrompts.paths << m_path;
        quitAndReopen();
        QVERIFY(m_fixture->document().draft().recipe.pins.contains({1, 2}));
    }

    void anotherWindowsDraftIsNotOverwritten()
    {
        ScratchStore otherWindow(m_fixture->document().format());
        pinCell({1, 2});
        QVERIFY(otherWindow.store(m_path, {}, m_fixture->document().snapshot()));
        pinCell({2, 2});
        m_fixture->triggerAction("quit");
        QCOMPARE(m_fixture->scriptedPrompts.askedQuestions.size(), 1);
        QVERIFY(m_fixture->window.isVisible());
    }

    void mergeIsOfferedAfterARecovery()
    {
        editProject();
        QTRY_COMPARE(QDir(getRecoveryDirectory()).entryList({"*.note"}).size(), 1);
        m_fixture.emplace();
        saveExternalChange();
        clickButton("Recover");
        mergeAndVerifyBothChanges();
    }

    void mergeIsOfferedAfterTheFileWasMissing()
    {
        QVERIFY(QFile::rename(m_path, m_path + ".moved"));
        QTRY_VERIFY(m_fixture->document().isModified());
        QVERIFY(QFile::rename(m_path + ".moved", m_path));
        QTRY_VERIFY(!m_fixture->document().isModified());

        QVERIFY(QFile::remove(m_path));
        QTRY_VERIFY(m_fixture->document().isModified());
        editProject();
        saveExternalChange();
        mergeAndVerifyBothChanges();
    }

    void theWatchSurvivesAReplacedDirectory()
    {
        editProject();
        QDir root(m_directory->path());
        QVERIFY(root.rename("game", "old") && root.mkpath("game/levels"));
        saveExternalChange();
        mergeAndVerifyBothChanges();

        QVERIFY(QDir(root.filePath("game")).removeRecursively());
        QTRY_VERIFY(findVisibleButton("Save"));
        QVERIFY(root.mkpath("game/levels") &&
                saveFile(m_path, writeProject(makeProjectWithNotes(2, "later"))));
        QTRY_VERIFY(findVisibleButton("Reload"));
    }

    void aSaveWaitsForAnotherWriterAndSeesItsChange()
    {
        editProject();
        {
            const Result<FileLock> lock = FileLock::acquire(m_path);
            QVERIFY(lock);
            m_fixture->findObject<QAction>("save").trigger();
            saveExternalChange();
        }
        m_fixture->waitForFiles();
        QCOMPARE(m_fixture->scriptedPrompts.askedQuestions.size(), 1);
        QCOMPARE(loadFile(m_path, readProject)->levels[2].entry->notes, "theirs");
    }

    void aNameWithADotGetsTheSuffix()
    {
        DialogPrompts prompts(m_fixture->window);
        for (const QString name : {"garden v1.2", "garden v1.2.runegrid"}) {
            QTimer::singleShot(0, &m_fixture->window, [&] {
                auto* dialog = m_fixture->window.findChild<QFileDialog*>();
                dialog->findChild<QLineEdit*>("fileNameEdit")->setText(name);
                static_cast<QDialog*>(dialog)->accept();
            });
            QCOMPARE(prompts.getSaveFilePath("Save", m_directory->filePath("Untitled.runegrid"),
                                             "Projects (*.runegrid)"),
                     m_directory->filePath("garden v1.2.runegrid"));
        }
    }
};

RUNEGRID_TEST(FileLifecycleTest)
#include "FileLifecycleTest.moc"
