#include "ui/widgets/board/BoardWidget.h"

#include "ui/graphics/render/CellLayers.h"
#include "ui/graphics/render/Runes.h"
#include "ui/style/Controls.h"
#include "ui/widgets/board/AccessibleBoard.h"
#include "ui/widgets/board/LatinKey.h"

#include <QHelpEvent>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace runegrid::inline ui {
namespace {

/// Margin around the board, in pixels, for the outline of the current cell.
constexpr int cursorMargin = 4;
/// Upper limit in pixels. Larger cells would only add empty space.
constexpr int maximumCellPitch = 132;

/// Paints a wider outline around ringed cells, because a ring is hard to see when cells are small.
void paintRingHighlights(QPainter& painter, const BoardScene& scene, const BoardLayout& layout)
{
    constexpr double maximumCellSide = 28;
    constexpr double outset = cursorMargin / 2.0;
    if (layout.cellSide() > maximumCellSide)
        return;
    for (const Cell cell : CellSet::makeFullBoard(scene.order())) {
        if (const std::optional<Tone> tone = scene.at(cell).outline) {
            painter.setPen(QPen(withAlpha(getTheme().foregroundColor(*tone), 0.6), cursorMargin));
            painter.drawRoundedRect(layout.cellRect(cell).adjusted(-outset, -outset, outset, outset),
                                    cursorMargin, cursorMargin);
        }
    }
}

std::optional<Cell> getCellAfterKey(Cell cell, int key, int order)
{
    const int last = order - 1;
    switch (key) {
    case Qt::Key_Left:
        return Cell{cell.row, std::max(cell.column - 1, 0)};
    case Qt::Key_Right:
        return Cell{cell.row, std::min(cell.column + 1, last)};
    case Qt::Key_Up:
        return Cell{std::max(cell.row - 1, 0), cell.column};
    case Qt::Key_Down:
        return Cell{std::min(cell.row + 1, last), cell.column};
    case Qt::Key_Home:
        return Cell{cell.row, 0};
    case Qt::Key_End:
        return Cell{cell.row, last};
    case Qt::Key_PageUp:
        return Cell{0, cell.column};
    case Qt::Key_PageDown:
        return Cell{last, cell.column};
    default:
        return std::nullopt;
    }
}

QString getCellStyleName(CellStyle style)
{
    switch (style) {
    case CellStyle::Blank:
        return BoardWidget::tr("blank");
    case CellStyle::Clue:
        return BoardWidget::tr("clue");
    case CellStyle::Solution:
        return BoardWidget::tr("answer");
    case CellStyle::Entered:
        return BoardWidget::tr("filled in");
    case CellStyle::Placed:
        return BoardWidget::tr("placed");
    case CellStyle::Supporting:
        return BoardWidget::tr("supporting");
    case CellStyle::Pruned:
        return BoardWidget::tr("pruned");
    case CellStyle::Kept:
        return BoardWidget::tr("kept");
    }
    return {};
}

} // namespace

