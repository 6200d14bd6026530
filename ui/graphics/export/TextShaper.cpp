#include "ui/graphics/export/TextShaper.h"

#include "ui/graphics/render/Runes.h"

#include <QFontMetricsF>
#include <QGlyphRun>
#include <QTextBoundaryFinder>
#include <QTextLayout>

#include <algorithm>
#include <cmath>

namespace runegrid::inline graphics {
namespace {

/// Returns false if each character of `text` is one glyph, drawn from left to right.
bool needsShaping(const QString& text)
{
    return std::ranges::any_of(text, [](QChar character) {
        if (character.unicode() < 0x80)
            return false;
        const QChar::Script script = character.script();
        const bool isSimpleScript = script == QChar::Script_Common || script == QChar::Script_Latin ||
                                    script == QChar::Script_Greek || script == QChar::Script_Cyrillic;
        return !isSimpleScript || character.isMark() || character.category() == QChar::Other_Format;
    });
}

QTextLine layOutSingleLine(QTextLayout& layout)
{
    QTextOption option(Qt::AlignLeft | Qt::AlignAbsolute);
    option.setTextDirection(Qt::LayoutDirectionAuto);
    option.setWrapMode(QTextOption::NoWrap);
    option.setFlags(QTextOption::IncludeTrailingSpaces);
    option.setUseDesignMetrics(true);
    layout.setTextOption(option);
    layout.setCacheEnabled(true);
    layout.beginLayout();
    const QTextLine line = layout.createLine();
    layout.endLayout();
    return line;
}

QString findNearestCluster(const std::map<double, QString>& clusters, double x)
{
    const auto nearest = std::ranges::min_element(
        clusters, {}, [x](const auto& cluster) { return std::abs(cluster.first - x); });
    return nearest == clusters.end() ? QString() : nearest->second;
}

} // namespace

const ShapedLine& TextShaper::shapeLine(const QString& text, QFont::Weight weight)
{
    const auto [entry, isNew] = m_lines.try_emplace({weight, text});
    ShapedLine& line = entry->second;
    if (!isNew || text.isEmpty())
        return line;
    if (text.size() == 1 || needsShaping(text)) {
        line = layOutLine(text, weight);
        return line;
    }
    // Simple text has no ligatures or alternate glyphs, so it is the concatenation of its cached characters.
    line.glyphs.reserve(text.size());
    for (const QChar character : text) {
        const ShapedLine*& part = m_characterLines[weight << 16 | character.unicode()];
        if (!part)
            part = &shapeLine(character, weight);
        for (const PositionedGlyph& positioned : part->glyphs)
            line.glyphs.push_back({positioned.index, positioned.position + QPointF(line.advance, 0)});
        line.advance += part->advance;
    }
    return line;
}

ShapedLine TextShaper::layOutLine(const QString& text, QFont::Weight weight)
{
    for (const char32_t character : text.toUcs4()) {
        if (character >= 0x80)
            m_characters.insert(character);
    }
    QTextLayout layout(text, getFont(weight, needsShaping(text)));
    const QTextLine line = layOutSingleLine(layout);
    ClusterMap clusters = mapGlyphsToClusters(line, text);
    ShapedLine shaped{{}, line.horizontalAdvance()};
    for (const QGlyphRun& run : line.glyphRuns()) {
        const int fontIndex = getFontIndex(run.rawFont());
        const QList<quint32> indices = run.glyphIndexes();
        const QList<QPointF> positions = run.positions();
        for (qsizetype index = 0; index < indices.size(); ++index) {
            const FontGlyph fontGlyph{fontIndex, indices[index]};
            shaped.glyphs.push_back(
                {getGlyphIndex(fontGlyph, findNearestCluster(clusters[fontGlyph], positions[index].x())),
                 positions[index] - QPointF(0, line.ascent())});
        }
    }
    // Qt groups the runs by font, in hash order. Visual order is deterministic, and PDF readers expect it.
    std::ranges::stable_sort(shaped.glyphs, {},
                             [](const PositionedGlyph& positioned) { return positioned.position.x(); });
    return shaped;
}

/// Assigns each grapheme cluster to its widest glyph. The clusters of a ligature share one glyph.
TextShaper::ClusterMap TextShaper::mapGlyphsToClusters(const QTextLine& line, const QString& text)
{
    ClusterMap clusters;
    QTextBoundaryFinder boundaries(QTextBoundaryFinder::Grapheme, text);
    FontGlyph previousGlyph{-1, 0};
    QPointF previousPosition;
    for (qsizetype start = 0, end = 0; (end = boundaries.toNextBoundary()) > 0; start = end) {
        FontGlyph widestGlyph = previousGlyph;
        QPointF position = previousPosition;
        double maxAdvance = -1;
        for (const QGlyphRun& run : line.glyphRuns(static_cast<int>(start), static_cast<int>(end - start))) {
            const QList<QPointF> advances = run.rawFont().advancesForGlyphIndexes(run.glyphIndexes());
            for (qsizetype index = 0; index < advances.size(); ++index) {
                if (advances[index].x() > maxAdvance) {
                    maxAdvance = advances[index].x();
                    widestGlyph = {getFontIndex(run.rawFont()), run.glyphIndexes().at(index)};
                    position = run.positions().at(index);
                }
            }
        }
        clusters[widestGlyph][position.x()] += text.mid(start, end - start);
        previousGlyph = widestGlyph;
        previousPosition = position;
    }
    return clusters;
}

QString TextShaper::elideLine(const QString& text, QFont::Weight weight, double maxAdvance)
{
    if (shapeLine(text, weight).advance <= maxAdvance)
        return text;
    return QFontMetricsF(getFont(weight, needsShaping(text))).elidedText(text, Qt::ElideRight, maxAdvance);
}

QList<char32_t> TextShaper::findMissingCharacters()
{
    QList<char32_t> characters = m_characters.values();
    characters.removeIf([this](char32_t character) {
        const bool isVariationSelector =
            (character >= 0xFE00 && character <= 0xFE0F) || character >> 12 == 0xE0;
        if (QChar::isSpace(character) || QChar::category(character) == QChar::Other_Format ||
            isVariationSelector)
            return true;
        QTextLayout layout(QString::fromUcs4(&character, 1), getFont(QFont::Normal, true));
        // Glyph 0 is the placeholder box. The glyphs of a bitmap font have no outlines.
        return std::ranges::all_of(layOutSingleLine(layout).glyphRuns(), [](const QGlyphRun& run) {
            return std::ranges::all_of(run.glyphIndexes(), [&](quint32 index) {
                return index != 0 && !run.rawFont().pathForGlyph(index).isEmpty();
            });
        });
    });
    std::ranges::sort(characters);
    return characters;
}

const QFont& TextShaper::getFont(QFont::Weight weight, bool isComplex)
{
    const auto [entry, isNew] = m_fonts.try_emplace({weight, isComplex});
    QFont& font = entry->second;
    if (isNew) {
        font = getPortableFont();
        font.setPixelSize(referenceFontSize);
        font.setWeight(weight);
        font.setStyleStrategy(isComplex ? QFont::PreferDefault : QFont::PreferNoShaping);
    }
    return font;
}

int TextShaper::getFontIndex(const QRawFont& font)
{
    // QRawFont::operator== compares instances, and each glyph run has its own.
    const QString name = QString("%1/%2/%3").arg(font.familyName(), font.styleName()).arg(font.weight());
    if (!m_rawFontNames.contains(name)) {
        m_rawFontNames << name;
        m_rawFonts << font;
    }
    return static_cast<int>(m_rawFontNames.indexOf(name));
}

int TextShaper::getGlyphIndex(FontGlyph fontGlyph, const QString& text)
{
    const auto [entry, isNew] =
        m_glyphIndices.try_emplace({fontGlyph, text}, static_cast<int>(m_glyphs.size()));
    if (isNew) {
        const QRawFont& font = m_rawFonts.at(fontGlyph.first);
        QPainterPath outline = font.pathForGlyph(fontGlyph.second);
        outline.setFillRule(Qt::WindingFill);
        m_glyphs.push_back({outline, font.advancesForGlyphIndexes({fontGlyph.second}).value(0).x(), text});
    }
    return entry->second;
}

} // namespace runegrid::inline graphics
