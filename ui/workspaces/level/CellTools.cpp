#include "ui/workspaces/level/CellTools.h"

#include "ui/actions/ActionRegistry.h"
#include "ui/graphics/render/Icons.h"
#include "ui/widgets/board/BoardWidget.h"
#include "ui/workspaces/level/DraftEditor.h"
#include "ui/workspaces/level/DraftEvaluator.h"

#include <QActionGroup>
#include <QMenu>

#include <array>

namespace runegrid::inline ui {

CellTools::CellTools(BoardWidget& board, const DraftEvaluator& evaluator, DraftEditor& editor)
    : QObject(&board),
      m_board(board),
      m_evaluator(evaluator),
      m_editor(editor),
      m_actions(new QActionGroup(this))
{
    addTool(Tool::Inspect, Icon::Pointer, tr("Inspect"), tr("Click a cell to see its history"));
    addTool(Tool::Pin, Icon::Pin, tr("Pin"), tr("Click or drag over cells that must be clues, or press P"));
    addTool(Tool::Ban, Icon::Ban, tr("Ban"), tr("Click or drag over cells that must stay blank, or press B"));
    addTool(Tool::Clue, Icon::Edit, tr("Edit"),
            tr("Click or drag to add and remove clues by hand, or press C. Nothing is regenerated."));

    connect(&board, &BoardWidget::cellPressed, this, [this](Cell cell, Qt::MouseButton button) {
        beginStroke(button == Qt::LeftButton ? m_selectedTool : Tool::Inspect, cell);
    });
    connect(&board, &BoardWidget::cellDragged, this, &CellTools::continueStroke);
    connect(&board, &BoardWidget::strokeFinished, &editor, &DraftEditor::endStroke);
    connect(&board, &BoardWidget::keyTyped, this, &CellTools::handleKey);
    connect(&board, &BoardWidget::customContextMenuRequested, this, &CellTools::showContextMenu);
    board.setContextMenuPolicy(Qt::CustomContextMenu);
}

QList<QAction*> CellTools::actions() const
{
    return m_actions->actions();
}

void CellTools::addTool(Tool tool, Icon icon, const QString& name, const QString& explanation)
{
    constexpr std::array objectNames{"inspectTool", "pinTool", "banTool", "editTool"};
    const int index = static_cast<int>(tool);
    QAction* action = m_actions->addAction(
        registerAction(this, {objectNames[index], tr("%1 tool").arg(name),
                              Qt::ALT | static_cast<Qt::Key>(Qt::Key_1 + index), icon, explanation, name}));
    action->setCheckable(true);
    action->setChecked(tool == m_selectedTool);
    connect(action, &QAction::triggered, this, [this, tool] {
        m_selectedTool = tool;
        m_strokeTool = Tool::Inspect;
        m_board.setCursor(tool == Tool::Inspect ? Qt::ArrowCursor : Qt::PointingHandCursor);
        m_board.setFocus();
    });
}

bool CellTools::isSet(Tool tool, Cell cell) const
{
    if (tool == Tool::Clue)
        return m_evaluator.result()->puzzle.at(cell) != Grid::blank;
    return (tool == Tool::Pin ? m_evaluator.recipe().pins : m_evaluator.recipe().bans).contains(cell);
}

void CellTools::beginStroke(Tool tool, Cell cell)
{
    m_strokeTool = tool;
    m_strokeValue = !isSet(tool, cell);
    continueStroke(cell);
}

void CellTools::continueStroke(Cell cell)
{
    // Until the new group's board is generated, `cell` refers to the previous board.
    const bool isStaleBoard =
        m_evaluator.isGenerating() && m_evaluator.recipe().group != m_evaluator.result()->recipe.group;
    if (m_strokeTool == Tool::Inspect || isStaleBoard)
        return;
    if (m_strokeTool == Tool::Clue)
        m_editor.setClues({cell}, m_strokeValue);
    else
        m_editor.setCellConstraint(
            {cell}, m_strokeTool == Tool::Pin ? CellConstraint::Pin : CellConstraint::Ban, m_strokeValue);
}

void CellTools::toggleCell(Tool tool, Cell cell)
{
    beginStroke(tool, cell);
    m_editor.endStroke();
}

void CellTools::handleKey(Cell cell, int key, const QString&, Qt::KeyboardModifiers modifiers)
{
    if (modifiers.testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
        return;
    if (key == Qt::Key_P) {
        toggleCell(Tool::Pin, cell);
    } else if (key == Qt::Key_B) {
        toggleCell(Tool::Ban, cell);
    } else if (key == Qt::Key_C) {
        toggleCell(Tool::Clue, cell);
    } else if (key == Qt::Key_Delete || key == Qt::Key_Backspace) {
        for (const Tool tool : {Tool::Pin, Tool::Ban}) {
            if (isSet(tool, cell))
                toggleCell(tool, cell);
        }
    } else if (key == Qt::Key_Escape) {
        m_board.setCurrentCell(std::nullopt);
    }
}

void CellTools::showContextMenu(const QPoint& point)
{
    const std::optional<Cell> cell = m_board.currentCell();
    if (!cell)
        return;
    auto* menu = new QMenu(&m_board);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto addToolAction = [&](Tool tool, Qt::Key key, const QString& setLabel,
                                   const QString& clearLabel) {
        const QIcon toolIcon = actions()[static_cast<int>(tool)]->icon();
        QAction* action =
            menu->addAction(toolIcon, isSet(tool, *cell) ? clearLabel : setLabel, this, [this, tool] {
                if (const std::optional<Cell> current = m_board.currentCell())
                    toggleCell(tool, *current);
            });
        action->setShortcut(key);
        action->setShortcutVisibleInContextMenu(true);
    };
    addToolAction(Tool::Pin, Qt::Key_P, tr("Pin"), tr("Unpin"));
    addToolAction(Tool::Ban, Qt::Key_B, tr("Ban"), tr("Lift the ban"));
    addToolAction(Tool::Clue, Qt::Key_C, tr("Add the clue by hand"), tr("Remove the clue by hand"));
    menu->popup(m_board.mapToGlobal(point));
}

} // namespace runegrid::inline ui
