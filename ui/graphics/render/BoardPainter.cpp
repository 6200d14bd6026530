#include "ui/graphics/render/BoardPainter.h"

#include "ui/graphics/render/CellLayers.h"
#include "ui/graphics/render/Icons.h"
#include "ui/graphics/render/Runes.h"

#include <QPainter>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <cstdlib>
#include <map>

namespace runegrid::inline graphics {
namespace {

std::atomic<Lettering> currentLettering = Lettering::Runes;

/// Below this cell size, in device pixels, a rune is illegible and the cell is drawn as a flat square.
constexpr double minRuneCellSize = 7;
/// Below this cell size, pencil marks or a corner number do not fit beside the rune.
constexpr double minDetailedCellSize = 26;

struct CellColors {
    QRgb fill = 0;
    QRgb border = 0;
    QRgb foreground = 0;
    /// The color of the whole cell when it is too small for a rune.
    QRgb flatFill = 0;
};

QColor getTintColor(const Theme& colors, Tint tint)
{
    constexpr int heatStep = 40;
    if (tint.kind == Tint::Kind::Tone)
        return colors.foregroundColor(static_cast<Tone>(tint.value));
    if (tint.kind == Tint::Kind::Category)
        return colors.categoryColor(tint.value);
    // Uses warm hues, because the blue of Theme::heatColor() could be confused with a clue. The value is
    // quantized to heatStep so that the cell images can be cached.
    const auto fraction = static_cast<float>(tint.value - tint.value % heatStep) / 1000;
    const float hue = (colors.dark ? 14 + 30 * fraction : 48 - 34 * fraction) / 360;
    return (colors.dark ? QColor::fromHslF(hue, 0.35F + 0.45F * fraction, 0.2F + 0.52F * fraction)
                        : QColor::fromHslF(hue, 0.9F - 0.15F * fraction, 0.91F - 0.33F * fraction))
        .toRgb();
}

/// Keeps only the hue of `foreground`, because mixing it with the panel color would desaturate it.
QColor makeTintBackground(const QColor& foreground, bool dark, bool strong)
{
    const float saturation = std::min(foreground.hslSaturationF(), dark ? 0.38F : 0.7F);
    const float lightness = dark ? (strong ? 0.31F : 0.21F) : (strong ? 0.79F : 0.91F);
    return QColor::fromHslF(foreground.hslHueF(), saturation, lightness).toRgb();
}

CellColors computeCellColors(const Theme& colors, CellStyle style, Tint tint)
{
    const bool given = isGiven(style);
    const QColor blank =
        mixColors(colors.panel, mixColors(colors.mutedText, colors.accent, 0.3), colors.dark ? 0.1 : 0.08);
    const QColor paleBlue = mixColors(colors.accentTint, colors.accent, colors.dark ? 0.16 : 0.11);
    QColor fill = given ? paleBlue : style == CellStyle::Entered ? colors.panel : blank;
    QColor foreground =
        style == CellStyle::Entered ? colors.accent : mixColors(colors.text, colors.accent, 0.42);
    QColor flatFill = given ? mixColors(paleBlue, colors.accent, 0.55) : blank;

    if (tint.kind == Tint::Kind::Heat) {
        fill = flatFill = getTintColor(colors, tint);
        foreground = mixColors(fill, getContrastingColor(fill), 0.85);
    } else if (tint.kind != Tint::Kind::None) {
        const QColor color = getTintColor(colors, tint);
        fill = makeTintBackground(color, colors.dark, given);
        foreground = mixColors(colors.text, color, 0.3);
        flatFill = given ? color : fill;
    }
    if (style == CellStyle::Solution && tint.kind != Tint::Kind::Heat)
        foreground = mixColors(fill, colors.mutedText, 0.7);
    if (style == CellStyle::Pruned && tint.kind != Tint::Kind::Heat)
        foreground = mixColors(fill, colors.mutedText, 0.3);

    const QColor border = style == CellStyle::Pruned ? mixColors(fill, colors.mutedText, 0.6)
                          : style == CellStyle::Entered
                              ? mixColors(fill, colors.accent, 0.35)
                              : mixColors(fill, colors.accent, style == CellStyle::Kept ? 0.5 : 0.62);
    return {fill.rgba(), border.rgba(), foreground.rgba(), flatFill.rgba()};
}

CellColors computeSkinCellColors(const BoardColors& colors, CellStyle style)
{
    const bool given = isGiven(style);
    const QColor fill(colors[given ? BoardColorRole::ClueCell : BoardColorRole::BlankCell]);
    const QColor rune(colors[given ? BoardColorRole::ClueRune : BoardColorRole::PlayerRune]);
    const QColor foreground = mixColors(fill, rune,
                                        style == CellStyle::Solution ? 0.6
                                        : style == CellStyle::Pruned ? 0.3
                                                                     : 1);
    return {fill.rgba(), mixColors(fill, rune, 0.5).rgba(), foreground.rgba(),
            (given ? mixColors(fill, rune, 0.4) : fill).rgba()};
}

/// Draws cells on one painter, layer by layer.
class CellRenderer {
public:
    CellRenderer(QPainter& painter, const BoardStyle& style, const BoardScene& scene)
        : m_painter(painter),
          m_style(style),
          m_colours(*style.colors),
          m_scene(scene),
          m_pixelRatio(
              style.vector || painter.worldTransform().isScaling() ? 0 : painter.device()->devicePixelRatio())
    {
        m_glyphs.fill(-1);
        m_painter.save();
        m_painter.setRenderHint(QPainter::Antialiasing, m_pixelRatio == 0);
    }
    ~CellRenderer() { m_painter.restore(); }
    Q_DISABLE_COPY_MOVE(CellRenderer)

