#include "ui/workspaces/templates/HeatMap.h"

#include "generator/statistics/SweepText.h"
#include "ui/graphics/render/BoardPainter.h"
#include "ui/style/Controls.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace runegrid::inline ui {

namespace {

QColor getFrequencyColor(double frequency)
{
    return frequency > 0 ? getTheme().heatColor(0.08 + 0.92 * frequency) : getTheme().sunken;
}

} // namespace

HeatMap::HeatMap(const QString& objectName, const QString& explanation, QWidget* parent) : QWidget(parent)
{
    setAccessibleInfo(this, objectName, {}, explanation);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void HeatMap::setCounts(const QString& caption, int order, std::vector<int> counts, int total)
{
    setAccessibleName(caption);
    m_order = order;
    m_counts = std::move(counts);
    m_total = std::max(1, total);
    update();
}

double HeatMap::frequencyAt(Cell cell) const
{
    return static_cast<double>(m_counts[cell.row * m_order + cell.column]) / m_total;
}

bool HeatMap::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || m_order == 0)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const std::optional<Cell> cell =
        BoardLayout(m_order, false, boardArea(), devicePixelRatioF()).cellAt(help->pos());
    if (!cell)
        return QWidget::event(event);
    QToolTip::showText(help->globalPos(),
                       tr("%1: on %2 of the boards")
                           .arg(QString::fromStdString(formatCell(*cell)),
                                QString::fromStdString(formatPercent(frequencyAt(*cell)))),
                       this);
    return true;
}

void HeatMap::paintEvent(QPaintEvent*)
{
    if (m_order == 0)
        return;
    QPainter painter(this);
    const BoardLayout layout(m_order, false, boardArea(), devicePixelRatioF());
    const double radius = layout.cellSide() > 8 ? layout.cellSide() / 6 : 0;
    painter.setRenderHint(QPainter::Antialiasing, radius > 0);
    painter.setPen(Qt::NoPen);
    for (const Cell cell : CellSet::makeFullBoard(m_order)) {
        painter.setBrush(getFrequencyColor(frequencyAt(cell)));
        painter.drawRoundedRect(layout.cellRect(cell), radius, radius);
    }
    painter.setFont(getRoleFont(TextRole::Caption));
    painter.setPen(getTheme().mutedText);
    painter.drawText(QRectF(0, layout.bounds().bottom() + 4, width(), height()),
                     Qt::AlignHCenter | Qt::AlignTop,
                     painter.fontMetrics().elidedText(accessibleName(), Qt::ElideRight, width()));
}

QRectF HeatMap::boardArea() const
{
    return rect().adjusted(4, 0, -4, -QFontMetrics(getRoleFont(TextRole::Caption)).height() - 4);
}

HeatScale::HeatScale(QWidget* parent) : QWidget(parent)
{
    setAccessibleInfo(this, "heatScale", tr("Scale of the heat maps"),
                      tr("The share of the boards with a clue in the cell"));
    setFont(getRoleFont(TextRole::Caption));
    setFixedHeight(fontMetrics().height());
}

void HeatScale::paintEvent(QPaintEvent*)
{
    constexpr int stepCount = 10;
    constexpr int stepWidth = 10;
    const QString firstLabel = tr("0%");
    const QString lastLabel = tr("100% of boards");
    const int firstWidth = fontMetrics().horizontalAdvance(firstLabel) + spacing::gap;
    const int rampWidth = (stepCount + 1) * stepWidth;
    const int left =
        (width() - firstWidth - rampWidth - spacing::gap - fontMetrics().horizontalAdvance(lastLabel)) / 2;
    QPainter painter(this);
    painter.setPen(getTheme().mutedText);
    painter.drawText(rect().adjusted(left, 0, 0, 0), Qt::AlignVCenter, firstLabel);
    for (int step = 0; step <= stepCount; ++step) {
        painter.fillRect(left + firstWidth + step * stepWidth, height() / 2 - 4, stepWidth, 8,
                         getFrequencyColor(static_cast<double>(step) / stepCount));
    }
    painter.drawText(rect().adjusted(left + firstWidth + rampWidth + spacing::gap, 0, 0, 0), Qt::AlignVCenter,
                     lastLabel);
}

} // namespace runegrid::inline ui
