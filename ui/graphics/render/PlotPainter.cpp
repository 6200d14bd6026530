#include "ui/graphics/render/PlotPainter.h"

#include <QBuffer>
#include <QFontMetricsF>
#include <QImage>
#include <QPainter>
#include <QSvgGenerator>

#include <algorithm>
#include <cmath>

#include <ranges>

namespace runegrid::inline graphics {
namespace {

/// The offset keeps the lightest bin distinguishable from an empty one.
QColor getDensityColor(const Theme& colors, double fraction)
{
    return colors.heatColor(0.14 + 0.86 * fraction);
}

class PlotPainter {
public:
    PlotPainter(QPainter& painter, const Plot& plot, const PlotLayout& layout, const Theme& colors)
        : m_painter(painter), m_plot(plot), m_layout(layout), m_colours(colors), m_metrics(layout.font)
    {
    }

    void paint()
    {
        paintHeading();
        if (std::ranges::all_of(m_plot.series, [](const auto& series) { return series.points.empty(); })) {
            m_painter.setPen(m_colours.mutedText);
            m_painter.drawText(QRectF({}, m_layout.canvas).adjusted(12, m_layout.area.top(), -12, -12),
                               Qt::AlignCenter | Qt::TextWordWrap, m_plot.emptyText);
            return;
        }
        paintBands();
        paintSections();
        paintVerticalAxis();
        paintHorizontalAxis();
        m_painter.setClipRect(m_layout.area.adjusted(-7, -7, 7, 7));
        for (int index = 0; index < std::ssize(m_plot.series); ++index)
            paintSeries(index);
    }

private:
    QColor getSeriesColor(const PlotSeries& series) const
    {
        const QColor foreground =
            series.colorIndex ? m_colours.markColor(*series.colorIndex) : m_colours.text;
        // Bars are lightened, because a color chosen for thin lines is too strong on a large area.
        return series.kind == PlotSeries::Kind::Bars ? mixColors(foreground, m_colours.panel, 0.22)
                                                     : foreground;
    }

    void drawElidedText(const QRectF& box, Qt::Alignment alignment, const QString& text)
    {
        const QFontMetricsF metrics(m_painter.font());
        m_painter.drawText(box, alignment | Qt::AlignVCenter | Qt::TextSingleLine,
                           metrics.elidedText(text, Qt::ElideRight, box.width() + 1));
    }

    void paintHeading()
    {
        m_painter.setFont(makePlotTitleFont(m_layout.font));
        m_painter.setPen(m_colours.text);
        drawElidedText(m_layout.titleBox, Qt::AlignLeft, m_plot.title);
        m_painter.setFont(m_layout.font);
        for (const LegendEntry& entry : m_layout.legend) {
            const PlotSeries& series = m_plot.series[entry.series];
            const double swatch = paintSwatch(series, {entry.box.left(), entry.box.center().y()});
            m_painter.setPen(m_colours.mutedText);
            drawElidedText(entry.box.adjusted(swatch, 0, 0, 0), Qt::AlignLeft, series.name);
        }
    }

    /// Returns the width of the swatch.
    double paintSwatch(const PlotSeries& series, QPointF left)
    {
        const QPointF middle = left + QPointF(7, 0);
        switch (series.kind) {
        case PlotSeries::Kind::Line:
        case PlotSeries::Kind::DashedLine:
            paintLine(series, {left, left + QPointF(14, 0)});
            break;
        case PlotSeries::Kind::Points:
        case PlotSeries::Kind::Handles:
            paintDots(series, {middle});
            break;
        case PlotSeries::Kind::Marks:
            paintMarks({middle}, 8);
            break;
        case PlotSeries::Kind::Bars:
            m_painter.fillRect(QRectF(middle - QPointF(4, 4), QSizeF(9, 9)), getSeriesColor(series));
            break;
        case PlotSeries::Kind::Density:
            for (int step = 0; step < 8; ++step)
                m_painter.fillRect(QRectF(left.x() + 6 * step, std::round(left.y()) - 4, 6, 8),
                                   getDensityColor(m_colours, step / 7.0));
            return legendRampWidth;
        }
        return legendSwatchWidth;
    }

    void paintBands()
    {
        const QColor color = mixColors(m_colours.panel, m_colours.accent, 0.11);
        for (const QRectF& band : m_plot.bands)
            m_painter.fillRect(snapToPixels(m_layout.toPixelRect(band).normalized() & m_layout.area), color);
    }

    void paintSections()
    {
        const QRectF& area = m_layout.area;
        m_painter.setPen(m_colours.mutedText);
        double right = area.right();
        for (const auto& section : std::views::reverse(m_plot.sections)) {
            const double left = std::round(m_layout.toPixel({section.start, 0}).x());
            m_painter.fillRect(QRectF(left, area.top(), 1, area.height()), m_colours.border);
            if (right - left > 2 * m_metrics.height())
                drawElidedText({left + 4, area.top(), right - left - 6, m_metrics.height()}, Qt::AlignLeft,
                               section.name);
            right = left;
        }
    }

