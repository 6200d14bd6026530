#include "ui/workspaces/level/MeterList.h"

#include "ui/style/Controls.h"

#include <QHelpEvent>
#include <QPainter>
#include <QResizeEvent>
#include <QToolTip>

#include <algorithm>

namespace runegrid::inline ui {

MeterList::MeterList(QWidget* parent) : QWidget(parent)
{
    setFixedHeight(0);
}

void MeterList::setMeters(std::vector<Meter> meters)
{
    if (meters == m_meters)
        return;
    m_meters = std::move(meters);
    QStringList accessibleLines;
    for (const Meter& meter : m_meters)
        accessibleLines << tr("%1: %2 of %3").arg(meter.name).arg(meter.count).arg(meter.maximum);
    setAccessibleDescription(accessibleLines.join(tr(", ")));
    setFixedHeight(rowHeight() * static_cast<int>(m_meters.size()));
    update();
}

int MeterList::nameWidth() const
{
    return width() * 57 / 100;
}

int MeterList::rowHeight() const
{
    return fontMetrics().height() + 4;
}

bool MeterList::event(QEvent* event)
{
    if (event->type() == QEvent::Resize ? static_cast<QResizeEvent*>(event)->oldSize().width() != width()
                                        : event->type() == QEvent::FontChange)
        m_textLayouts.clear();
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    if (const int row = help->y() / rowHeight(); row >= 0 && row < std::ssize(m_meters))
        QToolTip::showText(help->globalPos(), makePlainToolTip(m_meters[row].explanation), this);
    return true;
}

const QStaticText& MeterList::getTextLayout(const QString& text)
{
    QStaticText& layout = m_textLayouts[text];
    if (layout.text().isEmpty()) {
        layout.setTextFormat(Qt::PlainText);
        layout.setText(fontMetrics().elidedText(text, Qt::ElideRight, nameWidth() - 4));
        layout.prepare({}, font());
    }
    return layout;
}

void MeterList::paintEvent(QPaintEvent*)
{
    constexpr double thickness = 5;
    const int barWidth = width() * 27 / 100;

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QRect row(0, 0, width(), rowHeight());
    for (const Meter& meter : m_meters) {
        const int textTop = row.top() + (row.height() - fontMetrics().height()) / 2;
        painter.setPen(getTheme().mutedText);
        painter.drawStaticText(0, textTop, getTextLayout(meter.name));
        const QStaticText& value = getTextLayout(!meter.valueText.isEmpty() ? meter.valueText
                                                 : meter.maximum > 0        ? QString::number(meter.count)
                                                                            : "–");
        painter.setPen(getTheme().text);
        painter.drawStaticText(QPointF(width() - value.size().width(), textTop), value);

        QRectF bar(nameWidth(), QRectF(row).center().y() - thickness / 2, barWidth, thickness);
        painter.setPen(Qt::NoPen);
        painter.setBrush(mixColors(getTheme().panel, getTheme().border, meter.maximum > 0 ? 0.9 : 0.35));
        painter.drawRoundedRect(bar, thickness / 2, thickness / 2);
        if (meter.count > 0) {
            bar.setWidth(std::max(bar.width() * meter.count / meter.maximum, thickness));
            painter.setBrush(mixColors(getTheme().accentTint, getTheme().accent, 0.65));
            painter.drawRoundedRect(bar, thickness / 2, thickness / 2);
        }
        row.translate(0, row.height());
    }
}

} // namespace runegrid::inline ui
