#include "ui/style/Paragraph.h"

#include <QtMath>

#include <algorithm>

namespace runegrid::inline ui {

QSize Paragraph::getMarginSize() const
{
    return QSize(0, 0).grownBy(contentsMargins());
}

QSize Paragraph::measureText(int textWidth) const
{
    ensurePolished();
    if (m_measuredText != text() || m_layout.font() != font()) {
        m_measuredText = text();
        m_layout.setText(text().replace(u'\n', QChar::LineSeparator));
        m_layout.setFont(font());
        m_layout.setCacheEnabled(true);
        // beginLayout() discards the shaped glyphs and clearLayout() does not, so the layout stays open.
        m_layout.beginLayout();
    }
    const QFontMetricsF metrics(font());
    QSizeF size(0, -metrics.leading());
    m_layout.clearLayout();
    for (QTextLine line = m_layout.createLine(); line.isValid(); line = m_layout.createLine()) {
        line.setLineWidth(textWidth);
        size = {std::max(size.width(), line.naturalTextWidth()),
                qCeil(size.height() + metrics.leading()) + line.ascent() + line.descent()};
    }
    return {qCeil(size.width()), std::max(qCeil(size.height()), fontMetrics().height())};
}

int Paragraph::heightForWidth(int width) const
{
    if (text().isEmpty())
        return QLabel::heightForWidth(width);
    return std::max(measureText(width - getMarginSize().width()).height() + getMarginSize().height(),
                    minimumHeight());
}

QSize Paragraph::sizeHint() const
{
    if (text().isEmpty())
        return QLabel::sizeHint();
    const int lineSpacing = fontMetrics().lineSpacing();
    const int width = std::min(fontMetrics().averageCharWidth() * 80, maximumWidth());
    QSize size = measureText(width);
    if (size.height() < 4 * lineSpacing && size.width() > width / 2)
        size = measureText(width / 2);
    if (size.height() < 2 * lineSpacing && size.width() > width / 4)
        size = measureText(width / 4);
    return size + getMarginSize();
}

QSize Paragraph::minimumSizeHint() const
{
    return QSize(measureText(0).width(), measureText(QWIDGETSIZE_MAX).height()) + getMarginSize();
}

} // namespace runegrid::inline ui
