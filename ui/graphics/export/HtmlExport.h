#pragma once

#include "ui/graphics/export/ExportTask.h"

class QIODevice;

namespace runegrid::inline graphics {

/// Writes the page in resources/player as one file, with the levels of `task` embedded.
void writeHtmlExport(const ExportTask& task, QIODevice& output);

} // namespace runegrid::inline graphics
