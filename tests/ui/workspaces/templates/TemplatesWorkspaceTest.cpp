#include "generator/campaign/ProjectGrowth.h"
#include "model/formats/ProjectFormat.h"
#include "model/formats/TemplateFormat.h"
#include "model/io/Files.h"
#include "model/project/LibraryEdits.h"
#include "model/project/ProjectEdits.h"
#include "tests/main/TestMain.h"
#include "tests/support/MainWindowFixture.h"
#include "ui/widgets/board/BoardGallery.h"
#include "ui/widgets/board/StencilEditor.h"
#include "ui/widgets/controls/Banner.h"
#include "ui/widgets/controls/SegmentedControl.h"
#include "ui/widgets/groups/GroupPicker.h"
#include "ui/widgets/plot/PlotWidget.h"
#include "ui/widgets/plot/StatisticTile.h"
#include "ui/workspaces/templates/EntryList.h"
#include "ui/workspaces/templates/HeatMap.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QSlider>
#include <QSpinBox>
#include <QTemporaryDir>
#include <QToolButton>

using namespace runegrid;

class TemplatesWorkspaceTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_fixture = std::make_unique<test::MainWindowFixture>();
        m_fixture->showWorkspace(WorkspaceId::Templates);
        selectComboItem("trialGroup", "C4");
    }

    void cleanup() { m_fixture.reset(); }

    void oneDragIsOneUndoStep()
    {
        const Template before = firstTemplate();
        auto& slider = findWidget<QSlider>("stepLimitSlider");
        slider.setSliderDown(true);
        for (const int percent : {40, 30, 20})
            slider.setSliderPosition(percent);
        slider.setSliderDown(false);
        QCOMPARE(firstTemplate().steps[0].limit, 200);
        QCOMPARE(document().undoStack().count(), 1);
        m_fixture->triggerAction("undo");
        QCOMPARE(firstTemplate(), before);
        QCOMPARE(findWidget<QSpinBox>("stepLimit").value(), before.steps[0].limit / 10);
    }

    void stepsMoveByDragAndByButton()
    {
        const std::vector<TemplateStep> steps = firstTemplate().steps;
        auto& list = findWidget<EntryList>("steps");
        QVERIFY(list.model()->moveRow({}, 0, {}, 3));
        QCOMPARE(firstTemplate().steps[2], steps[0]);
        QCOMPARE(firstTemplate().steps[0], steps[1]);
        QCOMPARE(list.currentRow(), 2);
        findWidget<QToolButton>("stepUp").click();
        findWidget<QToolButton>("stepUp").click();
        QCOMPARE(firstTemplate().steps, steps);
        for (std::size_t remaining = steps.size(); remaining > 0; --remaining)
            findWidget<QToolButton>("removeStep").click();
        QVERIFY(firstTemplate().steps.empty());
        QVERIFY(!findWidget<QToolButton>("removeStep").isEnabled());
    }

    void revertingKeepsOtherTemplates()
    {
        const Template before = firstTemplate();
        findWidget<EntryList>("libraryItems").setCurrentRow(1);
        findWidget<QSpinBox>("inverseWeight").setValue(-70);
        findWidget<EntryList>("libraryItems").setCurrentRow(0);
        findWidget<QSpinBox>("inverseWeight").setValue(-90);
        findWidget<QSpinBox>("minimumShare").setValue(60);
        QCOMPARE(library().shares.at("C4"), (ClueShares{600, 600}));
        findWidget<QToolButton>("revertEdits").click();
        QCOMPARE(firstTemplate(), before);
        QVERIFY(library().shares.empty());
        QCOMPARE(library().templates[1].weights.inverse, -70);
    }

    void renamingUpdatesReferencesAndChangesNoBoard()
    {
        addLevels();
        const Project before = document().project();
        renameCurrentItem("Scatter");
        QVERIFY(findWidget<Banner>("nameProblem").text().contains("taken"));
        QCOMPARE(document().project(), before);

        renameCurrentItem("  <b>Línea</b> ");
        const LibraryItem renamed{LibraryKind::Template, "<b>Línea</b>"};
        QCOMPARE(firstTemplate().name, renamed.name);
        QCOMPARE(findLevelsUsingItem(document().project(), renamed).size(),
                 findLevelsUsingItem(before, {LibraryKind::Template, "identityHeavy"}).size());
        QCOMPARE(findWidget<QListView>("itemUsers").model()->rowCount(),
                 std::ssize(findLevelsUsingItem(document().project(), renamed)));
        Project regenerated = document().project();
        regenerated.levels.clear();
        regenerated = *addCampaignLevels(regenerated, makeLevelNumbers(1, 30));
        for (std::size_t index = 0; index < before.levels.size(); ++index)
            QCOMPARE(regenerated.levels[index].entry->level.board, before.levels[index].entry->level.board);

        m_fixture->triggerAction("undo");
        QCOMPARE(document().project(), before);
        QCOMPARE(findWidget<QLineEdit>("itemName").text(), "identityHeavy");
    }

    void aHalfTypedNameSurvivesDuplicating()
    {
        m_fixture->triggerAction("renameItem");
        QTest::keyClicks(&findWidget<QLineEdit>("itemName"), "frame");
        m_fixture->triggerAction("duplicateItem");
        QCOMPARE(firstTemplate().name, "frame");
        QCOMPARE(library().templates.back().name, "frame2");
        QCOMPARE(library().templates.back().steps, firstTemplate().steps);
    }

    void deletingEverythingLeavesTheProjectValid()
    {
        addLevels();
        const Project before = document().project();
        m_fixture->triggerAction("deleteItem");
        QCOMPARE(document().project(), before);

        for (const int kind : {0, 1}) {
            findWidget<SegmentedControl>("libraryKinds").segment(kind)->click();
            while (findWidget<QAction>("deleteItem").isEnabled()) {
                m_fixture->scriptedPrompts.answers = {"Delete"};
                m_fixture->triggerAction("deleteItem");
            }
        }
        const Project& project = document().project();
        QCOMPARE(library().templates.size(), 1U);
        QCOMPARE(library().shapes.size(), 1U);
        QVERIFY(CampaignGenerator::create(project.campaign, project.library));
        QCOMPARE(*readProject(writeProject(project)), project);
        for (std::size_t index = 0; index < before.levels.size(); ++index) {
            QCOMPARE(project.levels[index].entry->level.board, before.levels[index].entry->level.board);
            QVERIFY(LevelGenerator::create(project.levels[index].entry->level.recipe, library()));
        }
    }

    void aPaintedShapeBiasesCluePlacement()
    {
        findWidget<SegmentedControl>("libraryKinds").segment(1)->click();
        selectComboItem("trialPartner", "scatter");
        m_fixture->triggerAction("newItem");
        auto& canvas = *findWidget<QWidget>("shapeField").findChild<StencilEditor*>();
        findWidget<QWidget>("shapeField").findChild<QSpinBox*>()->setValue(4);
        const int undoStepCount = document().undoStack().count();
        document().endMerge();
        QTest::mousePress(&canvas, Qt::LeftButton, {}, canvas.cellRect({2, 0}).center());
        QTest::mouseMove(&canvas, canvas.cellRect({2, 1}).center());
        QTest::mouseRelease(&canvas, Qt::LeftButton, {}, canvas.cellRect({2, 1}).center());
        QCOMPARE(library().shapes.back().stencil, (Stencil{4, {{2, 0}, {2, 1}}}));
        QCOMPARE(document().undoStack().count(), undoStepCount + 1);
        m_fixture->waitForJobs();
        const auto getCellShare = [&](const char* heatMapName) {
            return findWidget<HeatMap>(heatMapName).frequencyAt({2, 1});
        };
        QCOMPARE_GT(getCellShare("keptNow"), getCellShare("keptBefore") + 0.2);
    }

    void theSensitivityPlotFollowsTheSelectedSetting()
    {
        const Plot& plot = findWidget<PlotWidget>("sensitivityPlot").plot();
        m_fixture->waitUntil([&] { return plot.x.title == "Limit of step 1"; });
        QCOMPARE(plot.series.size(), 4U);
        QCOMPARE(plot.series.back().points.front().x(), firstTemplate().steps[0].limit / 10.0);

        findWidget<SegmentedControl>("templatePages").segment(3)->click();
        m_fixture->waitUntil([&] { return plot.x.title == "Baseline"; });
        const std::vector<QPointF>& effort = plot.series.front().points;
        QCOMPARE_GT(effort.front().y(), effort.back().y());
        QVERIFY(!document().undoStack().canUndo());
    }

    void showsTheDiagnosisAndAppliesItsFix()
    {
        selectComboItem("trialGroup", "V4");
        selectComboItem("trialPhase", "Challenge");
        // Half pairs would cap the threshold.
        findWidget<QCheckBox>("stepHalfPairs").click();
        findWidget<QSpinBox>("threshold-identity-row").setValue(4);
        m_fixture->waitForJobs();
        auto& banner = findWidget<Banner>("diagnosis");
        QVERIFY(banner.isVisible());
        QVERIFY2(banner.text().contains("4 clues in the identity row"), qPrintable(banner.text()));
        QCOMPARE(findWidget<StatisticTile>("fallbacksFigure").note(), "up from 0%");
        banner.findChildren<QPushButton*>().last()->click();
        m_fixture->waitForJobs();
        QVERIFY(!banner.isVisible());
        QCOMPARE(findWidget<StatisticTile>("fallbacksFigure").values(), QStringList("0%"));
        QCOMPARE(findWidget<BoardGallery>("samples").count(), 12);
    }

    void exportsAndImports()
    {
        const QTemporaryDir directory;
        const QString path = directory.filePath("one.json");
        const Template exported = firstTemplate();
        const std::size_t templateCount = library().templates.size();
        m_fixture->scriptedPrompts.paths = {path, path, path};
        m_fixture->triggerAction("exportTemplate");
        QCOMPARE(*loadFile(path, readTemplateFile), exported);

        findWidget<QSpinBox>("stepAtLeast").setValue(9);
        m_fixture->scriptedPrompts.answers = {"Replace", "Keep both"};
        m_fixture->triggerAction("importTemplate");
        QCOMPARE(firstTemplate(), exported);
        findWidget<QSpinBox>("stepAtLeast").setValue(9);
        m_fixture->triggerAction("importTemplate");
        QCOMPARE(firstTemplate().steps[0].minimumCount, 9);
        QCOMPARE(library().templates.back().name, "identityHeavy2");
        QCOMPARE(library().templates.back().steps, exported.steps);

        QVERIFY(saveFile(
            path,
            R"({"format": "runegrid-template", "version": 1, "name": "x", "steps": [{"cells": "moon"}]})"));
        QVERIFY(m_fixture->window.currentWorkspace().importFile(path));
        QVERIFY(m_fixture->scriptedPrompts.errors.join("").contains("moon"));
        QCOMPARE(library().templates.size(), templateCount + 1);
    }

