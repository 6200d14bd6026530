#include "ui/style/Surface.h"

#include <QPainter>

namespace runegrid::inline ui {

void paintSurface(QPainter& painter, const QRectF& rect, double radius, const QColor& fill,
                  const QColor& borderColor, double borderWidth)
{
    const bool hasBorder = borderColor.alpha() > 0;
    const double inset = hasBorder ? borderWidth / 2 : 0;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasBorder ? QPen(borderColor, borderWidth) : QPen(Qt::NoPen));
    painter.setBrush(fill.alpha() > 0 ? QBrush(fill) : QBrush());
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius - inset, radius - inset);
    painter.restore();
}

} // namespace runegrid::inline ui
