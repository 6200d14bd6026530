#include "ui/workspaces/playtests/PlaytestPlots.h"

#include "model/project/SlotPlan.h"
#include "ui/document/EffortFormat.h"
#include "ui/style/Layouts.h"
#include "ui/widgets/plot/PlotWidget.h"

namespace runegrid::inline ui {

PlaytestPlots::PlaytestPlots(QWidget* parent)
    : Card(tr("Along the campaign"), parent),
      m_timePlot(createPlot("playtestTimes", tr("Measured times over the curve"))),
      m_testerPlot(createPlot("playtestTesters", tr("Where testers gave up")))
{
    body()->addLayout(makeRow({{m_timePlot, 3}, {m_testerPlot, 2}}));
}

PlotWidget* PlaytestPlots::createPlot(const char* objectName, const QString& name)
{
    auto* plot = new PlotWidget;
    plot->setObjectName(objectName);
    plot->setAccessibleName(name);
    const auto findPlaytests = [this, plot](PlotItem item) {
        return m_report->findLevelPlaytests(qRound(plot->plot().series[item.series].points[item.index].x()));
    };
    plot->setHoverText([findPlaytests](PlotItem item) {
        const LevelPlaytests* playtests = findPlaytests(item);
        if (!playtests)
            return tr("Not played");
        return tr("Level %1: %2 measured, %3 predicted\n%4 of %5 testers gave up")
            .arg(playtests->level.number)
            .arg(playtests->medianSeconds ? formatEffort(*playtests->medianSeconds) : "–",
                 formatEffort(playtests->effort()))
            .arg(playtests->abandonCount)
            .arg(playtests->testerCount);
    });
    connect(plot, &PlotWidget::itemClicked, this, [this, findPlaytests](PlotItem item) {
        if (const LevelPlaytests* playtests = findPlaytests(item))
            emit levelClicked(playtests->level.entry->id);
    });
    return plot;
}

void PlaytestPlots::setReport(const std::shared_ptr<const PlaytestReport>& report, const Project& project)
{
    using Kind = PlotSeries::Kind;
    m_report = report;
    PlotSeries target{Kind::Line, tr("Target"), std::nullopt};
    PlotSeries predicted{Kind::Points, tr("Predicted"), 0};
    PlotSeries measured{Kind::Points, tr("Measured"), 2};
    PlotSeries testers{Kind::Points, tr("Played"), 9};
    PlotSeries abandoned{Kind::Bars, tr("Gave up"), 8};
    for (const NumberedLevel& level : project.levels) {
        if (report->levels.empty() || level.number < report->levels.front().level.number ||
            level.number > report->levels.back().level.number)
            continue;
        const LevelPlaytests* playtests = report->findLevelPlaytests(level.number);
        target.points.emplace_back(level.number,
                                   computeTargetEffort(project.campaign, level) / secondsPerMinute);
        if (!playtests)
            continue;
        testers.points.emplace_back(level.number, playtests->testerCount);
        predicted.points.emplace_back(level.number, playtests->effort() / secondsPerMinute);
        if (playtests->medianSeconds)
            measured.points.emplace_back(level.number, *playtests->medianSeconds / secondsPerMinute);
        abandoned.points.emplace_back(level.number, playtests->abandonCount);
    }
    m_timePlot->setPlot({{},
                         {tr("Level")},
                         {.title = tr("Minutes"), .minimum = 0, .integerTicks = false},
                         {target, predicted, measured}});
    m_testerPlot->setPlot({{}, {tr("Level")}, {tr("Testers"), 0}, {testers, abandoned}});
}

void PlaytestPlots::markLevel(const LevelPlaytests* playtests)
{
    std::vector<QPointF> marks;
    if (playtests)
        marks.emplace_back(playtests->level.number,
                           playtests->medianSeconds.value_or(playtests->effort()) / secondsPerMinute);
    m_timePlot->setMarks(std::move(marks));
}

} // namespace runegrid::inline ui
