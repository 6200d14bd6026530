#include "ui/dialogs/export/ExportDialog.h"
#include "model/formats/PackChapters.h"
#include "model/formats/PackFormat.h"
#include "model/formats/ProjectFormat.h"
#include "model/project/ChapterEdits.h"
#include "tests/main/TestMain.h"
#include "tests/support/CommandLine.h"
#include "tests/support/RecordingNavigator.h"
#include "tests/support/SampleProjects.h"
#include "ui/dialogs/export/ExportPreviewPane.h"
#include "ui/document/Document.h"
#include "ui/widgets/controls/Banner.h"

#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

using namespace runegrid;
using namespace runegrid::test;

class ExportDialogTest : public QObject {
    Q_OBJECT

    /// An ExportDialog for a project. Its scripted file dialog returns the path "out".
    struct DialogFixture {
        explicit DialogFixture(const Project& project, const ExportRequest& request = {})
        {
            document.setProject("Fill", project);
            navigator.scriptedPrompts.paths << directory.filePath("out");
            dialog.emplace(document, navigator, request);
            dialog->show();
        }

        QPushButton* exportButton() const { return dialog->findChild<QPushButton*>("exportButton"); }
        const ExportPreview& preview() const { return dialog->findChild<ExportPreviewPane*>()->preview(); }
        bool exportAndWait() const
        {
            QTest::mouseClick(exportButton(), Qt::LeftButton);
            return QTest::qWaitFor([&] { return dialog->result() == QDialog::Accepted; }, 30'000);
        }

        TemporaryDirectory directory;
        Document document;
        RecordingNavigator navigator;
        std::optional<ExportDialog> dialog;
    };

private slots:
    void theKeyboardChoosesAFormatAndThePreviewFollows()
    {
        const DialogFixture fixture(makeCampaignProject(8));
        QTRY_VERIFY(fixture.preview().text.contains("runegrid-pack"));
        auto* heading = fixture.dialog->findChild<QLineEdit*>("exportHeading");
        QVERIFY(!heading->isVisible());
        QTest::keyClicks(fixture.dialog->findChild<QListWidget*>("exportFormats"), "PDF");
        QTRY_VERIFY(!fixture.preview().image.isNull());
        const QImage before = fixture.preview().image;
        QVERIFY(heading->isVisible());
        QTest::keyClicks(heading, "Winter");
        QTRY_COMPARE_NE(fixture.preview().image, before);
        QTest::keyClick(heading, Qt::Key_Return);
        QTRY_COMPARE(fixture.dialog->result(), QDialog::Accepted);
        QVERIFY(fixture.directory.readEntry("out").starts_with("%PDF"));
        QVERIFY(fixture.navigator.statuses.last().startsWith("Exported"));
    }

    void theSelectionIsOfferedBesideTheProject()
    {
        const Project project = makeCampaignProject(8);
        const ExportRequest request{ExportFormat::Pack, {project.levels[2], project.levels[5]}};
        const DialogFixture selected(project, request);
        QVERIFY(selected.exportAndWait());
        QCOMPARE(selected.directory.readEntry("out"),
                 writePack(request.selection, makePackKeys(project, request.selection)));
        const DialogFixture all(project, request);
        QTest::keyClick(all.dialog->findChild<QComboBox*>("exportScope"), Qt::Key_Home);
        QVERIFY(all.exportAndWait());
        QCOMPARE(all.directory.readEntry("out"),
                 writePack(project.levels, makePackKeys(project, project.levels)));
    }

    void aChapterIsExportedAsOnTheCommandLine()
    {
        Project project = makeCampaignProject(4);
        QVERIFY(splitChapter(project, project.levels[2].entry->id));
        const DialogFixture fixture(project);
        QTest::keyClick(fixture.dialog->findChild<QComboBox*>("exportScope"), Qt::Key_End);
        QVERIFY(fixture.exportAndWait());
        const CommandResult result =
            runRunegrid({"export", "-", "--chapter",
                         QString::fromStdString(project.levels[2].entry->placement.chapterId)},
                        QByteArray::fromStdString(writeProject(project)));
        QCOMPARE(fixture.directory.readEntry("out"), result.standardOutput.toStdString());
        QCOMPARE(readPack(fixture.directory.readEntry("out"))->size(), 2);
    }

