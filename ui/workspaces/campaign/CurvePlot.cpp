#include "ui/workspaces/campaign/CurvePlot.h"

#include "ui/document/EffortFormat.h"
#include "ui/workspaces/campaign/CurveEditor.h"

namespace runegrid::inline ui {
namespace {

QPointF makeMinutesPoint(int number, int seconds)
{
    return {static_cast<double>(number), seconds / secondsPerMinute};
}

bool isPlotted(int number, const CurvePlotData& data)
{
    return number >= data.axes.front().firstNumber && number <= data.axes.back().lastNumber;
}

/// Until the level has been generated for its new target, that target is the best estimate.
int estimateEffort(const NumberedLevel& level, const CurvePlotData& data)
{
    const ProjectLevel& entry = *level.entry;
    if (data.staleLevels == nullptr)
        return entry.level.effort;
    const auto stale = data.staleLevels->find(entry.id);
    const auto target = std::ranges::lower_bound(data.targets, level.number, {}, &PlannedTarget::number);
    const bool hasTarget =
        target != data.targets.end() && target->number == level.number && target->fittedSeconds > 0;
    if (stale != data.staleLevels->end() &&
        (!hasTarget || stale->second.targetEffort == target->fittedSeconds))
        return stale->second.effort;
    return hasTarget && target->fittedSeconds != entry.level.recipe.targetEffort ? target->fittedSeconds
                                                                                 : entry.level.effort;
}

/// Returns the number of seconds above which a level would flatten the curve if the axis included it: twice
/// the highest of the targets, the handles and the effort that four levels in five stay within.
int computeEffortLimit(const CurvePlotData& data)
{
    std::vector<int> efforts{0};
    for (const NumberedLevel& level : data.project.levels) {
        if (isPlotted(level.number, data))
            efforts.push_back(level.entry->level.effort);
    }
    const auto percentile = efforts.begin() + std::ssize(efforts) * 4 / 5;
    std::ranges::nth_element(efforts, percentile);
    int seconds = std::min(*percentile, maxTargetEffort);
    for (const PlannedTarget& target : data.targets)
        seconds = std::max(seconds, isPlotted(target.number, data) ? target.requestedSeconds : 0);
    for (const ChapterAxis& axis : data.axes) {
        for (const TargetPoint& point : data.project.campaign.chapters[axis.chapterIndex].curve)
            seconds = std::max(seconds, point.seconds);
    }
    return (2 * seconds + 59) / 60 * 60;
}

/// Appends one series per group, in order of first appearance. Levels above computeEffortLimit() are plotted
/// on a line at that limit.
void addEffortSeries(Plot& plot, const CurvePlotData& data)
{
    const int effortLimit = computeEffortLimit(data);
    bool exceedsLimit = false;
    std::vector<PlotSeries> series;
    std::vector<std::string_view> groups;
    for (const NumberedLevel& level : data.project.levels) {
        const std::string& group = level.entry->level.recipe.group;
        const auto index = std::ranges::find(groups, group) - groups.begin();
        if (index == std::ssize(groups)) {
            groups.emplace_back(group);
            series.push_back({.name = QString::fromStdString(group), .colorIndex = static_cast<int>(index)});
        }
        if (!isPlotted(level.number, data))
            continue;
        const int effort = estimateEffort(level, data);
        exceedsLimit = exceedsLimit || effort > effortLimit;
        series[index].points.push_back(makeMinutesPoint(level.number, std::min(effort, effortLimit)));
    }
    if (exceedsLimit)
        plot.series.push_back({.kind = PlotSeries::Kind::DashedLine,
                               .name = CurveEditor::tr("%1 min or more").arg(effortLimit / 60),
                               .points = {makeMinutesPoint(data.axes.front().firstNumber, effortLimit),
                                          makeMinutesPoint(data.axes.back().lastNumber, effortLimit)}});
    std::ranges::copy_if(series, std::back_inserter(plot.series),
                         [](const PlotSeries& group) { return !group.points.empty(); });
}

} // namespace

Plot makeCurvePlot(const CurvePlotData& data)
{
    Plot plot;
    if (data.axes.empty())
        return plot;
    const int firstNumber = data.axes.front().firstNumber;
    const int lastNumber = data.axes.back().lastNumber;
    plot.x = {.title = CurveEditor::tr("Level"),
              .minimum = firstNumber - 1,
              .maximum = lastNumber + 1 + (lastNumber - firstNumber) / 100};
    plot.y = {.title = CurveEditor::tr("Minutes"), .minimum = 0, .integerTicks = false};

    PlotSeries targets{
        .kind = PlotSeries::Kind::Marks, .name = CurveEditor::tr("Target"), .colorIndex = std::nullopt};
    for (const PlannedTarget& target : data.targets) {
        if (!isPlotted(target.number, data))
            continue;
        targets.points.push_back(makeMinutesPoint(target.number, target.requestedSeconds));
        plot.bands.emplace_back(makeMinutesPoint(target.number, target.band.minimum) - QPointF(0.5, 0),
                                makeMinutesPoint(target.number, target.band.maximum) + QPointF(0.5, 0));
    }

    PlotSeries handles{.kind = PlotSeries::Kind::Handles, .colorIndex = std::nullopt};
    for (const ChapterAxis& axis : data.axes) {
        const Chapter& chapter = data.project.campaign.chapters[axis.chapterIndex];
        plot.sections.push_back({axis.firstNumber - 0.5, QString::fromStdString(chapter.name)});
        PlotSeries line{.kind = chapter.fitsEffort ? PlotSeries::Kind::Line : PlotSeries::Kind::DashedLine,
                        .colorIndex = std::nullopt};
        line.points.push_back(
            makeMinutesPoint(std::min(axis.firstNumber, axis.toNumber(chapter.curve.front().slot)),
                             chapter.curve.front().seconds));
        for (const TargetPoint& point : chapter.curve) {
            handles.points.push_back(makeMinutesPoint(axis.toNumber(point.slot), point.seconds));
            line.points.push_back(handles.points.back());
        }
        line.points.push_back(makeMinutesPoint(axis.lastNumber, chapter.curve.back().seconds));
        plot.series.push_back(std::move(line));
    }
    plot.series.push_back(std::move(targets));
    addEffortSeries(plot, data);
    plot.series.push_back(std::move(handles));

    double maximumMinutes = 0;
    for (const PlotSeries& series : plot.series) {
        for (const QPointF& point : series.points)
            maximumMinutes = std::max(maximumMinutes, point.y());
    }
    plot.y.maximum = maximumMinutes * axisHeadroomFactor;
    return plot;
}

} // namespace runegrid::inline ui
