#pragma once

#include "generator/statistics/playtests/PlaytestReport.h"
#include "ui/graphics/render/BoardScene.h"

#include <QString>

// The boards and captions of the Playtests workspace.
namespace runegrid::inline ui {

struct CaptionedScene {
    BoardScene scene;
    QString caption;
};

/// `cells` is the result of analyzeCells().
CaptionedScene makeWaitHeatMap(const Level& level, const std::vector<CellPlaytests>& cells);
CaptionedScene makeMistakeHeatMap(const Level& level, const std::vector<CellPlaytests>& cells);

/// Shows the board after the first `eventCount` events of `attempt`.
CaptionedScene makeReplayScene(const Level& level, const PlaytestAttempt& attempt, int eventCount);

} // namespace runegrid::inline ui
