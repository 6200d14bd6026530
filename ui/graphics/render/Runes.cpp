#include "ui/graphics/render/Runes.h"

#include "model/io/Resources.h"
#include "model/puzzle/RuneNames.h"
#include "ui/graphics/render/PathParser.h"
#include "ui/graphics/render/RuneArt.h"
#include "ui/graphics/render/Theme.h"

#include <QFontMetricsF>
#include <QPaintEngine>
#include <QPainter>

#include <algorithm>

namespace runegrid::inline graphics {
namespace {

/// The side length of the coordinate system of resources/runes.json.
constexpr double runeCanvasSize = 24;

struct RuneDrawing {
    QPainterPath line;
    /// Stroked like `line`, with a translucent fill.
    QPainterPath shaded;
    QPainterPath solid;
};

std::vector<RuneDrawing> readRuneDrawings(const Json& root)
{
    std::vector<RuneDrawing> drawings;
    for (const std::string_view name : runeNames) {
        const auto parseLayer = [&](const char* key) {
            return parsePainterPath(root["runes"][name][key].toTextOr());
        };
        drawings.push_back({parseLayer("line"), parseLayer("shaded"), parseLayer("solid")});
    }
    return drawings;
}

/// Returns `label` as a path, so that it scales like a rune and needs no font in an export.
QPainterPath makeLabelOutline(const std::string& label)
{
    constexpr int fontSize = 96;
    constexpr double capitalHeight = 17;
    QFont font = getPortableFont();
    font.setPixelSize(fontSize);
    font.setWeight(QFont::DemiBold);
    QPainterPath path;
    path.addText(0, 0, font, QString::fromStdString(label));

    const double capital = QFontMetricsF(font).capHeight();
    const QRectF bounds = path.boundingRect();
    const double scale =
        std::min(capitalHeight / capital, (runeCanvasSize + 2) / std::max(bounds.width(), 1.0));
    return QTransform::fromTranslate(runeCanvasSize / 2, runeCanvasSize / 2)
        .scale(scale, scale)
        .translate(-bounds.center().x(), capital / 2)
        .map(path);
}

void paintImageGlyph(QPainter& painter, int glyph, const QRectF& box, const QColor& foreground)
{
    // A vector file embeds each image once, at a resolution that suffices for print.
    constexpr int embeddedSide = 512;
    const bool isRaster = painter.paintEngine()->type() == QPaintEngine::Raster;
    const int side = isRaster ? qRound(painter.deviceTransform().mapRect(box).width()) : embeddedSide;
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setRenderHint(QPainter::LosslessImageRendering);
    painter.drawImage(box, renderImageGlyph(glyph, std::clamp(side, 1, 2 * embeddedSide), foreground));
    painter.restore();
}

} // namespace

QFont getPortableFont()
{
    QFont font(QStringList{"Inter", "Helvetica Neue", "Segoe UI", "DejaVu Sans"});
    font.setStyleHint(QFont::SansSerif);
    font.setItalic(false);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

std::string getRuneLabel(int rune, Lettering lettering, const std::vector<std::string>& customRuneNames)
{
    constexpr int alphabetSize = 26;
    if (lettering == Lettering::Runes)
        return rune < std::ssize(customRuneNames) && !customRuneNames[rune].empty()
                   ? customRuneNames[rune]
                   : std::string(runeNames[rune]);
    if (lettering == Lettering::Numbers)
        return std::to_string(rune + 1);
    return std::string(rune / alphabetSize, 'A') + static_cast<char>('A' + rune % alphabetSize);
}

void paintRune(QPainter& painter, int rune, const QRectF& box, const QColor& foreground, Lettering lettering)
{
    if (rune >= firstImageGlyph)
        return paintImageGlyph(painter, rune, box, foreground);
    // Drawing a QPainterPath updates its internal cache, so threads cannot share one.
    thread_local const std::vector<RuneDrawing> drawings = readJsonResource("runes.json", readRuneDrawings);

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(box.topLeft());
    painter.scale(box.width() / runeCanvasSize, box.height() / runeCanvasSize);
    if (lettering == Lettering::Runes) {
        // Small runes get a relatively thicker stroke for legibility.
        const double strokeWidth = std::clamp(2.9 - box.width() / 45, 1.7, 2.7);
        const RuneDrawing& drawing = drawings[rune];
        const auto draw = [&](const QPainterPath& path, double width, const QBrush& fill) {
            if (path.isEmpty())
                return;
            painter.setPen(QPen(foreground, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            painter.setBrush(fill);
            painter.drawPath(path);
        };
        draw(drawing.shaded, strokeWidth, withAlpha(foreground, 0.2));
        draw(drawing.line, strokeWidth, Qt::NoBrush);
        draw(drawing.solid, 1, foreground);
    } else {
        painter.fillPath(makeLabelOutline(getRuneLabel(rune, lettering)), foreground);
    }
    painter.restore();
}

} // namespace runegrid::inline graphics
