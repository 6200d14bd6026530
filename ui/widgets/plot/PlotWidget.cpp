#include "ui/widgets/plot/PlotWidget.h"

#include "ui/graphics/render/PlotPainter.h"
#include "ui/style/Controls.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>
#include <cmath>
#include <utility>

namespace runegrid::inline ui {
namespace {

/// Draws `text` in a label next to `anchor`, within `bounds`.
void paintCallout(QPainter& painter, const QRectF& anchor, const QString& text, const QRectF& bounds)
{
    const QRectF availableRect(0, 0, bounds.width() - 20, bounds.height());
    QRectF box = painter.boundingRect(availableRect, Qt::TextWordWrap, text).adjusted(-7, -4, 7, 4);
    const double aboveTop = anchor.top() - 5 - box.height();
    const double besideLeft = anchor.right() + 6 + box.width() < bounds.right()
                                  ? anchor.right() + 6
                                  : anchor.left() - 6 - box.width();
    const double left = aboveTop >= 0 ? anchor.center().x() - box.width() / 2 : besideLeft;
    box.moveTopLeft(
        {std::max(1.0, std::min(left, bounds.right() - box.width() - 1)), std::max(1.0, aboveTop)});
    painter.setPen(Qt::NoPen);
    painter.setBrush(getTheme().text);
    painter.drawRoundedRect(box, spacing::controlRadius, spacing::controlRadius);
    painter.setPen(getTheme().panel);
    painter.drawText(box.adjusted(7, 4, -6, -3), Qt::TextWordWrap, text);
}

bool hasBins(const PlotSeries& series)
{
    return series.kind == PlotSeries::Kind::Bars || series.kind == PlotSeries::Kind::Density;
}

} // namespace

PlotWidget::PlotWidget(QWidget* parent) : QWidget(parent)
{
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void PlotWidget::setPlot(Plot plot)
{
    if (plot == m_plot)
        return;
    m_plot = std::move(plot);
    if (m_currentItem && (m_currentItem->series >= std::ssize(m_plot.series) ||
                          m_currentItem->index >= std::ssize(m_plot.series[m_currentItem->series].points)))
        m_currentItem.reset();
    refresh();
}

void PlotWidget::setMarks(std::vector<QPointF> marks)
{
    m_marks = std::move(marks);
    update();
}

void PlotWidget::setBrush(const std::optional<QRectF>& brush)
{
    m_brush = brush;
    update();
}

QPoint PlotWidget::mapToWidget(QPointF value) const
{
    return layOutPlot(m_plot, size(), getRoleFont(TextRole::Caption)).toPixel(value).toPoint();
}

void PlotWidget::refresh()
{
    // Keep the axes fixed during a handle drag; rescaling would move the handle away from the pointer.
    if (m_dragState != DragState::Handle)
        m_layout = layOutPlot(m_plot, size(), getRoleFont(TextRole::Caption));
    m_cachedPixmap = {};
    update();
}

bool PlotWidget::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || m_explanation.isEmpty())
        return QWidget::event(event);
    const auto* helpEvent = static_cast<QHelpEvent*>(event);
    QToolTip::showText(helpEvent->globalPos(),
                       helpEvent->y() < m_layout.area.top() ? makePlainToolTip(m_explanation) : QString(),
                       this);
    return true;
}

void PlotWidget::paintEvent(QPaintEvent*)
{
    if (m_cachedPixmap.isNull() || m_cachedPixmap.devicePixelRatio() != devicePixelRatioF()) {
        m_cachedPixmap = QPixmap(size() * devicePixelRatioF());
        m_cachedPixmap.setDevicePixelRatio(devicePixelRatioF());
        m_cachedPixmap.fill(Qt::transparent);
        QPainter cachePainter(&m_cachedPixmap);
        paintPlot(cachePainter, m_plot, m_layout, getTheme());
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_cachedPixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(m_layout.font);

    if (m_brush) {
        QRectF region = m_layout.toPixelRect(*m_brush);
        if (m_brushing == Brushing::AlongX)
            region = {region.left(), m_layout.area.top(), region.width(), m_layout.area.height()};
        // Draw two contrasting outlines, so that one is visible on any background.
        painter.setBrush(withAlpha(getTheme().accent, 0.1));
        painter.setPen(QPen(getTheme().panel, 4));
        painter.drawRect(region & m_layout.area);
        painter.setPen(QPen(getTheme().text, 1.5));
        painter.drawRect(region & m_layout.area);
    }
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(getTheme().accent, 1.5));
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange))
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 4, 4);

    painter.setPen(QPen(getTheme().text, 1.5));
    // Subsample the marks, since thousands of selected levels would overdraw the same few positions.
    const std::size_t stride = m_marks.size() / 400 + 1;
    for (std::size_t index = 0; index < m_marks.size(); index += stride)
        painter.drawEllipse(m_layout.toPixel(m_marks[index]), 5.5, 5.5);

    if (m_currentItem && m_dragState != DragState::Brush) {
        const QRectF box = getItemRect(m_plot, m_layout, *m_currentItem);
        if (hasBins(m_plot.series[m_currentItem->series]))
            painter.drawRect(box);
        else
            painter.drawEllipse(box.adjusted(-1, -1, 1, 1));
        paintCallout(painter, box, getItemText(*m_currentItem), rect());
    }
}

