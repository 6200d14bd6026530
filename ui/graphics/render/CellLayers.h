#pragma once

#include "ui/graphics/render/BoardPainter.h"

namespace runegrid::inline graphics {

/// One layer of a cell's image. It holds every value that affects the rendering, so that equal layers share a
/// cached image.
struct CellLayer {
    enum class Kind : std::uint8_t {
        /// The rounded square. subject: a CellStyle.
        Tile,
        /// subject: the rune. detail: a Lettering.
        Glyph,
        Strike,
        Hatch,
        Ring,
        /// A disc in the top right corner. subject: an Icon.
        Badge,
        /// subject: the number.
        Number,
    };

    Kind kind = Kind::Tile;
    int subject = 0;
    int detail = 0;
    QRgb foreground = 0;
    QRgb fill = 0;

    bool operator==(const CellLayer&) const = default;
};

/// An output format that stores each distinct layer once.
class CellLayerSink {
public:
    virtual ~CellLayerSink() = default;
    virtual void addLayer(const QRectF& box, const CellLayer& layer) = 0;
};

/// Draws the layer with paths.
void drawLayer(QPainter& painter, const QRectF& box, const CellLayer& layer);

/// Copies the layer from this thread's cache of images.
void drawCachedLayer(QPainter& painter, const QRectF& box, const CellLayer& layer, double pixelRatio);

double getCellRadius(double side);

} // namespace runegrid::inline graphics
