#include "generator/campaign/ProjectGrowth.h"
#include "tests/bench/Bench.h"
#include "tests/support/MainWindowFixture.h"
#include "ui/widgets/groups/GroupPicker.h"
#include "ui/widgets/plot/PlotWidget.h"
#include "ui/workspaces/explore/ExploreWorkspace.h"
#include "ui/workspaces/templates/TemplateEvaluationPanel.h"

#include <QCheckBox>
#include <QElapsedTimer>
#include <QEventLoop>
#include <QSpinBox>
#include <QTimer>

#include <cstdio>

namespace runegrid::bench {
namespace {

void activateEntry(QComboBox& combo, int index)
{
    combo.setCurrentIndex(index);
    emit combo.activated(index);
}

/// Measures the time from an edit of a step's limit until the statistics of all 1,000 seeds are painted.
void timeTemplateStatistics(test::MainWindowFixture& fixture)
{
    auto& panel = *fixture.showWorkspace(WorkspaceId::Templates).findChild<TemplateEvaluationPanel*>();
    std::printf("| Edit to painted figures of 1,000 seeds | Median, ms | Worst of 9, ms | The edit alone, ms "
                "|\n|---|---|---|---|\n");
    for (const char* group : {"D4", "Q8", "D6"}) {
        auto& picker = fixture.findObject<GroupPicker>("trialGroup");
        picker.setGroup(group);
        emit picker.groupChosen(group);
        for (const Phase phase : {Phase::Reinforce, Phase::Expand, Phase::Challenge}) {
            if (phase == Phase::Challenge && picker.group().order() > 8)
                continue;
            activateEntry(fixture.findObject<QComboBox>("trialPhase"), static_cast<int>(phase));
            fixture.waitForJobs();
            std::vector<double> refreshes;
            std::vector<double> edits;
            for (int percent = 31; percent < 40; ++percent) {
                refreshes.push_back(measureMilliseconds([&] {
                    QEventLoop loop;
                    QObject::connect(&panel, &TemplateEvaluationPanel::evaluationFinished, &loop,
                                     &QEventLoop::quit);
                    edits.push_back(measureMilliseconds(
                        [&] { fixture.findObject<QSpinBox>("stepLimit").setValue(percent); }));
                    loop.exec();
                    panel.repaint();
                }));
            }
            std::printf("| %s, %s | %.0f | %.0f | %.1f |\n", group, std::string(enumToString(phase)).c_str(),
                        computePercentile(refreshes, 50), computePercentile(refreshes, 100),
                        computePercentile(edits, 50));
        }
    }
}

void timeWindowSweep(test::MainWindowFixture& fixture, const char* label, const std::function<void()>& start)
{
    auto& workspace = static_cast<ExploreWorkspace&>(fixture.window.currentWorkspace());
    std::vector<double> tickIntervals;
    QEventLoop loop;
    QElapsedTimer sinceTick;
    QTimer tickTimer;
    QObject::connect(&tickTimer, &QTimer::timeout, &loop, [&] {
        tickIntervals.push_back(static_cast<double>(sinceTick.restart()));
        if (!workspace.isSweeping())
            loop.quit();
    });
    const double sweepMs = measureMilliseconds([&] {
        start();
        sinceTick.start();
        tickTimer.start(2);
        loop.exec();
    });
    tickTimer.stop();
    fixture.waitForJobs();

    auto& plot = fixture.findObject<PlotWidget>("fidelityHistogram");
    const double brushMs = measureMilliseconds([&] {
        QTest::mouseClick(&plot, Qt::LeftButton, {},
                          plot.mapToWidget(plot.plot().series.front().points.back()));
        while (Job::runningCount() > 0)
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    });
    std::printf("| %s | %d | %.1f | %.0f | %.0f | %.0f |\n", label, workspace.sweeps().front().seedCount,
                sweepMs / 1000, computePercentile(tickIntervals, 99), brushMs, getPeakMemoryMegabytes());
}

int runExploreBenchmark(const QStringList& arguments)
{
    test::MainWindowFixture fixture;
    fixture.document().setProject({},
                                  *addCampaignLevels(fixture.document().project(), makeLevelNumbers(1, 200)));
    timeTemplateStatistics(fixture);

    fixture.showWorkspace(WorkspaceId::Explore);
    activateEntry(fixture.findObject<QComboBox>("phase"), static_cast<int>(Phase::Reinforce));
    fixture.waitForJobs();
    std::printf("\n| Sweep in the window | Seeds | Seconds | Window busy (p99), ms | Brush, ms | Peak "
                "memory, MB |\n|---|---|---|---|---|---|\n");
    auto& count = fixture.findObject<QComboBox>("seedCount");
    timeWindowSweep(fixture, "D4, reinforce",
                    [&] { activateEntry(count, count.count() - (arguments.contains("--million") ? 1 : 2)); });
    timeWindowSweep(fixture, "Two such recipes", [&] { fixture.findObject<QCheckBox>("compare").click(); });
    return getPeakMemoryMegabytes() < 200 ? 0 : 1;
}

} // namespace

RUNEGRID_BENCHMARK("explore", "[--million] The template editor's figures, and a sweep of 100,000 seeds",
                   runExploreBenchmark);

} // namespace runegrid::bench
