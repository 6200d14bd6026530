#pragma once

#include "model/io/Json.h"
#include "model/io/JsonWriter.h"
#include "model/project/Artwork.h"

// The "artwork" member of a project file.
namespace runegrid::inline model {

/// Returns empty artwork if the key is missing. Validates every image.
Artwork readArtwork(const Json& json);
void writeArtwork(JsonWriter& json, const Artwork& artwork);

/// Formats 0xRRGGBB as "#rrggbb".
std::string formatHexColor(std::uint32_t color);

} // namespace runegrid::inline model
