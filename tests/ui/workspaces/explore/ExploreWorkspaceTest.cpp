#include "ui/workspaces/explore/ExploreWorkspace.h"
#include "model/formats/PackFormat.h"
#include "model/formats/ProjectFormat.h"
#include "model/io/Files.h"
#include "model/project/ProjectEdits.h"
#include "tests/main/TestMain.h"
#include "tests/support/MainWindowFixture.h"
#include "ui/graphics/export/Export.h"
#include "ui/widgets/board/BoardWidget.h"
#include "ui/widgets/controls/Banner.h"
#include "ui/widgets/controls/SegmentedControl.h"
#include "ui/widgets/plot/PlotWidget.h"
#include "ui/widgets/plot/StatisticTile.h"
#include "ui/workspaces/explore/SeedGallery.h"
#include "ui/workspaces/templates/HeatMap.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>
#include <QTemporaryDir>
#include <QToolButton>

using namespace runegrid;

class ExploreWorkspaceTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_fixture = std::make_unique<test::MainWindowFixture>(); }
    void cleanup() { m_fixture.reset(); }

    void startsFromTheCampaignsRulesAndTheEditedTemplate()
    {
        m_fixture->document().editProject("Rules",
                                          [](Project& project) { project.campaign.rules = Rules::Assisted; });
        m_fixture->window.showTemplate("pairGuided");
        QCOMPARE(findWidget<QComboBox>("trialRules").currentText(), "Assisted");
        showExploreWorkspace();
        QCOMPARE(findWidget<QComboBox>("template").currentText(), "pairGuided");
        QCOMPARE(findWidget<QComboBox>("rules").currentText(), "Assisted");
    }

    void fromANewTemplateToAnExportedPack()
    {
        m_fixture->showWorkspace(WorkspaceId::Templates);
        m_fixture->triggerAction("newItem");
        QTest::keyClicks(&findWidget<QLineEdit>("itemName"), "lighthouse\r");
        m_fixture->waitForJobs();
        QCOMPARE(findWidget<StatisticTile>("fidelityFigure").values(), QStringList("0.0%"));

        const QList<QAction*> cellSets = findWidget<QPushButton>("addStep").menu()->actions();
        cellSets[static_cast<int>(StepCells::Painted)]->trigger();
        m_fixture->waitForJobs();
        auto& canvas = *findWidget<QWidget>("steps").parentWidget()->findChild<BoardWidget*>();
        for (const Cell cell : {Cell{3, 3}, Cell{3, 4}, Cell{4, 3}, Cell{4, 4}})
            QTest::mouseClick(&canvas, Qt::LeftButton, {}, canvas.cellRect(cell).center());
        cellSets[static_cast<int>(StepCells::Edges)]->trigger();
        findWidget<QSpinBox>("stepLimit").setValue(60);
        m_fixture->waitForJobs();
        QCOMPARE(findWidget<StatisticTile>("fidelityFigure").note(), "up from 0.0%");
        QCOMPARE_GT(findWidget<StatisticTile>("fidelityFigure").values().front().chopped(1).toDouble(), 40);
        QCOMPARE(findWidget<HeatMap>("placedNow").frequencyAt({3, 4}), 1.0);
        QCOMPARE(findWidget<HeatMap>("placedBefore").frequencyAt({3, 4}), 0.0);

        showExploreWorkspace();
        selectComboItem("template", "lighthouse");
        showView(1);
        const SeedSweep sweep = workspace().sweeps().front();
        const int effort = sweep.measures[Measure::Effort].maximum();
        const int fidelity = sweep.measures[Measure::Fidelity].minimum();
        auto& density = findWidget<PlotWidget>("density0");
        QTest::mousePress(&density, Qt::LeftButton, {}, density.mapToWidget(QPointF(effort, fidelity)));
        QTest::mouseMove(&density, density.mapToWidget(QPointF(effort + 0.3, 100)));
        QTest::mouseRelease(&density, Qt::LeftButton);
        m_fixture->waitForJobs();
        const std::vector<int> matches = findMatchingSamples(
            sweep, {{Measure::Effort, {effort, effort}}, {Measure::Fidelity, {fidelity, 100}}});
        QVERIFY(!matches.empty());
        QCOMPARE_LT(matches.size(), 500U);
        QCOMPARE(findWidget<SeedGallery>("matches").count(), std::ssize(matches));

        QTRY_VERIFY(findWidget<QPushButton>("putInCampaign").isEnabled());
        findWidget<QSpinBox>("matchNumber").setValue(42);
        QTest::mouseClick(&findWidget<QPushButton>("putInCampaign"), Qt::LeftButton);
        m_fixture->saveAs(m_directory.filePath("game.runegrid"));
        const Project project = *loadFile(m_directory.filePath("game.runegrid"), readProject);
        QCOMPARE(
            exportLevels(project.levels, *project.library, {}, m_directory.filePath("pack.json")).levelCount,
            1);

        const NumberedLevel packed = loadFile(m_directory.filePath("pack.json"), readPack)->front();
        Recipe recipe = sweep.recipe;
        recipe.seed += matches.front();
        QCOMPARE(packed.number, 42);
        QCOMPARE(packed.entry->level.recipe.templateName, "lighthouse");
        QCOMPARE(packed.entry->level.effort, effort);
        QCOMPARE(packed.entry->level.board, generateLevel(recipe, *project.library).level->board);
    }

    void takesTheRecipeOfAStoredLevelThatIsOpenByNumber()
    {
        Recipe recipe;
        recipe.group = "S3";
        recipe.seed = 77;
        const Level level = *generateLevel(recipe, *m_fixture->document().project().library).level;
        QVERIFY(m_fixture->document().tryEditProject(
            "Add", [&](Project& project) { return putLevel(project, 1, level, Origin::Chosen); }));
        showExploreWorkspace();
        m_fixture->triggerAction("takeDraft");
        m_fixture->waitForJobs();
        QCOMPARE(workspace().sweeps().front().recipe.group, "S3");
        QCOMPARE(workspace().sweeps().front().recipe.seed, 77U);
    }

    void aLockedLevelIsNeverReplaced()
    {
        showExploreWorkspace();
        QTRY_VERIFY(findWidget<QPushButton>("putInCampaign").isEnabled());
        findWidget<QPushButton>("putInCampaign").click();
        m_fixture->document().editProject(
            "Lock", [](Project& project) { lockLevels(project, getIdsInRange(project, 1, 1), true); });
        const Immutable<ProjectLevel> locked = m_fixture->document().project().levels.front().entry;
        findWidget<SeedGallery>("matches").setCurrentItem(1);
        findWidget<QSpinBox>("matchNumber").setValue(1);
        m_fixture->scriptedPrompts.answers = {"Insert before it"};
        findWidget<QPushButton>("putInCampaign").click();
        QCOMPARE(m_fixture->scriptedPrompts.askedQuestions.last().choices.size(), 1);
        QCOMPARE(m_fixture->document().project().levels.back(), (NumberedLevel{2, locked}));
        QCOMPARE(m_fixture->document().project().levels.front().entry->level.recipe.seed, 2U);
    }

    void comparesOnTheSameSeedsAndExports()
    {
        showExploreWorkspace();
        findWidget<QCheckBox>("compare").click();
        selectComboItem("template", "scatter");
        const std::vector<SeedSweep> sweeps = workspace().sweeps();
        QCOMPARE(sweeps.size(), 2U);
        QCOMPARE(sweeps[0].recipe.templateName, "identityHeavy");
        QCOMPARE(sweeps[1].recipe.seed, sweeps[0].recipe.seed);
        QCOMPARE(findWidget<StatisticTile>("fidelityFigure").values().last(), "100.0%");

        showView(1);
        QCOMPARE(m_fixture->window.size(), QSize(1280, 720));
        QCOMPARE(exportAndRead("exportFigures").count('\n'), 3);
        QCOMPARE(exportAndRead("exportSeeds").count('\n'), 2001);
        QVERIFY(exportAndRead("exportSvg").contains("scatter"));
        QCOMPARE_GT(QImage::fromData(exportAndRead("exportPng")).width(), 1000);
        m_fixture->scriptedPrompts.paths = {m_directory.filePath("missing/figures.csv")};
        m_fixture->triggerAction("exportFigures");
        m_fixture->waitForJobs();
        QCOMPARE(m_fixture->scriptedPrompts.errors.size(), 1);
    }

    void stoppingKeepsPartialResults()
    {
        showExploreWorkspace();
        selectComboItem("seedCount", QLocale().toString(maxSweepSeeds) + " seeds", false);
        QTRY_VERIFY_WITH_TIMEOUT(workspace().sweeps().front().seedCount > 1000, 60'000);
        findWidget<QWidget>("sweepProgress").findChild<QPushButton*>()->click();
        m_fixture->waitForJobs();
        const int count = workspace().sweeps().front().seedCount;
        QCOMPARE_GT(count, 1000);
        QCOMPARE_LT(count, maxSweepSeeds);
        QVERIFY(findWidget<Banner>("sweepNotice").text().contains(QLocale().toString(count)));
    }

    void updatesWhenTheLibraryChanges()
    {
        showExploreWorkspace();
        const double before = workspace().sweeps().front().measures[Measure::Fidelity].mean();
        m_fixture->showWorkspace(WorkspaceId::Templates);
        findWidget<QSpinBox>("stepLimit").setValue(0);
        m_fixture->triggerAction("renameItem");
        QTest::keyClicks(&findWidget<QLineEdit>("itemName"), "renamed\r");
        m_fixture->showWorkspace(WorkspaceId::Explore);
        m_fixture->waitForJobs();
        QCOMPARE(workspace().sweeps().front().recipe.templateName, "renamed");
        QCOMPARE_LT(workspace().sweeps().front().measures[Measure::Fidelity].mean(), before);
    }

    void theMatrixSelectsTheFailingCombination()
    {
        m_fixture->document().editProject("Starve V4", [](Project& project) {
            project.library = project.library.withEdit([](Library& library) {
                library.shares["V4"] = {250, 250};
                library.templates.resize(2);
            });
        });
        showExploreWorkspace();
        showView(3);
        QCOMPARE(findWidget<PlotWidget>("matrix").plot().series.front().points.size(), 20U);
        QVERIFY(findWidget<QLabel>("matrixCell").text().startsWith("V4"));
        QCOMPARE(findWidget<PlotWidget>("matrixReasons").plot().x.labels, QStringList("Too many clues"));
        QCOMPARE(exportAndRead("exportFigures").count('\n'), 21);

        auto& matrix = findWidget<PlotWidget>("matrix");
        QTest::mouseClick(&matrix, Qt::LeftButton, {}, matrix.mapToWidget({1, 9}));
        findWidget<QPushButton>("sweepCell").click();
        m_fixture->waitForJobs();
        QCOMPARE(workspace().sweeps().front().recipe.group, "C4");
        QCOMPARE(workspace().sweeps().front().recipe.templateName, "diagonalEcho");
    }

private:
    template <typename T>
    T& findWidget(const QString& name)
    {
        return m_fixture->findObject<T>(name);
    }
    ExploreWorkspace& workspace()
    {
        return static_cast<ExploreWorkspace&>(m_fixture->window.currentWorkspace());
    }

    void showExploreWorkspace()
    {
        m_fixture->showWorkspace(WorkspaceId::Explore);
        selectComboItem("seedCount", QLocale().toString(1000) + " seeds");
    }

    void selectComboItem(const QString& name, const QString& text, bool shouldWait = true)
    {
        auto& combo = findWidget<QComboBox>(name);
        combo.setCurrentIndex(combo.findText(text, Qt::MatchFixedString));
        emit combo.activated(combo.currentIndex());
        if (shouldWait)
            m_fixture->waitForJobs();
    }

    void showView(int index)
    {
        findWidget<SegmentedControl>("exploreViews").segment(index)->click();
        m_fixture->waitForJobs();
    }

    QByteArray exportAndRead(const QString& action)
    {
        m_fixture->scriptedPrompts.paths = {m_directory.filePath(action)};
        m_fixture->triggerAction(action);
        m_fixture->waitForJobs();
        return QByteArray::fromStdString(*readFile(m_directory.filePath(action)));
    }

    QTemporaryDir m_directory;
    std::unique_ptr<test::MainWindowFixture> m_fixture;
};

RUNEGRID_TEST(ExploreWorkspaceTest)
#include "ExploreWorkspaceTest.moc"
