#include "model/puzzle/Quality.h"

namespace runegrid::inline model {

QualityMeter::QualityMeter(const Board& board)
    : m_order(board.order()),
      m_identity(board.identity),
      m_inverses(board.inverses()),
      m_nonCommuting(board.nonCommutingPairs())
{
}

Quality QualityMeter::measure(const CellSet& clues) const
{
    Quality quality;
    Mask columns = 0;
    for (int row = 0; row < m_order; ++row) {
        const Mask clueColumns = clues.row(row);
        columns |= clueColumns;
        quality[QualityCount::Clues] += std::popcount(clueColumns);
        quality[QualityCount::IdentityColumn] += hasBit(clueColumns, m_identity);
        quality[QualityCount::Inverses] += (clueColumns & m_inverses.row(row)) != 0;
        quality[QualityCount::NonCommuting] += std::popcount(clueColumns & m_nonCommuting.row(row));
        quality[QualityCount::RowsTouched] += clueColumns != 0;
    }
    quality[QualityCount::IdentityRow] = std::popcount(clues.row(m_identity));
    quality[QualityCount::ColumnsTouched] = std::popcount(columns);
    return quality;
}

Quality measureQuality(const Board& board)
{
    return QualityMeter(board).measure(board.clues);
}

std::string toDisplayString(QualityCount count)
{
    switch (count) {
    case QualityCount::Clues:
        return translate("clues");
    case QualityCount::IdentityRow:
        return translate("clues in the identity row");
    case QualityCount::IdentityColumn:
        return translate("clues in the identity column");
    case QualityCount::Inverses:
        return translate("clues on inverses");
    case QualityCount::NonCommuting:
        return translate("clues on non-commuting pairs");
    case QualityCount::RowsTouched:
        return translate("rows touched");
    case QualityCount::ColumnsTouched:
        return translate("columns touched");
    }
    return {};
}

Cell getSymmetryPartner(Cell cell, Symmetry symmetry, int order)
{
    switch (symmetry) {
    case Symmetry::None:
        break;
    case Symmetry::Transpose:
        return cell.transposed();
    case Symmetry::HalfTurn:
        return {order - 1 - cell.row, order - 1 - cell.column};
    case Symmetry::Mirror:
        return {cell.row, order - 1 - cell.column};
    }
    return cell;
}

Permille measureSymmetry(const Board& board, Symmetry symmetry)
{
    int pairedCount = 0;
    for (const Cell cell : board.clues)
        pairedCount += board.clues.contains(getSymmetryPartner(cell, symmetry, board.order()));
    return board.clues.empty() ? 1000 : pairedCount * 1000 / board.clues.size();
}

} // namespace runegrid::inline model
