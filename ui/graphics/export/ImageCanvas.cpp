#include "ui/graphics/export/ImageCanvas.h"

#include <QPainter>

namespace runegrid::inline graphics {
namespace {

QImage renderGlyphImage(const QPainterPath& outline, const QColor& color)
{
    const QRect bounds = outline.controlPointRect().toAlignedRect();
    QImage image(bounds.size().expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    image.setOffset(bounds.topLeft());
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(-bounds.topLeft());
    painter.fillPath(outline, color);
    painter.end();
    return image;
}

} // namespace

void ImageCanvas::drawTextLine(const QPointF& start, double, const QString& text, const LabelStyle& style)
{
    constexpr int subpixelCount = 4;
    const double pixelRatio = m_painter.device()->devicePixelRatio();
    const QTransform savedTransform = m_painter.worldTransform();
    const QTransform toPixels = savedTransform * QTransform::fromScale(pixelRatio, pixelRatio);
    const double scale = toPixels.m11() * style.size / referenceFontSize;
    // Labels shrink to arbitrary sizes. Rounding the glyphs' size to half a pixel lets them share images.
    const int halfPixelSize = qRound(2 * scale * referenceFontSize);
    const double glyphScale = halfPixelSize / (2.0 * referenceFontSize);
    m_painter.setWorldTransform(QTransform::fromScale(1 / pixelRatio, 1 / pixelRatio));
    for (const PositionedGlyph& positioned : shaper().shapeLine(text, style.weight).glyphs) {
        const QPoint subpixels =
            ((toPixels.map(start) + positioned.position * scale) * subpixelCount).toPoint();
        const QPoint fraction(subpixels.x() % subpixelCount, subpixels.y() % subpixelCount);
        QImage& image = m_glyphImages[{qint64{positioned.index} << 32 | style.color.rgba(),
                                       (halfPixelSize * 8 + fraction.x()) * 8 + fraction.y()}];
        if (image.isNull()) {
            const QPointF offset = QPointF(fraction) / subpixelCount;
            const QTransform transform(glyphScale, 0, 0, glyphScale, offset.x(), offset.y());
            image = renderGlyphImage(transform.map(shaper().glyph(positioned.index).outline), style.color);
        }
        m_painter.drawImage((subpixels - fraction) / subpixelCount + image.offset(), image);
    }
    m_painter.setWorldTransform(savedTransform);
}

} // namespace runegrid::inline graphics
