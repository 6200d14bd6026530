#pragma once

#include "model/project/Artwork.h"

// Assigns one glyph ID to each distinct imported image, for the lifetime of the process. Thread-safe.
namespace runegrid::inline graphics {

struct ImageGlyph {
    RuneImage rune;
    bool isMonochrome = false;
};

/// Returns an ID of at least firstImageGlyph.
int registerImageGlyph(const ImageGlyph& image);
ImageGlyph getImageGlyph(int glyph);

} // namespace runegrid::inline graphics
