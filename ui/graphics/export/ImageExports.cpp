#include "ui/graphics/export/ImageExports.h"

#include "ui/graphics/export/Booklet.h"
#include "ui/graphics/export/ImageCanvas.h"
#include "ui/graphics/export/PaletteImage.h"
#include "ui/graphics/export/Sheets.h"
#include "ui/graphics/export/SvgCanvas.h"

#include <QPainter>

#include <QImageWriter>

#include <limits>

namespace runegrid::inline graphics {
namespace {

/// Most programs can open an image with this many pixels. Rendering it takes up to 160 MB.
constexpr double maxPngPixels = 32e6;
/// The maximum width or height that QPainter supports.
constexpr int maxPngSide = 32'767;

Sheet makeVectorSheet(const ExportTask& task)
{
    return task.options.format == ExportFormat::Runes
               ? makeRunesSheet(*task.options.artwork)
               : makeLevelsSheet(task, std::numeric_limits<double>::max());
}

/// The cover, a page of puzzles and a page of solutions, side by side.
Sheet makeBookletSpread(const Booklet& booklet)
{
    constexpr double gap = 24;
    const QSizeF page = booklet.pageSize().size(QPageSize::Point);
    const std::array pages{0, 1, booklet.firstSolutionsPage()};
    return {{}, {3 * page.width() + 2 * gap, page.height()}, [=, &booklet](Canvas& canvas) {
                for (const int index : pages) {
                    canvas.painter().fillRect(QRectF(QPointF(), page), Qt::white);
                    booklet.paintPage(canvas, index);
                    canvas.painter().translate(page.width() + gap, 0);
                }
            }};
}

QImage renderSheetPreview(const Sheet& sheet, const Artwork& artwork, const QSize& availableSize,
                          const QColor& background)
{
    const QSizeF size = sheet.size.scaled(availableSize, Qt::KeepAspectRatio);
    QImage image(size.toSize().expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    image.fill(background);
    QPainter painter(&image);
    painter.scale(size.width() / sheet.size.width(), size.width() / sheet.size.width());
    ImageCanvas canvas(painter);
    canvas.setArtwork(artwork);
    sheet.paint(canvas);
    return image;
}

/// Paints one band of `sheet` at a time, so that the full-color pixels stay in the processor's cache.
QImage renderSheetImage(const Sheet& sheet, int pixelRatio, const ExportTask& task)
{
    const QSize size = sheet.size.toSize();
    const int bandHeight = sheet.rowPitch > 0 ? sheet.rowPitch : size.height();
    QImage band(QSize(size.width(), bandHeight) * pixelRatio, QImage::Format_RGB32);
    band.setDevicePixelRatio(pixelRatio);
    QPainter painter(&band);
    ImageCanvas canvas(painter);
    canvas.setArtwork(*task.options.artwork);
    PaletteImage image(size * pixelRatio);
    for (int top = 0, bottom = 0; top < size.height() && !task.work.stop.stop_requested(); top = bottom) {
        bottom = std::min(top + bandHeight, top < sheet.firstRowTop ? sheet.firstRowTop : size.height());
        painter.setWorldTransform(QTransform::fromTranslate(0, -top));
        painter.setClipRect(0, top, size.width(), bottom - top);
        sheet.paint(canvas);
        image.appendRows(band, (bottom - top) * pixelRatio);
    }
    task.reportWarning(canvas.formatMissingCharacterWarning());
    return image.takeImage();
}

} // namespace

void writeSvgExport(const ExportTask& task, QIODevice& output)
{
    const Sheet sheet = makeVectorSheet(task);
    const bool isRuneExport = task.options.format == ExportFormat::Runes;
    SvgCanvas canvas(output, sheet.size, sheet.title,
                     isRuneExport ? SvgCanvas::ShapeMode::Inline : SvgCanvas::ShapeMode::Shared);
    canvas.setArtwork(*task.options.artwork);
    sheet.paint(canvas);
}

Result<> writePngExport(const ExportTask& task, QIODevice& output)
{
    constexpr int dotsPerMeter = 3780;
    constexpr double maxDoubleResolutionArea = 3e6;
    const Sheet sheet = makeLevelsSheet(task, maxPngPixels);
    const int ratio = sheet.size.width() * sheet.size.height() <= maxDoubleResolutionArea ? 2 : 1;
    const QSize size = sheet.size.toSize() * ratio;
    if (std::max(size.width(), size.height()) > maxPngSide) {
        return Error{translate(
            "the sheet would be %1 by %2 pixels, past the limit of %3 a side; choose another number of "
            "columns",
            size.width(), size.height(), maxPngSide)};
    }

    QImage image = renderSheetImage(sheet, ratio, task);
    // Set the resolution explicitly; it defaults to that of the screen.
    image.setDotsPerMeterX(dotsPerMeter * ratio);
    image.setDotsPerMeterY(dotsPerMeter * ratio);
    // Flat colors compress well at a fast setting.
    constexpr int fastCompression = 15;
    QImageWriter writer(&output, "png");
    writer.setCompression(fastCompression);
    if (!task.work.stop.stop_requested() && !writer.write(image))
        return Error{writer.errorString().toStdString(), ErrorCode::Io};
    return {};
}

QImage renderExportPreview(const ExportTask& task, const QSize& availableSize)
{
    if (task.options.format == ExportFormat::Pdf)
        return renderSheetPreview(makeBookletSpread(Booklet(task)), *task.options.artwork, availableSize,
                                  Qt::transparent);

    ExportTask previewTask = task;
    previewTask.maxBoardCount = task.options.columnCount > 0 ? 3 * task.options.columnCount : 15;
    return renderSheetPreview(makeVectorSheet(previewTask), *task.options.artwork, availableSize,
                              getLightTheme().panel);
}

} // namespace runegrid::inline graphics
