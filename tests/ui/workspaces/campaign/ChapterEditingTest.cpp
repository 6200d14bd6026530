#include "model/io/Files.h"
#include "model/project/ChapterEdits.h"
#include "tests/main/TestMain.h"
#include "tests/support/CampaignWorkspaceFixture.h"
#include "tests/support/Paths.h"
#include "ui/workspaces/campaign/CurvePlot.h"
#include "ui/workspaces/campaign/LevelThumbnails.h"

#include <QAbstractItemModelTester>
#include <QCheckBox>
#include <QComboBox>
#include <QDateEdit>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTableView>
#include <QTemporaryDir>

using namespace runegrid;

class ChapterEditingTest : public QObject {
    Q_OBJECT

    using Fixture = test::CampaignWorkspaceFixture;

    static void enterValue(Fixture& fixture, const char* field, const QString& text)
    {
        fixture.enterText(fixture.findObject<QWidget>(field), text);
        fixture.waitForJobs();
    }

    static void chooseLastItem(QComboBox& combo) { QTest::keyClick(&combo, Qt::Key_End); }

    static void regenerate(Fixture& fixture)
    {
        fixture.triggerAction("regenerateLevels");
        fixture.acceptImpact();
    }

    static void verifyFinales(Fixture& fixture)
    {
        for (const Chapter& chapter : fixture.project().campaign.chapters) {
            const std::span<const NumberedLevel> levels = getChapterLevels(fixture.project(), chapter.id);
            QCOMPARE(levels.back().entry->placement.role, LevelRole::Finale);
            for (const NumberedLevel& level : levels.first(levels.size() - 1))
                QCOMPARE_LT(level.entry->level.effort, levels.back().entry->level.effort);
        }
    }

private slots:
    void draggingAHandleSelectsItsChapter()
    {
        Fixture fixture(10);
        fixture.showPage("Chapters");
        fixture.waitForJobs();
        const auto& list = fixture.findObject<QListWidget>("chapterList");
        QCOMPARE(list.currentRow(), 0);
        fixture.dragLastHandleTo(30);
        QCOMPARE(list.currentRow(), 1);
        QCOMPARE(fixture.findObject<QLineEdit>("chapterName").text(), "Echoes");
    }

    void everyFinaleOfASawtoothStaysItsChaptersLongestLevel()
    {
        Fixture fixture;
        fixture.showPage("Chapters");
        auto& list = fixture.findObject<QListWidget>("chapterList");
        list.setCurrentRow(1);
        while (list.count() > 1)
            fixture.clickButton("removeChapter");
        chooseLastItem(fixture.findObject<QComboBox>("chapterGroupOrder"));
        enterValue(fixture, "rangeGroups0", "C4 C5 C6 S3 D4 C8 Q8");
        for (int index = 0; index < 8; ++index) {
            if (index > 0)
                fixture.clickButton("addChapter");
            fixture.waitForJobs();
            QCOMPARE(list.currentRow(), index);
            enterValue(fixture, "chapterName", QString("Tooth %1").arg(index + 1));
            enterValue(fixture, "chapterLevelCount", "6");
            enterValue(fixture, "rampStart", QString("%1 s").arg(24 + 6 * index));
            enterValue(fixture, "rampEnd", QString("%1 s").arg(40 + 12 * index));
        }
        fixture.triggerAction("addLevels");
        fixture.clickButton("generateLevels");
        fixture.waitForJobs();
        QCOMPARE(fixture.project().levels.size(), 48U);
        verifyFinales(fixture);

        fixture.selectLevels(9, 9);
        fixture.triggerAction("insertLevel");
        fixture.waitForJobs();
        QVERIFY(fixture.findObject<LevelThumbnails>("levelThumbnails")
                    .getHeadings()[1]
                    .startsWith("Tooth 2 · 7 levels · "));
        QVERIFY(fixture.audit().staleLevels().empty());

        fixture.window.showTemplate("pairGuided");
        enterValue(fixture, "stepLimit", "15");
        fixture.showWorkspace(WorkspaceId::Campaign);
        fixture.waitForJobs();
        QVERIFY(!fixture.audit().staleLevels().empty());
        regenerate(fixture);
        QVERIFY(fixture.audit().staleLevels().empty());
        QCOMPARE(fixture.project().levels.size(), 49U);
        verifyFinales(fixture);
    }

