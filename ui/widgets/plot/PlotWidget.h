#pragma once

#include "ui/graphics/render/PlotLayout.h"

#include <QPixmap>
#include <QWidget>

#include <functional>

namespace runegrid::inline ui {

/// Displays a Plot and emits signals for user interaction; it never modifies the plot's data. Keyboard:
/// arrows select an item, Page Up and Page Down select a series, and Enter clicks. Shift with arrows drags a
/// handle or extends the brush, Delete removes a handle, and Escape clears the brush.
class PlotWidget : public QWidget {
    Q_OBJECT

public:
    enum class Brushing : std::uint8_t { Off, AlongX, Area };

    explicit PlotWidget(QWidget* parent = nullptr);

    const Plot& plot() const { return m_plot; }
    void setPlot(Plot plot);

    /// Sets the function that returns the plain text shown for a hovered item instead of its coordinates.
    void setHoverText(std::function<QString(PlotItem)> text) { m_hoverText = std::move(text); }
    /// Sets a tooltip that appears only over the title, so that it cannot cover the hovered item.
    void setExplanation(const QString& text) { m_explanation = text; }
    /// Draws a ring at each of `marks`, for example for the selected levels.
    void setMarks(std::vector<QPointF> marks);

    void setBrushing(Brushing brushing) { m_brushing = brushing; }
    /// In data coordinates. With Brushing::AlongX, the vertical extent is unused.
    const std::optional<QRectF>& brush() const { return m_brush; }
    void setBrush(const std::optional<QRectF>& brush);

    /// Maps `value` from data coordinates to widget coordinates.
    QPoint mapToWidget(QPointF value) const;

    QSize sizeHint() const override { return {420, 240}; }
    QSize minimumSizeHint() const override { return {180, 120}; }

signals:
    void itemClicked(runegrid::PlotItem item);
    void itemDoubleClicked(runegrid::PlotItem item);
    /// Emitted for a double click on neither a handle nor a point, for example to add a control point.
    void backgroundDoubleClicked(QPointF value);
    /// The user drew or cleared the brush; see brush().
    void brushChanged();
    /// `value` is the dragged handle's position, clamped to the axes, which are fixed during a drag. The
    /// receiver should call setPlot().
    void handleDragged(runegrid::PlotItem handle, QPointF value);
    /// Emitted at the end of each drag and after each keyboard step.
    void handleReleased(runegrid::PlotItem handle);
    /// Emitted on a right click or the Delete key.
    void handleRemoveRequested(runegrid::PlotItem handle);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class DragState : std::uint8_t { None, Pressed, Handle, Brush };

    void refresh();
    void setCurrentItem(std::optional<PlotItem> item);
    bool isHandle(const std::optional<PlotItem>& item) const;
    QString getItemText(PlotItem item) const;
    QRectF snapToBins(const QRectF& region) const;
    void activateItem(std::optional<PlotItem> item);
    void moveCurrentItem(QPoint direction, bool extend);
    void stepSeries(int direction);

    Plot m_plot;
    PlotLayout m_layout;
    /// The plot rendered without hover, marks and brush, so that repainting those is cheap.
    QPixmap m_cachedPixmap;
    std::function<QString(PlotItem)> m_hoverText;
    QString m_explanation;
    std::vector<QPointF> m_marks;
    Brushing m_brushing = Brushing::Off;
    std::optional<QRectF> m_brush;
    std::optional<PlotItem> m_currentItem;
    DragState m_dragState = DragState::None;
    QPointF m_pressPosition;
};

} // namespace runegrid::inline ui