BoardWidget::BoardWidget(QWidget* parent) : QWidget(parent)
{
    registerAccessibleBoards();
    setAccessibleName(tr("Board"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setInteractive(true);
}

void BoardWidget::setScene(BoardScene scene)
{
    m_scene = std::move(scene);
    const auto isOutOfBounds = [&](std::optional<Cell> cell) {
        return cell && std::max(cell->row, cell->column) >= m_scene.order();
    };
    if (isOutOfBounds(m_hovered))
        m_hovered.reset();
    if (m_draggedLine && m_draggedLine->line >= m_scene.order())
        m_draggedLine.reset();
    if (isOutOfBounds(m_current))
        setCurrentCell(std::nullopt);
    update();
}

void BoardWidget::setInteractive(bool interactive)
{
    m_interactive = interactive;
    setFocusPolicy(interactive ? Qt::StrongFocus : Qt::NoFocus);
    setMouseTracking(interactive);
}

void BoardWidget::setCellDescriptionProvider(std::function<QString(Cell)> provider)
{
    m_descriptionProvider = std::move(provider);
}

QString BoardWidget::getCellDescription(Cell cell) const
{
    const CellAppearance& appearance = m_scene.at(cell);
    const auto getElementName = [&](int element) {
        return QString::fromStdString(
            getRuneLabel(m_scene.runes[element], getWindowLettering(), m_scene.customRuneNames));
    };
    QStringList parts;
    if (appearance.value != Grid::blank && appearance.alternativeValue != Grid::blank)
        parts << tr("%1 or %2")
                     .arg(getElementName(appearance.value), getElementName(appearance.alternativeValue));
    else if (appearance.value != Grid::blank)
        parts << getElementName(appearance.value) << getCellStyleName(appearance.style);
    else
        parts << getCellStyleName(isGiven(appearance.style) ? CellStyle::Clue : CellStyle::Blank);
    for (const int element : SetBits(appearance.value == Grid::blank ? appearance.pencilMarks : 0))
        parts << tr("maybe %1").arg(getElementName(element));
    if (appearance.pinned)
        parts << tr("pinned");
    if (appearance.banned)
        parts << tr("banned");

    const QString text = tr("%1: %2").arg(QString::fromStdString(formatCell(cell)), parts.join(tr(", ")));
    const QString extraDescription = m_descriptionProvider ? m_descriptionProvider(cell) : QString();
    return extraDescription.isEmpty() ? text : text + '\n' + extraDescription;
}

void BoardWidget::setCurrentCell(std::optional<Cell> cell)
{
    if (cell == m_current)
        return;
    updateCell(m_current);
    m_current = cell;
    updateCell(m_current);
    if (m_lineNumbers != LineNumbers::Hidden)
        update(QRegion(rect()) - boardLayout().bounds().toAlignedRect());
    announceCurrentCell(*this);
    emit currentCellChanged();
}

QRectF BoardWidget::computeBoardArea() const
{
    const int numberMargin = getNumberMargin();
    const QRect available = rect().adjusted(numberMargin, numberMargin, 0, 0);
    const int side = std::min(std::min(available.width(), available.height()) - 2 * cursorMargin,
                              maximumCellPitch * (m_scene.order() + (m_scene.headers ? 1 : 0)));
    QRectF area(0, 0, side, side);
    area.moveCenter(QRectF(available).center());
    return area;
}

BoardLayout BoardWidget::boardLayout() const
{
    return {m_scene.order(), m_scene.headers, computeBoardArea(), devicePixelRatio()};
}

QRect BoardWidget::cellRect(Cell cell) const
{
    return boardLayout().cellRect(cell).toAlignedRect();
}

bool BoardWidget::event(QEvent* event)
{
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        if (const std::optional<Cell> cell = boardLayout().cellAt(help->pos())) {
            QToolTip::showText(help->globalPos(), makePlainToolTip(getCellDescription(*cell)), this,
                               cellRect(*cell));
            return true;
        }
    }
    if (event->type() == QEvent::FocusIn && !m_current && m_scene.order() > 0) {
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        if (reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason)
            setCurrentCell(Cell{});
    }
    return QWidget::event(event);
}

void BoardWidget::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    painter.setClipRect(event->rect());
    paintBoard(painter, computeBoardArea(), m_scene);
    paintLineNumbers(painter);

    const BoardLayout layout = boardLayout();
    const double radius = getCellRadius(layout.cellSide());
    painter.setRenderHint(QPainter::Antialiasing);
    paintRingHighlights(painter, m_scene, layout);
    if (m_hovered) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(withAlpha(getTheme().accent, 0.1));
        painter.drawRoundedRect(layout.cellRect(*m_hovered), radius, radius);
    }
    if (m_current) {
        const double outset = std::clamp(layout.cellSide() / 30, 0.5, 2.5);
        painter.setPen(QPen(hasFocus() ? getTheme().text : getTheme().outline, 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(layout.cellRect(*m_current).adjusted(-outset, -outset, outset, outset),
                                radius + outset, radius + outset);
    }
}

void BoardWidget::mousePressEvent(QMouseEvent* event)
{
    if (!m_interactive) {
        event->ignore();
        return;
    }
    if (m_dragging)
        return;
    m_draggedLine = findDraggableNumber(event->pos());
    if (m_draggedLine) {
        m_dragging = true;
        update();
        emit linePressed(m_draggedLine->line);
        return;
    }
    const std::optional<Cell> cell = boardLayout().cellAt(event->position());
    setCurrentCell(cell);
    m_dragging = cell.has_value();
    if (cell)
        emit cellPressed(*cell, event->button(), event->modifiers());
}

void BoardWidget::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_interactive)
        return;
    if (m_draggedLine) {
        dragLineTo(event->position());
        return;
    }
    if (m_lineNumbers == LineNumbers::Draggable)
        setCursor(findDraggableNumber(event->pos()) ? Qt::OpenHandCursor : Qt::ArrowCursor);
    const std::optional<Cell> cell = boardLayout().cellAt(event->position());
    setHovered(cell);
    if (m_dragging && cell)
        dragTo(*cell);
}