void PlotWidget::resizeEvent(QResizeEvent*)
{
    refresh();
}

void PlotWidget::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        refresh();
    QWidget::changeEvent(event);
}

void PlotWidget::mousePressEvent(QMouseEvent* event)
{
    setCurrentItem(findItemAt(m_plot, m_layout, event->position()));
    if (event->button() == Qt::LeftButton) {
        m_pressPosition = event->position();
        m_dragState = DragState::Pressed;
    } else if (event->button() == Qt::RightButton && isHandle(m_currentItem)) {
        emit handleRemoveRequested(*std::exchange(m_currentItem, std::nullopt));
    }
}

void PlotWidget::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF value = m_layout.toValue(event->position());
    if (m_dragState == DragState::Pressed && (event->position() - m_pressPosition).manhattanLength() >= 3) {
        if (isHandle(m_currentItem))
            m_dragState = DragState::Handle;
        else if (m_brushing != Brushing::Off)
            m_dragState = DragState::Brush;
    }
    if (m_dragState == DragState::None)
        setCurrentItem(findItemAt(m_plot, m_layout, event->position()));
    else if (m_dragState == DragState::Handle && m_currentItem)
        emit handleDragged(*m_currentItem, value);
    else if (m_dragState == DragState::Brush)
        setBrush(snapToBins(QRectF(m_layout.toValue(m_pressPosition), value).normalized()));
}

void PlotWidget::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    const DragState drag = std::exchange(m_dragState, DragState::None);
    if (drag == DragState::Pressed) {
        activateItem(m_currentItem);
    } else if (drag == DragState::Brush) {
        setCurrentItem({});
        emit brushChanged();
    } else if (drag == DragState::Handle) {
        refresh();
        if (m_currentItem)
            emit handleReleased(*m_currentItem);
    }
}

void PlotWidget::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    const std::optional<PlotItem> item = findItemAt(m_plot, m_layout, event->position());
    // Where a double click adds a handle, the dots of other series must not intercept it.
    const bool hasHandles =
        std::ranges::count(m_plot.series, PlotSeries::Kind::Handles, &PlotSeries::kind) > 0;
    const auto isBackground = [&](PlotItem hit) {
        const PlotSeries::Kind kind = m_plot.series[hit.series].kind;
        return kind == PlotSeries::Kind::Line || kind == PlotSeries::Kind::DashedLine ||
               (hasHandles && kind != PlotSeries::Kind::Handles);
    };
    if (item && !isBackground(*item))
        emit itemDoubleClicked(*item);
    else if (m_layout.area.contains(event->position()))
        emit backgroundDoubleClicked(m_layout.toValue(event->position()));
}

void PlotWidget::leaveEvent(QEvent*)
{
    if (m_dragState == DragState::None)
        setCurrentItem({});
}

void PlotWidget::focusOutEvent(QFocusEvent* event)
{
    leaveEvent(event);
    update();
}

void PlotWidget::keyPressEvent(QKeyEvent* event)
{
    const bool extend = event->modifiers().testFlag(Qt::ShiftModifier);
    switch (event->key()) {
    case Qt::Key_Left:
        return moveCurrentItem({-1, 0}, extend);
    case Qt::Key_Right:
        return moveCurrentItem({1, 0}, extend);
    case Qt::Key_Up:
        return moveCurrentItem({0, 1}, extend);
    case Qt::Key_Down:
        return moveCurrentItem({0, -1}, extend);
    case Qt::Key_PageUp:
        return stepSeries(-1);
    case Qt::Key_PageDown:
        return stepSeries(1);
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Space:
        return activateItem(m_currentItem);
    case Qt::Key_Delete:
    case Qt::Key_Backspace:
        if (isHandle(m_currentItem))
            emit handleRemoveRequested(*std::exchange(m_currentItem, std::nullopt));
        return;
    case Qt::Key_Escape:
        if (m_brush)
            return activateItem({});
        [[fallthrough]];
    default:
        QWidget::keyPressEvent(event);
    }
}

void PlotWidget::setCurrentItem(std::optional<PlotItem> item)
{
    if (std::exchange(m_currentItem, item) == item)
        return;
    setCursor(isHandle(item) ? Qt::SizeAllCursor : Qt::ArrowCursor);
    if (item && hasFocus())
        setAccessibleDescription(getItemText(*item));
    update();
}

