#pragma once

#include <QRectF>
#include <QStringList>

#include <optional>
#include <vector>

namespace runegrid::inline graphics {

struct PlotAxis {
    QString title{};
    /// An unset limit is derived from the data.
    std::optional<double> minimum{};
    std::optional<double> maximum{};
    /// Restricts ticks to integer values.
    bool integerTicks = true;
    /// The suffix of each tick label, such as "%".
    QString unit{};
    /// Labels for the ticks at 0, 1, 2 and so on, shown instead of numbers.
    QStringList labels{};

    bool operator==(const PlotAxis&) const = default;
};

struct PlotSeries {
    enum class Kind : std::uint8_t {
        Line,
        DashedLine,
        Points,
        /// Each point is the middle of a bar's top. Several series of bars share each bin side by side.
        Bars,
        /// Each point is the middle of a bin, shaded by its weight.
        Density,
        /// Control points, which a PlotWidget lets the designer drag.
        Handles,
        /// Short horizontal strokes, for values that the points of another series are compared with.
        Marks,
    };

    Kind kind = Kind::Points;
    /// The legend label; a series with an empty name is omitted from the legend.
    QString name{};
    /// An index for Theme::markColor(); if unset, the text color is used.
    std::optional<int> colorIndex = 0;
    std::vector<QPointF> points{};
    /// Kind::Bars use the width, and Kind::Density both.
    QSizeF binSize{1, 1};
    /// Kind::Density: one for each point.
    std::vector<double> weights{};
    /// Kind::Density: if set, one text per bin. The series is then drawn as a table, with `weights` as shades
    /// from 0 to 1.
    QStringList texts{};

    bool operator==(const PlotSeries&) const = default;
};

/// One point of one series.
struct PlotItem {
    int series = 0;
    int index = 0;

    bool operator==(const PlotItem&) const = default;
};

/// A named range of the x axis, which extends to the next section.
struct PlotSection {
    double start = 0;
    QString name{};

    bool operator==(const PlotSection&) const = default;
};

/// The content of a plot, in data units. Later series are painted over earlier ones.
struct Plot {
    QString title{};
    PlotAxis x{};
    PlotAxis y{};
    std::vector<PlotSeries> series{};
    /// Shown when no series has a point.
    QString emptyText{};
    /// Shaded behind the series, in order of x. They do not affect the axis limits.
    std::vector<QRectF> bands{};
    std::vector<PlotSection> sections{};

    bool operator==(const Plot&) const = default;
};

} // namespace runegrid::inline graphics
