#include "ui/graphics/export/PathEngine.h"

#include <QPainterPath>
#include <QtMath>

#include <cmath>

namespace runegrid::inline graphics {
namespace {

class PathDevice : public QPaintDevice {
public:
    PathDevice(QPaintEngine& engine, const QSizeF& size) : m_engine(engine), m_size(size) {}

    QPaintEngine* paintEngine() const override { return &m_engine; }

private:
    int metric(PaintDeviceMetric metric) const override
    {
        constexpr int dotsPerInch = 96;
        if (metric == PdmWidth || metric == PdmHeight)
            return qCeil(metric == PdmWidth ? m_size.width() : m_size.height());
        if (metric == PdmDevicePixelRatio || metric == PdmDevicePixelRatioScaled)
            return metric == PdmDevicePixelRatio ? 1 : static_cast<int>(devicePixelRatioFScale());
        return metric >= PdmDpiX && metric <= PdmPhysicalDpiY ? dotsPerInch : 0;
    }

    QPaintEngine& m_engine;
    QSizeF m_size;
};

} // namespace

std::string formatCoordinate(double number)
{
    const long long thousandths = std::llround(std::abs(number) * 1000);
    std::string text = (number < 0 && thousandths > 0 ? "-" : "") + std::to_string(thousandths / 1000);
    if (thousandths % 1000 != 0) {
        text += '.' + std::to_string(1000 + thousandths % 1000).substr(1);
        text.erase(text.find_last_not_of('0') + 1);
    }
    return text;
}

PathEngine::PathEngine(const QSizeF& size)
    : QPaintEngine(AllFeatures), m_device(std::make_unique<PathDevice>(*this, size))
{
}

void PathEngine::drawPolygon(const QPointF* points, int count, PolygonDrawMode mode)
{
    QPainterPath path;
    path.addPolygon(QList<QPointF>(points, points + count));
    path.setFillRule(mode == OddEvenMode ? Qt::OddEvenFill : Qt::WindingFill);
    if (mode != PolylineMode)
        path.closeSubpath();
    drawPath(path);
}

double PathEngine::strokeWidth() const
{
    return state->pen().style() == Qt::NoPen ? 0 : state->pen().widthF() * state->transform().m11();
}

bool PathEngine::isFilled() const
{
    return state->brush().style() != Qt::NoBrush;
}

} // namespace runegrid::inline graphics