    void theWindowAndTheCommandLineWriteTheSameBytes()
    {
        const Project project = makeFullFeaturedProject();
        for (const ExportFormat format : enumValues<ExportFormat>()) {
            const DialogFixture fixture(project, {format});
            QVERIFY(fixture.exportAndWait());
            const QString name = QString::fromUtf8(enumToString(format));
            const CommandResult result = runRunegrid({"export", "-", "--format", name},
                                                     QByteArray::fromStdString(writeProject(project)));
            QCOMPARE(result.exitCode, 0);
            QVERIFY2(result.standardOutput.toStdString() == fixture.directory.readEntry("out"),
                     qPrintable(name));
        }
    }

    void aCharacterWithoutAFontIsReported()
    {
        Project project = makeCampaignProject(1);
        ProjectLevel entry = *project.levels[0].entry;
        entry.level.title = "Unassigned \U00050000";
        project.levels[0].entry = std::move(entry);
        for (const ExportFormat format : {ExportFormat::Pdf, ExportFormat::Png}) {
            const DialogFixture fixture(project, {format});
            QVERIFY(fixture.exportAndWait());
            RUNEGRID_VERIFY_CONTAINS(fixture.navigator.scriptedPrompts.errors.join(' '), "U+50000");
            const CommandResult result =
                runRunegrid({"export", "-", "--format", QString::fromUtf8(enumToString(format))},
                            QByteArray::fromStdString(writeProject(project)));
            QCOMPARE(result.exitCode, 0);
            RUNEGRID_VERIFY_CONTAINS(result.standardError, "U+50000");
        }
    }

    void gameIdsThatGroupRejectsAreReported()
    {
        const QByteArray pack = runRunegrid({"generate", "--group", "C27"}).standardOutput;
        for (const CommandResult& result : {runRunegrid({"generate", "--group", "C27", "--format", "ids"}),
                                            runRunegrid({"export", "-", "--format", "ids"}, pack)}) {
            QVERIFY(result.exitCode == 0 && result.standardOutput.startsWith("27"));
            RUNEGRID_VERIFY_CONTAINS(result.standardError, "level 1: its order is 27");
        }
    }

    void everyCsvHasOneByteOrderMark()
    {
        const QByteArray byteOrderMark = "\xEF\xBB\xBF";
        const QByteArray project = QByteArray::fromStdString(writeProject(makeCampaignProject(2)));
        for (const CommandResult& result :
             {runRunegrid({"export", "-", "--format", "csv"}, project),
              runRunegrid({"explore", "--group", "C4", "--count", "3", "--format", "csv"}),
              runRunegrid({"explore", "--group", "C4", "--count", "3", "--format", "seeds"})})
            QCOMPARE(result.standardOutput.lastIndexOf(byteOrderMark), 0);
    }

    void anUnfairLevelIsNamedAndCanBeOpened()
    {
        Project project = makeCampaignProject(4);
        makeAmbiguous(project.levels[1]);
        const DialogFixture fixture(project);
        QTest::mouseClick(fixture.exportButton(), Qt::LeftButton);
        auto* banner = fixture.dialog->findChild<Banner*>("exportFailure");
        QTRY_VERIFY(banner->isVisible());
        RUNEGRID_VERIFY_CONTAINS(banner->text(), "Level 2 ");
        QVERIFY(fixture.directory.listEntries().isEmpty());
        QTest::mouseClick(banner->findChild<QPushButton*>(), Qt::LeftButton);
        QCOMPARE(fixture.navigator.openedIds, std::vector{project.levels[1].entry->id});
    }

    void aFailedWriteIsReportedAndCanBeRetried()
    {
        DialogFixture fixture(makeCampaignProject(2));
        fixture.navigator.scriptedPrompts.paths.prepend(fixture.directory.filePath("absent/out"));
        QTest::mouseClick(fixture.exportButton(), Qt::LeftButton);
        QTRY_VERIFY(fixture.dialog->findChild<Banner*>("exportFailure")->text().startsWith("Cannot write"));
        QVERIFY(fixture.exportAndWait());
    }

    void anEmptyProjectHasNoPack()
    {
        QVERIFY(!DialogFixture(makeCampaignProject(0)).exportButton()->isEnabled());
        QVERIFY(DialogFixture(makeCampaignProject(0), {ExportFormat::Runes}).exportAndWait());
    }
};

RUNEGRID_TEST(ExportDialogTest)
#include "ExportDialogTest.moc"
