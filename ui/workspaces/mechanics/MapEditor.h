#pragma once

#include "ui/workspaces/mechanics/MechanicsController.h"
#include "ui/workspaces/mechanics/StageView.h"

class QContextMenuEvent;

namespace runegrid::mechanics::inline ui {

/// Translates mouse and key events on a StageView into edits of the level's map. Dragging from an empty cell
/// paints blocks, from a block erases them, and from an entity or a goal cell moves it, past any blocks.
class MapEditor : public QObject {
    Q_OBJECT

public:
    MapEditor(MechanicsController& controller, StageView& view);

    void setEnabled(bool enabled);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// What an edit writes to a cell: a block, an empty cell, the goal or an entity.
    struct Brush {
        enum class Kind : std::uint8_t { Block, Eraser, Goal, Entity };

        Kind kind = Kind::Block;
        std::string entity = {};
        /// With Kind::Goal: the goal cell that moves, or nullopt to add one.
        std::optional<Position> goal = {};
    };

    const Level& level() const;
    Brush getBrushAt(Position position) const;
    void applyBrush(const Brush& brush, Position position);
    void dragActiveBrush();
    void toggleGoalCell(Position position);
    /// Returns the brush that moves the goal cell nearest to the cursor.
    Brush makeNearestGoalBrush() const;
    void moveCursor(Position position);
    void handleMouseMove(QPointF point);
    bool handleKeyPress(const QKeyEvent& key);
    void showContextMenu(const QContextMenuEvent& event);

    MechanicsController& m_controller;
    StageView& m_view;
    bool m_enabled = false;
    Position m_cursor;
    /// Set while a mouse button is down, or between two presses of Enter.
    std::optional<Brush> m_activeBrush;
};

} // namespace runegrid::mechanics::inline ui
