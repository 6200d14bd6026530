#pragma once

#include "model/project/Artwork.h"

namespace runegrid::inline model {

constexpr int maxRuneImageBytes = 256 << 10;
/// In pixels. Checked when a PNG image is decoded.
constexpr int maxRuneImageSide = 1024;

/// Fails if the name is blank, too long or has control characters, or if the image exceeds maxRuneImageBytes
/// or is not of its type. An SVG image must not contain scripts or refer to anything outside itself.
Result<> validateRuneImage(const RuneImage& rune);

} // namespace runegrid::inline model
