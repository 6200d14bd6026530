#pragma once

#include "model/project/Artwork.h"
#include "model/puzzle/Mask.h"

#include <QImage>

#include <map>

// The project's own runes and board colors, in the form that painters use. Everything here is thread-safe.
namespace runegrid::inline graphics {

/// Glyph IDs below this value are the built-in runes. A higher ID denotes one image for the lifetime of the
/// process, so caches that are keyed by glyph ID never become stale.
constexpr int firstImageGlyph = maxOrder;

class BoardSkin {
public:
    BoardSkin() = default;
    explicit BoardSkin(const Artwork& artwork);

    /// Returns the glyph that draws `symbol`: the project's image, the built-in rune with that name, or else
    /// `fallbackRune`.
    int findGlyph(std::string_view symbol, int fallbackRune) const;
    /// Returns the glyph for rune index `rune` of a level with these Level::customRuneNames.
    int findRuneGlyph(const std::vector<std::string>& customRuneNames, int rune) const;
    const std::optional<BoardColors>& colors() const { return m_colors; }

private:
    std::map<std::string, int, std::less<>> m_glyphBySymbol;
    std::optional<BoardColors> m_colors;
};

/// The skin of the open project. Exports do not use it.
Immutable<BoardSkin> getWindowSkin();
void setWindowSkin(const Artwork& artwork);

/// Returns `rune` centered in a transparent square of `side` pixels. `rune` must have passed
/// validateRuneImage(). Fails if it cannot be decoded or exceeds maxRuneImageSide.
Result<QImage> decodeRuneImage(const RuneImage& rune, int side);

/// Whether `glyph` is an image that keeps its own colors.
bool isColorGlyph(int glyph);
/// Returns the image of `glyph`, which is at least firstImageGlyph. A monochrome glyph is filled with
/// `foreground`; any other only takes its opacity. Results are cached per thread.
QImage renderImageGlyph(int glyph, int side, const QColor& foreground);

std::string formatPngDataUrl(const QImage& image);

} // namespace runegrid::inline graphics
