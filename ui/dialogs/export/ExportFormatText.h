#pragma once

#include "ui/graphics/export/Export.h"

// User-facing text for each export format.
namespace runegrid::inline ui {

struct ExportFormatText {
    QString name;
    QString explanation;
};

ExportFormatText getFormatText(ExportFormat format);
/// Summarizes an export of `levelCount` levels in `format`.
QString formatExportSummary(ExportFormat format, std::size_t levelCount);
QString getFileFilter(ExportFormat format);

} // namespace runegrid::inline ui
