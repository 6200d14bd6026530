#pragma once

#include "ui/graphics/export/Canvas.h"

#include <QHash>
#include <QImage>

#include <utility>

namespace runegrid::inline graphics {

/// Paints on an image. Text is filled as outlines, so it is independent of the screen's font smoothing.
class ImageCanvas : public Canvas {
public:
    explicit ImageCanvas(QPainter& painter) : m_painter(painter) {}

    QPainter& painter() override { return m_painter; }

private:
    BoardStyle makeBoardStyle(Lettering lettering) override { return {&getLightTheme(), lettering, false}; }
    void drawTextLine(const QPointF& start, double width, const QString& text,
                      const LabelStyle& style) override;

    QPainter& m_painter;
    /// Keyed by glyph index and color, then size and subpixel offsets. QImage::offset() is relative to the
    /// glyph origin.
    QHash<std::pair<qint64, qint64>, QImage> m_glyphImages;
};

} // namespace runegrid::inline graphics
