#include "model/formats/ProjectFormat.h"
#include "model/project/ArtworkEdits.h"
#include "model/puzzle/Symbols.h"
#include "tests/main/TestMain.h"
#include "tests/support/CampaignWorkspaceFixture.h"
#include "tests/support/ShippingSamples.h"
#include "ui/dialogs/shipping/ChangeListView.h"
#include "ui/dialogs/shipping/TranslationTableModel.h"
#include "ui/widgets/controls/Badge.h"
#include "ui/widgets/controls/Banner.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QTableView>

using namespace runegrid;
using namespace runegrid::test;

class ShippingWindowTest : public QObject {
    Q_OBJECT

    static void closeDialog(CampaignWorkspaceFixture& fixture, const QString& name)
    {
        fixture.findObject<QDialog>(name).accept();
        waitForClosing(fixture, name);
    }

    static void waitForClosing(CampaignWorkspaceFixture& fixture, const QString& name)
    {
        fixture.waitUntil([&] { return fixture.window.findChild<QDialog*>(name) == nullptr; });
        fixture.waitForJobs();
    }

    static void exportPack(CampaignWorkspaceFixture& fixture, const QString& path, const QString& checkBox)
    {
        fixture.triggerAction("exportLevels");
        fixture.clickButton(checkBox);
        fixture.scriptedPrompts.paths << path;
        fixture.clickButton("exportButton");
        waitForClosing(fixture, "exportDialog");
    }

    /// Lists the open dialog's changes as "KIND ID".
    static QStringList listChanges(CampaignWorkspaceFixture& fixture)
    {
        fixture.waitForJobs();
        QStringList changes;
        for (const ChangeKind kind : enumValues<ChangeKind>()) {
            for (const SnapshotChange& change :
                 fixture.findObject<ChangeListView>("changeList").diff().changes[kind])
                changes << QString::fromStdString(
                    formatPattern("%1 %2", {enumToString(kind), change.latest().id}));
        }
        return changes;
    }

    static bool showsColor(QWidget& widget, QRgb color)
    {
        const QImage image = widget.grab().toImage().convertToFormat(QImage::Format_RGB32);
        const auto* pixels = reinterpret_cast<const QRgb*>(image.constBits());
        return std::count(pixels, pixels + image.sizeInBytes() / 4, color) > 100;
    }

private slots:
    void theReportNamesExactlyTheChangedLevels()
    {
        CampaignWorkspaceFixture fixture(10);
        const TemporaryDirectory directory;
        const ProjectLevel rerolled = fixture.getEntry(2);
        const std::string retitledId = fixture.getEntry(4).id;
        const std::string movedId = fixture.getEntry(9).id;
        exportPack(fixture, directory.filePath("1.0.json"), "markShipped");

        fixture.selectLevels(2, 2);
        fixture.triggerAction("rerollLevels");
        fixture.waitUntil([&] { return fixture.getEntry(2).level.board != rerolled.level.board; });
        fixture.selectLevels(4, 4);
        QTest::keyClicks(&fixture.findObject<QLineEdit>("levelTitle"), "New ");
        fixture.document().editProject("Move", [&](Project& project) { moveLevels(project, {movedId}, 6); });

        QStringList expected{QString::fromStdString("boardChanged " + rerolled.id),
                             QString::fromStdString("moved " + movedId)};
        // A subtitle describes its board, so a reroll may replace it.
        if (const Level& level = fixture.getEntry(2).level;
            level.title != rerolled.level.title || level.subtitle != rerolled.level.subtitle)
            expected << QString::fromStdString("textChanged " + rerolled.id);
        expected << QString::fromStdString("textChanged " + retitledId);
        fixture.triggerAction("exportLevels");
        QCOMPARE(listChanges(fixture), expected);
        closeDialog(fixture, "exportDialog");

        fixture.triggerAction("changeReport");
        QCOMPARE(listChanges(fixture), expected);
        const QAbstractItemModelTester tester(fixture.findObject<ChangeListView>("changeList").model());
        fixture.scriptedPrompts.paths << directory.filePath("notes.md");
        fixture.clickButton("saveChanges");
        RUNEGRID_VERIFY_CONTAINS(QString::fromStdString(directory.readEntry("notes.md")), "- Level 6, ");
        fixture.scriptedPrompts.paths << directory.filePath("1.0.json");
        fixture.clickButton("compareWithFile");
        QCOMPARE(listChanges(fixture), expected);
        closeDialog(fixture, "changeReportDialog");

        auto& filter = fixture.findObject<QComboBox>("levelFilter");
        filter.setCurrentText("Changed since shipping");
        emit filter.activated(filter.currentIndex());
        fixture.waitForJobs();
        QCOMPARE(fixture.thumbnailView().model()->rowCount(), 3);
        exportPack(fixture, directory.filePath("1.1.json"), "markShipped");
        QCOMPARE(fixture.thumbnailView().model()->rowCount(), 0);
    }

