#pragma once

#include "ui/graphics/export/TextShaper.h"
#include "ui/graphics/render/BoardPainter.h"

#include <QFont>
#include <QStringList>

namespace runegrid::inline graphics {

struct LabelStyle {
    double size = 12;
    QFont::Weight weight = QFont::Normal;
    QColor color = getLightTheme().text;
    Qt::AlignmentFlag alignment = Qt::AlignLeft;
};

/// Drawing surface for image exports. Shapes are drawn with painter(); each subclass renders text for its
/// format. The output is independent of the window's theme and font, so the command line produces identical
/// bytes.
class Canvas {
public:
    virtual ~Canvas() = default;

    virtual QPainter& painter() = 0;

    /// Draws one line with its baseline at `start`, elided to `width`. Returns the drawn width.
    double drawLabel(const QPointF& start, double width, const QString& text, const LabelStyle& style);
    /// Splits `text` at spaces into at most `maxLineCount` lines. The last line holds all remaining text.
    QStringList wrapText(double width, const QString& text, const LabelStyle& style, int maxLineCount);
    /// Returns the y coordinate of the next line's baseline.
    double drawParagraph(const QPointF& start, double width, const QStringList& lines,
                         const LabelStyle& style);
    /// Applies to the boards and legends that are drawn afterwards. Initially, runes and colors are built-in.
    void setArtwork(const Artwork& artwork) { m_skin = BoardSkin(artwork); }
    void drawBoard(const QRectF& area, const BoardScene& scene, Lettering lettering);
    void drawGlyph(const QRectF& box, int glyph, const QColor& color, Lettering lettering);
    /// Draws the runes of `level` centered in `bounds`, sorted so that their order does not reveal the
    /// solution.
    void drawRuneLegend(const QRectF& bounds, const Level& level, Lettering lettering);
    void drawHorizontalRule(const QPointF& start, double width);

    /// Names the drawn characters that no installed font has. Returns an empty string if there are none.
    std::string formatMissingCharacterWarning();

    /// Drawing between beginGroup() and endGroup() forms one named group, if the file format supports groups.
    virtual void beginGroup(const QString& /*name*/) {}
    virtual void endGroup() {}

protected:
    /// Removes line breaks and control characters, which labels cannot display and XML cannot contain.
    static QString sanitizeText(QString text);

    virtual BoardStyle makeBoardStyle(Lettering lettering) = 0;
    virtual void drawTextLine(const QPointF& start, double width, const QString& text,
                              const LabelStyle& style) = 0;

    TextShaper& shaper() { return m_shaper; }

private:
    TextShaper m_shaper;
    Immutable<BoardSkin> m_skin;
};

} // namespace runegrid::inline graphics
