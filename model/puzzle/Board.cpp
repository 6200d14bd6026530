#include "model/puzzle/Board.h"

namespace runegrid::inline model {

CellSet Board::inverses() const
{
    CellSet cells;
    for (int row = 0; row < order(); ++row) {
        for (int column = 0; column < order(); ++column) {
            if (row != column && solution.at(row, column) == identity)
                cells.insert({row, column});
        }
    }
    return cells;
}

CellSet Board::nonCommutingPairs() const
{
    CellSet cells;
    for (int row = 0; row < order(); ++row) {
        Mask columns = 0;
        for (int column = 0; column < order(); ++column)
            columns |= Mask{solution.at(row, column) != solution.at(column, row)} << column;
        cells.setRow(row, columns);
    }
    return cells;
}

} // namespace runegrid::inline model