void BoardWidget::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->buttons() == Qt::NoButton)
        finishStroke();
}

void BoardWidget::leaveEvent(QEvent*)
{
    setHovered(std::nullopt);
}

void BoardWidget::focusOutEvent(QFocusEvent* event)
{
    // A dialog that opens during a stroke receives the mouse release event instead of this widget.
    finishStroke();
    QWidget::focusOutEvent(event);
}

void BoardWidget::keyPressEvent(QKeyEvent* event)
{
    const int key = toLatinKey(event->key());
    if (m_scene.order() == 0) {
        event->ignore();
    } else if (const std::optional<Cell> next =
                   getCellAfterKey(m_current.value_or(Cell{}), key, m_scene.order())) {
        if (m_current && event->modifiers().testFlag(Qt::ShiftModifier)) {
            dragTo(*next);
            emit strokeFinished();
        } else if (m_current && m_lineNumbers == LineNumbers::Draggable &&
                   event->modifiers().testFlag(Qt::AltModifier)) {
            const bool isRowMoved = next->row != m_current->row;
            emit linePressed(isRowMoved ? m_current->row : m_current->column);
            emit lineDragged(isRowMoved ? next->row : next->column);
            emit strokeFinished();
            setCurrentCell(next);
        } else {
            setCurrentCell(m_current ? next : Cell{});
        }
    } else if (m_current && (key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter)) {
        emit cellPressed(*m_current, Qt::LeftButton, event->modifiers());
        emit strokeFinished();
    } else {
        if (m_current)
            emit keyTyped(*m_current, key, event->text(), event->modifiers());
        event->setAccepted(m_current && !event->text().isEmpty() && key != Qt::Key_Escape);
    }
}

void BoardWidget::setHovered(std::optional<Cell> cell)
{
    if (cell == m_hovered)
        return;
    updateCell(m_hovered);
    m_hovered = cell;
    updateCell(m_hovered);
}

void BoardWidget::updateCell(std::optional<Cell> cell)
{
    if (cell)
        update(cellRect(*cell).adjusted(-cursorMargin, -cursorMargin, cursorMargin, cursorMargin));
}

void BoardWidget::dragTo(Cell cell)
{
    // A fast drag skips cells, so interpolate between the current cell and `cell`.
    const Cell from = m_current.value_or(cell);
    const int stepCount = std::max(std::abs(cell.row - from.row), std::abs(cell.column - from.column));
    for (int step = 1; step <= stepCount; ++step) {
        const double fraction = static_cast<double>(step) / stepCount;
        const Cell next{from.row + qRound((cell.row - from.row) * fraction),
                        from.column + qRound((cell.column - from.column) * fraction)};
        setCurrentCell(next);
        emit cellDragged(next);
    }
}

void BoardWidget::finishStroke()
{
    if (std::exchange(m_draggedLine, std::nullopt))
        update();
    if (std::exchange(m_dragging, false))
        emit strokeFinished();
}

} // namespace runegrid::inline ui