bool PlotWidget::isHandle(const std::optional<PlotItem>& item) const
{
    return item && m_plot.series[item->series].kind == PlotSeries::Kind::Handles;
}

QString PlotWidget::getItemText(PlotItem item) const
{
    if (QString text = m_hoverText ? m_hoverText(item) : QString(); !text.isEmpty())
        return text;
    const PlotSeries& series = m_plot.series[item.series];
    const QPointF point = series.points[item.index];
    const auto formatLine = [](const PlotAxis& axis, double value) {
        return axis.title.isEmpty() ? formatAxisValue(axis, value)
                                    : tr("%1: %2").arg(axis.title, formatAxisValue(axis, value));
    };
    QStringList lines{series.name, formatLine(m_plot.x, point.x()), formatLine(m_plot.y, point.y())};
    lines.removeAll(QString());
    return lines.join('\n');
}

QRectF PlotWidget::snapToBins(const QRectF& region) const
{
    const auto series = std::ranges::find_if(m_plot.series, [](const PlotSeries& candidate) {
        return hasBins(candidate) && !candidate.points.empty();
    });
    if (series == m_plot.series.end())
        return region;
    const QSizeF bin = series->binSize;
    const QPointF origin = series->points.front() - QPointF(bin.width(), bin.height()) / 2;
    const auto getBinCorner = [&](QPointF value) {
        return origin + QPointF(std::floor((value.x() - origin.x()) / bin.width()) * bin.width(),
                                std::floor((value.y() - origin.y()) / bin.height()) * bin.height());
    };
    return QRectF(getBinCorner(region.topLeft()), bin) | QRectF(getBinCorner(region.bottomRight()), bin);
}

void PlotWidget::activateItem(std::optional<PlotItem> item)
{
    std::optional<QRectF> brush;
    if (item && m_brushing != Brushing::Off && hasBins(m_plot.series[item->series]))
        brush = snapToBins({m_plot.series[item->series].points[item->index], QSizeF(0, 0)});
    if (brush != m_brush) {
        setBrush(brush);
        emit brushChanged();
    }
    if (item)
        emit itemClicked(*item);
}

void PlotWidget::moveCurrentItem(QPoint direction, bool extend)
{
    if (!m_currentItem)
        return stepSeries(1);
    const PlotItem from = *m_currentItem;
    const PlotSeries& series = m_plot.series[from.series];
    const QPointF currentPoint = series.points[from.index];
    if (extend && isHandle(from)) {
        const auto stepValue = [](double value, int sign, const PlotAxis& axis, const PlotScale& scale) {
            const double step = axis.integerTicks ? std::ceil(scale.span() / 100) : scale.span() / 100;
            return std::clamp(value + sign * step, scale.minimum, scale.maximum);
        };
        emit handleDragged(from, {stepValue(currentPoint.x(), direction.x(), m_plot.x, m_layout.x),
                                  stepValue(currentPoint.y(), direction.y(), m_plot.y, m_layout.y)});
        emit handleReleased(from);
        return;
    }

    const int lastIndex = static_cast<int>(series.points.size()) - 1;
    int nextIndex = std::clamp(from.index + direction.x() + direction.y(), 0, lastIndex);
    if (series.kind == PlotSeries::Kind::Density) {
        // Find the nearest bin in `direction`, with a higher cost for perpendicular distance.
        nextIndex = from.index;
        double minCost = 0;
        for (int index = 0; index <= lastIndex; ++index) {
            const QPointF offset = series.points[index] - currentPoint;
            const QPointF bins(offset.x() / series.binSize.width(), offset.y() / series.binSize.height());
            const double forwardDistance = QPointF::dotProduct(bins, direction);
            const double cost = 3 * bins.manhattanLength() - 2 * forwardDistance;
            if (forwardDistance > 0.5 && (nextIndex == from.index || cost < minCost)) {
                nextIndex = index;
                minCost = cost;
            }
        }
    }
    setCurrentItem(PlotItem{from.series, nextIndex});
    if (extend && m_brushing != Brushing::Off) {
        const QRectF sweptRegion = snapToBins(QRectF(currentPoint, series.points[nextIndex]).normalized());
        setBrush(m_brush.value_or(sweptRegion) | sweptRegion);
        emit brushChanged();
    }
}

void PlotWidget::stepSeries(int direction)
{
    const int count = static_cast<int>(m_plot.series.size());
    const int start = m_currentItem ? m_currentItem->series : -1;
    for (int step = 1; step <= count; ++step) {
        const int series = (start + direction * step + 2 * count) % count;
        if (!m_plot.series[series].points.empty())
            return setCurrentItem(PlotItem{series, 0});
    }
}

} // namespace runegrid::inline ui
