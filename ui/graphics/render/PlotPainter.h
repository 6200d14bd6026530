#pragma once

#include "ui/graphics/render/PlotLayout.h"
#include "ui/graphics/render/Theme.h"

#include <QByteArray>

#include <span>

class QPainter;

namespace runegrid::inline graphics {

/// Paints no background; the existing background should be the theme's panel color.
void paintPlot(QPainter& painter, const Plot& plot, const PlotLayout& layout, const Theme& colors);

enum class PlotImageFormat : std::uint8_t { Png, Svg };

/// Returns the bytes of an image file that shows `plots` in the light theme, up to three per row, under
/// `caption`.
QByteArray renderPlotImage(std::span<const Plot> plots, PlotImageFormat format, const QString& caption = {});

} // namespace runegrid::inline graphics
