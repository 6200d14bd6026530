#include "ui/graphics/render/RuneArt.h"
#include "model/project/ArtworkEdits.h"
#include "model/puzzle/RuneNames.h"
#include "tests/main/TestMain.h"
#include "tests/support/ImageDifference.h"
#include "tests/support/SampleProjects.h"
#include "tests/support/ShippingSamples.h"
#include "ui/graphics/export/ProjectExport.h"
#include "ui/graphics/render/RuneImport.h"
#include "ui/graphics/render/RuneSimilarity.h"

#include <QPainter>
#include <QSvgRenderer>

using namespace runegrid;
using namespace runegrid::test;

class RuneArtTest : public QObject {
    Q_OBJECT

    static constexpr QRgb runeColor = 0xFFD01060;
    static constexpr QRgb clueCellColor = 0xFFFFE0A0;
    static constexpr QRgb clueRuneColor = 0xFF204000;
    TemporaryDirectory m_directory;
    Project m_project;

    QByteArray exportFirstLevel(ExportFormat format)
    {
        std::ignore = exportProject(m_project, std::span(m_project.levels).first(1), {format},
                                    m_directory.filePath("out"));
        return QByteArray::fromStdString(m_directory.readEntry("out"));
    }

    static int countPixels(const QImage& image, QRgb color)
    {
        int count = 0;
        for (int y = 0; y < image.height(); y += 4) {
            for (int x = 0; x < image.width(); x += 4)
                count += image.pixel(x, y) == color ? 1 : 0;
        }
        return count;
    }

    QString savePng(const QString& name, int side, const QColor& color) const
    {
        QImage image(side, side, QImage::Format_ARGB32);
        image.fill(Qt::transparent);
        QPainter(&image).fillRect(0, 0, side / 2, side, color);
        image.save(m_directory.filePath(name));
        return m_directory.filePath(name);
    }

private slots:
    void init()
    {
        m_project = makeCampaignProject(1);
        QVERIFY(addRuneSet(m_project, makeShapeRunes()));
        setRuneChoice(m_project, {RuneScope::Project, {}, getRuneSetSymbols(makeShapeRunes())});
        m_project.artwork = m_project.artwork.withEdit([](Artwork& artwork) {
            artwork.boardColors = {{0xFFFFFF, clueCellColor & RGB_MASK, clueRuneColor & RGB_MASK, 0}};
        });
    }

    void picturesUseTheArtwork()
    {
        const QImage png = QImage::fromData(exportFirstLevel(ExportFormat::Png));
        QSvgRenderer renderer(exportFirstLevel(ExportFormat::Svg));
        QImage svg(renderer.defaultSize(), QImage::Format_RGB32);
        QPainter painter(&svg);
        renderer.render(&painter);
        for (const QImage& image : {png, svg.copy()}) {
            QCOMPARE_GT(countPixels(image, runeColor), 100);
            QCOMPARE_GT(countPixels(image, clueCellColor), 100);
        }
        RUNEGRID_VERIFY_CONTAINS(exportFirstLevel(ExportFormat::Runes), "<g id=\"Wedge\">");
    }

    void svgRunesStayVectors()
    {
        QCOMPARE(exportFirstLevel(ExportFormat::Pdf).count("/Subtype/Image"), 0);
        for (const ExportFormat format : {ExportFormat::Svg, ExportFormat::Runes})
            QCOMPARE(exportFirstLevel(format).count("<image"), 0);
    }

    void anSvgExportShowsTheRuneAsTheEditorDoes_data()
    {
        QTest::addColumn<std::string>("content");
        QTest::addColumn<int>("expectedImageCount");
        QTest::newRow("strokes") << std::string(
                                        "<g transform='rotate(30 12 12)' stroke='#d01060' stroke-width='3'>"
                                        "<rect x='6' y='6' width='12' height='12' fill='#10c040'/></g>")
                                 << 0;
        QTest::newRow("opacity") << std::string("<circle cx='9' cy='9' r='8'/>"
                                                "<circle cx='15' cy='15' r='8' fill='red' opacity='0.5'/>")
                                 << 0;
        QTest::newRow("fill rule") << std::string("<polygon points='12,1 19,22 1,9 23,9 5,22'/>") << 0;
        QTest::newRow("gradient") << std::string("<linearGradient id='a'><stop offset='0' stop-color='red'/>"
                                                 "<stop offset='1' stop-color='blue'/></linearGradient>"
                                                 "<path d='M2 2H22V22Z' fill='url(#a)'/>")
                                  << 1;
        QTest::newRow("overflow") << std::string("<circle cx='24' cy='12' r='9'/>") << 1;
    }

