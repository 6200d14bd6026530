#include "ui/graphics/render/RuneArt.h"

#include "model/project/RuneImageValidation.h"
#include "model/puzzle/RuneNames.h"
#include "ui/graphics/render/GlyphRegistry.h"
#include "ui/graphics/render/SvgRune.h"

#include <QBuffer>
#include <QCache>
#include <QImageReader>
#include <QPainter>

#include <mutex>

namespace runegrid::inline graphics {
namespace {

std::mutex windowSkinMutex;

Immutable<BoardSkin>& getWindowSkinStorage()
{
    static Immutable<BoardSkin> skin{BoardSkin()};
    return skin;
}

QImage makeTransparentSquare(int side)
{
    QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    return image;
}

} // namespace

BoardSkin::BoardSkin(const Artwork& artwork) : m_colors(artwork.boardColors)
{
    for (const RuneSet& runeSet : artwork.runeSets) {
        for (const RuneImage& rune : runeSet.runes)
            m_glyphBySymbol[rune.name] = registerImageGlyph({rune, runeSet.isMonochrome});
    }
}

int BoardSkin::findGlyph(std::string_view symbol, int fallbackRune) const
{
    if (const auto image = m_glyphBySymbol.find(symbol); image != m_glyphBySymbol.end())
        return image->second;
    for (int rune = 0; rune < maxOrder; ++rune) {
        if (runeNames[rune] == symbol)
            return rune;
    }
    return fallbackRune;
}

int BoardSkin::findRuneGlyph(const std::vector<std::string>& customRuneNames, int rune) const
{
    if (rune < std::ssize(customRuneNames) && !customRuneNames[rune].empty())
        return findGlyph(customRuneNames[rune], rune);
    return m_glyphBySymbol.empty() ? rune : findGlyph(runeNames[rune], rune);
}

Immutable<BoardSkin> getWindowSkin()
{
    const std::scoped_lock lock(windowSkinMutex);
    return getWindowSkinStorage();
}

void setWindowSkin(const Artwork& artwork)
{
    const std::scoped_lock lock(windowSkinMutex);
    getWindowSkinStorage() = BoardSkin(artwork);
}

Result<QImage> decodeRuneImage(const RuneImage& rune, int side)
{
    QImage image = makeTransparentSquare(side);
    QPainter painter(&image);
    if (rune.type == ImageType::Svg) {
        if (!paintSvgRune(painter, *rune.bytes, side))
            return Error{translate("it is not an SVG drawing that Qt can render")};
    } else {
        QByteArray bytes = QByteArray::fromStdString(*rune.bytes);
        QBuffer buffer(&bytes);
        QImageReader reader(&buffer, "png");
        if (const QSize size = reader.size();
            size.width() > maxRuneImageSide || size.height() > maxRuneImageSide)
            return Error{translate("it has %1 by %2 pixels, past the limit of %3 a side", size.width(),
                                   size.height(), maxRuneImageSide)};
        const QImage source = reader.read();
        if (source.isNull())
            return Error{translate("it is not a valid PNG image: %1", reader.errorString().toStdString())};
        const QImage scaled = source.scaled(side, side, Qt::KeepAspectRatio, Qt::SmoothTransformation);
        painter.drawImage((side - scaled.width()) / 2, (side - scaled.height()) / 2, scaled);
    }
    painter.end();
    return image;
}

bool isColorGlyph(int glyph)
{
    return glyph >= firstImageGlyph && !getImageGlyph(glyph).isMonochrome;
}

QImage renderImageGlyph(int glyph, int side, const QColor& foreground)
{
    constexpr qsizetype cacheBytes = qsizetype{96} << 20;
    thread_local QCache<std::pair<std::pair<int, int>, QRgb>, QImage> cache(cacheBytes);

    const ImageGlyph source = getImageGlyph(glyph);
    const std::pair key(std::pair(glyph, side),
                        source.isMonochrome ? foreground.rgba() : qRgba(0, 0, 0, foreground.alpha()));
    if (const QImage* cached = cache.object(key))
        return *cached;
    Result<QImage> decoded = decodeRuneImage(source.rune, side);
    QImage image = decoded ? std::move(*decoded) : makeTransparentSquare(side);
    QPainter painter(&image);
    if (decoded) {
        painter.setCompositionMode(source.isMonochrome ? QPainter::CompositionMode_SourceIn
                                                       : QPainter::CompositionMode_DestinationIn);
        painter.fillRect(image.rect(), foreground);
    } else {
        // A placeholder for an image that was damaged in the project file.
        painter.fillRect(image.rect(), QBrush(foreground, Qt::DiagCrossPattern));
    }
    painter.end();
    cache.insert(key, new QImage(image), image.sizeInBytes());
    return image;
}

std::string formatPngDataUrl(const QImage& image)
{
    // The resolution would otherwise be that of the screen.
    constexpr int dotsPerMeter = 3780;
    QImage portableImage = image;
    portableImage.setDotsPerMeterX(dotsPerMeter);
    portableImage.setDotsPerMeterY(dotsPerMeter);
    QBuffer buffer;
    portableImage.save(&buffer, "png");
    return "data:image/png;base64," + buffer.data().toBase64().toStdString();
}

} // namespace runegrid::inline graphics
