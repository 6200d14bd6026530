#include "model/puzzle/Tutorial.h"

#include "model/puzzle/RuneNames.h"

namespace runegrid::inline model {
namespace {

bool isOnBoard(Cell cell, const Board& board)
{
    return cell.row < board.order() && cell.column < board.order();
}

CellSet getStepCells(const TutorialStep& step)
{
    return step.move ? step.cells | CellSet{*step.move} : step.cells;
}

int getStepRune(const TutorialStep& step, Cell cell, const Board& board)
{
    return board.clues.contains(cell) || step.move == cell ? board.runes[board.solution.at(cell)]
                                                           : Grid::blank;
}

std::string formatRuneOrBlank(int rune)
{
    return rune == Grid::blank ? translate("a blank") : std::string(runeNames[rune]);
}

} // namespace

void recordExpectedRunes(TutorialStep& step, const Board& board)
{
    step.cells = step.cells & CellSet::makeFullBoard(board.order());
    if (step.move && !isOnBoard(*step.move, board))
        step.move.reset();
    step.expectedRunes.clear();
    for (const Cell cell : getStepCells(step))
        step.expectedRunes.push_back({cell, getStepRune(step, cell, board)});
}

std::optional<TutorialStepError> findStepError(const Tutorial& tutorial, int stepIndex, const Board& board)
{
    const TutorialStep& step = tutorial[stepIndex];
    if (step.text.find_first_not_of(" \t\r\n") == std::string::npos)
        return TutorialStepError{translate("has no text")};
    const CellSet stepCells = getStepCells(step);
    if (const CellSet outOfRange = stepCells - CellSet::makeFullBoard(board.order()); !outOfRange.empty())
        return TutorialStepError{translate("refers to cells off the board: %1", formatCells(outOfRange)),
                                 true};
    if (step.move && board.clues.contains(*step.move))
        return TutorialStepError{translate("waits for %1, which is a clue", formatCell(*step.move))};
    for (int index = 0; index < stepIndex && step.move; ++index) {
        if (tutorial[index].move == step.move) {
            return TutorialStepError{translate("waits for %1, which step %2 has already filled",
                                               formatCell(*step.move), index + 1)};
        }
    }
    for (const auto& [cell, expected] : step.expectedRunes) {
        if (!stepCells.contains(cell))
            continue;
        if (const int actual = getStepRune(step, cell, board); actual != expected) {
            return TutorialStepError{translate("was written for %1 at %2, and the board now has %3 there",
                                               formatRuneOrBlank(expected), formatCell(cell),
                                               formatRuneOrBlank(actual)),
                                     true};
        }
    }
    return std::nullopt;
}

Grid getGridBeforeStep(const Tutorial& tutorial, int stepIndex, const Board& board)
{
    Grid grid = board.puzzle();
    for (int index = 0; index < stepIndex; ++index) {
        if (const std::optional<Cell>& move = tutorial[index].move; move && isOnBoard(*move, board))
            grid.set(*move, board.solution.at(*move));
    }
    return grid;
}

} // namespace runegrid::inline model