    void theDotsFollowADraggedHandle()
    {
        Fixture fixture(30);
        auto& plot = fixture.findObject<PlotWidget>("effortPlot");
        const auto getPlottedSeconds = [&](int number) {
            for (const PlotSeries& series : plot.plot().series) {
                const auto point = std::ranges::find(series.points, number, &QPointF::x);
                if (series.kind == PlotSeries::Kind::Points && point != series.points.end())
                    return qRound(point->y() * 60);
            }
            return 0;
        };
        QCOMPARE(plot.plot().bands.size(), 30U);
        QCOMPARE(getPlottedSeconds(30), fixture.getEntry(30).level.effort);
        const QPointF handle = plot.plot().series.back().points.back();
        QTest::mousePress(&plot, Qt::LeftButton, {}, plot.mapToWidget(handle));
        QTest::mouseMove(&plot, plot.mapToWidget({handle.x(), 100 / 60.0}));
        fixture.waitForJobs();
        QVERIFY(isWithinPercent(getPlottedSeconds(30), 125, 11));
        QTest::mouseRelease(&plot, Qt::LeftButton, {}, plot.mapToWidget({handle.x(), 100 / 60.0}));
        QVERIFY(fixture.audit().staleLevels().contains(fixture.getEntry(30).id) &&
                !fixture.audit().staleLevels().contains(fixture.getEntry(10).id));
    }

    void aHeadingSelectsItsChapterWhichTakesItsOwnSettings()
    {
        Fixture fixture(17);
        QTest::mouseClick(fixture.thumbnailView().viewport(), Qt::LeftButton, {}, {20, 8});
        QCOMPARE(fixture.thumbnailView().selectionModel()->selectedRows().size(), 5);
        fixture.triggerAction("planLevels");
        QTest::keyClicks(&fixture.findObject<QLineEdit>("planGroups"), "C6, S3");
        fixture.clickButton("planHasTargets");
        fixture.findObject<QSpinBox>("planFirstTarget").setValue(50);
        fixture.findObject<QSpinBox>("planLastTarget").setValue(70);
        fixture.clickButton("reviewLevelPlan");
        fixture.acceptImpact();
        QCOMPARE(fixture.getEntry(3).level.recipe.group, "C6");
        QCOMPARE(fixture.getEntry(3).level.recipe.targetEffort, 60);

        fixture.triggerAction("planLevels");
        fixture.clickButton("resetLevelPlan");
        fixture.acceptImpact();
        QCOMPARE(fixture.project().levels, test::makeCampaignProject(17).levels);
    }

    void targetsAreImportedFromASpreadsheet()
    {
        Fixture fixture(17);
        const QTemporaryDir directory;
        QVERIFY(saveFile(directory.filePath("good.csv"), "number,seconds\n15,65\n") &&
                saveFile(directory.filePath("bad.csv"), "number,seconds\n99,65\n"));
        fixture.scriptedPrompts.paths << directory.filePath("bad.csv") << directory.filePath("good.csv");
        fixture.clickButton("importTargetsButton");
        QVERIFY(fixture.scriptedPrompts.errors.join(' ').contains("level 99"));
        fixture.clickButton("importTargetsButton");
        QCOMPARE(fixture.waitForImpactView().model()->rowCount(), 1);
        fixture.acceptImpact();
        QVERIFY(isWithinPercent(fixture.getEntry(15).level.effort, 65, 10));
    }

    void dailyPuzzlesAreAddedResizedAndDated()
    {
        Fixture fixture(5);
        fixture.showPage("Chapters");
        fixture.clickButton("addDailyChapter");
        fixture.waitForJobs();
        QCOMPARE(fixture.project().levels.size(), 33U);
        enterValue(fixture, "chapterLevelCount", "7");
        fixture.findObject<QDateEdit>("chapterStartDate").setDate({2030, 12, 30});
        QCOMPARE(fixture.project().levels.size(), 12U);
        QCOMPARE(fixture.getEntry(12).placement.date, "2031-01-05");
    }

