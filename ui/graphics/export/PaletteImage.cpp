#include "ui/graphics/export/PaletteImage.h"

#include <algorithm>
#include <cstring>

namespace runegrid::inline graphics {
namespace {

constexpr int maxPaletteSize = 256;
constexpr int paletteCacheBits = 13;
/// The number of pixels that are converted together, and the width from which an area counts as flat.
constexpr int blockSize = 8;

/// Has no early exit, so that the compiler vectorizes it.
template <int PixelCount>
bool areBlocksEqual(const QRgb* first, const QRgb* second)
{
    QRgb differingBits = 0;
    for (int x = 0; x < PixelCount; ++x)
        differingBits |= first[x] ^ second[x];
    return differingBits == 0;
}

int computeChannelError(QRgb first, QRgb second)
{
    return std::max({std::abs(qRed(first) - qRed(second)), std::abs(qGreen(first) - qGreen(second)),
                     std::abs(qBlue(first) - qBlue(second))});
}

} // namespace

PaletteImage::PaletteImage(const QSize& size)
    : m_image(size, QImage::Format_Indexed8), m_cache(1 << paletteCacheBits)
{
}

int PaletteImage::findOrAddColor(QRgb color, int maxError)
{
    const auto nearest = std::ranges::min_element(
        m_palette, {}, [color](QRgb entry) { return computeChannelError(entry, color); });
    auto index = static_cast<int>(nearest - m_palette.begin());
    if (m_palette.isEmpty() || computeChannelError(*nearest, color) > maxError) {
        if (m_palette.size() == maxPaletteSize) {
            m_hasOverflowed = true;
        } else {
            index = static_cast<int>(m_palette.size());
            m_palette.push_back(color);
        }
    }
    return m_indexByColor[color] = index;
}

inline PaletteImage::CacheEntry& PaletteImage::getEntry(QRgb color)
{
    CacheEntry& entry = m_cache[color * 0x9E3779B1U >> (32 - paletteCacheBits)];
    if (entry.color != color) [[unlikely]] {
        const int index = m_indexByColor.value(color, -1);
        entry = {color, index >= 0 ? index : findOrAddColor(color, maxChannelError)};
    }
    return entry;
}

void PaletteImage::convertRow(const QRgb* colors, const QRgb* colorsAbove, uchar* indices)
{
    const int width = m_image.width();
    const qsizetype stride = m_image.bytesPerLine();
    for (int start = 0; start < width; start += blockSize) {
        const int end = std::min(start + blockSize, width);
        const bool isWhole = end - start == blockSize;
        if (isWhole && colorsAbove && areBlocksEqual<blockSize>(colors + start, colorsAbove + start)) {
            std::memcpy(indices + start, indices + start - stride, blockSize);
        } else if (isWhole && areBlocksEqual<blockSize - 1>(colors + start, colors + start + 1)) {
            CacheEntry& entry = getEntry(colors[start]);
            if (m_palette.at(entry.index) != entry.color)
                entry.index = findOrAddColor(entry.color, 0);
            std::memset(indices + start, entry.index, blockSize);
        } else {
            for (int x = start; x < end; ++x)
                indices[x] = static_cast<uchar>(getEntry(colors[x]).index);
        }
    }
}

void PaletteImage::appendRows(const QImage& band, int rowCount)
{
    for (int row = 0; row < rowCount; ++row, ++m_rowCount) {
        if (!m_hasOverflowed) {
            const auto* colors = reinterpret_cast<const QRgb*>(band.constScanLine(row));
            convertRow(colors, row > 0 ? colors - band.width() : nullptr, m_image.scanLine(m_rowCount));
            if (!m_hasOverflowed)
                continue;
            std::fill(m_image.scanLine(m_rowCount), m_image.bits() + m_image.sizeInBytes(), 0);
            m_image = takeImage().convertToFormat(QImage::Format_RGB32);
        }
        std::memcpy(m_image.scanLine(m_rowCount), band.constScanLine(row), band.bytesPerLine());
    }
}

QImage PaletteImage::takeImage()
{
    // libpng checks the range of every index unless the palette is full.
    m_palette.resize(maxPaletteSize, qRgb(0, 0, 0));
    if (m_image.format() == QImage::Format_Indexed8)
        m_image.setColorTable(m_palette);
    return std::move(m_image);
}

} // namespace runegrid::inline graphics
