#include "ui/graphics/render/BoardPainter.h"

#include <algorithm>
#include <cmath>

namespace runegrid::inline graphics {

BoardLayout::BoardLayout(int order, bool headers, const QRectF& area, double pixelRatio) : m_order(order)
{
    if (order <= 0)
        return;
    const auto snapToPixel = [&](double length) {
        return pixelRatio > 0 ? std::floor(length * pixelRatio) / pixelRatio : length;
    };
    constexpr double gapFraction = 0.07;
    constexpr double maxGap = 8;
    constexpr double minPitchWithGap = 4;
    const double headerFraction = !headers ? 0 : order <= 8 ? 0.7 : 1;
    const double side = std::max(std::min(area.width(), area.height()), 1.0);
    const double pitch = side / (order + headerFraction);

    m_pitch = snapToPixel(pitch) > 0 ? snapToPixel(pitch) : pitch;
    if (pixelRatio <= 0)
        m_gap = m_pitch * gapFraction;
    else if (m_pitch >= minPitchWithGap)
        m_gap = std::max(snapToPixel(std::min(m_pitch * gapFraction + 0.4, maxGap)), 1 / pixelRatio);
    m_headerSize = snapToPixel(m_pitch * headerFraction);
    const double extent = m_headerSize + m_pitch * order - m_gap;
    m_bounds = {snapToPixel(area.center().x() - extent / 2), snapToPixel(area.center().y() - extent / 2),
                extent, extent};
}

QRectF BoardLayout::cellRect(Cell cell) const
{
    const auto start = [&](int index) { return index < 0 ? 0 : m_headerSize + index * m_pitch; };
    const auto length = [&](int index) { return (index < 0 ? m_headerSize : m_pitch) - m_gap; };
    return {m_bounds.left() + start(cell.column), m_bounds.top() + start(cell.row), length(cell.column),
            length(cell.row)};
}

std::optional<Cell> BoardLayout::cellAt(const QPointF& point) const
{
    if (m_order <= 0)
        return std::nullopt;
    const auto index = [&](double offset) {
        return static_cast<int>(std::floor((offset - m_headerSize + m_gap / 2) / m_pitch));
    };
    const Cell cell{index(point.y() - m_bounds.top()), index(point.x() - m_bounds.left())};
    if (std::min(cell.row, cell.column) < 0 || std::max(cell.row, cell.column) >= m_order)
        return std::nullopt;
    return cell;
}

} // namespace runegrid::inline graphics
