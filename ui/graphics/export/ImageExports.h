#pragma once

#include "ui/graphics/export/ExportTask.h"

#include <QImage>

// Exports that produce a single image.
namespace runegrid::inline graphics {

/// Writes the levels, or the rune glyphs for ExportFormat::Runes.
void writeSvgExport(const ExportTask& task, QIODevice& output);
Result<> writePngExport(const ExportTask& task, QIODevice& output);

/// Renders the beginning of a graphical export, scaled to fit `availableSize`, in pixels.
QImage renderExportPreview(const ExportTask& task, const QSize& availableSize);

} // namespace runegrid::inline graphics