    void anSvgExportShowsTheRuneAsTheEditorDoes()
    {
        QFETCH(std::string, content);
        QFETCH(int, expectedImageCount);
        const RuneImage rune{"Square", ImageType::Svg, makeSvg(content)};
        QVERIFY(addRuneSet(m_project, {"Shapes", false, {rune}}));
        const QByteArray svg = exportFirstLevel(ExportFormat::Runes);
        QCOMPARE(svg.count("<image"), expectedImageCount);

        // The first rune of the sheet is 48 pixels wide, at (24, 12).
        QImage actual(48, 48, QImage::Format_RGB32);
        actual.fill(Qt::white);
        QImage expected = actual;
        QPainter(&expected).drawImage(0, 0, *decodeRuneImage(rune, 48));
        QPainter painter(&actual);
        QSvgRenderer renderer(svg);
        renderer.render(&painter, QRectF(QPointF(-24, -12), renderer.defaultSize()));
        painter.end();
        QCOMPARE_LT(computeImageDifference(actual, expected), 0.03);
    }

    void aBookletEmbedsEachPngRuneOnce()
    {
        RuneSet runeSet =
            *loadRuneSet({savePng("Square.png", 64, Qt::red), savePng("Bar.png", 64, Qt::blue)});
        runeSet.name = "Shapes";
        QVERIFY(addRuneSet(m_project, runeSet));
        // Each of the two runes is an image and its mask.
        QCOMPARE(exportFirstLevel(ExportFormat::Pdf).count("/Subtype/Image"), 4);
    }

    void monochromeRunesTakeTheBoardColor()
    {
        m_project.artwork =
            m_project.artwork.withEdit([](Artwork& artwork) { artwork.runeSets[0].isMonochrome = true; });
        const QImage image = QImage::fromData(exportFirstLevel(ExportFormat::Png));
        QCOMPARE(countPixels(image, runeColor), 0);
        QCOMPARE_GT(countPixels(image, clueRuneColor), 100);
    }

    void pngFilesAreImportedWithinTheLimit()
    {
        const QString red = savePng("Red.png", 64, Qt::red);
        QVERIFY(loadRuneSet({red})->isMonochrome);
        const Result<RuneSet> runeSet = loadRuneSet({red, savePng("Blue.png", 64, Qt::blue)});
        QVERIFY(!runeSet->isMonochrome);
        QCOMPARE(formatList(getRuneSetSymbols(*runeSet)), "Red and Blue");
        RUNEGRID_VERIFY_CONTAINS(getErrorText(loadRuneSet({savePng("Large.png", 1025, Qt::red)})),
                                 "1025 by 1025");
        RUNEGRID_VERIFY_CONTAINS(getErrorText(loadRuneSet({savePng("Empty.png", 8, Qt::transparent)})),
                                 "draws nothing");
        const std::string bytes = m_directory.readEntry("Red.png");
        RUNEGRID_VERIFY_CONTAINS(
            getErrorText(loadRuneSet({m_directory.writeEntry("Cut.png", bytes.substr(0, 40))})),
            "not a valid PNG");
    }

    void onlySimilarRunesGiveAWarning()
    {
        Artwork artwork = *m_project.artwork;
        artwork.runeChoices.push_back({RuneScope::Project, {}, {runeNames.begin(), runeNames.end()}});
        QCOMPARE(formatList(findArtworkWarnings(artwork)), "");

        const auto addRune = [&](const char* name, const std::string& content) {
            artwork.runeSets[0].runes.push_back({name, ImageType::Svg, makeSvg(content)});
        };
        addRune("Dotted",
                "<path d='M3 3H21V21H3Z' fill='#d01060'/><circle cx='12' cy='12' r='1.5' fill='#fff'/>");
        addRune("Green", "<path d='M3 3H21V21H3Z' fill='#10c040'/>");
        addRune("Disc",
                "<circle cx='12' cy='12' r='10' fill='#d01060'/><circle cx='12' cy='12' r='5' fill='#fff'/>");
        QCOMPARE(formatList(findArtworkWarnings(artwork)),
                 "Square and Dotted are hard to tell apart at thumbnail size");
        (*artwork.boardColors)[BoardColorRole::ClueRune] = 0xFFFFFF;
        RUNEGRID_VERIFY_CONTAINS(QString::fromStdString(findArtworkWarnings(artwork).back()), "contrast");
    }
};

RUNEGRID_TEST(RuneArtTest)
#include "RuneArtTest.moc"
