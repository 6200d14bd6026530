#pragma once

#include "ui/graphics/export/ExportTask.h"

namespace runegrid::inline graphics {

/// Returns the JSON that the playable page reads: PageData in resources/player/types.js.
std::string formatPageData(const ExportTask& task);

} // namespace runegrid::inline graphics
