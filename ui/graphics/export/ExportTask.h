#pragma once

#include "model/formats/PackFormat.h"
#include "ui/graphics/export/Export.h"

namespace runegrid::inline graphics {

/// The inputs of a running export, with its progress callback and stop token.
struct ExportTask {
    std::span<const NumberedLevel> levels;
    const Library& library;
    const ExportOptions& options;
    const TaskContext& work;
    /// Maximum number of boards on a contact sheet; lowered for previews.
    int maxBoardCount = maxPackLevels;
    /// Receives the warning, unless it is null.
    std::string* warning = nullptr;

    void reportWarning(std::string text) const
    {
        if (warning)
            *warning = std::move(text);
    }

    /// Reports progress. False when the export should stop.
    bool reportProgress(std::int64_t done, std::int64_t total) const
    {
        work.reportProgress(done, total);
        return !work.stop.stop_requested();
    }

    QString heading() const
    {
        return QString::fromUtf8(options.heading.empty() ? defaultExportHeading : options.heading);
    }
};

} // namespace runegrid::inline graphics
