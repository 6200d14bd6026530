#pragma once

#include "ui/graphics/render/CellLayers.h"

#include <array>

// Cell layers in vector formats.
namespace runegrid::inline graphics {

/// Equal for layers that a file can store once.
using VectorLayerKey = std::array<std::int64_t, 6>;
VectorLayerKey makeVectorLayerKey(const QSizeF& size, const CellLayer& layer);

/// Returns the alpha, from 0 to 255, that the caller of drawVectorLayer() must apply to the layer as a group,
/// so that the overlapping shapes of a translucent rune do not show through each other.
int getGroupAlpha(const CellLayer& layer);

/// Like drawLayer(), but draws an imported SVG rune as paths if it has only solid colors. Only geometry and
/// colors are taken from the rune, never its markup.
void drawVectorLayer(QPainter& painter, const QRectF& box, CellLayer layer);

} // namespace runegrid::inline graphics
