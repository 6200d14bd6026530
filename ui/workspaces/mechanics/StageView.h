#pragma once

#include "ui/workspaces/mechanics/StagePainter.h"

#include <QVariantAnimation>
#include <QWidget>

namespace runegrid::mechanics::inline ui {

/// Returns the direction on the map of an arrow key; nullopt for any other `key`.
std::optional<Position> getArrowDirection(int key);

/// Displays a scene, and animates sprites from their previous positions.
class StageView : public QWidget {
    Q_OBJECT

public:
    StageView();

    const StageScene& scene() const { return m_scene; }
    void setScene(StageScene scene, bool animate);
    StageLayout stageLayout() const { return {m_scene, rect()}; }
    /// Outlines the cell at `position`; nullopt removes the outline.
    void setCursorCell(std::optional<Position> position);

    QSize minimumSizeHint() const override { return {320, 200}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    StageScene getInterpolatedScene() const;

    StageScene m_scene;
    std::vector<StageScene::Sprite> m_previousSprites;
    QVariantAnimation m_animation;
    std::optional<Position> m_cursor;
};

} // namespace runegrid::mechanics::inline ui