    double pixelRatio() const { return m_pixelRatio; }

    void drawHeader(const QRectF& box, int element)
    {
        const double side = std::min(box.width(), box.height());
        if (canFitRune(side))
            drawGlyph(box.center(), side * getGlyphScale(side), element, m_colours.mutedText.rgba());
    }

    void drawCell(const QRectF& box, const CellAppearance& appearance)
    {
        const CellColors& colors = getCellColors(appearance);
        if (!canFitRune(box.width())) {
            m_painter.fillRect(box, QColor(colors.flatFill));
            return;
        }
        paintLayer(
            box, {CellLayer::Kind::Tile, static_cast<int>(appearance.style), 0, colors.border, colors.fill});
        if (appearance.banned)
            paintLayer(box, {CellLayer::Kind::Hatch, 0, 0, withAlpha(m_colours.bad, 0.3).rgba()});
        drawContent(box, appearance, colors.foreground);
        if (appearance.outline)
            paintLayer(box,
                       {CellLayer::Kind::Ring, 0, 0, m_colours.foregroundColor(*appearance.outline).rgba()});
        if (appearance.pinned || appearance.banned) {
            paintLayer(box,
                       {CellLayer::Kind::Badge, static_cast<int>(appearance.pinned ? Icon::Pin : Icon::Ban),
                        0, m_colours.onAccent.rgba(),
                        (appearance.pinned ? m_colours.accent : m_colours.bad).rgba()});
        }
    }

private:
    bool canFitRune(double side) const { return m_pixelRatio == 0 || side * m_pixelRatio >= minRuneCellSize; }
    static double getGlyphScale(double side) { return std::clamp(0.86 - side / 170, 0.52, 0.8); }

    /// A tint carries information, so it takes precedence over the skin.
    bool hasSkinColors(const CellAppearance& appearance) const
    {
        return m_style.skin->colors() && appearance.tint.kind == Tint::Kind::None;
    }

    int getGlyph(int element)
    {
        const int rune = m_scene.runes[element];
        if (m_glyphs[element] < 0)
            m_glyphs[element] = m_style.lettering == Lettering::Runes
                                    ? m_style.skin->findRuneGlyph(m_scene.customRuneNames, rune)
                                    : rune;
        return m_glyphs[element];
    }

    const CellColors& getCellColors(const CellAppearance& appearance)
    {
        const auto [entry, isNew] = m_colorCache.try_emplace(appearance.tint.value * 64 +
                                                             static_cast<int>(appearance.tint.kind) * 16 +
                                                             static_cast<int>(appearance.style));
        if (isNew) {
            entry->second = hasSkinColors(appearance)
                                ? computeSkinCellColors(*m_style.skin->colors(), appearance.style)
                                : computeCellColors(m_colours, appearance.style, appearance.tint);
        }
        return entry->second;
    }

    void paintLayer(const QRectF& box, const CellLayer& layer)
    {
        if (m_style.layerSink)
            m_style.layerSink->addLayer(box, layer);
        else if (m_pixelRatio > 0)
            drawCachedLayer(m_painter, box, layer, m_pixelRatio);
        else
            drawLayer(m_painter, box, layer);
    }

    QRectF makeCenteredSquare(const QPointF& center, double side) const
    {
        // Equal margins keep the square centered and aligned to device pixels.
        if (m_pixelRatio > 0) {
            const double left = std::round((center.x() - side / 2) * m_pixelRatio) / m_pixelRatio;
            side = 2 * (center.x() - left);
        }
        return {center.x() - side / 2, center.y() - side / 2, side, side};
    }

    void drawGlyph(const QPointF& center, double side, int element, QRgb foreground)
    {
        paintLayer(makeCenteredSquare(center, side), {CellLayer::Kind::Glyph, getGlyph(element),
                                                      static_cast<int>(m_style.lettering), foreground});
    }

