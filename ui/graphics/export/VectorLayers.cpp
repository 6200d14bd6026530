#include "ui/graphics/export/VectorLayers.h"

#include "ui/graphics/export/PathEngine.h"
#include "ui/graphics/render/GlyphRegistry.h"
#include "ui/graphics/render/SvgRune.h"

#include <QPainterPath>

namespace runegrid::inline graphics {
namespace {

/// QPainterPathStroker's tolerance is in these units.
constexpr int recordedRuneSide = 512;

struct FilledShape {
    QPainterPath path;
    QColor color;
};

/// Records a drawing as solid fills, which every PathEngine supports. A stroke becomes its outline.
class ShapeRecorder : public PathEngine {
public:
    ShapeRecorder() : PathEngine({recordedRuneSide, recordedRuneSide}) {}

    /// Returns nullopt if fills cannot reproduce `svg`.
    std::optional<std::vector<FilledShape>> recordShapes(const std::string& svg)
    {
        QPainter recordingPainter(device());
        const bool isValid = paintSvgRune(recordingPainter, svg, recordedRuneSide);
        return isValid && m_isExact ? std::optional(std::move(m_shapes)) : std::nullopt;
    }

private:
    void drawPath(const QPainterPath& path) override
    {
        // A fine dash pattern has an unbounded number of outlines.
        const QPen pen = state->pen();
        m_isExact = m_isExact && pen.style() <= Qt::SolidLine && !painter()->hasClipping() &&
                    state->compositionMode() == QPainter::CompositionMode_SourceOver;
        addShape(state->transform().map(path), state->brush());
        if (!m_isExact || pen.style() == Qt::NoPen || pen.widthF() <= 0)
            return;
        QPainterPathStroker stroker(pen);
        stroker.setCurveThreshold(0.01);
        addShape(pen.isCosmetic() ? stroker.createStroke(state->transform().map(path))
                                  : state->transform().map(stroker.createStroke(path)),
                 pen.brush());
    }

    void drawPixmap(const QRectF&, const QPixmap&, const QRectF&) override { m_isExact = false; }

    void addShape(const QPainterPath& path, const QBrush& brush)
    {
        if (brush.style() == Qt::NoBrush || path.isEmpty())
            return;
        // The image of a rune is clipped to its square.
        constexpr double tolerance = 4;
        const QRectF bounds = QRectF(0, 0, recordedRuneSide, recordedRuneSide) +
                              QMarginsF(tolerance, tolerance, tolerance, tolerance);
        m_isExact =
            m_isExact && brush.style() == Qt::SolidPattern && bounds.united(path.boundingRect()) == bounds;
        m_shapes.push_back({path, withAlpha(brush.color(), brush.color().alphaF() * state->opacity())});
    }

    std::vector<FilledShape> m_shapes;
    bool m_isExact = true;
};

bool isImageLayer(const CellLayer& layer)
{
    return layer.kind == CellLayer::Kind::Glyph && layer.subject >= firstImageGlyph;
}

} // namespace

VectorLayerKey makeVectorLayerKey(const QSizeF& size, const CellLayer& layer)
{
    return {qRound64(size.width() * 100),
            static_cast<int>(layer.kind),
            layer.subject,
            layer.detail,
            layer.foreground,
            layer.fill};
}

int getGroupAlpha(const CellLayer& layer)
{
    return isImageLayer(layer) ? qAlpha(layer.foreground) : 255;
}

void drawVectorLayer(QPainter& painter, const QRectF& box, CellLayer layer)
{
    if (!isImageLayer(layer))
        return drawLayer(painter, box, layer);
    const QColor foreground = QColor::fromRgb(layer.foreground);
    layer.foreground = foreground.rgb();
    const ImageGlyph image = getImageGlyph(layer.subject);
    const std::optional<std::vector<FilledShape>> shapes =
        image.rune.type == ImageType::Svg ? ShapeRecorder().recordShapes(*image.rune.bytes) : std::nullopt;
    if (!shapes)
        return drawLayer(painter, box, layer);
    const QTransform toBox(box.width() / recordedRuneSide, 0, 0, box.height() / recordedRuneSide, box.x(),
                           box.y());
    for (const auto& [path, color] : *shapes)
        painter.fillPath(toBox.map(path), image.isMonochrome ? withAlpha(foreground, color.alphaF()) : color);
}

} // namespace runegrid::inline graphics
