#include "ui/graphics/render/SweepPlots.h"

#include "generator/statistics/SweepText.h"
#include "model/base/Duration.h"

#include <QCoreApplication>
#include <QLocale>

#include <cmath>

namespace runegrid::inline graphics {
namespace {

struct SweepText {
    Q_DECLARE_TR_FUNCTIONS(SweepText)
};

std::string formatSeedCount(int seedCount)
{
    return translatePlural("%n seed", "%n seeds", seedCount);
}

PlotAxis makeMeasureAxis(Measure measure)
{
    PlotAxis axis{.title = QString::fromStdString(getMeasureName(measure)),
                  .unit = isPercentage(measure)        ? "%"
                          : measure == Measure::Effort ? SweepText::tr(" s")
                                                       : ""};
    if (measure == Measure::Tier) {
        for (const Tier tier : enumValues<Tier>())
            axis.labels << formatMeasureValue(measure, static_cast<int>(tier));
    }
    return axis;
}

QString formatBin(const Binning& bins, int bin)
{
    return SweepText::tr("%1 %2").arg(makeMeasureAxis(bins.measure).title,
                                      formatMeasureRange(bins.measure, bins.getRange(bin)));
}

QString formatBoardCount(int boardCount, const SeedSweep& sweep)
{
    return QString::fromStdString(
        translatePlural("%n board (%1)", "%n boards (%1)", boardCount,
                        formatPercent(static_cast<double>(boardCount) / sweep.levelCount())));
}

/// Returns a cell's text and its shade; a higher shade means a worse result.
std::pair<QString, double> computeSurveyCell(const SeedSweep& sweep, SurveyStatistic statistic,
                                             double highestEffort)
{

    if (sweep.levelCount() == 0)
        return {SweepText::tr("no level"), 1};
    switch (statistic) {
    case SurveyStatistic::Work: {
        // Normalized per board cell, so that a large group does not look expensive only because of its size.
        const double perCell = sweep.workPerSeed() / (sweep.order * sweep.order);
        return {QLocale().toString(perCell, 'f', perCell < 1 ? 1 : 0),
                sweep.failureCount() > 0 ? 1 : std::clamp(std::log10(perCell / 10) / 3.5, 0.0, 0.9)};
    }
    case SurveyStatistic::Attempts:
        return {formatMean(sweep, Measure::Attempts),
                std::min(1.0, std::log2(std::max(1.0, sweep.measures[Measure::Attempts].mean())) / 5)};
    case SurveyStatistic::Fallbacks:
        return {formatFailureRate(sweep), sweep.failureCount() > 0 ? 0.4 + 0.6 * sweep.failureRate() : 0};
    case SurveyStatistic::Fidelity:
        return {formatMean(sweep, Measure::Fidelity),
                std::min(1.0, (100 - sweep.measures[Measure::Fidelity].mean()) / 50)};
    case SurveyStatistic::Repeats: {
        const double repeats = 1 - static_cast<double>(sweep.exact.distinctCount) / sweep.levelCount();
        return {QString::fromStdString(formatPercent(repeats)), repeats};
    }
    case SurveyStatistic::Effort:
        break;
    }
    return {formatMean(sweep, Measure::Effort), sweep.measures[Measure::Effort].mean() / highestEffort};
}

QString getSurveyTitle(SurveyStatistic statistic)
{
    switch (statistic) {
    case SurveyStatistic::Work:
        return SweepText::tr("Solver steps that a level costs, for each cell of its board");
    case SurveyStatistic::Attempts:
        return SweepText::tr("Mean attempts for a level");
    case SurveyStatistic::Fallbacks:
        return SweepText::tr("Seeds that fall back or give no level");
    case SurveyStatistic::Fidelity:
        return SweepText::tr("Mean fidelity");
    case SurveyStatistic::Repeats:
        return SweepText::tr("Seeds that repeat an earlier board");
    case SurveyStatistic::Effort:
        break;
    }
    return SweepText::tr("Mean effort");
}

} // namespace

QString getSweepLetter(int index)
{
    return index == 0 ? SweepText::tr("A") : SweepText::tr("B");
}

QString prefixWithSweepLetter(std::span<const SeedSweep> sweeps, int sweepIndex, const QString& text)
{
    return sweeps.size() > 1 ? SweepText::tr("%1: %2").arg(getSweepLetter(sweepIndex), text) : text;
}

QString formatSweepCaption(std::span<const SeedSweep> sweeps)
{
    QStringList lines;
    for (int sweepIndex = 0; sweepIndex < std::ssize(sweeps); ++sweepIndex) {
        const SeedSweep& sweep = sweeps[sweepIndex];
        const QString seeds = QString::fromStdString(
            translate("%1 from %2", formatSeedCount(sweep.seedCount), sweep.recipe.seed));
        lines << prefixWithSweepLetter(
            sweeps, sweepIndex, QString::fromStdString(formatRecipeLabel(sweep.recipe)) + " · " + seeds);
    }
    return lines.join('\n');
}

QString formatMeasureValue(Measure measure, int value)
{
    if (measure == Measure::Tier)
        return QString::fromStdString(std::string(enumToString(static_cast<Tier>(value))));
    if (measure == Measure::Effort)
        return QString::fromStdString(formatDuration(value));
    return QLocale().toString(value) + (isPercentage(measure) ? "%" : "");
}

QString formatMeasureRange(Measure measure, MeasureRange range)
{
    const int highest = measure == Measure::Tier ? static_cast<int>(Tier::Search)
                        : isPercentage(measure)  ? 100
                                                 : std::max(0, range.maximum);
    const QString minimum = formatMeasureValue(measure, std::clamp(range.minimum, 0, highest));
    const QString maximum = formatMeasureValue(measure, std::clamp(range.maximum, 0, highest));
    return minimum == maximum ? minimum : SweepText::tr("%1 to %2").arg(minimum, maximum);
}

QString formatMean(const SeedSweep& sweep, Measure measure)
{
    if (sweep.levelCount() == 0)
        return "–";
    const double mean = sweep.measures[measure].mean();
    if (measure == Measure::Effort)
        return formatMeasureValue(measure, qRound(mean));
    if (isPercentage(measure))
        return QLocale().toString(mean, 'f', 1) + '%';
    return QLocale().toString(mean, 'f', measure == Measure::Attempts && mean < 10 ? 2 : mean < 1000 ? 1 : 0);
}

QString formatObservedRange(const SeedSweep& sweep, Measure measure)
{
    const Histogram& values = sweep.measures[measure];
    if (values.total() == 0)
        return {};
    // Two durations would not fit a tile.
    if (measure == Measure::Effort && values.minimum() < values.maximum())
        return SweepText::tr("%L1 to %L2 s").arg(values.minimum()).arg(values.maximum());
    return values.minimum() == values.maximum()
               ? SweepText::tr("every time")
               : formatMeasureRange(measure, {values.minimum(), values.maximum()});
}

QString formatFailureRate(const SeedSweep& sweep)
{
    return QString::fromStdString(formatPercent(sweep.failureRate()));
}

AnnotatedPlot makeHistogramPlot(std::span<const SeedSweep> sweeps, Measure measure)
{
    const Binning bins = computeBinning(sweeps, measure, 32);
    AnnotatedPlot result{{.x = makeMeasureAxis(measure), .y = {.integerTicks = false, .unit = "%"}}, {}};
    result.plot.title = std::exchange(result.plot.x.title, {});
    result.plot.emptyText = SweepText::tr("No levels");
    for (int sweepIndex = 0; sweepIndex < std::ssize(sweeps); ++sweepIndex) {
        const SeedSweep& sweep = sweeps[sweepIndex];
        const QString typicalValue = measure == Measure::Tier
                                         ? formatMeasureValue(measure, sweep.measures[measure].percentile(50))
                                         : formatMean(sweep, measure);
        const QString singleSweepFormat =
            measure == Measure::Tier ? SweepText::tr("median %1") : SweepText::tr("mean %1");
        PlotSeries bars{.kind = PlotSeries::Kind::Bars,
                        .name = sweeps.size() > 1 ? prefixWithSweepLetter(sweeps, sweepIndex, typicalValue)
                                                  : singleSweepFormat.arg(typicalValue),
                        .colorIndex = getSweepColorIndex(sweepIndex),
                        .binSize = QSizeF(bins.width, 1)};
        QStringList& texts = result.hoverTexts.emplace_back();
        const std::vector<int> counts = computeBinCounts(sweep, bins);
        for (int bin = 0; bin < bins.binCount; ++bin) {
            if (counts[bin] == 0)
                continue;
            bars.points.emplace_back(bins.getCenter(bin), 100.0 * counts[bin] / sweep.levelCount());
            texts << formatBin(bins, bin) + '\n' +
                         prefixWithSweepLetter(sweeps, sweepIndex, formatBoardCount(counts[bin], sweep));
        }
        result.plot.series.push_back(std::move(bars));
    }
    return result;
}

AnnotatedPlot makeDensityPlot(std::span<const SeedSweep> sweeps, int sweepIndex, Measure x, Measure y)
{
    const Binning xBins = computeBinning(sweeps, x, 40);
    const Binning yBins = computeBinning(sweeps, y, 28);
    const std::vector<int> counts = computeJointCounts(sweeps[sweepIndex], xBins, yBins);
    PlotSeries density{.kind = PlotSeries::Kind::Density, .binSize = QSizeF(xBins.width, yBins.width)};
    QStringList texts;
    for (int bin = 0; bin < std::ssize(counts); ++bin) {
        if (counts[bin] == 0)
            continue;
        density.points.emplace_back(xBins.getCenter(bin % xBins.binCount),
                                    yBins.getCenter(bin / xBins.binCount));
        density.weights.push_back(counts[bin]);
        texts << formatBin(xBins, bin % xBins.binCount) + '\n' + formatBin(yBins, bin / xBins.binCount) +
                     '\n' + formatBoardCount(counts[bin], sweeps[sweepIndex]);
    }
    if (!counts.empty())
        density.name = SweepText::tr("1 to %L1 boards").arg(std::ranges::max(counts));

    const auto makeSharedAxis = [](const Binning& bins) {
        PlotAxis axis = makeMeasureAxis(bins.measure);
        if (bins.measure != Measure::Tier) {
            // Empty padding bins on each side keep a single bin from filling the plot.
            const int padding = std::max(0, 6 - bins.binCount) / 2;
            axis.minimum = bins.getLowerEdge(bins.getCenter(-padding) < 0 ? 0 : -padding);
            const bool overshoots =
                isPercentage(bins.measure) && bins.getLowerEdge(bins.binCount + padding - 1) > 100;
            axis.maximum = bins.getLowerEdge(bins.binCount + (overshoots ? 0 : padding));
        }
        return axis;
    };
    return {{.title = sweeps.size() > 1 ? getSweepLetter(sweepIndex) : QString(),
             .x = makeSharedAxis(xBins),
             .y = makeSharedAxis(yBins),
             .series = {std::move(density)},
             .emptyText = SweepText::tr("No levels")},
            {texts}};
}

AnnotatedPlot makeDiscoveryPlot(std::span<const SeedSweep> sweeps)
{
    AnnotatedPlot result{{.title = SweepText::tr("Boards found"),
                          .x = {.title = SweepText::tr("Seeds run"), .minimum = 0},
                          .y = {.minimum = 0}},
                         {}};
    for (int sweepIndex = 0; sweepIndex < std::ssize(sweeps); ++sweepIndex) {
        for (const bool exact : {true, false}) {
            const QString name = exact ? SweepText::tr("distinct") : SweepText::tr("up to relabelling");
            PlotSeries line{.kind = exact ? PlotSeries::Kind::Line : PlotSeries::Kind::DashedLine,
                            .name = prefixWithSweepLetter(sweeps, sweepIndex, name),
                            .colorIndex = getSweepColorIndex(sweepIndex),
                            .points = {{0, 0}}};
            QStringList& texts = result.hoverTexts.emplace_back(QStringList(QString()));
            for (const DistinctCountPoint& found : sweeps[sweepIndex].distinctCountCurve) {
                const int boardCount = exact ? found.distinctCount : found.upToRelabeling;
                line.points.emplace_back(found.seedCount, boardCount);
                texts << QString::fromStdString(translatePlural("%n board in %1", "%n boards in %1",
                                                                boardCount,
                                                                formatSeedCount(found.seedCount))) +
                             '\n' + line.name;
            }
            result.plot.series.push_back(std::move(line));
        }
    }
    return result;
}

AnnotatedPlot makeRejectionPlot(std::span<const SeedSweep> sweeps)
{
    AnnotatedPlot result{
        {.title = SweepText::tr("Rejected attempts"), .emptyText = SweepText::tr("No attempt was rejected.")},
        {}};
    std::vector<Rejection> reasons;
    for (const Rejection reason : enumValues<Rejection>()) {
        if (std::ranges::any_of(sweeps,
                                [&](const SeedSweep& sweep) { return sweep.rejections[reason] > 0; })) {
            reasons.push_back(reason);
            result.plot.x.labels << QString::fromStdString(getRejectionName(reason));
        }
    }
    for (int sweepIndex = 0; sweepIndex < std::ssize(sweeps); ++sweepIndex) {
        PlotSeries bars{.kind = PlotSeries::Kind::Bars,
                        .name = sweeps.size() > 1 ? getSweepLetter(sweepIndex) : QString(),
                        .colorIndex = getSweepColorIndex(sweepIndex)};
        QStringList& texts = result.hoverTexts.emplace_back();
        for (int index = 0; index < std::ssize(reasons); ++index) {
            const int rejected = sweeps[sweepIndex].rejections[reasons[index]];
            bars.points.emplace_back(index, rejected);
            texts << result.plot.x.labels[index] + '\n' +
                         QString::fromStdString(
                             translatePlural("%n attempt in %1", "%n attempts in %1", rejected,
                                             formatSeedCount(sweeps[sweepIndex].seedCount)));
        }
        result.plot.series.push_back(std::move(bars));
    }
    return result;
}

AnnotatedPlot makeSurveyPlot(std::span<const SeedSweep> cells, std::span<const Group* const> groups,
                             const Library& library, SurveyStatistic statistic)
{
    QStringList rowLabels;
    for (const Group* group : groups)
        rowLabels.prepend(QString::fromStdString(group->name));
    QStringList templates;
    for (const Template& levelTemplate : library.templates)
        templates << QString::fromStdString(levelTemplate.name);
    double highestEffort = 1;
    for (const SeedSweep& sweep : cells)
        highestEffort = std::max(highestEffort, sweep.measures[Measure::Effort].mean());

    PlotSeries table{.kind = PlotSeries::Kind::Density,
                     .name = statistic == SurveyStatistic::Effort ? SweepText::tr("quickest to slowest")
                                                                  : SweepText::tr("good to poor")};
    QStringList texts;
    for (int index = 0; index < std::ssize(cells); ++index) {
        const SeedSweep& sweep = cells[index];
        const auto [text, shade] = computeSurveyCell(sweep, statistic, highestEffort);
        table.points.emplace_back(index % templates.size(), rowLabels.size() - 1 - index / templates.size());
        table.weights.push_back(shade);
        table.texts << text;
        const std::string reasons = formatRejections(sweep);
        texts << QString::fromStdString(formatRecipeLabel(sweep.recipe)) + '\n' +
                     (reasons.empty() ? SweepText::tr("No attempt was rejected.")
                                      : QString::fromStdString(reasons));
    }
    return {{.title = getSurveyTitle(statistic),
             .x = {.labels = templates},
             .y = {.labels = rowLabels},
             .series = {std::move(table)}},
            {texts}};
}

} // namespace runegrid::inline graphics
