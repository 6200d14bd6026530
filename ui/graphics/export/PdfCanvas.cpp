#include "ui/graphics/export/PdfCanvas.h"

#include "ui/graphics/export/PathEngine.h"
#include "ui/graphics/export/VectorLayers.h"

#include <algorithm>
#include <functional>
#include <set>
#include <utility>

namespace runegrid::inline graphics {
namespace {

/// A Type 3 font has one-byte codes, and a block of a ToUnicode map has at most 100 entries.
constexpr int glyphsPerPdfFont = 100;
/// Readers estimate the size of a Type 3 font from its widths, assuming this many glyph units per em.
constexpr double pdfGlyphUnitsPerEm = 1000;

std::string formatPdfGlyphCode(int glyphIndex)
{
    constexpr std::string_view digits = "0123456789abcdef";
    const int code = glyphIndex % glyphsPerPdfFont;
    return {'<', digits[code / 16], digits[code % 16], '>'};
}

/// Writes `image` as an XObject with a soft mask, and returns a reference to it.
std::string addPdfImage(PdfFile& file, const QImage& image)
{
    const auto addChannels = [&](const QImage& channels, const std::string& entries) {
        std::string samples;
        for (int row = 0; row < channels.height(); ++row)
            samples.append(reinterpret_cast<const char*>(channels.constScanLine(row)),
                           channels.width() * channels.depth() / 8);
        return file.addStream(
            formatPattern("/Subtype/Image/Width %1/Height %2/BitsPerComponent 8/ColorSpace%3",
                          {image.width(), image.height(), entries}),
            samples);
    };
    const std::string mask = addChannels(image.convertToFormat(QImage::Format_Alpha8), "/DeviceGray");
    return addChannels(image.convertToFormat(QImage::Format_ARGB32).convertToFormat(QImage::Format_RGB888),
                       "/DeviceRGB/SMask " + mask);
}

} // namespace

/// Converts shapes to content stream operations.
class PdfEngine : public PathEngine {
public:
    using PathEngine::PathEngine;

    void drawPath(const QPainterPath& path) override
    {
        if (path.isEmpty())
            return;
        onBeforeDraw();
        const QPainterPath devicePath = state->transform().map(path);
        if (isFilled())
            appendShape(devicePath, state->brush().color(), "rg",
                        path.fillRule() == Qt::WindingFill ? "f Q" : "f* Q");
        if (strokeWidth() > 0) {
            appendPdfOperation(content, {strokeWidth()}, "w 1 J 1 j");
            appendShape(devicePath, state->pen().color(), "RG", "S Q");
        }
    }

    void drawImage(const QRectF& target, const QImage& image, const QRectF&,
                   Qt::ImageConversionFlags) override
    {
        onBeforeDraw();
        const QRectF box = state->transform().mapRect(target);
        content += "q ";
        appendPdfOperation(content, {box.width(), 0, 0, -box.height(), box.left(), box.bottom()}, "cm");
        content.append("/I")
            .append(std::to_string(
                images.try_emplace(image.cacheKey(), std::ssize(images), image).first->second.first))
            .append(" Do Q\n");
    }

