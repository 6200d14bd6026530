#include "model/formats/ProjectFormat.h"
#include "model/io/Files.h"
#include "tests/bench/Bench.h"
#include "tests/bench/LargeProject.h"
#include "tests/support/CampaignWorkspaceFixture.h"
#include "ui/widgets/controls/SegmentedControl.h"

#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QScrollBar>
#include <QTableView>
#include <QTemporaryDir>
#include <QToolButton>

#include <cstdio>

namespace runegrid::bench {
namespace {

/// One column of the table: pairs of a label and a time in milliseconds.
using CampaignMeasurements = std::vector<std::pair<const char*, double>>;

/// Time from `gesture` to the repaint. Returns the median, because samples include background work on the
/// same cores.
double measureGestureMilliseconds(const std::function<void(int)>& gesture)
{
    std::vector<double> samples(21);
    for (int iteration = 0; iteration < std::ssize(samples); ++iteration) {
        samples[iteration] = measureMilliseconds([&] {
            gesture(iteration);
            QApplication::sendPostedEvents();
        });
    }
    return computePercentile(samples, 50);
}

void timeCampaignGestures(test::CampaignWorkspaceFixture& fixture, int levelCount,
                          CampaignMeasurements& measurements)
{
    const auto measureGesture = [&](const char* label, const std::function<void(int)>& gesture) {
        fixture.waitForJobs();
        measurements.emplace_back(label, measureGestureMilliseconds(gesture));
    };
    const auto scroll = [](QAbstractItemView& view, int iteration) {
        view.verticalScrollBar()->setValue(view.verticalScrollBar()->maximum() / 21 * iteration);
    };
    QAbstractItemView& thumbnailView = fixture.thumbnailView();
    QUndoStack& undoStack = fixture.document().undoStack();
    measureGesture("Scroll the thumbnails", [&](int iteration) { scroll(thumbnailView, iteration); });
    measureGesture("Select a level", [&](int iteration) {
        thumbnailView.setCurrentIndex(thumbnailView.model()->index(levelCount / 2 + iteration, 0));
    });

    auto& title = fixture.findObject<QLineEdit>("levelTitle");
    measureGesture("Type in a title", [&](int) { QTest::keyClick(&title, Qt::Key_A); });
    auto& move = fixture.findObject<QAction>("moveLater");
    measureGesture("Move a level", [&](int) { move.trigger(); });
    measureGesture("Undo a move", [&](int) { undoStack.undo(); });

    auto& plot = fixture.findObject<PlotWidget>("effortPlot");
    measureGesture("Drag the curve", [&](int iteration) {
        const int handleCount = static_cast<int>(plot.plot().series.back().points.size());
        emit plot.handleDragged({static_cast<int>(plot.plot().series.size()) - 1, handleCount - 1},
                                {201, 2 + iteration / 30.0});
    });
    undoStack.undo();

    auto& search = fixture.findObject<QLineEdit>("levelSearch");
    measureGesture("Search",
                   [&](int iteration) { search.setText(iteration % 2 == 0 ? "meadow" : "mirror"); });
    search.clear();
    auto& filter = fixture.findObject<QComboBox>("levelFilter");
    measureGesture("Filter", [&](int iteration) { filter.setCurrentIndex(iteration % 2 == 0 ? 4 : 1); });
    filter.setCurrentIndex(0);
    thumbnailView.selectAll();
    auto& approve = fixture.findObject<QAction>("approveLevels");
    measureGesture("Approve every level, or return it to draft", [&](int) { approve.trigger(); });
    measureGesture("Undo that", [&](int) { undoStack.undo(); });
    thumbnailView.setCurrentIndex(thumbnailView.model()->index(0, 0));

    fixture.findObject<SegmentedControl>("campaignPages").segment(1)->click();
    auto& table = fixture.findObject<QTableView>("levelTable");
    measureGesture("Scroll the table", [&](int iteration) { scroll(table, iteration); });
    measureGesture("Sort the table",
                   [&](int iteration) { table.sortByColumn(1 + iteration % 7, Qt::AscendingOrder); });
}

CampaignMeasurements timeCampaign(int levelCount, const QString& path)
{
    CampaignMeasurements measurements;
    if (const Result<> saved = saveFile(path, writeProject(makeLargeProject(levelCount))); !saved)
        throw std::runtime_error(saved.error().message);

    test::CampaignWorkspaceFixture fixture;
    measurements.emplace_back("Open", measureMilliseconds([&] { fixture.openFile(path); }));
    fixture.showWorkspace(WorkspaceId::Campaign);
    timeCampaignGestures(fixture, levelCount, measurements);
    measurements.emplace_back("Save", measureMilliseconds([&] { fixture.triggerAction("save"); }));

    Project reseeded = fixture.project();
    ++reseeded.campaign.seed;
    measurements.emplace_back("Impact of a new seed", measureMilliseconds([&] {
                                  ImpactDialog::reviewRegeneration(fixture.document(), reseeded, "Reseed",
                                                                   &fixture.window);
                                  fixture.waitForImpactView();
                              }));
    measurements.emplace_back("Accept it", measureMilliseconds([&] { fixture.clickButton("acceptImpact"); }));
    measurements.emplace_back("Peak memory (MB)", getPeakMemoryMegabytes());
    return measurements;
}

int runCampaignBenchmark(const QStringList& arguments)
{
    const int levelCount = arguments.value(0, "10000").toInt();
    const QTemporaryDir directory;
    const CampaignMeasurements small = timeCampaign(levelCount / 10, directory.filePath("small.runegrid"));
    const CampaignMeasurements large = timeCampaign(levelCount, directory.filePath("large.runegrid"));
    std::printf("| ms | %d levels | %d levels | Growth |\n|---|---|---|---|\n", levelCount / 10, levelCount);
    for (std::size_t row = 0; row < large.size(); ++row)
        std::printf("| %s | %.1f | %.1f | %.1f× |\n", large[row].first, small[row].second, large[row].second,
                    large[row].second / small[row].second);
    return 0;
}

} // namespace

RUNEGRID_BENCHMARK("campaign", "[LEVELS] The Campaign workspace at 1,000 and 10,000 levels",
                   runCampaignBenchmark);

} // namespace runegrid::bench
