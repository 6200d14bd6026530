#pragma once

#include <QColor>
#include <QRectF>

class QPainter;

namespace runegrid::inline ui {

/// Paints a rounded rectangle with a border just inside `rect`, as used for cards, buttons and fields. `fill`
/// and `borderColor` may be Qt::transparent.
void paintSurface(QPainter& painter, const QRectF& rect, double radius, const QColor& fill,
                  const QColor& borderColor = Qt::transparent, double borderWidth = 1);

} // namespace runegrid::inline ui
