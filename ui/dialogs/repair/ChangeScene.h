#pragma once

#include "model/puzzle/Level.h"
#include "ui/graphics/render/BoardScene.h"

#include <QString>

namespace runegrid::inline ui {

/// Returns the puzzle of `after` with its differences from the clues in `before`: added clues are green, and
/// removed clues are dimmed with a red outline.
BoardScene makeChangeScene(const CellSet& before, const Level& after);

/// Returns text such as "28 clues · singles · 2 min 10 s".
QString formatLevelStatistics(const Level& level);

} // namespace runegrid::inline ui