    void aThumbnailShowsABadgeUntilItsChangeIsShipped()
    {
        CampaignWorkspaceFixture fixture(3);
        const TemporaryDirectory directory;
        exportPack(fixture, directory.filePath("1.0.json"), "markShipped");
        fixture.document().editProject(
            "Move", [&](Project& project) { moveLevels(project, {fixture.getEntry(3).id}, 1); });
        fixture.waitForJobs();
        const auto grabThumbnail = [&](int row) {
            QAbstractItemView& view = fixture.thumbnailView();
            view.clearFocus();
            return view.viewport()->grab(view.visualRect(view.model()->index(row, 0))).toImage();
        };
        const QImage movedThumbnail = grabThumbnail(0);
        const QImage unchangedThumbnail = grabThumbnail(1);
        exportPack(fixture, directory.filePath("1.1.json"), "markShipped");
        QCOMPARE_NE(grabThumbnail(0), movedThumbnail);
        QCOMPARE(grabThumbnail(1), unchangedThumbnail);
    }

    void aSpreadsheetIsPreviewedAndUndoneInOneStep()
    {
        CampaignWorkspaceFixture fixture(4);
        const TemporaryDirectory directory;
        const std::string before = writeProject(fixture.project());
        fixture.scriptedPrompts.paths << directory.writeEntry(
            "text.csv", formatPattern("id;title;status\n%1;Three;approved\nnope;x;\n%2;One;\n",
                                      {fixture.getEntry(3).id, fixture.getEntry(1).id}));
        fixture.triggerAction("importLevels");
        fixture.waitForJobs();
        QAbstractItemModel* edits = fixture.findObject<QTableView>("csvEdits").model();
        const QAbstractItemModelTester tester(edits);
        QCOMPARE(edits->rowCount(), 4);
        RUNEGRID_VERIFY_CONTAINS(edits->index(0, 2).data().toString(), "nope");
        QCOMPARE(writeProject(fixture.project()), before);
        fixture.clickButton("applyCsv");
        QCOMPARE(fixture.getEntry(1).level.title, "One");
        QVERIFY(fixture.getEntry(3).approved);
        fixture.triggerAction("undo");
        QCOMPARE(writeProject(fixture.project()), before);
    }

    void textIsTranslatedInTheDialogAndTheInspector()
    {
        CampaignWorkspaceFixture fixture(3);
        fixture.triggerAction("editLanguages");
        QTest::keyClicks(&fixture.findObject<QLineEdit>("newLanguage"), "DE");
        fixture.clickButton("addLanguage");
        QAbstractItemModel* table = fixture.findObject<QTableView>("translationTable").model();
        const QAbstractItemModelTester tester(table);
        for (int row = 0; row < table->rowCount(); ++row)
            QVERIFY(table->setData(table->index(row, TranslationTableModel::Translated), "Text"));
        closeDialog(fixture, "languagesDialog");

        fixture.selectLevels(2, 2);
        auto& state = fixture.findObject<Badge>("translationState");
        QCOMPARE(state.text(), "Translated");
        QTest::keyClicks(&fixture.findObject<QLineEdit>("levelTitle"), "New ");
        QCOMPARE(state.text(), "Outdated");
        auto& title = fixture.findObject<QLineEdit>("translation0");
        title.selectAll();
        QTest::keyClicks(&title, "Neuer Titel");
        QCOMPARE(state.text(), "Translated");
        QCOMPARE(getTranslation(fixture.project(), 2, {TextField::Title}).text, "Neuer Titel");
        fixture.triggerAction("undo");
        QCOMPARE(state.text(), "Outdated");
    }

