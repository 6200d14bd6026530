#include "ui/graphics/render/PlotLayout.h"

#include <QFontMetricsF>
#include <QLineF>
#include <QLocale>

#include <algorithm>
#include <cmath>
#include <limits>

namespace runegrid::inline graphics {
namespace {

using SeriesKind = PlotSeries::Kind;

bool isBinned(const PlotSeries& series)
{
    return series.kind == SeriesKind::Bars || series.kind == SeriesKind::Density;
}

/// The range of the data along one axis.
struct DataExtent {
    double minimum = std::numeric_limits<double>::max();
    double maximum = std::numeric_limits<double>::lowest();
    /// The width of a bin along this axis; 0 without bins.
    double bin = 0;
};

DataExtent computeDataExtent(const Plot& plot, Qt::Orientation orientation)
{
    const bool horizontal = orientation == Qt::Horizontal;
    DataExtent extent;
    for (const PlotSeries& series : plot.series) {
        const bool hasZeroBaseline = series.kind == SeriesKind::Bars && !horizontal;
        const double size = horizontal ? series.binSize.width() : series.binSize.height();
        const double bin = isBinned(series) && !hasZeroBaseline ? size : 0;
        for (const QPointF point : series.points) {
            const double value = horizontal ? point.x() : point.y();
            extent.minimum = std::min(extent.minimum, hasZeroBaseline ? 0 : value - bin / 2);
            extent.maximum = std::max(extent.maximum, value + bin / 2);
            extent.bin = std::max(extent.bin, bin);
        }
    }
    return extent.minimum > extent.maximum ? DataExtent{0, 1, 0} : extent;
}

/// Returns the smallest of 1, 2, 5, 10, 20 and so on that is at least `minimumStep`.
double roundTickStep(double minimumStep, bool integerOnly)
{
    const double power = std::pow(10.0, std::floor(std::log10(minimumStep)));
    const double ratio = minimumStep / power;
    const double step = power * (ratio <= 1 ? 1 : ratio <= 2 ? 2 : ratio <= 5 ? 5 : 10);
    return integerOnly ? std::max(1.0, step) : step;
}

PlotScale computeScale(const PlotAxis& axis, DataExtent data, double maxTickCount)
{
    if (!axis.labels.isEmpty()) {
        data = {-0.5, static_cast<double>(axis.labels.size()) - 0.5, 1};
    } else if (const double missing = 5 * data.bin - (data.maximum - data.minimum); missing > 0) {
        // Pad to five bins so that a single bar does not fill the plot. Non-negative data is not padded below
        // zero.
        const double below = std::floor(missing / 2 / data.bin) * data.bin;
        const double lowered = data.minimum > -data.bin && data.minimum < below ? 0 : below;
        data = {data.minimum - lowered, data.maximum + missing - lowered, data.bin};
    }
    PlotScale scale{axis.minimum.value_or(data.minimum), axis.maximum.value_or(data.maximum), {}};
    if (scale.span() <= 0)
        scale.maximum = scale.minimum + 1;

    const double step = roundTickStep(scale.span() / std::max(2.0, maxTickCount), axis.integerTicks);
    if (data.bin == 0) {
        scale.minimum = axis.minimum.value_or(std::floor(scale.minimum / step) * step);
        if (!axis.maximum)
            scale.maximum = std::ceil(scale.maximum / step) * step;
    }
    const double tickStep = axis.labels.isEmpty() ? step : 1;
    for (auto index = static_cast<qint64>(std::ceil(scale.minimum / tickStep - 1e-9));; ++index) {
        const double value = static_cast<double>(index) * tickStep;
        if (value > scale.maximum + tickStep * 1e-9)
            return scale;
        scale.ticks.push_back({value, formatAxisValue(axis, value)});
    }
}

double getMaxLabelWidth(const PlotScale& scale, const QFontMetricsF& metrics)
{
    double maxWidth = 0;
    for (const PlotTick& tick : scale.ticks)
        maxWidth = std::max(maxWidth, metrics.horizontalAdvance(tick.label));
    return maxWidth;
}

/// Lays out the title and the legend, which continues on the title's line while it fits. Returns their bottom
/// y coordinate.
double layOutHeading(const Plot& plot, PlotLayout& layout)
{
    const QFontMetricsF metrics(layout.font);
    const double lineHeight = metrics.height() + 4;
    const double width = layout.canvas.width();
    QPointF next(2, 0);
    if (!plot.title.isEmpty()) {
        const double advance = QFontMetricsF(makePlotTitleFont(layout.font)).horizontalAdvance(plot.title);
        layout.titleBox = {next, QSizeF(std::min(advance + 2, width - 4), lineHeight)};
        next.rx() += advance + 20;
    }
    for (int index = 0; index < std::ssize(plot.series); ++index) {
        const PlotSeries& series = plot.series[index];
        if (series.name.isEmpty())
            continue;
        const double swatch = series.kind == SeriesKind::Density ? legendRampWidth : legendSwatchWidth;
        const double entry = std::min(swatch + metrics.horizontalAdvance(series.name) + 2, width - 4);
        if (next.x() + entry > width)
            next = {2, next.y() + lineHeight};
        layout.legend.push_back({index, {next, QSizeF(entry, lineHeight)}});
        next.rx() += entry + 12;
    }
    return next.x() > 2 ? next.y() + lineHeight : 0;
}

/// Returns the bin rectangle of `item`; for a bar it spans the full plot height.
QRectF getBinRect(const Plot& plot, const PlotLayout& layout, PlotItem item)
{
    const PlotSeries& series = plot.series[item.series];
    QRectF values({}, series.binSize);
    values.moveCenter(series.points[item.index]);
    QRectF bin = layout.toPixelRect(values);
    if (series.kind == SeriesKind::Density)
        return bin;

    const auto isBars = [](const PlotSeries& other) { return other.kind == SeriesKind::Bars; };
    const auto barSeriesIndex = std::count_if(plot.series.begin(), plot.series.begin() + item.series, isBars);
    const double gap = bin.width() < 4 ? 0 : std::max(1.0, bin.width() * 0.14);
    const double width =
        (bin.width() - gap) / static_cast<double>(std::ranges::count_if(plot.series, isBars));
    return {bin.left() + gap / 2 + width * static_cast<double>(barSeriesIndex), layout.area.top(), width,
            layout.area.height()};
}

} // namespace

QPointF PlotLayout::toPixel(QPointF value) const
{
    return {area.left() + (value.x() - x.minimum) / x.span() * area.width(),
            area.bottom() - (value.y() - y.minimum) / y.span() * area.height()};
}

QRectF PlotLayout::toPixelRect(const QRectF& values) const
{
    return QRectF(toPixel(values.topLeft()), toPixel(values.bottomRight())).normalized();
}

QPointF PlotLayout::toValue(QPointF pixel) const
{
    return {x.minimum + std::clamp((pixel.x() - area.left()) / area.width(), 0.0, 1.0) * x.span(),
            y.minimum + std::clamp((area.bottom() - pixel.y()) / area.height(), 0.0, 1.0) * y.span()};
}

QFont makePlotTitleFont(QFont font)
{
    font.setBold(true);
    return font;
}

PlotLayout layOutPlot(const Plot& plot, QSizeF canvas, const QFont& font)
{
    PlotLayout layout;
    layout.canvas = canvas;
    layout.font = font;
    const QFontMetricsF metrics(font);
    const double lineHeight = metrics.height();

    const double top = std::ceil(layOutHeading(plot, layout) + lineHeight / 2 + 2);
    const double bottom =
        std::floor(canvas.height() - lineHeight - 5 - (plot.x.title.isEmpty() ? 0 : lineHeight + 2));
    const double height = std::max(1.0, bottom - top);
    layout.y = computeScale(plot.y, computeDataExtent(plot, Qt::Vertical), height / (1.9 * lineHeight));

    const double left =
        std::ceil(getMaxLabelWidth(layout.y, metrics) + 8 + (plot.y.title.isEmpty() ? 0 : lineHeight + 4));
    const double width = std::max(1.0, std::floor(canvas.width() - left - 10));
    const DataExtent horizontalExtent = computeDataExtent(plot, Qt::Horizontal);
    const double tickSpacing =
        getMaxLabelWidth(computeScale(plot.x, horizontalExtent, 4), metrics) + 1.6 * lineHeight;
    layout.x = computeScale(plot.x, horizontalExtent, std::min(12.0, width / tickSpacing));
    layout.area = {left, top, width, height};
    return layout;
}

QString formatAxisValue(const PlotAxis& axis, double value)
{
    if (!axis.labels.isEmpty())
        return axis.labels.value(qRound(value));
    // Adding 0.0 converts a rounded -0.0 to +0.0.
    const double rounded = std::round(value * 1000) / 1000 + 0.0;
    return QLocale().toString(rounded, 'f', QLocale::FloatingPointShortest) + axis.unit;
}

QRectF getItemRect(const Plot& plot, const PlotLayout& layout, PlotItem item)
{
    const PlotSeries& series = plot.series[item.series];
    const QPointF pixel = layout.toPixel(series.points[item.index]);
    if (!isBinned(series))
        return {pixel - QPointF(6, 6), QSizeF(12, 12)};
    QRectF box = getBinRect(plot, layout, item);
    // A bar with a positive value is at least one pixel high.
    if (series.kind == SeriesKind::Bars)
        box.setTop(series.points[item.index].y() > 0 ? std::min(pixel.y(), box.bottom() - 1) : box.bottom());
    return box;
}

std::optional<PlotItem> findItemAt(const Plot& plot, const PlotLayout& layout, QPointF pixel)
{
    constexpr double hitRadius = 10;
    std::optional<PlotItem> best;
    double bestRank = std::numeric_limits<double>::max();
    for (int seriesIndex = 0; seriesIndex < std::ssize(plot.series); ++seriesIndex) {
        const PlotSeries& series = plot.series[seriesIndex];
        const int precedence = series.kind == SeriesKind::Handles  ? 0
                               : series.kind == SeriesKind::Points ? 1
                               : isBinned(series)                  ? 2
                                                                   : 3;
        for (int index = 0; index < std::ssize(series.points); ++index) {
            const PlotItem item{seriesIndex, index};
            const double distance = isBinned(series)
                                        ? (getBinRect(plot, layout, item).contains(pixel) ? 0 : hitRadius)
                                        : QLineF(pixel, layout.toPixel(series.points[index])).length();
            if (const double rank = precedence * hitRadius + distance;
                distance < hitRadius && rank <= bestRank) {
                best = item;
                bestRank = rank;
            }
        }
    }
    return best;
}

} // namespace runegrid::inline graphics
