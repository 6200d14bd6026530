#pragma once

#include "model/puzzle/CellSet.h"
#include "ui/graphics/render/Icons.h"

#include <QObject>

class QActionGroup;

namespace runegrid::inline ui {

class BoardWidget;
class DraftEditor;
class DraftEvaluator;

/// Handles clicks, drags and key presses on the draft's board.
class CellTools : public QObject {
    Q_OBJECT

public:
    CellTools(BoardWidget& board, const DraftEvaluator& evaluator, DraftEditor& editor);

    /// One checkable action for each tool.
    QList<QAction*> actions() const;

private:
    enum class Tool : std::uint8_t { Inspect, Pin, Ban, Clue };

    void addTool(Tool tool, Icon icon, const QString& name, const QString& explanation);
    bool isSet(Tool tool, Cell cell) const;
    /// The state of the first `cell` determines whether the whole stroke sets or clears.
    void beginStroke(Tool tool, Cell cell);
    void continueStroke(Cell cell);
    void toggleCell(Tool tool, Cell cell);
    void handleKey(Cell cell, int key, const QString& text, Qt::KeyboardModifiers modifiers);
    void showContextMenu(const QPoint& point);

    BoardWidget& m_board;
    const DraftEvaluator& m_evaluator;
    DraftEditor& m_editor;
    QActionGroup* m_actions;
    Tool m_selectedTool = Tool::Inspect;
    Tool m_strokeTool = Tool::Inspect;
    bool m_strokeValue = true;
};

} // namespace runegrid::inline ui
