#pragma once

#include <QHash>
#include <QImage>

#include <vector>

namespace runegrid::inline graphics {

/// Builds an opaque image row by row, with a palette if 256 colors suffice. Its PNG then encodes several
/// times faster, because it has a third of the bytes and needs no filtering.
///
/// The color of a flat area is exact. Any other pixel, such as an antialiased edge, may differ by
/// maxChannelError. The palette that QImage::convertToFormat() chooses is a fixed color cube instead.
class PaletteImage {
public:
    static constexpr int maxChannelError = 4;

    explicit PaletteImage(const QSize& size);

    /// Appends the first `rowCount` rows of `band`, which has Format_RGB32 and the width of the image.
    void appendRows(const QImage& band, int rowCount);
    /// Returns a Format_Indexed8 image, or Format_RGB32 if the palette overflowed.
    QImage takeImage();

private:
    struct CacheEntry {
        QRgb color = 0;
        int index = 0;
    };

    /// `colorsAbove` is the previous row, or null.
    void convertRow(const QRgb* colors, const QRgb* colorsAbove, uchar* indices);
    CacheEntry& getEntry(QRgb color);
    int findOrAddColor(QRgb color, int maxError);

    QImage m_image;
    int m_rowCount = 0;
    QList<QRgb> m_palette;
    bool m_hasOverflowed = false;
    QHash<QRgb, int> m_indexByColor;
    /// A direct-mapped cache of m_indexByColor.
    std::vector<CacheEntry> m_cache;
};

} // namespace runegrid::inline graphics