    void textListsAreEditedAndRenameLevelsOnRegenerating()
    {
        Fixture fixture(5);
        fixture.showPage("Text");
        auto& table = fixture.findObject<QTableView>("subtitleTable");
        const QAbstractItemModelTester tester(table.model());
        QTest::keyClicks(&fixture.findObject<QLineEdit>("familyName"), "Wheels");
        fixture.findObject<QPlainTextEdit>("titleAdjectives").setPlainText("Red\n\n Blue ");
        QTest::keyClick(&fixture.findObject<QComboBox>("subtitleOwner"), Qt::Key_Down);
        QTest::keyClick(&fixture.findObject<QComboBox>("subtitleOwner"), Qt::Key_Down);
        fixture.clickButton("addSubtitle");
        QVERIFY(table.model()->setData(table.model()->index(0, 0), "Mind the diagonal."));
        QVERIFY(!table.model()->setData(table.model()->index(0, 1), "sunny"));
        QVERIFY(table.model()->setData(table.model()->index(0, 1), "Abelian two-rune-diagonal"));
        const Board board = fixture.getEntry(4).level.board;
        regenerate(fixture);
        QVERIFY(fixture.getEntry(4).level.title.starts_with("Wheels: Blue "));
        QCOMPARE(fixture.getEntry(4).level.subtitle, "Mind the diagonal.");
        QCOMPARE(fixture.getEntry(4).level.board, board);
    }

    void anOutlierDoesNotFlattenTheCurve()
    {
        Project project = test::makeCampaignProject(17);
        editLevels(project, getIdsInRange(project, 9, 9),
                   [](ProjectLevel& entry) { entry.level.effort = 9000; });
        const std::vector<ChapterAxis> axes = ChapterAxis::makeAxes(project);
        const Plot plot = makeCurvePlot({project, axes, {}});
        QCOMPARE(plot.y.maximum.value_or(0), 2 * axisHeadroomFactor);
        QCOMPARE(std::ranges::count(plot.series, QString("2 min or more"), &PlotSeries::name), 1);
    }

    void lessonsAreShownAndTypedByName()
    {
        Fixture fixture(5);
        fixture.showPage("Chapters");
        const auto& lessons = fixture.findObject<QLineEdit>("chapterLessons");
        QCOMPARE(lessons.text(), "First-line mirror");
        enterValue(fixture, "chapterLessons", "full mirror, coset-block");
        QCOMPARE(lessons.text(), "Full mirror, Coset block");
        QVERIFY((fixture.project().campaign.chapters[0].lessons ==
                 std::vector{Technique::FullMirror, Technique::CosetBlock}));
    }

    void aVersion1ProjectOptsInToFitting_data()
    {
        QTest::addColumn<bool>("dragsHandle");
        QTest::newRow("banner") << false;
        QTest::newRow("handle") << true;
    }

    void aVersion1ProjectOptsInToFitting()
    {
        QFETCH(bool, dragsHandle);
        Fixture fixture;
        const QTemporaryDir directory;
        QVERIFY(QFile::copy(test::getSourcePath("tests/fixtures/format1-campaign.runegrid"),
                            directory.filePath("old.runegrid")));
        fixture.openFile(directory.filePath("old.runegrid"));
        fixture.showWorkspace(WorkspaceId::Campaign);
        fixture.waitForJobs();
        QVERIFY(fixture.audit().staleLevels().empty());
        if (dragsHandle) {
            fixture.dragLastHandleTo(60);
            fixture.waitForJobs();
        }
        fixture.clickButton(dragsHandle ? "reviewStale" : "fitToCurve");
        fixture.acceptImpact();
        QCOMPARE_GT(fixture.project().levels.back().entry->level.recipe.targetEffort, 0);
    }
};

RUNEGRID_TEST(ChapterEditingTest)
#include "ChapterEditingTest.moc"
