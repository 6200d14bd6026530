#pragma once

#include "ui/graphics/export/ExportTask.h"

class QIODevice;

// Text exports. Each is streamed to the output as it is formatted.
namespace runegrid::inline graphics {

void writePackExport(const ExportTask& task, QIODevice& output);
/// Writes one game ID per line.
void writeIdsExport(const ExportTask& task, QIODevice& output);
/// Writes one row of statistics per level.
void writeCsvExport(const ExportTask& task, QIODevice& output);
void writeStringCatalogExport(const ExportTask& task, QIODevice& output);

} // namespace runegrid::inline graphics
