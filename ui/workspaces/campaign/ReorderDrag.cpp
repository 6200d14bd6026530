#include "ui/workspaces/campaign/ReorderDrag.h"

#include "ui/graphics/render/Theme.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace runegrid::inline ui {
namespace {

class DropMarker : public QWidget {
public:
    explicit DropMarker(QWidget* parent) : QWidget(parent)
    {
        setAttribute(Qt::WA_TransparentForMouseEvents);
        hide();
    }

protected:
    void paintEvent(QPaintEvent*) override { QPainter(this).fillRect(rect(), getTheme().accent); }
};

} // namespace

ReorderDrag::ReorderDrag(QAbstractItemView& view, Qt::Orientation flow)
    : QObject(&view), m_view(view), m_flow(flow), m_marker(new DropMarker(view.viewport()))
{
    view.installEventFilter(this);
    view.viewport()->installEventFilter(this);
    m_autoScrollTimer.setInterval(16);
    connect(&m_autoScrollTimer, &QTimer::timeout, this, &ReorderDrag::scrollAtEdge);
}

bool ReorderDrag::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::KeyPress && m_state == State::Dragging) {
        if (static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape)
            endDrag(State::Cancelled);
        return true;
    }
    if (watched == &m_view || !event->isSinglePointEvent())
        return false;
    const auto* mouse = static_cast<QSinglePointEvent*>(event);
    const QPoint position = mouse->position().toPoint();
    switch (event->type()) {
    case QEvent::MouseButtonPress: {
        const bool isPlainLeftClick =
            mouse->button() == Qt::LeftButton && mouse->modifiers() == Qt::NoModifier;
        endDrag(isPlainLeftClick && m_view.indexAt(position).isValid() ? State::Pressed : State::Idle);
        m_position = position;
        return false;
    }
    case QEvent::MouseMove:
        return handleMouseMove(position);
    case QEvent::MouseButtonRelease:
        return handleMouseRelease();
    default:
        return false;
    }
}

bool ReorderDrag::handleMouseMove(QPoint position)
{
    if (m_state == State::Pressed &&
        (position - m_position).manhattanLength() >= QApplication::startDragDistance()) {
        m_state = State::Dragging;
        m_view.viewport()->setCursor(Qt::ClosedHandCursor);
        m_autoScrollTimer.start();
    }
    if (m_state == State::Dragging) {
        m_position = position;
        updateDropTarget();
    }
    return m_state != State::Idle;
}

bool ReorderDrag::handleMouseRelease()
{
    const State state = m_state;
    endDrag(State::Idle);
    if (state == State::Dragging)
        emit dropped(m_dropRow);
    return state == State::Dragging || state == State::Cancelled;
}

void ReorderDrag::scrollAtEdge()
{
    constexpr int edgeMargin = 24;
    const int y = m_position.y();
    const int overshoot =
        y < edgeMargin ? y - edgeMargin : std::max(0, y - m_view.viewport()->height() + edgeMargin);
    m_view.verticalScrollBar()->setValue(m_view.verticalScrollBar()->value() + overshoot / 2);
    updateDropTarget();
}

void ReorderDrag::updateDropTarget()
{
    const QAbstractItemModel& model = *m_view.model();
    const auto getRowRect = [&](int row) { return m_view.visualRect(model.index(row, 0)); };
    const auto isBeforePointer = [&](const QRect& item) {
        if (m_flow == Qt::Vertical)
            return item.center().y() < m_position.y();
        return item.bottom() < m_position.y() ||
               (item.top() <= m_position.y() && item.center().x() < m_position.x());
    };
    m_dropRow = 0;
    for (int last = model.rowCount(); m_dropRow < last;) {
        const int middle = (m_dropRow + last) / 2;
        if (isBeforePointer(getRowRect(middle)))
            m_dropRow = middle + 1;
        else
            last = middle;
    }

    // After the last card of a line, the marker stays on that line, next to the pointer.
    const bool after =
        m_dropRow == model.rowCount() || (m_dropRow > 0 && getRowRect(m_dropRow).top() > m_position.y());
    const QRect item = getRowRect(after ? m_dropRow - 1 : m_dropRow);
    if (m_flow == Qt::Vertical)
        m_marker->setGeometry(0, (after ? item.bottom() : item.top()) - 1, m_view.viewport()->width(), 3);
    else
        m_marker->setGeometry(std::max(0, (after ? item.right() : item.left()) - 1), item.top() + 6, 3,
                              item.height() - 12);
    m_marker->show();
}

void ReorderDrag::endDrag(State nextState)
{
    m_state = nextState;
    m_marker->hide();
    m_autoScrollTimer.stop();
    m_view.viewport()->unsetCursor();
}

} // namespace runegrid::inline ui
