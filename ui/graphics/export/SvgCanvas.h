#pragma once

#include "ui/graphics/export/Canvas.h"
#include "ui/graphics/export/VectorLayers.h"

#include <QPainter>

#include <map>
#include <memory>

namespace runegrid::inline graphics {

class SvgEngine;

/// Streams SVG while painting. QSvgGenerator repeats the full painter state and path for every shape, which
/// makes a contact sheet many times larger; this class defines each tile and rune once and then references
/// it.
class SvgCanvas : public Canvas, private CellLayerSink {
public:
    enum class ShapeMode : std::uint8_t {
        Shared,
        /// Each shape is written inline, so that a group can be extracted from the file.
        Inline,
    };

    SvgCanvas(QIODevice& output, const QSizeF& size, const QString& title, ShapeMode shapeMode);
    /// Writes the closing tag.
    ~SvgCanvas() override;

    QPainter& painter() override { return m_painter; }
    void beginGroup(const QString& name) override;
    void endGroup() override;

private:
    BoardStyle makeBoardStyle(Lettering lettering) override
    {
        return {&getLightTheme(), lettering, true, this};
    }
    void addLayer(const QRectF& box, const CellLayer& layer) override;
    void drawTextLine(const QPointF& start, double width, const QString& text,
                      const LabelStyle& style) override;

    std::unique_ptr<SvgEngine> m_engine;
    QPainter m_painter;
    ShapeMode m_shapeMode;
    std::map<VectorLayerKey, std::size_t> m_layerIds;
};

} // namespace runegrid::inline graphics
