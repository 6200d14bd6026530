#include "ui/widgets/board/AccessibleBoard.h"

#include "ui/widgets/board/BoardWidget.h"

#include <QAccessibleWidget>

#include <algorithm>
#include <map>

namespace runegrid::inline ui {
namespace {

int getChildIndex(const BoardWidget& board, Cell cell)
{
    return cell.row * board.scene().order() + cell.column;
}

class AccessibleCell : public QAccessibleInterface {
public:
    AccessibleCell(BoardWidget& board, Cell cell) : m_board(board), m_cell(cell) {}

    Cell cell() const { return m_cell; }

    bool isValid() const override { return std::max(m_cell.row, m_cell.column) < m_board.scene().order(); }
    QObject* object() const override { return nullptr; }
    QAccessibleInterface* parent() const override { return QAccessible::queryAccessibleInterface(&m_board); }
    QAccessibleInterface* childAt(int, int) const override { return nullptr; }
    QAccessibleInterface* child(int) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface*) const override { return -1; }
    QAccessible::Role role() const override { return QAccessible::Cell; }
    void setText(QAccessible::Text, const QString&) override {}

    QString text(QAccessible::Text kind) const override
    {
        return kind == QAccessible::Name && isValid() ? m_board.getCellDescription(m_cell) : QString();
    }

    QRect rect() const override { return m_board.cellRect(m_cell).translated(m_board.mapToGlobal(QPoint())); }

    QAccessible::State state() const override
    {
        QAccessible::State state;
        state.focusable = m_board.focusPolicy() != Qt::NoFocus;
        state.focused = m_board.hasFocus() && m_board.currentCell() == m_cell;
        return state;
    }

private:
    BoardWidget& m_board;
    Cell m_cell;
};

/// Accessible interface of a board. Its children are the cells in row-major order.
class AccessibleBoard : public QAccessibleWidget {
public:
    explicit AccessibleBoard(BoardWidget& board)
        : QAccessibleWidget(&board, QAccessible::Grouping), m_board(board)
    {
    }
    ~AccessibleBoard() override
    {
        for (const auto& [cell, id] : m_cells)
            QAccessible::deleteAccessibleInterface(id);
    }
    Q_DISABLE_COPY_MOVE(AccessibleBoard)

    int childCount() const override { return order() * order(); }

    QAccessibleInterface* child(int index) const override
    {
        return index >= 0 && index < childCount() ? getCellInterface(Cell{index / order(), index % order()})
                                                  : nullptr;
    }

    int indexOfChild(const QAccessibleInterface* child) const override
    {
        const auto* cell = dynamic_cast<const AccessibleCell*>(child);
        return cell && cell->isValid() ? getChildIndex(m_board, cell->cell()) : -1;
    }

    QAccessibleInterface* childAt(int x, int y) const override
    {
        return getCellInterface(m_board.boardLayout().cellAt(m_board.mapFromGlobal(QPoint(x, y))));
    }

    QAccessibleInterface* focusChild() const override
    {
        return m_board.hasFocus() ? getCellInterface(m_board.currentCell()) : nullptr;
    }

private:
    int order() const { return m_board.scene().order(); }

    QAccessibleInterface* getCellInterface(std::optional<Cell> cell) const
    {
        if (!cell)
            return nullptr;
        const auto [entry, isNew] = m_cells.try_emplace(*cell);
        if (isNew)
            entry->second = QAccessible::registerAccessibleInterface(new AccessibleCell(m_board, *cell));
        return QAccessible::accessibleInterface(entry->second);
    }

    BoardWidget& m_board;
    mutable std::map<Cell, QAccessible::Id> m_cells;
};

QAccessibleInterface* makeAccessibleBoard(const QString&, QObject* object)
{
    auto* board = qobject_cast<BoardWidget*>(object);
    return board ? new AccessibleBoard(*board) : nullptr;
}

} // namespace

void registerAccessibleBoards()
{
    QAccessible::installFactory(makeAccessibleBoard);
}

void announceCurrentCell(BoardWidget& board)
{
    const std::optional<Cell> cell = board.currentCell();
    if (!cell || !board.hasFocus())
        return;
    QAccessibleEvent focus(&board, QAccessible::Focus);
    focus.setChild(getChildIndex(board, *cell));
    QAccessible::updateAccessibility(&focus);
}

} // namespace runegrid::inline ui
