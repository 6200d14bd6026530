#include "ui/style/Controls.h"
#include "ui/style/Surface.h"
#include "ui/widgets/board/BoardWidget.h"

#include <QPainter>

#include <algorithm>

// The members of BoardWidget that draw and drag its row and column numbers.
namespace runegrid::inline ui {

void BoardWidget::setLineNumbers(LineNumbers lineNumbers)
{
    m_lineNumbers = lineNumbers;
    update();
}

int BoardWidget::getNumberMargin() const
{
    if (m_lineNumbers == LineNumbers::Hidden)
        return 0;
    return fontMetrics().height() + (m_lineNumbers == LineNumbers::Draggable ? spacing::gap : -2);
}

QRect BoardWidget::getLineNumberRect(int line, Qt::Orientation orientation) const
{
    constexpr int gap = 4;
    const BoardLayout layout = boardLayout();
    const QRect cell = layout.cellRect({line, line}).toRect();
    const int margin = getNumberMargin();
    const QPoint start = layout.bounds().topLeft().toPoint() - QPoint(margin + gap, margin + gap);
    return orientation == Qt::Vertical ? QRect(start.x(), cell.top(), margin, cell.height())
                                       : QRect(cell.left(), start.y(), cell.width(), margin);
}

std::optional<BoardWidget::LinePosition> BoardWidget::findDraggableNumber(const QPoint& point) const
{
    for (int line = 0; m_lineNumbers == LineNumbers::Draggable && line < m_scene.order(); ++line) {
        for (const Qt::Orientation orientation : {Qt::Vertical, Qt::Horizontal}) {
            if (getLineNumberRect(line, orientation).contains(point))
                return LinePosition{line, orientation};
        }
    }
    return std::nullopt;
}

void BoardWidget::dragLineTo(const QPointF& point)
{
    const BoardLayout layout = boardLayout();
    const QPointF first = layout.cellRect({0, 0}).center();
    const QPointF last = layout.cellRect({m_scene.order() - 1, m_scene.order() - 1}).center();
    const Cell cell =
        layout
            .cellAt({std::clamp(point.x(), first.x(), last.x()), std::clamp(point.y(), first.y(), last.y())})
            .value_or(Cell{});
    const int line = m_draggedLine->orientation == Qt::Vertical ? cell.row : cell.column;
    if (line == m_draggedLine->line)
        return;
    m_draggedLine->line = line;
    update();
    emit lineDragged(line);
}

void BoardWidget::paintLineNumbers(QPainter& painter) const
{
    if (m_lineNumbers == LineNumbers::Hidden || m_scene.order() == 0)
        return;
    const Theme& colors = getTheme();
    painter.save();
    painter.setFont(getRoleFont(TextRole::Caption));
    // Where two digits are wider than a cell, only every second number is drawn.
    const int stride = painter.fontMetrics().horizontalAdvance("00") > boardLayout().cellSide() - 1 ? 2 : 1;
    for (const Qt::Orientation orientation : {Qt::Vertical, Qt::Horizontal}) {
        for (int line = 0; line < m_scene.order(); ++line) {
            const QRect box = getLineNumberRect(line, orientation);
            const bool isDragged = m_draggedLine && m_draggedLine->line == line;
            const bool isCurrent =
                m_current && line == (orientation == Qt::Vertical ? m_current->row : m_current->column);
            if (m_lineNumbers == LineNumbers::Draggable)
                paintSurface(painter, box, 4, isDragged ? colors.accent : Qt::transparent, colors.border);
            painter.setPen(isDragged ? colors.onAccent : isCurrent ? colors.accent : colors.mutedText);
            if ((line + 1) % stride == 0)
                painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, QString::number(line + 1));
        }
    }
    painter.restore();
}

} // namespace runegrid::inline ui
