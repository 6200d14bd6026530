#include "ui/graphics/render/BoardScene.h"

#include "model/puzzle/Level.h"

#include <numeric>

namespace runegrid::inline graphics {

BoardScene::BoardScene(int order) : m_order(order), m_cells(static_cast<std::size_t>(order) * order)
{
    std::iota(runes.begin(), runes.end(), std::uint8_t{0});
}

BoardScene BoardScene::fromPuzzle(const Board& board, Rules rules)
{
    BoardScene scene = fromGrid(board.puzzle(), rules);
    scene.runes = board.runes;
    return scene;
}

BoardScene BoardScene::fromSolution(const Board& board, Rules rules)
{
    BoardScene scene = fromPuzzle(board, rules);
    scene.fillCells(CellSet::makeFullBoard(board.order()) - board.clues, board.solution, CellStyle::Solution);
    return scene;
}

BoardScene BoardScene::fromLevel(const Level& level, bool showsSolution)
{
    BoardScene scene = (showsSolution ? fromSolution : fromPuzzle)(level.board, level.recipe.rules);
    scene.copyRunes(level);
    return scene;
}

void BoardScene::copyRunes(const Level& level)
{
    runes = level.board.runes;
    customRuneNames = level.customRuneNames;
}

BoardScene BoardScene::fromGrid(const Grid& grid, Rules rules)
{
    BoardScene scene(grid.order());
    scene.headers = rules == Rules::Group;
    scene.fillCells(grid.filledCells(), grid, CellStyle::Clue);
    return scene;
}

void BoardScene::fillCells(const CellSet& cells, const Grid& values, CellStyle style)
{
    for (const Cell cell : clipToBoard(cells)) {
        at(cell).style = style;
        at(cell).value = values.at(cell);
    }
}

void BoardScene::tintCells(const CellSet& cells, Tint tintCells)
{
    for (const Cell cell : clipToBoard(cells))
        at(cell).tint = tintCells;
}

void BoardScene::outlineCells(const CellSet& cells, Tone tone)
{
    for (const Cell cell : clipToBoard(cells))
        at(cell).outline = tone;
}

void BoardScene::markCellConstraints(const CellSet& pins, const CellSet& bans)
{
    for (const Cell cell : clipToBoard(pins))
        at(cell).pinned = true;
    for (const Cell cell : clipToBoard(bans))
        at(cell).banned = true;
}

} // namespace runegrid::inline graphics
