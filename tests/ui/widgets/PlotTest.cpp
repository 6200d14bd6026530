#include "tests/main/TestMain.h"
#include "ui/graphics/render/PlotPainter.h"
#include "ui/widgets/plot/PlotWidget.h"

#include <QSignalSpy>
#include <QXmlStreamReader>

using namespace runegrid;

namespace {

Plot makeBarPlot()
{
    return {.title = "<b>Bars</b> & more",
            .series = {
                {.kind = PlotSeries::Kind::Bars, .points = {{10, 5}, {11, 37}, {12, 20}, {13, 1}, {14, 8}}}}};
}

void dragOnPlot(PlotWidget& widget, QPointF from, QPointF to)
{
    const QPoint end = widget.mapToWidget(to);
    QTest::mousePress(&widget, Qt::LeftButton, {}, widget.mapToWidget(from));
    QTest::mouseMove(&widget, end);
    QTest::mouseRelease(&widget, Qt::LeftButton, {}, end);
}

} // namespace

class PlotTest : public QObject {
    Q_OBJECT

private slots:
    void axesCoverTheDataWithRoundTicks()
    {
        const PlotLayout layout = layOutPlot(makeBarPlot(), {400, 240}, {});
        QCOMPARE(layout.y.minimum, 0.0);
        QCOMPARE(layout.y.maximum, 40.0);
        QCOMPARE(layout.x.ticks.front().label, "10");
        QCOMPARE(layout.x.ticks.back().label, "14");
        QCOMPARE(layout.toValue(layout.toPixel({12, 20})), QPointF(12, 20));
    }

    void aBrushSnapsToWholeBins()
    {
        PlotWidget widget;
        widget.setPlot(makeBarPlot());
        widget.setBrushing(PlotWidget::Brushing::AlongX);
        widget.show();
        QSignalSpy brushedSpy(&widget, &PlotWidget::brushChanged);
        dragOnPlot(widget, {13.2, 10}, {11.3, 30});
        QCOMPARE(brushedSpy.size(), 1);
        QCOMPARE(widget.brush()->left(), 10.5);
        QCOMPARE(widget.brush()->right(), 13.5);

        QTest::keyClick(&widget, Qt::Key_Escape);
        QVERIFY(!widget.brush());
        QTest::keyClick(&widget, Qt::Key_Right);
        QTest::keyClick(&widget, Qt::Key_Right, Qt::ShiftModifier);
        QCOMPARE(widget.brush()->left(), 9.5);
        QCOMPARE(widget.brush()->right(), 11.5);
    }

    void aHandleIsDraggedAndRemoved()
    {
        PlotWidget widget;
        widget.setPlot({.x = {.minimum = 0, .maximum = 100},
                        .y = {.minimum = 0, .maximum = 10},
                        .series = {{.kind = PlotSeries::Kind::Handles, .points = {{20, 2}, {60, 5}}},
                                   {.kind = PlotSeries::Kind::Points, .points = {{60, 5}}}}});
        widget.show();
        QSignalSpy draggedSpy(&widget, &PlotWidget::handleDragged);
        QSignalSpy releasedSpy(&widget, &PlotWidget::handleReleased);
        QSignalSpy removedSpy(&widget, &PlotWidget::handleRemoveRequested);
        dragOnPlot(widget, {60, 5}, {80, 10.3});
        QCOMPARE(releasedSpy.size(), 1);
        QCOMPARE(draggedSpy.last()[0].value<PlotItem>(), (PlotItem{0, 1}));
        QCOMPARE(qRound(draggedSpy.last()[1].toPointF().x()), 80);
        QCOMPARE(draggedSpy.last()[1].toPointF().y(), 10.0);
        QTest::mouseClick(&widget, Qt::RightButton, {}, widget.mapToWidget({20, 2}));
        QCOMPARE(removedSpy.last()[0].value<PlotItem>(), (PlotItem{0, 0}));
    }

    void aDoubleClickOnADotIsABackgroundClickWhereThereAreHandles()
    {
        PlotWidget widget;
        widget.setPlot({.series = {{.points = {{60, 5}, {0, 0}}},
                                   {.kind = PlotSeries::Kind::Handles, .points = {{20, 2}}}}});
        widget.show();
        const QSignalSpy backgroundSpy(&widget, &PlotWidget::backgroundDoubleClicked);
        QTest::mouseDClick(&widget, Qt::LeftButton, {}, widget.mapToWidget({60, 5}) + QPoint(-2, 2));
        QCOMPARE(backgroundSpy.size(), 1);
    }

    void imagesShowTheBarsAndKeepTextAsText()
    {
        const Plot plot = makeBarPlot();
        const QImage image = QImage::fromData(renderPlotImage({&plot, 1}, PlotImageFormat::Png));
        const int middleBarX = image.width() * 52 / 100;
        QCOMPARE_LT(
            computeContrastRatio(image.pixelColor(middleBarX, image.height() / 5), getLightTheme().panel),
            1.5);
        QCOMPARE_GT(
            computeContrastRatio(image.pixelColor(middleBarX, image.height() * 3 / 4), getLightTheme().panel),
            3);

        QXmlStreamReader svgReader(renderPlotImage({&plot, 1}, PlotImageFormat::Svg));
        QString text;
        while (!svgReader.atEnd()) {
            if (svgReader.readNext() == QXmlStreamReader::Characters)
                text += svgReader.text();
        }
        QVERIFY(!svgReader.hasError());
        QVERIFY(text.contains(plot.title));
    }
};

RUNEGRID_TEST(PlotTest)
#include "PlotTest.moc"
