#include "ui/graphics/render/RuneImport.h"

#include "model/io/Files.h"
#include "model/project/ArtworkEdits.h"
#include "model/project/RuneImageValidation.h"
#include "ui/graphics/render/RuneArt.h"

#include <QCollator>
#include <QDir>

#include <algorithm>

namespace runegrid::inline graphics {
namespace {

/// The range of each color channel over the visible pixels of some images.
class ColorRange {
public:
    /// Returns false if `image` has no visible pixel.
    bool addImage(const QImage& image)
    {
        bool hasVisiblePixel = false;
        bool hasTransparentPixel = false;
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                const QColor color = image.pixelColor(x, y);
                hasVisiblePixel |= color.alpha() > 0;
                hasTransparentPixel |= color.alpha() < 128;
                if (color.alpha() >= 128)
                    addColor({color.red(), color.green(), color.blue()});
            }
        }
        m_hasOpaqueImage |= !hasTransparentPixel;
        return hasVisiblePixel;
    }

    bool isSingleColor() const
    {
        constexpr int tolerance = 24;
        return !m_hasOpaqueImage && std::ranges::equal(m_minimum, m_maximum, [](int minimum, int maximum) {
            return maximum - minimum <= tolerance;
        });
    }

private:
    void addColor(const std::array<int, 3>& channels)
    {
        for (std::size_t index = 0; index < channels.size(); ++index) {
            m_minimum[index] = std::min(m_minimum[index], channels[index]);
            m_maximum[index] = std::max(m_maximum[index], channels[index]);
        }
    }

    std::array<int, 3> m_minimum{255, 255, 255};
    std::array<int, 3> m_maximum{};
    bool m_hasOpaqueImage = false;
};

QFileInfoList listImageFiles(const QStringList& paths)
{
    QCollator collator{QLocale(QLocale::English)};
    collator.setNumericMode(true);
    QFileInfoList files;
    for (const QString& path : paths) {
        QFileInfoList entries = QFileInfo(path).isDir()
                                    ? QDir(path).entryInfoList({"*.svg", "*.png"}, QDir::Files, QDir::Name)
                                    : QFileInfoList{QFileInfo(path)};
        std::ranges::stable_sort(entries, collator, &QFileInfo::fileName);
        files += entries;
    }
    return files;
}

Result<RuneImage> makeRuneImage(const QFileInfo& file, std::string_view bytes, ColorRange& colorRange)
{
    constexpr int sampleSide = 48;
    const Result<ImageType> type = parseEnum<ImageType>(file.suffix().toStdString());
    if (!type)
        return type.error();
    RuneImage rune{file.completeBaseName().normalized(QString::NormalizationForm_C).toStdString(), *type,
                   std::string(bytes)};
    if (const Result<> valid = validateRuneImage(rune); !valid)
        return valid.error();
    const Result<QImage> image = decodeRuneImage(rune, sampleSide);
    if (!image)
        return image.error();
    if (!colorRange.addImage(*image))
        return Error{translate("it draws nothing")};
    return rune;
}

} // namespace

Result<RuneSet> loadRuneSet(const QStringList& paths, const std::string& name)
{
    const QFileInfoList files = listImageFiles(paths);
    if (files.isEmpty() || files.size() > maxRuneImageCount)
        return Error{translate("expected 1 to %1 SVG or PNG files in %2, but found %3", maxRuneImageCount,
                               paths.join(", ").toStdString(), files.size())};
    RuneSet runeSet{name.empty() ? files.front().absoluteDir().dirName().toStdString() : name, false, {}};
    ColorRange colorRange;
    for (const QFileInfo& file : files) {
        Result<RuneImage> rune = loadFile(
            file.filePath(), [&](std::string_view bytes) { return makeRuneImage(file, bytes, colorRange); });
        if (!rune)
            return rune.error();
        if (std::ranges::count(runeSet.runes, rune->name, &RuneImage::name) > 0)
            return prependFileName(file.filePath(),
                                   {translate("another file is named \"%1\" too", rune->name)});
        runeSet.runes.push_back(*std::move(rune));
    }
    runeSet.isMonochrome = colorRange.isSingleColor();
    return runeSet;
}

} // namespace runegrid::inline graphics
