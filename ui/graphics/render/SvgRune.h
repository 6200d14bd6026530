#pragma once

#include <QPainter>
#include <QSvgRenderer>

namespace runegrid::inline graphics {

/// Paints `svg`, which must have passed validateRuneImage(), centered in the square from the origin to
/// `side`. Returns false if Qt cannot render it.
inline bool paintSvgRune(QPainter& painter, const std::string& svg, int side)
{
    QSvgRenderer renderer(QByteArray::fromStdString(svg));
    if (!renderer.isValid() || renderer.viewBoxF().isEmpty())
        return false;
    QRectF bounds({}, renderer.viewBoxF().size().scaled(side, side, Qt::KeepAspectRatio));
    bounds.moveCenter(QPointF(side, side) / 2);
    renderer.render(&painter, bounds);
    return true;
}

} // namespace runegrid::inline graphics