    void paintMarks(const QPolygonF& pixels, double width)
    {
        for (const QPointF pixel : pixels)
            m_painter.fillRect(QRectF(pixel.x() - width / 2, std::round(pixel.y()), width, 1),
                               m_colours.mutedText);
    }

    void paintVerticalAxis()
    {
        const QRectF& area = m_layout.area;
        const double lineHeight = m_metrics.height();
        m_painter.setPen(m_colours.mutedText);
        for (const PlotTick& tick : m_layout.y.ticks) {
            const double y = std::round(m_layout.toPixel({0, tick.value}).y());
            if (m_plot.y.labels.isEmpty())
                m_painter.fillRect(QRectF(area.left(), y, area.width(), 1), withAlpha(m_colours.border, 0.7));
            drawElidedText({0, y - lineHeight / 2, area.left() - 6, lineHeight}, Qt::AlignRight, tick.label);
        }
        m_painter.save();
        m_painter.translate(0, area.bottom());
        m_painter.rotate(-90);
        drawElidedText({-lineHeight, 0, area.height() + 2 * lineHeight, lineHeight}, Qt::AlignHCenter,
                       m_plot.y.title);
        m_painter.restore();
    }

    void paintHorizontalAxis()
    {
        const QRectF& area = m_layout.area;
        const double lineHeight = m_metrics.height();
        const double maxLabelWidth =
            area.width() / std::max(1.0, static_cast<double>(m_plot.x.labels.size()));
        m_painter.fillRect(QRectF(area.left(), area.bottom(), area.width(), 1), m_colours.outline);
        for (const PlotTick& tick : m_layout.x.ticks) {
            const double x = std::floor(m_layout.toPixel({tick.value, 0}).x());
            m_painter.fillRect(QRectF(x, area.bottom(), 1, 4), m_colours.outline);
            const double width = std::min(maxLabelWidth - 2, m_metrics.horizontalAdvance(tick.label) + 2);
            const double left = std::min(x - width / 2, m_layout.canvas.width() - width);
            drawElidedText({left, area.bottom() + 4, width, lineHeight}, Qt::AlignHCenter, tick.label);
        }
        drawElidedText({area.left(), area.bottom() + lineHeight + 6, area.width(), lineHeight},
                       Qt::AlignHCenter, m_plot.x.title);
    }

    void paintSeries(int index)
    {
        const PlotSeries& series = m_plot.series[index];
        switch (series.kind) {
        case PlotSeries::Kind::Line:
        case PlotSeries::Kind::DashedLine:
            return paintLine(series, mapToPixels(series));
        case PlotSeries::Kind::Points:
        case PlotSeries::Kind::Handles:
            return paintDots(series, mapToPixels(series));
        case PlotSeries::Kind::Marks:
            return paintMarks(mapToPixels(series),
                              std::clamp(m_layout.area.width() / m_layout.x.span(), 2.0, 14.0));
        case PlotSeries::Kind::Bars:
            for (int bar = 0; bar < std::ssize(series.points); ++bar)
                m_painter.fillRect(snapToPixels(getItemRect(m_plot, m_layout, {index, bar})),
                                   getSeriesColor(series));
            return;
        case PlotSeries::Kind::Density:
            return series.texts.isEmpty() ? paintDensity(index) : paintTable(index);
        }
    }

    /// Skips points within 1.5 pixels of the previous one, which keeps a series of 20,000 levels fast.
    QPolygonF mapToPixels(const PlotSeries& series) const
    {
        QPolygonF pixels;
        for (const QPointF& point : series.points) {
            const QPointF pixel = m_layout.toPixel(point);
            if (pixels.isEmpty() || &point == &series.points.back() ||
                (pixel - pixels.last()).manhattanLength() >= 1.5)
                pixels << pixel;
        }
        return pixels;
    }

    static QRectF snapToPixels(const QRectF& box)
    {
        const QPointF corner = box.topLeft().toPoint();
        return {corner, QSizeF(std::max(1.0, std::round(box.right()) - corner.x()),
                               std::round(box.bottom()) - corner.y())};
    }

    void paintLine(const PlotSeries& series, const QPolygonF& pixels)
    {
        // Filling the outline of a long, wide, jagged line takes far longer than a frame.
        const double width = pixels.size() > 1500 ? 1 : 2;
        const Qt::PenStyle style = series.kind == PlotSeries::Kind::Line ? Qt::SolidLine : Qt::DashLine;
        m_painter.setPen(QPen(getSeriesColor(series), width, style, Qt::FlatCap, Qt::RoundJoin));
        m_painter.drawPolyline(pixels);
    }

    void paintDots(const PlotSeries& series, const QPolygonF& pixels)
    {
        const QColor foreground = getSeriesColor(series);
        const bool handles = series.kind == PlotSeries::Kind::Handles;
        std::size_t totalPointCount = 0;
        for (const PlotSeries& other : m_plot.series)
            totalPointCount += other.kind == PlotSeries::Kind::Points ? other.points.size() : 0;
        if (!handles && totalPointCount > 1200 && pixels.size() > 1) {
            m_painter.setRenderHint(QPainter::Antialiasing, false);
            for (const QPointF pixel : pixels)
                m_painter.fillRect(QRect(pixel.toPoint() - QPoint(1, 1), QSize(2, 2)), foreground);
            m_painter.setRenderHint(QPainter::Antialiasing);
            return;
        }
        const double radius = handles ? 5 : totalPointCount > 300 ? 2.2 : 3;
        m_painter.setPen(handles ? QPen(foreground, 2) : QPen(Qt::NoPen));
        m_painter.setBrush(handles ? m_colours.panel : foreground);
        for (const QPointF pixel : pixels)
            m_painter.drawEllipse(pixel, radius, radius);
    }

