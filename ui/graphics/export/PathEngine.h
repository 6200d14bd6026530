#pragma once

#include <QPaintEngine>

#include <memory>
#include <string>

namespace runegrid::inline graphics {

/// Formats `number` to three decimals. A sheet contains millions of numbers, so general formatters are too
/// slow.
std::string formatCoordinate(double number);

/// Base of the vector formats' paint engines: passes every shape to drawPath(). Subclasses support solid
/// fills and solid, round strokes under translation and scaling, which is all that exported boards use.
class PathEngine : public QPaintEngine {
public:
    explicit PathEngine(const QSizeF& size);

    /// A device that paints with this engine.
    QPaintDevice* device() const { return m_device.get(); }

    bool begin(QPaintDevice*) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState&) override {}
    void drawPixmap(const QRectF&, const QPixmap&, const QRectF&) override {}
    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override;

protected:
    /// In device units; 0 without a pen.
    double strokeWidth() const;
    bool isFilled() const;

private:
    std::unique_ptr<QPaintDevice> m_device;
};

} // namespace runegrid::inline graphics
