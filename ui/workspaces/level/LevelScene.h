#pragma once

#include "generator/draft/Analysis.h"
#include "ui/graphics/render/BoardScene.h"
#include "ui/workspaces/level/Overlay.h"
#include "ui/workspaces/level/TimelinePosition.h"

#include <QString>

namespace runegrid::inline ui {

/// A sample cell and its label.
struct LevelLegendEntry {
    CellAppearance appearance;
    QString label;

    bool operator==(const LevelLegendEntry&) const = default;
};

/// The scene of the draft's board, with its legend.
struct LevelScene {
    BoardScene board;
    std::vector<LevelLegendEntry> legend;
};

/// `analysis` may be null. `recipe` supplies the pins and bans, which may be newer than the board.
LevelScene composeScene(const DraftResult& draftResult, const Analysis* analysis, const Recipe& recipe,
                        const TimelinePosition& timelinePosition, const Overlays& overlays);

} // namespace runegrid::inline ui
