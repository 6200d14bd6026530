#pragma once

#include "ui/workspaces/mechanics/StageScene.h"

#include <QRectF>

class QPainter;

namespace runegrid::mechanics::inline ui {

/// The geometry of a scene: the map on top, and below it a panel for each entity that has gauges.
class StageLayout {
public:
    /// A thumbnail has no text but the symbols, and shows gauges only where there is no map.
    StageLayout(const StageScene& scene, const QRectF& area, bool thumbnail = false);

    bool isThumbnail() const { return m_thumbnail; }
    double cellSize() const { return m_cellSize; }
    const QRectF& mapRect() const { return m_map; }
    QRectF cellRect(QPointF position) const;
    QRectF cellRect(Position position) const { return cellRect(QPointF(position.x, position.y)); }
    /// The result may be outside the map.
    Position positionAt(QPointF point) const;
    /// One rectangle per entity; empty for an entity without a panel.
    const std::vector<QRectF>& panels() const { return m_panels; }
    double gaugeHeight() const { return m_gaugeHeight; }
    double panelHeaderHeight() const { return m_headerHeight; }

private:
    bool m_thumbnail;
    int m_rowCount;
    double m_cellSize = 1;
    double m_gaugeHeight;
    double m_headerHeight;
    QRectF m_map;
    std::vector<QRectF> m_panels;
};

void paintStage(QPainter& painter, const StageScene& scene, const StageLayout& layout);

} // namespace runegrid::mechanics::inline ui
