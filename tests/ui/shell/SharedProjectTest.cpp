#include "model/formats/ProjectFormat.h"
#include "model/io/Files.h"
#include "tests/main/TestMain.h"
#include "tests/support/LevelWorkspaceFixture.h"
#include "tests/support/SampleProjects.h"
#include "ui/dialogs/export/ExportDialog.h"
#include "ui/widgets/controls/Banner.h"

#include <QPushButton>

using namespace runegrid;

/// Saving, merging and exporting never omit a user's changes without a warning.
class SharedProjectTest : public QObject {
    Q_OBJECT

    static void setNotes(Project& project, int number, const std::string& text)
    {
        Immutable<ProjectLevel>& entry = project.levels[number - 1].entry;
        entry = entry.withEdit([&](ProjectLevel& level) { level.notes = text; });
    }

    /// The main window with a saved project of eight levels open.
    struct Fixture : test::LevelWorkspaceFixture {
        Fixture() { openFile(path); }

        void setNotesInMemory(int number, const std::string& text)
        {
            document().editProject("Note", [&](Project& project) { setNotes(project, number, text); });
        }

        void setNotesOnDisk(int number, const std::string& text) const
        {
            Project externalProject = loadSavedProject();
            setNotes(externalProject, number, text);
            QVERIFY(saveFile(path, writeProject(externalProject)));
        }

        Project loadSavedProject() const { return *readProject(*readFile(path)); }

        void clickBannerButton(const QString& text)
        {
            waitUntil([&] { return findVisibleButton(text) != nullptr; });
            findVisibleButton(text)->click();
            waitForJobs();
        }

        QPushButton* findVisibleButton(const QString& text) const
        {
            for (QPushButton* button : window.findChildren<QPushButton*>()) {
                if (button->isVisible() && button->text() == text)
                    return button;
            }
            return nullptr;
        }

        test::TemporaryDirectory folder;
        QString path = folder.writeEntry("shared.runegrid", writeProject(test::makeCampaignProject(8)));
    };

private slots:
    void mergingKeepsBothSidesAndCanBeUndone()
    {
        Fixture fixture;
        fixture.setNotesOnDisk(5, "theirs");
        QTRY_VERIFY(fixture.findVisibleButton("Reload"));
        QVERIFY(!fixture.findVisibleButton("Merge"));
        fixture.setNotesInMemory(2, "mine");
        const Project localProject = fixture.document().project();
        fixture.clickBannerButton("Merge");
        QVERIFY(fixture.document().isModified());
        fixture.triggerAction("save");
        QVERIFY(fixture.scriptedPrompts.askedQuestions.isEmpty());
        QCOMPARE(fixture.loadSavedProject().levels[1].entry->notes, "mine");
        QCOMPARE(fixture.loadSavedProject().levels[4].entry->notes, "theirs");
        fixture.triggerAction("undo");
        QCOMPARE(fixture.document().project(), localProject);
    }

    void aConflictIsReportedAndResolvedByTheUser()
    {
        Fixture fixture;
        fixture.setNotesInMemory(2, "mine");
        fixture.setNotesInMemory(3, "mine");
        fixture.setNotesOnDisk(3, "theirs");
        const Project localProject = fixture.document().project();
        fixture.clickBannerButton("Merge");
        QVERIFY(fixture.scriptedPrompts.askedQuestions.last().text.contains("level 3"));
        QCOMPARE(fixture.document().project(), localProject);
        fixture.scriptedPrompts.answers << "Merge"
                                        << "The file's";
        fixture.triggerAction("save");
        QCOMPARE(fixture.document().project().levels[1].entry->notes, "mine");
        QCOMPARE(fixture.document().project().levels[2].entry->notes, "theirs");
    }

    void aSaveOffersToStoreTheDraft()
    {
        Fixture fixture;
        fixture.waitForEvaluation();
        fixture.triggerAndEvaluate("pinTool");
        fixture.clickCell({2, 1});
        fixture.triggerAction("save");
        QVERIFY(fixture.loadSavedProject().levels[0].entry->level.recipe.pins.empty());
        fixture.clickBannerButton("Keep them and save");
        QVERIFY(fixture.loadSavedProject().levels[0].entry->level.recipe.pins.contains({2, 1}));
        QVERIFY(!fixture.findVisibleButton("Keep them and save"));
        QVERIFY(!fixture.window.isWindowModified());
    }

    void anExportReportsOmittedChanges()
    {
        Fixture fixture;
        const auto getExportWarning = [&] {
            ExportDialog dialog(fixture.document(), fixture.window);
            dialog.show();
            fixture.waitForJobs();
            const Banner* banner = dialog.findChild<Banner*>("exportOmissions");
            return banner->isVisible() ? banner->text() : QString();
        };
        QCOMPARE(getExportWarning(), "");
        fixture.triggerAndEvaluate("pinTool");
        fixture.clickCell({2, 1});
        QVERIFY(getExportWarning().contains("workbench"));
        fixture.document().editProject("Reseed", [](Project& project) { project.campaign.seed = 9; });
        QVERIFY(getExportWarning().contains("8 levels do not follow"));
    }

    void anExportSuggestsThePreviousPath()
    {
        Fixture fixture;
        const QString packPath = fixture.folder.filePath("for the game.json");
        fixture.scriptedPrompts.paths << packPath;
        for (const ExportFormat format : {ExportFormat::Pack, ExportFormat::Pack, ExportFormat::Overrides}) {
            fixture.document().editProject("Lock", [](Project& project) {
                project.levels[0].entry =
                    project.levels[0].entry.withEdit([](ProjectLevel& level) { level.locked = true; });
            });
            ExportDialog dialog(fixture.document(), fixture.window, {format});
            dialog.findChild<QPushButton*>("exportButton")->click();
            fixture.waitForJobs();
        }
        QCOMPARE(fixture.scriptedPrompts.suggestedPaths.size(), 3);
        QCOMPARE(fixture.scriptedPrompts.suggestedPaths[1], packPath);
        QCOMPARE_NE(fixture.scriptedPrompts.suggestedPaths[2], packPath);
    }
};

RUNEGRID_TEST(SharedProjectTest)
#include "SharedProjectTest.moc"
