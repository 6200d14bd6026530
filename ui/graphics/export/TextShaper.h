#pragma once

#include <QFont>
#include <QPainterPath>
#include <QRawFont>
#include <QSet>
#include <QStringList>

#include <map>
#include <unordered_map>
#include <vector>

class QTextLine;

namespace runegrid::inline graphics {

/// Font sizes are integers, so text is laid out at this size and then scaled.
constexpr int referenceFontSize = 100;

/// A glyph of one font. Lengths are at referenceFontSize.
struct Glyph {
    QPainterPath outline;
    double advance = 0;
    /// The characters that a reader copies for this glyph. Empty if another glyph of its cluster has them.
    QString text;
};

struct PositionedGlyph {
    /// Index for TextShaper::glyph().
    int index = 0;
    /// Relative to the left end of the baseline.
    QPointF position;
};

struct ShapedLine {
    std::vector<PositionedGlyph> glyphs;
    double advance = 0;
};

/// Converts lines of text to glyph outlines, with font fallback, joining and bidirectional reordering, and
/// caches the results. Not thread-safe.
class TextShaper {
public:
    /// The result is valid for the lifetime of the shaper.
    const ShapedLine& shapeLine(const QString& text, QFont::Weight weight);
    QString elideLine(const QString& text, QFont::Weight weight, double maxAdvance);
    const Glyph& glyph(int index) const { return m_glyphs[index]; }

    /// Returns, in ascending order, the visible characters of all shaped lines that have no outline in any
    /// font.
    QList<char32_t> findMissingCharacters();

private:
    /// A font index and a glyph index in that font.
    using FontGlyph = std::pair<int, quint32>;

    /// The text of each occurrence of a glyph in a line, keyed by its x coordinate.
    using ClusterMap = std::map<FontGlyph, std::map<double, QString>>;

    ShapedLine layOutLine(const QString& text, QFont::Weight weight);
    ClusterMap mapGlyphsToClusters(const QTextLine& line, const QString& text);
    const QFont& getFont(QFont::Weight weight, bool isComplex);
    int getFontIndex(const QRawFont& font);
    int getGlyphIndex(FontGlyph fontGlyph, const QString& text);

    std::map<std::pair<QFont::Weight, bool>, QFont> m_fonts;
    QList<QRawFont> m_rawFonts;
    QStringList m_rawFontNames;
    std::vector<Glyph> m_glyphs;
    std::map<std::pair<FontGlyph, QString>, int> m_glyphIndices;
    std::map<std::pair<QFont::Weight, QString>, ShapedLine> m_lines;
    /// The one-character entries of m_lines, keyed by weight and character.
    std::unordered_map<int, const ShapedLine*> m_characterLines;
    /// The non-ASCII characters of all shaped lines.
    QSet<char32_t> m_characters;
};

} // namespace runegrid::inline graphics
