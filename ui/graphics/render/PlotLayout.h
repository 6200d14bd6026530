#pragma once

#include "ui/graphics/render/Plot.h"

#include <QFont>

namespace runegrid::inline graphics {

struct PlotTick {
    double value = 0;
    QString label;
};

/// An axis with resolved limits and ticks.
struct PlotScale {
    double minimum = 0;
    double maximum = 1;
    std::vector<PlotTick> ticks;

    double span() const { return maximum - minimum; }
};

struct LegendEntry {
    int series = 0;
    QRectF box;
};

/// The geometry of a plot on a canvas, and the mapping between data and pixels.
struct PlotLayout {
    QSizeF canvas;
    QFont font;
    /// Inside the axes.
    QRectF area{0, 0, 1, 1};
    QRectF titleBox;
    PlotScale x;
    PlotScale y;
    std::vector<LegendEntry> legend;

    QPointF toPixel(QPointF value) const;
    QRectF toPixelRect(const QRectF& values) const;
    /// The result is clamped to the axis ranges.
    QPointF toValue(QPointF pixel) const;
};

/// The width reserved for a legend entry's swatch.
constexpr double legendSwatchWidth = 18;
constexpr double legendRampWidth = 54;

QFont makePlotTitleFont(QFont font);

PlotLayout layOutPlot(const Plot& plot, QSizeF canvas, const QFont& font);

/// Formats `value` as a tick label of `axis`.
QString formatAxisValue(const PlotAxis& axis, double value);

/// The pixels of a bar or a bin, or a small square around any other item.
QRectF getItemRect(const Plot& plot, const PlotLayout& layout, PlotItem item);

/// Hit-tests `pixel`. Handles take precedence over points, and points over bars and bins.
std::optional<PlotItem> findItemAt(const Plot& plot, const PlotLayout& layout, QPointF pixel);

} // namespace runegrid::inline graphics
