#include "ui/graphics/export/SvgCanvas.h"

#include "ui/graphics/export/PathEngine.h"
#include "ui/graphics/render/RuneArt.h"
#include "ui/graphics/render/Runes.h"

#include <QIODevice>
#include <QPainterPath>

#include <unordered_map>

namespace runegrid::inline graphics {
namespace {

std::string formatSvgAttribute(const std::string& name, const std::string& value)
{
    return ' ' + name + "=\"" + value + '"';
}

std::string formatSvgAttribute(const std::string& name, double value)
{
    return formatSvgAttribute(name, formatCoordinate(value));
}

std::string escapeSvgText(const QString& text)
{
    return text.toHtmlEscaped().toStdString();
}

std::string formatSvgPaint(const std::string& role, const QColor& color)
{
    const std::string paint = formatSvgAttribute(role, color.name().toStdString());
    return color.alpha() == 255 ? paint : paint + formatSvgAttribute(role + "-opacity", color.alphaF());
}

std::string formatSvgPathData(const QPainterPath& path)
{
    std::string data;
    QPointF start;
    for (int index = 0; index < path.elementCount(); ++index) {
        const QPainterPath::Element element = path.elementAt(index);
        data += "MLC "[element.type] + formatCoordinate(element.x) + ' ' + formatCoordinate(element.y);
        const bool endsOutline = index + 1 == path.elementCount() || path.elementAt(index + 1).isMoveTo();
        if (element.isMoveTo())
            start = element;
        else if (endsOutline && element == start)
            data += 'Z';
    }
    return data;
}

} // namespace

class SvgEngine : public PathEngine {
public:
    SvgEngine(QIODevice& output, const QSizeF& size) : PathEngine(size), m_output(output) {}

    void write(const std::string& text) { m_output.write(text.data(), std::ssize(text)); }

    void drawPath(const QPainterPath& path) override
    {
        if (!path.isEmpty())
            write("<path" + formatAttributes(state->transform().map(path)) + "/>\n");
    }

    void drawImage(const QRectF& target, const QImage& image, const QRectF&,
                   Qt::ImageConversionFlags) override
    {
        const QRectF box = state->transform().mapRect(target);
        const auto [entry, isNew] = m_imageIds.try_emplace(image.cacheKey(), m_imageIds.size());
        const std::string id = 'i' + std::to_string(entry->second);
        if (isNew)
            write(formatPattern(R"(<defs><image id="%1" width="1" height="1" xlink:href="%2"/></defs>)",
                                {id, formatPngDataUrl(image)}) +
                  '\n');
        write(formatPattern("<use xlink:href=\"#%1\" transform=\"translate(%2 %3) scale(%4 %5)\"/>\n",
                            {id, formatCoordinate(box.x()), formatCoordinate(box.y()),
                             formatCoordinate(box.width()), formatCoordinate(box.height())}));
    }

private:
    std::string formatAttributes(const QPainterPath& path) const
    {
        std::string attributes = formatSvgAttribute("d", formatSvgPathData(path));
        attributes +=
            isFilled() ? formatSvgPaint("fill", state->brush().color()) : formatSvgAttribute("fill", "none");
        if (isFilled() && path.fillRule() == Qt::OddEvenFill)
            attributes += formatSvgAttribute("fill-rule", "evenodd");
        if (strokeWidth() > 0) {
            attributes += formatSvgPaint("stroke", state->pen().color()) +
                          formatSvgAttribute("stroke-width", strokeWidth()) +
                          formatSvgAttribute("stroke-linecap", "round") +
                          formatSvgAttribute("stroke-linejoin", "round");
        }
        return attributes;
    }

    QIODevice& m_output;
    /// By QImage::cacheKey().
    std::unordered_map<qint64, std::size_t> m_imageIds;
};

SvgCanvas::SvgCanvas(QIODevice& output, const QSizeF& size, const QString& title, ShapeMode shapeMode)
    : m_engine(std::make_unique<SvgEngine>(output, size)),
      m_painter(m_engine->device()),
      m_shapeMode(shapeMode)
{
    const QString families = getPortableFont().families().join(", ") + ", sans-serif";
    m_engine->write("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<svg" +
                    formatSvgAttribute("xmlns", "http://www.w3.org/2000/svg") +
                    formatSvgAttribute("xmlns:xlink", "http://www.w3.org/1999/xlink") +
                    formatSvgAttribute("width", size.width()) + formatSvgAttribute("height", size.height()) +
                    formatSvgAttribute("viewBox", "0 0 " + formatCoordinate(size.width()) + ' ' +
                                                      formatCoordinate(size.height())) +
                    formatSvgAttribute("font-family", escapeSvgText(families)) + ">\n<title>" +
                    escapeSvgText(sanitizeText(title)) + "</title>\n");
}

SvgCanvas::~SvgCanvas()
{
    m_painter.end();
    m_engine->write("</svg>\n");
}

void SvgCanvas::beginGroup(const QString& name)
{
    m_engine->write("<g" + formatSvgAttribute("id", escapeSvgText(name)) + ">\n");
}

void SvgCanvas::endGroup()
{
    m_engine->write("</g>\n");
}

void SvgCanvas::addLayer(const QRectF& box, const CellLayer& layer)
{
    if (m_shapeMode == ShapeMode::Inline)
        return drawVectorLayer(m_painter, box, layer);
    const auto [entry, isNew] =
        m_layerIds.try_emplace(makeVectorLayerKey(box.size(), layer), m_layerIds.size());
    const std::string id = 's' + std::to_string(entry->second);
    if (isNew) {
        const int alpha = getGroupAlpha(layer);
        m_engine->write("<defs><g" + formatSvgAttribute("id", id) +
                        (alpha < 255 ? formatSvgAttribute("opacity", alpha / 255.0) : "") + ">\n");
        drawVectorLayer(m_painter, QRectF(QPointF(), box.size()), layer);
        m_engine->write("</g></defs>\n");
    }
    m_engine->write("<use xlink:href=\"#" + id + "\" x=\"" + formatCoordinate(box.x()) + "\" y=\"" +
                    formatCoordinate(box.y()) + "\"/>\n");
}

void SvgCanvas::drawTextLine(const QPointF& start, double width, const QString& text, const LabelStyle& style)
{
    // Anchor the text at its alignment point, since the viewer's font may have different widths.
    const bool isCentered = style.alignment == Qt::AlignHCenter;
    m_engine->write("<text" + formatSvgAttribute("x", start.x() + (isCentered ? width / 2 : 0)) +
                    formatSvgAttribute("y", start.y()) + formatSvgAttribute("font-size", style.size) +
                    formatSvgAttribute("font-weight", style.weight) + formatSvgPaint("fill", style.color) +
                    (isCentered ? formatSvgAttribute("text-anchor", "middle") : "") + '>' +
                    escapeSvgText(text) + "</text>\n");
}

} // namespace runegrid::inline graphics
