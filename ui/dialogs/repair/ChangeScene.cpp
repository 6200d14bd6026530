#include "ui/dialogs/repair/ChangeScene.h"

#include "ui/document/EffortFormat.h"

#include <QCoreApplication>

namespace runegrid::inline ui {

BoardScene makeChangeScene(const CellSet& before, const Level& after)
{
    const Board& board = after.board;
    BoardScene scene = BoardScene::fromLevel(after);
    scene.tintCells(board.clues - before, Tint::fromTone(Tone::Good));
    scene.outlineCells(board.clues - before, Tone::Good);
    scene.fillCells(before - board.clues, board.solution, CellStyle::Pruned);
    scene.outlineCells(before - board.clues, Tone::Bad);
    scene.markCellConstraints(after.recipe.pins, after.recipe.bans);
    return scene;
}

QString formatLevelStatistics(const Level& level)
{
    return QCoreApplication::translate("Design", "%1 clues · %2 · %3")
        .arg(level.board.clues.size())
        .arg(QString::fromUtf8(enumToString(level.tier)))
        .arg(formatEffort(level.effort));
}

} // namespace runegrid::inline ui
