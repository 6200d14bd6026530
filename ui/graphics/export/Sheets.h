#pragma once

#include "ui/graphics/export/Canvas.h"
#include "ui/graphics/export/ExportTask.h"

namespace runegrid::inline graphics {

/// A drawing whose size is known before it is painted. `paint` holds a reference to its ExportTask.
struct Sheet {
    QString title;
    QSizeF size;
    std::function<void(Canvas&)> paint;
    /// For a contact sheet, the geometry of its rows. `paint` skips those outside the painter's clip.
    int firstRowTop = 0;
    int rowPitch = 0;
};

/// Returns one full-size level, or a contact sheet of several whose boards are scaled down to fit `maxArea`.
Sheet makeLevelsSheet(const ExportTask& task, double maxArea);

/// Draws each rune as a separate group, named as in level packs.
Sheet makeRunesSheet(const Artwork& artwork);

} // namespace runegrid::inline graphics