    void paintDensity(int index)
    {
        const PlotSeries& series = m_plot.series[index];
        if (series.weights.empty())
            return;
        // Uses a log scale; on a linear scale the rare bins, which hold the interesting boards, would look
        // empty.
        const double peak = std::log1p(std::max(1.0, std::ranges::max(series.weights)));
        for (int bin = 0; bin < std::ssize(series.points); ++bin) {
            const QRectF box = snapToPixels(getItemRect(m_plot, m_layout, {index, bin}));
            const double gap = std::min(box.width(), box.height()) > 5 ? 1 : 0;
            m_painter.fillRect(box.adjusted(gap, gap, 0, 0),
                               getDensityColor(m_colours, std::log1p(series.weights[bin]) / peak));
        }
    }

    void paintTable(int index)
    {
        const PlotSeries& series = m_plot.series[index];
        for (int bin = 0; bin < std::ssize(series.points); ++bin) {
            const QRectF box =
                snapToPixels(getItemRect(m_plot, m_layout, {index, bin})).adjusted(1, 1, -1, -1);
            const QColor shade = getDensityColor(m_colours, series.weights[bin]);
            m_painter.setPen(Qt::NoPen);
            m_painter.setBrush(shade);
            m_painter.drawRoundedRect(box, 3, 3);
            m_painter.setPen(getContrastingColor(shade));
            if (box.height() >= m_metrics.ascent())
                drawElidedText(box, Qt::AlignHCenter, series.texts[bin]);
        }
    }

    QPainter& m_painter;
    const Plot& m_plot;
    const PlotLayout& m_layout;
    const Theme& m_colours;
    QFontMetricsF m_metrics;
};

/// The arrangement of the plots in an image file.
struct PlotGridLayout {
    static constexpr int margin = 20;

    PlotGridLayout(int count, int tableRowCount, bool captioned)
        : columnCount(count == 4 ? 2 : std::clamp(count, 1, 3)),
          cellSize(count > 1 ? QSize(440, 280) : QSize(760, std::max(440, 70 + 20 * tableRowCount))),
          top(captioned ? 2 * margin + 12 : margin),
          size(margin + columnCount * (cellSize.width() + margin),
               top + (count + columnCount - 1) / columnCount * (cellSize.height() + margin))
    {
    }

    int columnCount;
    QSize cellSize;
    int top;
    QSize size;
};

void paintPlotGrid(QPaintDevice& device, const PlotGridLayout& grid, std::span<const Plot> plots,
                   const QString& caption)
{
    constexpr int margin = PlotGridLayout::margin;
    QPainter painter(&device);
    QFont font;
    font.setPixelSize(12);
    painter.fillRect(QRect({}, grid.size), getLightTheme().panel);
    painter.setFont(font);
    painter.setPen(getLightTheme().text);
    painter.drawText(QRect(margin, 0, grid.size.width() - 2 * margin, grid.top),
                     Qt::AlignVCenter | Qt::TextWordWrap, caption);
    for (int index = 0; index < std::ssize(plots); ++index) {
        const int row = index / grid.columnCount;
        painter.save();
        painter.translate(margin + index % grid.columnCount * (grid.cellSize.width() + margin),
                          grid.top + row * (grid.cellSize.height() + margin));
        paintPlot(painter, plots[index], layOutPlot(plots[index], grid.cellSize, font), getLightTheme());
        painter.restore();
    }
}

} // namespace

void paintPlot(QPainter& painter, const Plot& plot, const PlotLayout& layout, const Theme& colors)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    PlotPainter(painter, plot, layout, colors).paint();
    painter.restore();
}

QByteArray renderPlotImage(std::span<const Plot> plots, PlotImageFormat format, const QString& caption)
{
    const int tableRowCount = plots.empty() ? 0 : static_cast<int>(plots.front().y.labels.size());
    const PlotGridLayout grid(static_cast<int>(plots.size()), tableRowCount, !caption.isEmpty());
    QBuffer file;
    if (format == PlotImageFormat::Svg) {
        QSvgGenerator svgGenerator;
        svgGenerator.setOutputDevice(&file);
        svgGenerator.setSize(grid.size);
        svgGenerator.setViewBox(QRect({}, grid.size));
        svgGenerator.setResolution(96);
        paintPlotGrid(svgGenerator, grid, plots, caption);
    } else {
        QImage image(grid.size * 2, QImage::Format_RGB32);
        image.setDevicePixelRatio(2);
        paintPlotGrid(image, grid, plots, caption);
        image.save(&file, "PNG");
    }
    return file.data();
}

} // namespace runegrid::inline graphics
