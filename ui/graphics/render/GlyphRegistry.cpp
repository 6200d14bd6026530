#include "ui/graphics/render/GlyphRegistry.h"

#include "ui/graphics/render/RuneArt.h"

#include <map>
#include <mutex>

namespace runegrid::inline graphics {
namespace {

struct GlyphRegistry {
    std::mutex mutex;
    std::vector<ImageGlyph> glyphs;
    /// A key refers to the bytes that `glyphs` keeps alive.
    std::map<std::pair<std::string_view, bool>, int> indices;
};

GlyphRegistry& getGlyphRegistry()
{
    static GlyphRegistry registry;
    return registry;
}

} // namespace

int registerImageGlyph(const ImageGlyph& image)
{
    GlyphRegistry& registry = getGlyphRegistry();
    const std::scoped_lock lock(registry.mutex);
    const auto [entry, isNew] = registry.indices.try_emplace({*image.rune.bytes, image.isMonochrome},
                                                             static_cast<int>(registry.glyphs.size()));
    if (isNew)
        registry.glyphs.push_back(image);
    return firstImageGlyph + entry->second;
}

ImageGlyph getImageGlyph(int glyph)
{
    GlyphRegistry& registry = getGlyphRegistry();
    const std::scoped_lock lock(registry.mutex);
    return registry.glyphs[glyph - firstImageGlyph];
}

} // namespace runegrid::inline graphics
