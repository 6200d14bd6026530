#include "ui/graphics/render/CellLayers.h"

#include "ui/graphics/render/Icons.h"
#include "ui/graphics/render/Runes.h"

#include <QCache>
#include <QImage>
#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <cmath>

namespace runegrid::inline graphics {
namespace {

struct LayerCacheKey {
    CellLayer layer;
    int pixels = 0;
    double pixelRatio = 1;

    bool operator==(const LayerCacheKey&) const = default;
};

std::size_t qHash(const LayerCacheKey& key, std::size_t seed)
{
    const CellLayer& layer = key.layer;
    return seed + static_cast<std::size_t>(layer.kind) + 8UL * layer.subject + 8191UL * key.pixels +
           131UL * layer.foreground + 524'287UL * layer.fill;
}

void outlineCell(QPainter& painter, const QRectF& box, const QPen& pen)
{
    const double inset = pen.widthF() / 2;
    const double radius = std::max(getCellRadius(box.width()) - inset, 0.0);
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), radius, radius);
}

void drawTile(QPainter& painter, const QRectF& box, CellStyle style, const QColor& foreground,
              const QColor& fill)
{
    const double side = box.width();
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    painter.drawRoundedRect(box, getCellRadius(side), getCellRadius(side));

    if (style == CellStyle::Entered) {
        outlineCell(painter, box, QPen(foreground, 1));
    } else if (style == CellStyle::Kept) {
        outlineCell(painter, box, QPen(foreground, std::clamp(side / 36, 1.2, 2.4)));
    } else if (style == CellStyle::Pruned) {
        QPen dashes(foreground, std::clamp(side / 60, 1.0, 1.5), Qt::SolidLine, Qt::RoundCap);
        dashes.setDashPattern({2, 3});
        outlineCell(painter, box, dashes);
    } else if (style == CellStyle::Supporting) {
        const double extent = std::clamp(side * 0.3, std::min(side / 2, 10.0), 28.0);
        QPainterPath corner;
        corner.addPolygon(QPolygonF{box.topLeft(), box.topLeft() + QPointF(extent, 0),
                                    box.topLeft() + QPointF(0, extent), box.topLeft()});
        QPainterPath tile;
        tile.addRoundedRect(box, getCellRadius(side), getCellRadius(side));
        painter.fillPath(corner.intersected(tile), foreground);
    }
}

void drawHatch(QPainter& painter, const QRectF& box, const QColor& foreground)
{
    const double margin = getCellRadius(box.width()) * 0.45;
    const QRectF area = box.adjusted(margin, margin, -margin, -margin);
    const double side = area.width();
    const int lineCount = std::clamp(static_cast<int>(side / 9), 2, 7) * 2;
    painter.setPen(QPen(foreground, std::clamp(side / 50, 1.0, 1.8), Qt::SolidLine, Qt::RoundCap));
    for (int line = 1; line < lineCount; ++line) {
        const double extent = 2 * side * line / lineCount;
        const double clampedExtent = std::min(extent, side);
        painter.drawLine(area.topLeft() + QPointF(extent - clampedExtent, clampedExtent),
                         area.topLeft() + QPointF(clampedExtent, extent - clampedExtent));
    }
}

void drawBadge(QPainter& painter, const QRectF& box, Icon iconId, const QColor& foreground,
               const QColor& fill)
{
    constexpr double minIconSize = 11;
    const double size = std::clamp(box.width() * 0.3, std::min(box.width() / 2, minIconSize), 24.0);
    const double inset = std::min(box.width() * 0.035, 5.0);
    const QRectF disc(box.right() - size - inset, box.top() + inset, size, size);
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    painter.drawEllipse(disc);
    if (size >= minIconSize)
        paintIcon(painter, iconId, disc.adjusted(size / 7, size / 7, -size / 7, -size / 7), foreground);
}

void drawCornerNumber(QPainter& painter, const QRectF& box, int number, const QColor& foreground)
{
    QFont font;
    font.setPixelSize(static_cast<int>(std::clamp(box.width() * 0.22, 8.0, 13.0)));
    font.setWeight(QFont::DemiBold);
    const double inset = box.width() * 0.07;
    painter.setFont(font);
    painter.setPen(foreground);
    painter.drawText(box.adjusted(0, 0, -inset, -inset / 3), Qt::AlignRight | Qt::AlignBottom,
                     QString::number(number));
}

} // namespace

double getCellRadius(double side)
{
    return std::min(side * 0.17, 16.0);
}

void drawLayer(QPainter& painter, const QRectF& box, const CellLayer& layer)
{
    const QColor foreground = QColor::fromRgba(layer.foreground);
    const QColor fill = QColor::fromRgba(layer.fill);
    switch (layer.kind) {
    case CellLayer::Kind::Tile:
        drawTile(painter, box, static_cast<CellStyle>(layer.subject), foreground, fill);
        break;
    case CellLayer::Kind::Glyph:
        paintRune(painter, layer.subject, box, foreground, static_cast<Lettering>(layer.detail));
        break;
    case CellLayer::Kind::Strike:
        painter.setPen(QPen(foreground, std::max(box.width() / 14, 1.0)));
        painter.drawLine(box.bottomLeft(), box.topRight());
        break;
    case CellLayer::Kind::Hatch:
        drawHatch(painter, box, foreground);
        break;
    case CellLayer::Kind::Ring:
        outlineCell(painter, box, QPen(foreground, std::clamp(box.width() / 15, 1.8, 5.0)));
        break;
    case CellLayer::Kind::Badge:
        drawBadge(painter, box, static_cast<Icon>(layer.subject), foreground, fill);
        break;
    case CellLayer::Kind::Number:
        drawCornerNumber(painter, box, layer.subject, foreground);
        break;
    }
}

void drawCachedLayer(QPainter& painter, const QRectF& box, const CellLayer& layer, double pixelRatio)
{
    constexpr qsizetype cacheBytes = qsizetype{48} << 20;
    thread_local QCache<LayerCacheKey, QImage> imageCache(cacheBytes);

    const int pixels = std::max(qRound(box.width() * pixelRatio), 1);
    const LayerCacheKey key{layer, pixels, pixelRatio};
    if (const QImage* image = imageCache.object(key)) {
        painter.drawImage(box.topLeft(), *image);
        return;
    }

    QImage image(pixels, pixels, QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(pixelRatio);
    image.fill(Qt::transparent);
    QPainter imagePainter(&image);
    imagePainter.setRenderHint(QPainter::Antialiasing);
    drawLayer(imagePainter, QRectF(QPointF(), image.deviceIndependentSize()), layer);
    imagePainter.end();
    painter.drawImage(box.topLeft(), image);
    imageCache.insert(key, new QImage(image), image.sizeInBytes());
}

} // namespace runegrid::inline graphics