    void drawContent(const QRectF& box, const CellAppearance& appearance, QRgb foreground)
    {
        const double side = box.width();
        const bool showsNumber = appearance.cornerNumber && side >= minDetailedCellSize;
        if (appearance.value != Grid::blank && appearance.alternativeValue != Grid::blank) {
            const QPointF offset(side * 0.19, side * 0.19);
            drawGlyph(box.center() - offset, side * 0.42, appearance.value, m_colours.accent.rgba());
            drawGlyph(box.center() + offset, side * 0.42, appearance.alternativeValue, m_colours.warn.rgba());
        } else if (appearance.value != Grid::blank) {
            // A color image ignores the foreground color, so only its opacity can make it faint.
            const bool isFaint =
                appearance.style == CellStyle::Solution || appearance.style == CellStyle::Pruned;
            if (isFaint && isColorGlyph(getGlyph(appearance.value)))
                foreground = withAlpha(foreground, 0.4).rgba();
            const double overlap = showsNumber ? std::clamp((70 - side) / 44, 0.0, 1.0) : 0;
            const double shrink = (appearance.style == CellStyle::Pruned ? 0.7 : 1) * (1 - 0.3 * overlap);
            drawGlyph(box.center() - QPointF(0.06, 0.13) * side * overlap,
                      side * getGlyphScale(side) * shrink, appearance.value, foreground);
        } else if ((appearance.pencilMarks | appearance.ruledOut) != 0) {
            drawPencilMarks(box, appearance);
        }
        if (showsNumber) {
            const bool onHeat = appearance.tint.kind == Tint::Kind::Heat;
            paintLayer(box, {CellLayer::Kind::Number, *appearance.cornerNumber, 0,
                             onHeat ? foreground : m_colours.text.rgba()});
        }
    }

    /// Each element has a fixed slot if all of them fit in the cell; otherwise the marks are packed.
    void drawPencilMarks(const QRectF& box, const CellAppearance& appearance)
    {
        constexpr int maxFixedSlots = 9;
        const Mask marks = appearance.pencilMarks | appearance.ruledOut;
        const bool hasFixedSlots =
            m_scene.order() > 0 && m_scene.order() <= maxFixedSlots && box.width() >= minDetailedCellSize;
        const int slotCount = hasFixedSlots ? m_scene.order() : std::popcount(marks);
        const int columnCount = std::max(static_cast<int>(std::ceil(std::sqrt(slotCount))), 2);
        const int rowCount = (slotCount + columnCount - 1) / columnCount;
        const double pitch = box.width() * 0.84 / columnCount;
        const QPointF first = box.center() - QPointF(columnCount - 1, rowCount - 1) * pitch / 2;
        const double side = std::min(pitch * 0.8, 26.0);
        const QRgb markColor =
            hasSkinColors(appearance) ? getCellColors(appearance).foreground : m_colours.mutedText.rgba();
        int next = 0;
        for (const int element : SetBits(marks)) {
            const auto [row, column] = std::div(hasFixedSlots ? element : next++, columnCount);
            const QPointF center = first + QPointF(column, row) * pitch;
            const bool isRuledOut = hasBit(appearance.ruledOut, element);
            drawGlyph(center, side, element, isRuledOut ? m_colours.bad.rgba() : markColor);
            if (isRuledOut)
                paintLayer(makeCenteredSquare(center, side),
                           {CellLayer::Kind::Strike, 0, 0, m_colours.bad.rgba()});
        }
    }

    QPainter& m_painter;
    const BoardStyle& m_style;
    const Theme& m_colours;
    const BoardScene& m_scene;
    /// 0 when drawing with paths.
    double m_pixelRatio;
    std::map<int, CellColors> m_colorCache;
    /// The glyph of each element, or -1 until it is first drawn.
    std::array<int, maxOrder> m_glyphs{};
};

} // namespace

Lettering getWindowLettering()
{
    return currentLettering;
}

void setWindowLettering(Lettering lettering)
{
    currentLettering = lettering;
}

std::vector<std::string> getValueNames(const std::array<std::uint8_t, maxOrder>& runes,
                                       const std::vector<std::string>& customRuneNames)
{
    std::vector<std::string> names;
    names.reserve(runes.size());
    for (const int rune : runes)
        names.push_back(getRuneLabel(rune, getWindowLettering(), customRuneNames));
    return names;
}

void paintBoard(QPainter& painter, const QRectF& area, const BoardScene& scene, const BoardStyle& style)
{
    const QRectF exposed = painter.hasClipping() ? painter.clipBoundingRect() : area;
    CellRenderer renderer(painter, style, scene);
    const BoardLayout layout(scene.order(), scene.headers, area, renderer.pixelRatio());
    for (int row = 0; row < scene.order(); ++row) {
        if (scene.headers) {
            renderer.drawHeader(layout.cellRect({row, -1}), row);
            renderer.drawHeader(layout.cellRect({-1, row}), row);
        }
        for (int column = 0; column < scene.order(); ++column) {
            const QRectF box = layout.cellRect({row, column});
            if (box.intersects(exposed))
                renderer.drawCell(box, scene.at({row, column}));
        }
    }
}

void paintCell(QPainter& painter, const QRectF& box, const CellAppearance& appearance,
               const BoardStyle& style, const std::vector<std::string>& customRuneNames)
{
    BoardScene plainRunes(0);
    plainRunes.customRuneNames = customRuneNames;
    CellRenderer(painter, style, plainRunes).drawCell(box, appearance);
}

} // namespace runegrid::inline graphics
