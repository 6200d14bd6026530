#include "ui/workspaces/mechanics/StageView.h"

#include "ui/graphics/render/Theme.h"
#include "ui/style/Surface.h"

#include <QPainter>

namespace runegrid::mechanics::inline ui {

std::optional<Position> getArrowDirection(int key)
{
    static const std::map<int, Position> directions{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, 1}}, {Qt::Key_Down, {0, -1}}};
    const auto found = directions.find(key);
    return found == directions.end() ? std::nullopt : std::optional(found->second);
}

StageView::StageView()
{
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_animation.setStartValue(0.0);
    m_animation.setEndValue(1.0);
    m_animation.setDuration(180);
    m_animation.setEasingCurve(QEasingCurve::OutCubic);
    connect(&m_animation, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
}

void StageView::setScene(StageScene scene, bool animate)
{
    m_previousSprites = getInterpolatedScene().sprites;
    m_animation.stop();
    m_scene = std::move(scene);
    if (animate && m_previousSprites.size() == m_scene.sprites.size())
        m_animation.start();
    update();
}

void StageView::setCursorCell(std::optional<Position> position)
{
    if (std::exchange(m_cursor, position) != position)
        update();
}

StageScene StageView::getInterpolatedScene() const
{
    StageScene scene = m_scene;
    for (std::size_t index = 0;
         m_animation.state() == QAbstractAnimation::Running && index < scene.sprites.size(); ++index) {
        std::optional<QPointF>& position = scene.sprites[index].position;
        // An entity that wraps around the map jumps instead of sliding across it.
        if (const std::optional<QPointF>& from = m_previousSprites[index].position;
            from && position && (*position - *from).manhattanLength() < std::max(scene.map.width - 1, 4))
            position = *from + (*position - *from) * m_animation.currentValue().toDouble();
    }
    return scene;
}

void StageView::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const StageLayout layout = stageLayout();
    paintStage(painter, getInterpolatedScene(), layout);
    if (m_cursor && m_scene.map.contains(*m_cursor))
        paintSurface(painter, layout.cellRect(*m_cursor), layout.cellSize() / 8, Qt::transparent,
                     getTheme().accent, 2);
}

} // namespace runegrid::mechanics::inline ui
