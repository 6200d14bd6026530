#include "ui/widgets/controls/Badge.h"

#include "ui/style/Controls.h"
#include "ui/style/Surface.h"

#include <QPainter>

namespace runegrid::inline ui {
namespace {

constexpr int badgePadding = 9;
constexpr int badgeIconSize = 14;

int getIconWidth(Tone tone)
{
    return tone == Tone::Neutral || tone == Tone::Accent ? 0 : badgeIconSize + 2;
}

} // namespace

Badge::Badge(const QString& text, Tone tone, QWidget* parent) : QLabel(text, parent), m_tone(tone)
{
    setTextFormat(Qt::PlainText);
    setFont(getRoleFont(TextRole::Section));
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void Badge::setStatus(const QString& text, Tone tone)
{
    m_tone = tone;
    setText(text);
    updateGeometry();
    update();
}

QSize Badge::sizeHint() const
{
    if (text().isEmpty())
        return {0, 0};
    return {fontMetrics().horizontalAdvance(text()) + getIconWidth(m_tone) + 2 * badgePadding,
            fontMetrics().height() + 7};
}

void Badge::paintEvent(QPaintEvent*)
{
    if (text().isEmpty())
        return;
    QPainter painter(this);
    paintSurface(painter, rect(), height() / 2.0, getTheme().backgroundColor(m_tone));
    const int iconWidth = getIconWidth(m_tone);
    if (iconWidth > 0) {
        const QRect box(badgePadding - 2, (height() - badgeIconSize) / 2, badgeIconSize, badgeIconSize);
        makeIcon(getToneIcon(m_tone), m_tone).paint(&painter, box);
    }
    painter.setPen(m_tone == Tone::Neutral ? getTheme().mutedText : getTheme().foregroundColor(m_tone));
    painter.drawText(rect().adjusted(iconWidth, 0, 0, 0), Qt::AlignCenter, text());
}

} // namespace runegrid::inline ui