    std::function<void()> onBeforeDraw;
    /// The resource number and the pixels of each image, by QImage::cacheKey().
    std::map<qint64, std::pair<std::int64_t, QImage>> images;
    std::string content;
    /// The alpha values, from 0 to 254, that need a graphics state resource.
    std::set<int> alphas;

private:
    void appendShape(const QPainterPath& path, const QColor& color, std::string_view colorOperation,
                     std::string_view paintOperation)
    {
        content += "q ";
        if (color.alpha() < 255) {
            alphas.insert(color.alpha());
            content.append("/A").append(std::to_string(color.alpha())).append(" gs ");
        }
        appendPdfColor(content, color, colorOperation);
        appendPdfPath(content, path);
        appendPdfOperation(content, {}, paintOperation);
    }
};

PdfCanvas::PdfCanvas(QIODevice& output, const QSize& pageSize)
    : m_file(output),
      m_pageSize(pageSize),
      m_pageTreeNumber(m_file.reserveObject()),
      m_resourcesNumber(m_file.reserveObject()),
      m_engine(std::make_unique<PdfEngine>(pageSize)),
      m_painter(m_engine->device())
{
    m_engine->onBeforeDraw = [this] { endLayers(); };
}

PdfCanvas::~PdfCanvas() = default;

BoardStyle PdfCanvas::makeBoardStyle(Lettering lettering)
{
    // Printers omit very light grays such as the empty cells, which derive from the panel color, so darken
    // it.
    static const Theme printTheme = [] {
        Theme colors = getLightTheme();
        colors.panel = mixColors(colors.panel, colors.mutedText, 0.05);
        return colors;
    }();
    return {&printTheme, lettering, true, this};
}

void PdfCanvas::addLayer(const QRectF& box, const CellLayer& layer)
{
    constexpr double unitsPerPoint = 100;
    const std::string& layerOperation = getLayerOperation(box.size(), layer);
    // Relative positions repeat from cell to cell, so they are formatted once and compress well.
    const QPoint position = (box.topLeft() * unitsPerPoint).toPoint();
    const QPoint step = position - std::exchange(m_layerPosition, position);
    std::string& translation = m_translationOperations[{step.x(), step.y()}];
    if (translation.empty())
        appendPdfOperation(translation, {1, 0, 0, 1, step.x() / unitsPerPoint, step.y() / unitsPerPoint},
                           "cm");
    m_layerContent.append(translation).append(layerOperation);
}

const std::string& PdfCanvas::getLayerOperation(const QSizeF& size, const CellLayer& layer)
{
    std::string& operation = m_layerOperations[makeVectorLayerKey(size, layer)];
    if (!operation.empty())
        return operation;
    endLayers();
    std::string pageContent = std::exchange(m_engine->content, {});
    drawVectorLayer(m_painter, QRectF(QPointF(), size), layer);
    // The bounding box has a margin for strokes that extend past the layer's box.
    std::string entries = "/Subtype/Form/Resources " + formatPdfReference(m_resourcesNumber) + "/BBox[";
    appendPdfOperation(entries, {-2, -2, size.width() + 2, size.height() + 2}, "]");
    const std::string name = "/L" + std::to_string(m_layerOperations.size());
    operation = name + " Do\n";
    if (const int alpha = getGroupAlpha(layer); alpha < 255) {
        m_engine->alphas.insert(alpha);
        entries += "/Group<</S/Transparency>>";
        operation = formatPattern("q /A%1 gs %2Q\n", {alpha, operation});
    }
    m_layerResources += name + ' ' + m_file.addStream(entries, m_engine->content);
    m_engine->content = std::move(pageContent);
    return operation;
}

void PdfCanvas::endLayers()
{
    if (m_layerContent.empty())
        return;
    m_engine->content.append("q\n").append(m_layerContent).append("Q\n");
    m_layerContent.clear();
    m_layerPosition = {};
}

void PdfCanvas::drawTextLine(const QPointF& start, double, const QString& text, const LabelStyle& style)
{
    endLayers();
    std::string& content = m_engine->content;
    appendPdfColor(content, style.color, "rg BT");
    appendPdfOperation(content, {style.size, 0, 0, -style.size, start.x(), start.y()}, "Tm");
    int fontIndex = -1;
    QPointF lineStart;
    QPointF nextPosition;
    for (const auto& [index, position] : shaper().shapeLine(text, style.weight).glyphs) {
        const Glyph& glyph = shaper().glyph(index);
        m_glyphCount = std::max(m_glyphCount, index + 1);
        if (std::exchange(fontIndex, index / glyphsPerPdfFont) != index / glyphsPerPdfFont)
            content.append("/F").append(std::to_string(fontIndex)).append(" 1 Tf");
        if ((position - nextPosition).manhattanLength() > 0.2) {
            const QPointF step = (position - std::exchange(lineStart, position)) / referenceFontSize;
            content += ' ';
            appendPdfOperation(content, {step.x(), -step.y()}, "Td");
            nextPosition = position;
        }
        nextPosition.rx() += glyph.advance;
        if (glyph.text.isEmpty())
            content.append("/Span<</ActualText()>>BDC").append(formatPdfGlyphCode(index)).append("Tj EMC");
        else
            content.append(formatPdfGlyphCode(index)).append("Tj");
    }
    content += " ET\n";
}

void PdfCanvas::endPage()
{
    endLayers();
    // The y axis of a PDF points up.
    std::string content;
    appendPdfOperation(content, {1, 0, 0, -1, 0, static_cast<double>(m_pageSize.height())}, "cm");
    const std::string contentReference = m_file.addStream({}, content + std::exchange(m_engine->content, {}));
    m_pageReferences +=
        m_file.addObject("<</Type/Page/Parent " + formatPdfReference(m_pageTreeNumber) + "/Resources " +
                         formatPdfReference(m_resourcesNumber) + "/Contents " + contentReference + ">>") +
        '\n';
    ++m_pageCount;
}

std::string PdfCanvas::addFont(int firstGlyph, int endGlyph)
{
    constexpr double scale = pdfGlyphUnitsPerEm / referenceFontSize;
    std::string names;
    std::string procedures;
    std::string widths;
    std::string unicodeEntries;
    for (int index = firstGlyph; index < endGlyph; ++index) {
        const Glyph& glyph = shaper().glyph(index);
        const QPainterPath outline = QTransform::fromScale(scale, -scale).map(glyph.outline);
        const QRectF bounds = outline.controlPointRect();
        std::string procedure;
        appendPdfOperation(
            procedure,
            {glyph.advance * scale, 0, bounds.left(), bounds.top(), bounds.right(), bounds.bottom()}, "d1");
        if (!outline.isEmpty()) {
            appendPdfPath(procedure, outline);
            procedure += 'f';
        }
        const std::string name = "/g" + std::to_string(index);
        names += name;
        procedures.append(name).append(" ").append(m_file.addStream({}, procedure));
        appendPdfOperation(widths, {glyph.advance * scale}, {});
        unicodeEntries.append(formatPdfGlyphCode(index))
            .append(" <")
            .append(glyph.text.isEmpty() ? "200b" : formatPdfHex(glyph.text))
            .append(">\n");
    }
    const int count = endGlyph - firstGlyph;
    const std::string unicodeMap =
        m_file.addStream({}, "/CIDInit /ProcSet findresource begin 12 dict begin begincmap\n"
                             "/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def\n"
                             "/CMapName /Adobe-Identity-UCS def /CMapType 2 def\n"
                             "1 begincodespacerange <00> <ff> endcodespacerange\n" +
                                 std::to_string(count) + " beginbfchar\n" + unicodeEntries +
                                 "endbfchar endcmap CMapName currentdict /CMap defineresource pop end end");
    return m_file.addObject("<</Type/Font/Subtype/Type3/FontBBox[-1000 -500 3000 1200]/FontMatrix[0.001 0 0 "
                            "0.001 0 0]/Resources<<>>"
                            "/FirstChar 0/LastChar " +
                            std::to_string(count - 1) + "/Widths[" + widths + "]/Encoding<</Differences[0" +
                            names + "]>>/CharProcs<<" + procedures + ">>/ToUnicode " + unicodeMap + ">>");
}

void PdfCanvas::endDocument(const QString& title)
{
    // Ordered by resource number, because cache keys differ between runs.
    std::vector<QImage> images(m_engine->images.size());
    for (const auto& [cacheKey, image] : m_engine->images)
        images[image.first] = image.second;
    for (std::size_t index = 0; index < images.size(); ++index)
        m_layerResources += formatPattern("/I%1 %2", {index, addPdfImage(m_file, images[index])});
    std::string resources = "<</XObject<<" + m_layerResources + ">>/Font<<";
    for (int first = 0; first < m_glyphCount; first += glyphsPerPdfFont) {
        resources.append("/F").append(std::to_string(first / glyphsPerPdfFont)).append(" ");
        resources += addFont(first, std::min(first + glyphsPerPdfFont, m_glyphCount));
    }
    resources += ">>/ExtGState<<";
    for (const int alpha : m_engine->alphas) {
        const std::string opacity = formatCoordinate(alpha / 255.0);
        resources.append("/A")
            .append(std::to_string(alpha))
            .append("<</ca ")
            .append(opacity)
            .append("/CA ")
            .append(opacity)
            .append(">>");
    }
    m_file.writeObject(m_resourcesNumber, resources + ">>>>");
    m_file.writeObject(m_pageTreeNumber, "<</Type/Pages/MediaBox[0 0 " + std::to_string(m_pageSize.width()) +
                                             ' ' + std::to_string(m_pageSize.height()) + "]/Count " +
                                             std::to_string(m_pageCount) + "/Kids[" + m_pageReferences +
                                             "]>>");
    const std::string catalog =
        m_file.addObject("<</Type/Catalog/Pages " + formatPdfReference(m_pageTreeNumber) + ">>");
    m_file.writeTrailer(
        catalog, m_file.addObject("<</Title<feff" + formatPdfHex(title) + ">/Creator(RuneGrid Studio)>>"));
}

} // namespace runegrid::inline graphics
