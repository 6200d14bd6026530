#pragma once

#include <QPoint>
#include <QTimer>

class QAbstractItemView;
class QWidget;

namespace runegrid::inline ui {

/// Reorders the selected rows of a view by dragging, with a line as the drop indicator. Escape cancels.
/// Unlike Qt's drag and drop, its cost is independent of the number of selected rows.
class ReorderDrag : public QObject {
    Q_OBJECT

public:
    /// `flow` is the layout direction of the items in `view`.
    ReorderDrag(QAbstractItemView& view, Qt::Orientation flow);

signals:
    /// The selection was dropped immediately before `row`, which may equal the row count.
    void dropped(int row);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class State : std::uint8_t { Idle, Pressed, Dragging, Cancelled };

    bool handleMouseMove(QPoint position);
    bool handleMouseRelease();
    void scrollAtEdge();
    void updateDropTarget();
    void endDrag(State nextState);

    QAbstractItemView& m_view;
    Qt::Orientation m_flow;
    QWidget* m_marker;
    QTimer m_autoScrollTimer;
    State m_state = State::Idle;
    QPoint m_position;
    int m_dropRow = 0;
};

} // namespace runegrid::inline ui