private:
    template <typename T>
    T& findWidget(const QString& name)
    {
        return m_fixture->findObject<T>(name);
    }
    Document& document() { return m_fixture->document(); }
    const Library& library() { return *document().project().library; }
    const Template& firstTemplate() { return library().templates.front(); }

    void selectComboItem(const QString& comboName, const QString& text)
    {
        if (auto* picker = qobject_cast<GroupPicker*>(&findWidget<QComboBox>(comboName))) {
            picker->setGroup(text.toStdString());
            return emit picker->groupChosen(text.toStdString());
        }
        findWidget<QComboBox>(comboName).setCurrentText(text);
        emit findWidget<QComboBox>(comboName).activated(findWidget<QComboBox>(comboName).currentIndex());
    }

    void addLevels()
    {
        document().setProject("Add levels",
                              *addCampaignLevels(document().project(), makeLevelNumbers(1, 30)));
    }

    void renameCurrentItem(const QString& name)
    {
        m_fixture->triggerAction("renameItem");
        findWidget<QLineEdit>("itemName").insert(name);
        QTest::keyClick(&findWidget<QLineEdit>("itemName"), Qt::Key_Return);
    }

    std::unique_ptr<test::MainWindowFixture> m_fixture;
};

RUNEGRID_TEST(TemplatesWorkspaceTest)
#include "TemplatesWorkspaceTest.moc"
