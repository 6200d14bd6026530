#include "ui/graphics/render/BoardPainter.h"

#include "model/puzzle/RuneNames.h"
#include "tests/main/TestMain.h"
#include "ui/graphics/render/Runes.h"

#include <QImage>
#include <QPainter>

using namespace runegrid;

class BoardPainterTest : public QObject {
    Q_OBJECT

    template <typename Paint>
    static QImage renderGrayscale(int side, const QColor& background, Paint paint)
    {
        QImage image(side, side, QImage::Format_RGB32);
        image.fill(background);
        QPainter painter(&image);
        paint(painter, QRectF(image.rect()));
        painter.end();
        return image.convertToFormat(QImage::Format_Grayscale8);
    }

    /// The number of pixels whose gray values in `a` and `b` differ by at least `threshold`.
    static int countDifferingPixels(const QImage& a, const QImage& b, int threshold)
    {
        int count = 0;
        for (int y = 0; y < a.height(); ++y) {
            for (int x = 0; x < a.width(); ++x)
                count += std::abs(a.constScanLine(y)[x] - b.constScanLine(y)[x]) >= threshold ? 1 : 0;
        }
        return count;
    }

private slots:
    void runesDifferAtThumbnailSize()
    {
        std::vector<QImage> images;
        for (int rune = 0; rune < maxOrder; ++rune) {
            images.push_back(renderGrayscale(12, Qt::white, [&](QPainter& painter, const QRectF& box) {
                paintRune(painter, rune, box, Qt::black);
            }));
            for (int other = 0; other < rune; ++other) {
                const int differingCount = countDifferingPixels(images[rune], images[other], 96);
                QVERIFY2(
                    differingCount >= 16,
                    translate("%1 and %2: %3", runeNames[rune], runeNames[other], differingCount).c_str());
            }
        }
    }

    void cellStatesDifferInGrayscale()
    {
        std::vector<CellAppearance> appearances(8);
        const std::array styles{CellStyle::Placed, CellStyle::Supporting, CellStyle::Kept, CellStyle::Pruned,
                                CellStyle::Placed};
        for (std::size_t index = 0; index < styles.size(); ++index) {
            appearances[index].style = styles[index];
            appearances[index].value = isGiven(styles[index]) ? 0 : Grid::blank;
        }
        appearances[4].pinned = true;
        appearances[5].banned = true;
        appearances[6].style = CellStyle::Solution;
        appearances[6].value = 0;

        for (const Theme* colors : {&getLightTheme(), &getDarkTheme()}) {
            std::vector<QImage> images;
            for (const CellAppearance& appearance : appearances) {
                const QImage image =
                    renderGrayscale(32, colors->panel, [&](QPainter& painter, const QRectF& box) {
                        paintCell(painter, box, appearance, {colors});
                    });
                for (const QImage& other : images)
                    QVERIFY2(countDifferingPixels(image, other, 32) >= 24,
                             translate("look %1", images.size()).c_str());
                images.push_back(image);
            }
        }
    }

    void everyPointOfACellHitsThatCell()
    {
        for (const double pixelRatio : {0.0, 1.0, 1.5, 2.0}) {
            for (const int order : {3, 4, 12, 32}) {
                const QRectF area(7, 3, 401, 377);
                const BoardLayout layout(order, order > 4, area, pixelRatio);
                QVERIFY(area.contains(layout.bounds()));
                for (const Cell cell : CellSet::makeFullBoard(order)) {
                    QCOMPARE(layout.cellAt(layout.cellRect(cell).topLeft()), cell);
                    QCOMPARE(layout.cellAt(layout.cellRect(cell).bottomRight()), cell);
                }
                QVERIFY(!layout.cellAt(layout.cellRect({0, -1}).center() - QPointF(8, 0)));
            }
        }
    }

    void cachedImagesMatchThePaths()
    {
        CellAppearance appearance;
        appearance.style = CellStyle::Kept;
        for (appearance.value = 0; appearance.value < maxOrder; ++appearance.value) {
            const auto renderCell = [&](bool useVectorPaths) {
                return renderGrayscale(60, Qt::white, [&](QPainter& painter, const QRectF& box) {
                    paintCell(painter, box, appearance, {&getLightTheme(), Lettering::Runes, useVectorPaths});
                });
            };
            QCOMPARE_LT(countDifferingPixels(renderCell(true), renderCell(false), 110), 10);
        }
    }

    void letterLabelsContinueAfterZ()
    {
        QCOMPARE(getRuneLabel(25, Lettering::Letters), "Z");
        QCOMPARE(getRuneLabel(31, Lettering::Letters), "AF");
        QCOMPARE(getRuneLabel(31, Lettering::Numbers), "32");
    }
};

RUNEGRID_TEST(BoardPainterTest)
#include "BoardPainterTest.moc"