    void theExportDialogCountsTranslationsAsLanguagesDoes()
    {
        CampaignWorkspaceFixture fixture(6);
        const TemporaryDirectory directory;
        fixture.document().editProject("Translate", [](Project& project) {
            addTestLanguage(project, "de");
            shareFirstSubtitle(project, 4);
            translateLevelText(project, 2, {TextField::Title}, "Zwei");
        });
        fixture.triggerAction("editLanguages");
        const QString expected = fixture.findObject<QLabel>("translationSummary").text().section(": ", 1);
        RUNEGRID_VERIFY_CONTAINS(expected, " missing, 0 outdated");
        closeDialog(fixture, "languagesDialog");
        fixture.triggerAction("exportLevels");
        fixture.waitForJobs();
        RUNEGRID_VERIFY_CONTAINS(fixture.findObject<Banner>("translationGaps").text(), "de: " + expected);
        closeDialog(fixture, "exportDialog");
        exportPack(fixture, directory.filePath("pack.json"), "markShipped");
        QCOMPARE(fixture.scriptedPrompts.errors, QStringList());
    }

    void importedRunesAppearInTheEditor()
    {
        constexpr QRgb runeColor = 0xFFD01060;
        CampaignWorkspaceFixture fixture(3);
        const TemporaryDirectory directory;
        for (const RuneImage& rune : makeShapeRunes().runes)
            fixture.scriptedPrompts.paths
                << directory.writeEntry(QString::fromStdString(rune.name + ".svg"), *rune.bytes);
        fixture.triggerAction("editArtwork");
        fixture.clickButton("importRunes");
        fixture.waitForJobs();
        fixture.clickButton("monochromeRunes");
        fixture.clickButton("useRuneSet");
        auto& runes = fixture.findObject<QListWidget>("runeChecklist");
        runes.item(0)->setCheckState(Qt::Unchecked);
        QTRY_COMPARE(getPalette(fixture.getEntry(1).level).back(), "Sun");
        runes.item(1)->setText("Beam");
        QTRY_COMPARE(getPalette(fixture.getEntry(1).level).front(), "Beam");
        fixture.scriptedPrompts.paths << directory.writeEntry("Bad.svg", makeSvg("<script/>"));
        fixture.clickButton("importRunes");
        QTRY_VERIFY(fixture.findObject<Banner>("artworkFailure").text().contains("script"));
        closeDialog(fixture, "artworkDialog");

        QVERIFY(showsColor(fixture.thumbnailView(), runeColor));
        fixture.window.openProjectLevel(fixture.getEntry(2).id);
        fixture.waitForJobs();
        QVERIFY(showsColor(fixture.window.currentWorkspace(), runeColor));
        fixture.window.openRecipe(fixture.getEntry(3).level.recipe);
        fixture.waitForJobs();
        QVERIFY(showsColor(fixture.findObject<QWidget>("board"), runeColor));
        fixture.window.showWorkspace(WorkspaceId::Templates);
        fixture.waitUntil([&] { return showsColor(fixture.findObject<QWidget>("samples"), runeColor); });
        fixture.window.showWorkspace(WorkspaceId::Explore);
        fixture.waitUntil([&] { return showsColor(fixture.findObject<QWidget>("matches"), runeColor); });
    }

    void presetsAreWrittenInOneAction()
    {
        CampaignWorkspaceFixture fixture(3);
        const TemporaryDirectory directory;
        fixture.saveAs(directory.filePath("game.runegrid"));
        exportPack(fixture, directory.filePath("pack.json"), "savePreset");
        const std::string expected = directory.readEntry("pack.json");
        QVERIFY(QFile::remove(directory.filePath("pack.json")));
        fixture.triggerAction("exportPresets");
        fixture.clickButton("markPresetsShipped");
        fixture.clickButton("runPresets");
        fixture.waitForJobs();
        QCOMPARE(fixture.findObject<Banner>("presetsOutcome").text(), "Wrote 1 file.");
        QCOMPARE(directory.readEntry("pack.json"), expected);
        QCOMPARE(fixture.project().shipped->levels.size(), 3);
    }
};

RUNEGRID_TEST(ShippingWindowTest)
#include "ShippingWindowTest.moc"
