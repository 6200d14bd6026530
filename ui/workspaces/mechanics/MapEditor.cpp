#include "ui/workspaces/mechanics/MapEditor.h"

#include "model/mechanics/DomainEdits.h"

#include <QKeyEvent>
#include <QMenu>

#include <algorithm>

namespace runegrid::mechanics::inline ui {

MapEditor::MapEditor(MechanicsController& controller, StageView& view)
    : QObject(&view), m_controller(controller), m_view(view)
{
    view.installEventFilter(this);
    connect(&controller.document(), &DocumentBase::replaced, this, [this] { m_activeBrush.reset(); });
}

void MapEditor::setEnabled(bool enabled)
{
    m_enabled = enabled;
    if (enabled)
        return;
    m_activeBrush.reset();
    m_view.setCursorCell({});
    m_view.unsetCursor();
}

const Level& MapEditor::level() const
{
    return m_controller.domain().levels[m_controller.levelIndex()];
}

MapEditor::Brush MapEditor::getBrushAt(Position position) const
{
    for (const StageScene::Sprite& sprite : m_view.scene().sprites) {
        if (sprite.position == QPointF(position.x, position.y))
            return {Brush::Kind::Entity, sprite.name.toStdString()};
    }
    if (level().map.goals.contains(position))
        return {Brush::Kind::Goal, {}, position};
    return {level().map.blocks.contains(position) ? Brush::Kind::Eraser : Brush::Kind::Block};
}

void MapEditor::applyBrush(const Brush& brush, Position position)
{
    if (!level().map.contains(position))
        return;
    const int index = m_controller.levelIndex();
    const bool isMove = brush.kind == Brush::Kind::Goal || brush.kind == Brush::Kind::Entity;
    const auto change = [&](Domain& domain) {
        if (brush.goal)
            domain.levels[index].map.goals.erase(*brush.goal);
        if (brush.kind == Brush::Kind::Goal)
            addGoalCell(domain.levels[index], position);
        else if (brush.kind == Brush::Kind::Entity && domain.find(brush.entity))
            placeEntity(domain.levels[index], brush.entity, position);
        else if (!isMove)
            setBlock(domain, index, position, brush.kind == Brush::Kind::Block);
    };
    m_controller.document().edit(isMove ? tr("Move on the map") : tr("Paint the map"), change, "paint");
}

void MapEditor::dragActiveBrush()
{
    // A dragged entity or goal cell stays on the last free cell while the cursor crosses blocks.
    const bool isGoal = m_activeBrush->kind == Brush::Kind::Goal;
    if ((m_activeBrush->kind >= Brush::Kind::Goal && level().map.blocks.contains(m_cursor)) ||
        (isGoal && level().map.goals.contains(m_cursor)))
        return;
    const Brush brush = *m_activeBrush;
    if (isGoal)
        m_activeBrush->goal = m_cursor;
    applyBrush(brush, m_cursor);
}

void MapEditor::toggleGoalCell(Position position)
{
    if (!level().map.goals.contains(position))
        return applyBrush({Brush::Kind::Goal}, position);
    m_controller.document().edit(tr("Remove a goal cell"), [&](Domain& domain) {
        domain.levels[m_controller.levelIndex()].map.goals.erase(position);
    });
}

MapEditor::Brush MapEditor::makeNearestGoalBrush() const
{
    const std::set<Position>& goals = level().map.goals;
    const auto nearest = std::ranges::min_element(goals, {}, [&](Position goal) {
        return std::abs(goal.x - m_cursor.x) + std::abs(goal.y - m_cursor.y);
    });
    return {Brush::Kind::Goal, {}, nearest == goals.end() ? std::nullopt : std::optional(*nearest)};
}

void MapEditor::moveCursor(Position position)
{
    const Map& map = level().map;
    m_cursor = {std::clamp(position.x, 0, map.width - 1), std::clamp(position.y, 0, map.height - 1)};
    m_view.setCursorCell(m_cursor);
    if (m_activeBrush)
        dragActiveBrush();
    const Brush cursorBrush = getBrushAt(m_cursor);
    const QStringList contents{tr("empty"), tr("block"), tr("goal"),
                               QString::fromStdString(cursorBrush.entity)};
    m_view.setAccessibleName(tr("Map, x %1, y %2: %3")
                                 .arg(m_cursor.x)
                                 .arg(m_cursor.y)
                                 .arg(contents[static_cast<int>(cursorBrush.kind)]));
    m_view.setCursor(cursorBrush.kind >= Brush::Kind::Goal ? Qt::OpenHandCursor : Qt::ArrowCursor);
}

void MapEditor::handleMouseMove(QPointF point)
{
    const Position target = m_view.stageLayout().positionAt(point);
    if (!level().map.contains(target))
        return m_view.setCursorCell({});
    // Fast mouse movement skips cells, so interpolate between the two positions.
    const Position from = m_cursor;
    const int stepCount = m_activeBrush && m_activeBrush->kind < Brush::Kind::Goal
                              ? std::max(std::abs(target.x - from.x), std::abs(target.y - from.y))
                              : 0;
    for (int step = 1; step < stepCount; ++step)
        moveCursor({from.x + (target.x - from.x) * step / stepCount,
                    from.y + (target.y - from.y) * step / stepCount});
    moveCursor(target);
}

bool MapEditor::handleKeyPress(const QKeyEvent& key)
{
    // The shortcut of a disabled action, such as Ctrl+G during a run, arrives as a key press.
    if (key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
        return false;
    if (const std::optional<Position> step = getArrowDirection(key.key())) {
        moveCursor({m_cursor.x + step->x, m_cursor.y + step->y});
        return true;
    }
    if (key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter) {
        m_activeBrush = m_activeBrush ? std::nullopt : std::optional(getBrushAt(m_cursor));
        moveCursor(m_cursor);
    } else if (key.key() == Qt::Key_G && key.modifiers().testFlag(Qt::ShiftModifier)) {
        toggleGoalCell(m_cursor);
    } else if (key.key() == Qt::Key_Space || key.key() == Qt::Key_G) {
        applyBrush(key.key() == Qt::Key_G ? makeNearestGoalBrush() : getBrushAt(m_cursor), m_cursor);
    } else {
        return false;
    }
    if (!m_activeBrush)
        m_controller.document().endMerge();
    return true;
}

void MapEditor::showContextMenu(const QContextMenuEvent& event)
{
    auto* menu = new QMenu(&m_view);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto addBrushAction = [&](QString text, const Brush& brush) {
        menu->addAction(text.replace('&', "&&"), this, [this, brush, position = m_cursor] {
            applyBrush(brush, position);
            m_controller.document().endMerge();
        });
    };
    addBrushAction(tr("Put the goal here"), makeNearestGoalBrush());
    menu->addAction(level().map.goals.contains(m_cursor) ? tr("Remove this goal cell")
                                                         : tr("Add a goal cell here"),
                    this, [this, position = m_cursor] {
                        toggleGoalCell(position);
                        m_controller.document().endMerge();
                    });
    for (const StageScene::Sprite& sprite : m_view.scene().sprites) {
        if (sprite.position)
            addBrushAction(tr("Put %1 here").arg(sprite.name),
                           {Brush::Kind::Entity, sprite.name.toStdString()});
    }
    menu->popup(event.globalPos());
}

bool MapEditor::eventFilter(QObject*, QEvent* event)
{
    if (!m_enabled)
        return false;
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick: {
        const auto& mouse = static_cast<const QMouseEvent&>(*event);
        const Position position = m_view.stageLayout().positionAt(mouse.position());
        if (!level().map.contains(position))
            return false;
        m_activeBrush = mouse.button() == Qt::LeftButton ? std::optional(getBrushAt(position)) : std::nullopt;
        moveCursor(position);
        return true;
    }
    case QEvent::MouseMove:
        handleMouseMove(static_cast<const QMouseEvent&>(*event).position());
        return true;
    case QEvent::FocusOut:
        m_view.setCursorCell({});
        [[fallthrough]];
    case QEvent::MouseButtonRelease:
        m_activeBrush.reset();
        m_controller.document().endMerge();
        return false;
    case QEvent::Leave:
        m_view.setCursorCell({});
        return false;
    case QEvent::FocusIn:
        moveCursor(m_cursor);
        return false;
    case QEvent::KeyPress:
        return handleKeyPress(static_cast<const QKeyEvent&>(*event));
    case QEvent::ContextMenu:
        showContextMenu(static_cast<const QContextMenuEvent&>(*event));
        return true;
    default:
        return false;
    }
}

} // namespace runegrid::mechanics::inline ui
