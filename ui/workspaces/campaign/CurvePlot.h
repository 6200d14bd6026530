#pragma once

#include "generator/campaign/PlanPreview.h"
#include "ui/graphics/render/Plot.h"
#include "ui/workspaces/campaign/CampaignAudit.h"
#include "ui/workspaces/campaign/ChapterAxis.h"

#include <span>

namespace runegrid::inline ui {

/// The ratio of the top of the y axis to the highest point. The headroom holds the chapters' names, and lets
/// a handle be dragged above every level.
constexpr double axisHeadroomFactor = 1.2;

/// The inputs of the difficulty plot.
struct CurvePlotData {
    const Project& project;
    /// The chapters to plot.
    std::span<const ChapterAxis> axes;
    /// Sorted by level number. May be from an earlier state of `project`.
    std::span<const PlannedTarget> targets;
    /// If not null, a level that regenerating would change is plotted at its expected effort.
    const CampaignAudit::StaleLevels* staleLevels = nullptr;
};

/// Returns a plot in minutes. Its last series holds the curves' handles, in the order of the chapters.
Plot makeCurvePlot(const CurvePlotData& data);

} // namespace runegrid::inline ui
