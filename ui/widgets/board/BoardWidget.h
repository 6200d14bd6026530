#pragma once

#include "ui/graphics/render/BoardPainter.h"

#include <QWidget>

#include <functional>

namespace runegrid::inline ui {

/// Displays a scene scaled to fit and emits signals for input on its cells. It never modifies the scene. The
/// arrow keys, Home, End, Page Up and Page Down move the current cell; Space and Enter press it.
class BoardWidget : public QWidget {
    Q_OBJECT

public:
    /// The row and column numbers beside the board.
    enum class LineNumbers : std::uint8_t { Hidden, Shown, Draggable };

    explicit BoardWidget(QWidget* parent = nullptr);

    const BoardScene& scene() const { return m_scene; }
    void setScene(BoardScene scene);
    /// If `interactive` is false, the widget is display-only: no focus, current cell or input signals.
    void setInteractive(bool interactive);
    void setLineNumbers(LineNumbers lineNumbers);
    /// `provider` returns plain text that is appended to a cell's tooltip and accessible name.
    void setCellDescriptionProvider(std::function<QString(Cell)> provider);
    /// Returns text such as "r1c2: Moon, clue, pinned".
    QString getCellDescription(Cell cell) const;

    std::optional<Cell> currentCell() const { return m_current; }
    void setCurrentCell(std::optional<Cell> cell);

    BoardLayout boardLayout() const;
    QRect cellRect(Cell cell) const;
    /// Returns the area of a row's number for Qt::Vertical, or of a column's.
    QRect getLineNumberRect(int line, Qt::Orientation orientation) const;

    QSize sizeHint() const override { return {360, 360}; }
    QSize minimumSizeHint() const override { return {120, 120}; }

signals:
    void currentCellChanged();
    /// Emitted at the start of a stroke. Space and Enter are reported as Qt::LeftButton.
    void cellPressed(runegrid::Cell cell, Qt::MouseButton button, Qt::KeyboardModifiers modifiers);
    /// Emitted when the stroke enters `cell`, by a drag or by Shift with an arrow key.
    void cellDragged(runegrid::Cell cell);
    /// With LineNumbers::Draggable: a stroke starts on a number, and then reaches another row or column. Alt
    /// with an arrow key is such a stroke, from the current cell.
    void linePressed(int line);
    void lineDragged(int line);
    /// Emitted at the end of a stroke. Connect it to endMerge().
    void strokeFinished();
    /// Emitted for any other key that is pressed while `cell` is current. `key` is passed through
    /// toLatinKey().
    void keyTyped(runegrid::Cell cell, int key, const QString& text, Qt::KeyboardModifiers modifiers);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct LinePosition {
        int line = 0;
        Qt::Orientation orientation = Qt::Vertical;
    };

    int getNumberMargin() const;
    QRectF computeBoardArea() const;
    std::optional<LinePosition> findDraggableNumber(const QPoint& point) const;
    void paintLineNumbers(QPainter& painter) const;
    void dragLineTo(const QPointF& point);
    void setHovered(std::optional<Cell> cell);
    void updateCell(std::optional<Cell> cell);
    void dragTo(Cell cell);
    void finishStroke();

    BoardScene m_scene;
    std::function<QString(Cell)> m_descriptionProvider;
    std::optional<Cell> m_current;
    std::optional<Cell> m_hovered;
    std::optional<LinePosition> m_draggedLine;
    LineNumbers m_lineNumbers = LineNumbers::Hidden;
    bool m_interactive = true;
    bool m_dragging = false;
};

} // namespace runegrid::inline ui
