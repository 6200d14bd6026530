#include "ui/graphics/export/Canvas.h"

#include "model/base/Text.h"
#include "model/puzzle/Level.h"
#include "ui/graphics/render/CellLayers.h"
#include "ui/graphics/render/Runes.h"

#include <QPainter>

#include <algorithm>

namespace runegrid::inline graphics {

QString Canvas::sanitizeText(QString text)
{
    for (QChar& character : text) {
        if (character.category() == QChar::Other_Control || character.isNonCharacter())
            character = u' ';
    }
    return text.simplified();
}

double Canvas::drawLabel(const QPointF& start, double width, const QString& text, const LabelStyle& style)
{
    constexpr qsizetype maxLineLength = 1000;
    constexpr double minFontScale = 0.8;
    QString line = sanitizeText(text.left(maxLineLength));
    double advance = m_shaper.shapeLine(line, style.weight).advance;
    LabelStyle fitted = style;
    if (advance * style.size > width * referenceFontSize) {
        fitted.size = std::max(width * referenceFontSize / advance, style.size * minFontScale);
        line = m_shaper.elideLine(line, style.weight, width * referenceFontSize / fitted.size + 1);
        advance = m_shaper.shapeLine(line, style.weight).advance;
    }
    const double textWidth = advance * fitted.size / referenceFontSize;
    const double unusedWidth = style.alignment == Qt::AlignLeft ? 0 : width - textWidth;
    if (!line.isEmpty())
        drawTextLine(start + QPointF(style.alignment == Qt::AlignRight ? unusedWidth : unusedWidth / 2, 0),
                     textWidth, line, fitted);
    return textWidth;
}

QStringList Canvas::wrapText(double width, const QString& text, const LabelStyle& style, int maxLineCount)
{
    QStringList lines;
    const double spaceAdvance = m_shaper.shapeLine(" ", style.weight).advance;
    double lineAdvance = 0;
    for (const QString& word : sanitizeText(text).split(u' ', Qt::SkipEmptyParts)) {
        const double wordAdvance = m_shaper.shapeLine(word, style.weight).advance;
        lineAdvance += spaceAdvance + wordAdvance;
        if (lines.isEmpty() ||
            (lines.size() < maxLineCount && lineAdvance * style.size > width * referenceFontSize)) {
            lines << word;
            lineAdvance = wordAdvance;
        } else {
            lines.last().append(u' ').append(word);
        }
    }
    return lines;
}

double Canvas::drawParagraph(const QPointF& start, double width, const QStringList& lines,
                             const LabelStyle& style)
{
    QPointF baseline = start;
    for (const QString& line : lines) {
        drawLabel(baseline, width, line, style);
        baseline.ry() += style.size * 1.45;
    }
    return baseline.y();
}

void Canvas::drawBoard(const QRectF& area, const BoardScene& scene, Lettering lettering)
{
    BoardStyle style = makeBoardStyle(lettering);
    style.skin = m_skin;
    paintBoard(painter(), area, scene, style);
}

void Canvas::drawGlyph(const QRectF& box, int glyph, const QColor& color, Lettering lettering)
{
    if (CellLayerSink* const sink = makeBoardStyle(lettering).layerSink)
        sink->addLayer(box, {CellLayer::Kind::Glyph, glyph, static_cast<int>(lettering), color.rgba()});
    else
        paintRune(painter(), glyph, box, color, lettering);
}

void Canvas::drawRuneLegend(const QRectF& bounds, const Level& level, Lettering lettering)
{
    constexpr double spacing = 1.5;
    const Board& board = level.board;
    std::vector<int> runes(board.runes.begin(), board.runes.begin() + board.order());
    std::ranges::sort(runes);
    const double span = spacing * (board.order() - 1) + 1;
    const double side = std::min(bounds.height(), bounds.width() / span);
    QRectF box(bounds.center().x() - side * span / 2, bounds.center().y() - side / 2, side, side);
    for (const int rune : runes) {
        const int glyph =
            lettering == Lettering::Runes ? m_skin->findRuneGlyph(level.customRuneNames, rune) : rune;
        drawGlyph(box, glyph, getLightTheme().mutedText, lettering);
        box.translate(side * spacing, 0);
    }
}

void Canvas::drawHorizontalRule(const QPointF& start, double width)
{
    painter().fillRect(QRectF(start, QSizeF(width, 0.6)), getLightTheme().border);
}

std::string Canvas::formatMissingCharacterWarning()
{
    std::vector<std::string> names;
    const QList<char32_t> characters = m_shaper.findMissingCharacters();
    names.reserve(characters.size());
    for (const char32_t character : characters)
        names.push_back(QString::asprintf("U+%04X ", static_cast<unsigned>(character))
                            .append(QString::fromUcs4(&character, 1))
                            .toStdString());
    if (names.empty())
        return {};
    return translatePlural(
        "no installed font can draw %n character (%1); install a font that has it, and export again",
        "no installed font can draw %n characters (%1); install a font that has them, and export again",
        std::ssize(names), formatList(names));
}

} // namespace runegrid::inline graphics
