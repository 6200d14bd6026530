#include "ui/graphics/render/RuneSimilarity.h"

#include "model/project/ArtworkEdits.h"
#include "ui/graphics/render/RuneArt.h"
#include "ui/graphics/render/Runes.h"
#include "ui/graphics/render/Theme.h"

#include <QPainter>

#include <algorithm>
#include <set>

namespace runegrid::inline graphics {
namespace {

/// The size of a rune in the thumbnail of a 6 × 6 board, in pixels.
constexpr int thumbnailRuneSide = 14;
/// The difference of two thumbnails, relative to their total difference from the background, below which they
/// are similar.
constexpr double minRelativeDifference = 0.1;

/// Returns how far each color channel of each pixel is from a white background.
std::vector<int> renderGlyphThumbnail(int glyph)
{
    QImage image(thumbnailRuneSide, thumbnailRuneSide, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    paintRune(painter, glyph, image.rect(), Qt::black);
    painter.end();
    std::vector<int> channels;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const QRgb pixel = image.pixel(x, y);
            channels.insert(channels.end(), {255 - qRed(pixel), 255 - qGreen(pixel), 255 - qBlue(pixel)});
        }
    }
    return channels;
}

/// Runes on a common tile differ in few pixels, so a pair also counts as distinct if enough pixels differ
/// strongly.
bool areThumbnailsSimilar(const std::vector<int>& first, const std::vector<int>& second)
{
    constexpr int strongDifference = 96;
    constexpr int minStrongPixelCount = 12;
    int difference = 0;
    int total = 0;
    int strongPixelCount = 0;
    for (std::size_t pixel = 0; pixel < first.size(); pixel += 3) {
        int largestDifference = 0;
        for (std::size_t index = pixel; index < pixel + 3; ++index) {
            largestDifference = std::max(largestDifference, std::abs(first[index] - second[index]));
            difference += std::abs(first[index] - second[index]);
            total += first[index] + second[index];
        }
        strongPixelCount += largestDifference >= strongDifference ? 1 : 0;
    }
    return difference <= minRelativeDifference * total && strongPixelCount < minStrongPixelCount;
}

} // namespace

std::vector<SimilarRunes> findSimilarRunes(const Artwork& artwork)
{
    std::vector<std::vector<std::string>> symbolLists;
    symbolLists.reserve(artwork.runeSets.size() + artwork.runeChoices.size());
    for (const RuneSet& runeSet : artwork.runeSets)
        symbolLists.push_back(getRuneSetSymbols(runeSet));
    for (const RuneChoice& choice : artwork.runeChoices)
        symbolLists.push_back(choice.symbols);

    const BoardSkin skin(artwork);
    std::map<std::string, std::vector<int>> thumbnails;
    std::set<std::pair<std::string, std::string>> reportedPairs;
    std::vector<SimilarRunes> pairs;
    for (const std::vector<std::string>& symbols : symbolLists) {
        for (auto second = symbols.begin(); second != symbols.end(); ++second) {
            const int glyph = skin.findGlyph(*second, -1);
            if (glyph < 0)
                continue;
            std::vector<int>& thumbnail = thumbnails[*second];
            if (thumbnail.empty())
                thumbnail = renderGlyphThumbnail(glyph);
            for (auto first = symbols.begin(); first != second; ++first) {
                const auto other = thumbnails.find(*first);
                if (other != thumbnails.end() && areThumbnailsSimilar(other->second, thumbnail) &&
                    reportedPairs.insert(std::minmax(*first, *second)).second)
                    pairs.push_back({*first, *second});
            }
        }
    }
    return pairs;
}

std::vector<std::string> findArtworkWarnings(const Artwork& artwork)
{
    // The WCAG minimum for graphical objects.
    constexpr double minContrastRatio = 3;
    std::vector<std::string> warnings;
    for (const SimilarRunes& pair : findSimilarRunes(artwork))
        warnings.push_back(
            translate("%1 and %2 are hard to tell apart at thumbnail size", pair.first, pair.second));
    if (const std::optional<BoardColors>& colors = artwork.boardColors) {
        const auto lacksContrast = [&](BoardColorRole rune, BoardColorRole cell) {
            return computeContrastRatio(QColor((*colors)[rune]), QColor((*colors)[cell])) < minContrastRatio;
        };
        if (lacksContrast(BoardColorRole::ClueRune, BoardColorRole::ClueCell))
            warnings.push_back(translate("clue runes have a contrast below 3:1 on clue cells"));
        if (lacksContrast(BoardColorRole::PlayerRune, BoardColorRole::BlankCell))
            warnings.push_back(translate("the player's runes have a contrast below 3:1 on blank cells"));
    }
    return warnings;
}

} // namespace runegrid::inline graphics
