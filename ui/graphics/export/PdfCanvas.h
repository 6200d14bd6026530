#pragma once

#include "ui/graphics/export/Canvas.h"
#include "ui/graphics/export/PdfFile.h"
#include "ui/graphics/export/VectorLayers.h"

#include <QHash>
#include <QPainter>

#include <map>
#include <memory>

namespace runegrid::inline graphics {

class PdfEngine;

/// Writes PDF pages. Unlike QPdfWriter, it stores each distinct tile and rune once, as a form XObject, and
/// writes no dates or random IDs. Text is written in Type 3 fonts, so it can be searched and copied.
class PdfCanvas : public Canvas, private CellLayerSink {
public:
    /// `pageSize` is in points.
    PdfCanvas(QIODevice& output, const QSize& pageSize);
    ~PdfCanvas() override;

    QPainter& painter() override { return m_painter; }
    void endPage();
    void endDocument(const QString& title);

private:
    BoardStyle makeBoardStyle(Lettering lettering) override;
    void drawTextLine(const QPointF& start, double width, const QString& text,
                      const LabelStyle& style) override;
    void addLayer(const QRectF& box, const CellLayer& layer) override;

    /// Returns the operation that draws `layer` at the origin.
    const std::string& getLayerOperation(const QSizeF& size, const CellLayer& layer);
    /// Restores the coordinate system after a sequence of layers.
    void endLayers();
    /// Writes the font of the glyphs from `firstGlyph` up to `endGlyph`, and returns a reference to it.
    std::string addFont(int firstGlyph, int endGlyph);

    PdfFile m_file;
    QSize m_pageSize;
    int m_pageTreeNumber;
    int m_resourcesNumber;
    /// Collects the operations of the current page.
    std::unique_ptr<PdfEngine> m_engine;
    QPainter m_painter;
    std::string m_pageReferences;
    int m_pageCount = 0;
    int m_glyphCount = 0;
    std::map<VectorLayerKey, std::string> m_layerOperations;
    std::string m_layerResources;
    /// The operations of the current sequence of layers, each positioned relative to the previous one.
    std::string m_layerContent;
    /// The position of the last layer, in hundredths of a point.
    QPoint m_layerPosition;
    QHash<std::pair<int, int>, std::string> m_translationOperations;
};

} // namespace runegrid::inline graphics
