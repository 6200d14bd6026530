#include "ui/workspaces/mechanics/StagePainter.h"

#include "ui/style/Controls.h"
#include "ui/style/Surface.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <cmath>

namespace runegrid::mechanics::inline ui {

namespace {

constexpr double maxCellSize = 72;
constexpr double minPanelWidth = 150;
constexpr double maxPanelWidth = 260;
/// A gauge whose range spans more than this is drawn as one continuous bar instead of segments.
constexpr int maxGaugeSegments = 12;

QRectF insetRect(const QRectF& rect, double margin)
{
    return rect.adjusted(margin, margin, -margin, -margin);
}

/// Seen from above, the floor is tiled and adjacent blocks merge into walls.
void paintFloorAndWalls(QPainter& painter, const Map& map, const StageLayout& layout)
{
    const Theme& colors = getTheme();
    paintSurface(painter, insetRect(layout.mapRect(), -3), spacing::controlRadius, colors.panel,
                 colors.border);
    const QColor tileColor = mixColors(colors.panel, colors.mutedText, 0.07);
    const QColor wallColor = mixColors(colors.mutedText, colors.panel, 0.35);
    for (int y = 0; y < map.height; ++y) {
        for (int x = 0; x < map.width; ++x) {
            const bool isWall = map.blocks.contains({x, y});
            if (isWall || (x + y) % 2 == 0)
                painter.fillRect(layout.cellRect(Position{x, y}), isWall ? wallColor : tileColor);
        }
    }
}

void paintSkyAndBlocks(QPainter& painter, const Map& map, const StageLayout& layout)
{
    const Theme& colors = getTheme();
    const double cellSize = layout.cellSize();
    paintSurface(painter, insetRect(layout.mapRect(), -3), spacing::controlRadius,
                 mixColors(colors.panel, colors.accentTint, 0.45));
    if (cellSize >= 12 && !layout.isThumbnail()) {
        for (int y = 0; y < map.height; ++y) {
            for (int x = 0; x < map.width; ++x)
                painter.fillRect(
                    QRectF(layout.cellRect(Position{x, y}).center() - QPointF(1, 1), QSizeF(2, 2)),
                    colors.outline);
        }
    }
    const QColor blockColor = mixColors(colors.mutedText, colors.panel, 0.5);
    for (const Position block : map.blocks) {
        const QRectF rect = insetRect(layout.cellRect(block), cellSize >= 10 ? 0.5 + cellSize / 72 : 0.25);
        paintSurface(painter, rect, cellSize / 9, blockColor);
        if (!map.blocks.contains({block.x, block.y + 1}))
            paintSurface(painter, QRectF(rect.topLeft(), QSizeF(rect.width(), cellSize / 5)), cellSize / 10,
                         colors.mutedText);
    }
}

void paintTerrain(QPainter& painter, const StageScene& scene, const StageLayout& layout)
{
    const Theme& colors = getTheme();
    const double cellSize = layout.cellSize();
    (scene.isTopDown ? paintFloorAndWalls : paintSkyAndBlocks)(painter, scene.map, layout);
    for (const Position goal : scene.map.goals) {
        const QRectF rect = layout.cellRect(goal);
        paintSurface(painter, insetRect(rect, cellSize / 24), cellSize / 6, colors.goodTint, colors.good,
                     std::min(cellSize / 16, 1.5));
        paintIcon(painter, Icon::Flag, insetRect(rect, cellSize / 5), colors.good);
    }
}

void paintArrow(QPainter& painter, const StageScene::Arrow& arrow, bool occupied, bool isTopDown,
                const StageLayout& layout)
{
    const double cellSize = layout.cellSize();
    const QPointF from = layout.cellRect(arrow.from).center();
    const QPointF to = layout.cellRect(arrow.to).center();
    // A jump's arrow curves upwards, which also avoids the cells that it passes over.
    const int horizontalDistance = std::abs(arrow.to.x - arrow.from.x);
    const bool straight =
        isTopDown || horizontalDistance == 0 || (horizontalDistance == 1 && arrow.to.y == arrow.from.y);
    const QPointF controlPoint =
        (from + to) / 2 - QPointF(0, straight ? 0 : cellSize * 0.35 * horizontalDistance);
    const auto makeLineToControlPoint = [&](QPointF end, double distance) {
        QLineF line(end, controlPoint);
        line.setLength(distance);
        return line;
    };
    // The arrow ends before an entity that occupies its target cell.
    const double clearance = cellSize * (occupied ? 0.34 : 0.14);
    const QPointF tip = makeLineToControlPoint(to, clearance).p2();
    const double headSize = std::clamp(cellSize * 0.2, 4.0, 11.0);
    QPainterPath path(makeLineToControlPoint(from, cellSize * 0.1).p2());
    path.quadTo(controlPoint, makeLineToControlPoint(to, clearance + headSize * 0.7).p2());

    const QColor foreground = arrow.fall ? getTheme().mutedText : getTheme().categoryColor(arrow.category);
    const QColor color = arrow.latest ? foreground : mixColors(foreground, getTheme().panel, 0.25);
    const double width = std::clamp(cellSize / (arrow.latest ? 16 : 22), 1.3, 3.5);
    QPen pen(color, width, Qt::SolidLine, Qt::RoundCap);
    if (arrow.fall)
        pen.setDashPattern({0.01, 2.2});
    painter.strokePath(path, pen);
    QPolygonF point{tip};
    for (const double angle : {-26.0, 26.0})
        point << tip + QLineF::fromPolar(headSize, QLineF(to, controlPoint).angle() + angle).p2();
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawPolygon(point);
}

/// Paints a small triangle beside `box`, which points along `heading`.
void paintHeading(QPainter& painter, const QRectF& box, Position heading, const QColor& color)
{
    const QPointF forward = QLineF(0, 0, heading.x, -heading.y).unitVector().p2() * box.width();
    const QPointF sideways(-forward.y(), forward.x());
    const QPointF base = box.center() + forward * 0.66;
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawPolygon(QPolygonF{base + forward * 0.2, base + sideways * 0.17, base - sideways * 0.17});
}

void paintToken(QPainter& painter, const QRectF& box, const StageScene::Sprite& sprite)
{
    const double size = box.width();
    if (sprite.isActing)
        paintSurface(painter, insetRect(box, -size / 7), size * 9 / 14, Qt::transparent,
                     getTheme().categoryColor(sprite.category), 2);
    const QColor color = getTheme().categoryColor(sprite.category);
    if (sprite.isHazard) {
        painter.save();
        painter.translate(box.center());
        painter.rotate(45);
        paintSurface(painter, insetRect(box.translated(-box.center()), size / 25), size / 7, color);
        painter.restore();
    } else {
        paintSurface(painter, box, sprite.isAgent ? size / 2 : size / 4, color);
    }
    if (sprite.hasPendingEffects)
        paintSurface(painter, QRectF(box.right() - size / 3, box.top(), size / 3, size / 3), size / 6,
                     getTheme().warn, getTheme().panel, 1.5);
    if (size < 9)
        return;
    QFont font = getRoleFont(TextRole::Heading);
    font.setPixelSize(qRound(size * 0.55));
    painter.setFont(font);
    painter.setPen(getTheme().onAccent);
    painter.drawText(box, Qt::AlignCenter, sprite.symbol);
}

void paintBar(QPainter& painter, const QRectF& bar, const StageScene::Gauge& gauge, const QColor& color)
{
    const int span = std::max(gauge.range.size() - 1, 1);
    const int value = std::clamp(gauge.value - gauge.range.low, 0, span);
    const int previousValue = std::clamp(gauge.previousValue - gauge.range.low, 0, span);
    const QColor emptyColor = getTheme().border;
    const QColor lostColor = mixColors(color, getTheme().panel, 0.7);
    const double radius = std::min(bar.height() / 2, 4.0);
    if (span > maxGaugeSegments) {
        for (const auto& [amount, fill] :
             {std::pair(span, emptyColor), std::pair(previousValue, lostColor), std::pair(value, color)})
            paintSurface(painter, QRectF(bar.topLeft(), QSizeF(bar.width() * amount / span, bar.height())),
                         radius, fill);
        return;
    }
    const double pitch = (bar.width() + 2) / span;
    for (int segment = 0; segment < span; ++segment)
        paintSurface(painter, QRectF(bar.left() + segment * pitch, bar.top(), pitch - 2, bar.height()),
                     radius,
                     segment < value           ? color
                     : segment < previousValue ? lostColor
                                               : emptyColor);
}

QColor getGaugeColor(const StageScene::Gauge& gauge)
{
    if (gauge.name == "health")
        return getTheme().bad;
    return gauge.name == "mana" ? getTheme().accent : getTheme().warn;
}

void paintPanel(QPainter& painter, const StageScene::Sprite& sprite, int index, const StageLayout& layout)
{
    const Theme& colors = getTheme();
    const QRectF panel = layout.panels()[index];
    const bool labeled = !layout.isThumbnail();
    paintSurface(painter, panel, spacing::gap, mixColors(colors.panel, colors.sunken, 0.7),
                 sprite.isActing ? colors.categoryColor(sprite.category) : colors.border,
                 sprite.isActing ? 2 : 1);
    const QRectF inside = insetRect(panel, labeled ? 10 : 6);
    const double tokenSize = layout.panelHeaderHeight() - 6;
    paintToken(painter, QRectF(inside.topLeft(), QSizeF(tokenSize, tokenSize)), sprite);
    const auto drawLabel = [&](const QRectF& box, Qt::Alignment alignment, const QString& text, TextRole role,
                               const QColor& foreground) {
        painter.setFont(getRoleFont(role));
        painter.setPen(foreground);
        if (labeled)
            painter.drawText(box, alignment | Qt::AlignVCenter,
                             painter.fontMetrics().elidedText(text, Qt::ElideRight, qRound(box.width())));
    };
    drawLabel(QRectF(inside.left() + tokenSize + 8, inside.top(), inside.width() - tokenSize - 8, tokenSize),
              Qt::AlignLeft, sprite.name, TextRole::Heading, colors.text);

    QRectF row(inside.left(), inside.top() + layout.panelHeaderHeight(), inside.width(),
               layout.gaugeHeight());
    for (const StageScene::Gauge& gauge : sprite.gauges) {
        const double nameWidth = labeled ? 50 : 0;
        const double valueWidth = labeled ? 26 : 0;
        drawLabel(QRectF(row.topLeft(), QSizeF(nameWidth - 4, row.height())), Qt::AlignLeft, gauge.name,
                  TextRole::Caption, colors.mutedText);
        drawLabel(row, Qt::AlignRight, QString::number(gauge.value),
                  gauge.value == gauge.previousValue ? TextRole::Caption : TextRole::Section, colors.text);
        paintBar(painter, row.adjusted(nameWidth, row.height() * 0.28, -valueWidth, -row.height() * 0.28),
                 gauge, getGaugeColor(gauge));
        row.translate(0, row.height());
    }
}

} // namespace

StageLayout::StageLayout(const StageScene& scene, const QRectF& area, bool thumbnail)
    : m_thumbnail(thumbnail),
      m_rowCount(scene.map.height),
      m_gaugeHeight(thumbnail             ? 13
                    : scene.map.isEmpty() ? 30
                                          : 20),
      m_headerHeight(thumbnail             ? 28
                     : scene.map.isEmpty() ? 56
                                           : 28),
      m_panels(scene.sprites.size())
{
    std::vector<std::size_t> panelEntityIndexes;
    std::size_t maxGaugeCount = 0;
    for (std::size_t index = 0; index < scene.sprites.size(); ++index) {
        if (scene.map.isEmpty() || (!thumbnail && !scene.sprites[index].gauges.empty()))
            panelEntityIndexes.push_back(index);
        maxGaugeCount = std::max(maxGaugeCount, scene.sprites[index].gauges.size());
    }
    const int count = static_cast<int>(panelEntityIndexes.size());
    const double gap = spacing::gap;
    const int columnCount =
        std::clamp(static_cast<int>((area.width() + gap) / ((thumbnail ? 50 : minPanelWidth) + gap)), 1,
                   std::max(count, 1));
    const int rowCount = (count + columnCount - 1) / columnCount;
    const QSizeF panel(std::min((area.width() + gap) / columnCount - gap, thumbnail ? 90 : maxPanelWidth),
                       m_headerHeight + maxGaugeCount * m_gaugeHeight + (thumbnail ? 10 : 18));
    // However many panels there are, the map keeps at least half of the height.
    const double panelsHeight =
        std::min(rowCount * (panel.height() + gap), area.height() / (scene.map.isEmpty() ? 1 : 2));

    QSizeF mapSize(0, 0);
    if (!scene.map.isEmpty()) {
        const double availableCellSize = std::min((area.width() - 8) / scene.map.width,
                                                  (area.height() - panelsHeight - 12) / scene.map.height);
        m_cellSize = std::clamp(std::floor(availableCellSize), 1.0, maxCellSize);
        mapSize = QSizeF(scene.map.width, scene.map.height) * m_cellSize;
    }
    const double top = std::round(area.center().y() - (mapSize.height() + panelsHeight) / 2);
    m_map = QRectF(QPointF(std::round(area.center().x() - mapSize.width() / 2), top), mapSize);
    const QPointF corner(std::round(area.center().x() - (columnCount * (panel.width() + gap) - gap) / 2),
                         m_map.bottom() + (scene.map.isEmpty() ? gap / 2 : gap + 4));
    for (int panelIndex = 0; panelIndex < count; ++panelIndex) {
        const int row = panelIndex / columnCount;
        m_panels[panelEntityIndexes[panelIndex]] = QRectF(
            corner + QPointF(panelIndex % columnCount * (panel.width() + gap), row * (panel.height() + gap)),
            panel);
    }
}

QRectF StageLayout::cellRect(QPointF position) const
{
    return {m_map.left() + position.x() * m_cellSize,
            m_map.top() + (m_rowCount - 1 - position.y()) * m_cellSize, m_cellSize, m_cellSize};
}

Position StageLayout::positionAt(QPointF point) const
{
    return {static_cast<int>(std::floor((point.x() - m_map.left()) / m_cellSize)),
            m_rowCount - 1 - static_cast<int>(std::floor((point.y() - m_map.top()) / m_cellSize))};
}

void paintStage(QPainter& painter, const StageScene& scene, const StageLayout& layout)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (!scene.map.isEmpty())
        paintTerrain(painter, scene, layout);
    // Agents are painted last, over other entities in the same cell.
    const auto paintTokens = [&](bool agents) {
        for (const StageScene::Sprite& sprite : scene.sprites) {
            if (!sprite.position || sprite.isAgent != agents)
                continue;
            const QRectF box = insetRect(layout.cellRect(*sprite.position),
                                         layout.cellSize() * (layout.cellSize() < 24 ? 0.06 : 0.2));
            paintToken(painter, box, sprite);
            if (sprite.heading != Position())
                paintHeading(painter, box, sprite.heading, getTheme().categoryColor(sprite.category));
        }
    };

    for (const StageScene::Arrow& arrow : scene.arrows)
        paintArrow(painter, arrow,
                   std::ranges::count(scene.sprites, std::optional(QPointF(arrow.to.x, arrow.to.y)),
                                      &StageScene::Sprite::position) > 0,
                   scene.isTopDown, layout);
    paintTokens(false);
    paintTokens(true);
    for (int index = 0; index < std::ssize(scene.sprites); ++index) {
        if (!layout.panels()[index].isEmpty() && !scene.sprites[index].isRemoved)
            paintPanel(painter, scene.sprites[index], index, layout);
    }
    painter.restore();
}

} // namespace runegrid::mechanics::inline ui
