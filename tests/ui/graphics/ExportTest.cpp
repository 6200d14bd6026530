#include "ui/graphics/export/Export.h"
#include "model/formats/Defaults.h"
#include "model/formats/PackFormat.h"
#include "model/formats/grids/GameId.h"
#include "model/puzzle/RuneNames.h"
#include "tests/main/TestMain.h"
#include "tests/support/ImageDifference.h"
#include "tests/support/SampleProjects.h"
#include "ui/graphics/export/PaletteImage.h"
#include "ui/graphics/render/Theme.h"

#include <QApplication>
#include <QPainter>
#include <QProcess>
#include <QStandardPaths>
#include <QSvgRenderer>
#include <QXmlStreamReader>

#include <thread>

using namespace runegrid;
using namespace runegrid::test;

class ExportTest : public QObject {
    Q_OBJECT

    using Status = ExportOutcome::Status;

    TemporaryDirectory m_directory;
    const Project m_project = makeFullFeaturedProject();

    ExportOutcome exportToFile(std::span<const NumberedLevel> levels, const ExportOptions& options,
                               const TaskContext& work = {}) const
    {
        return exportLevels(levels, getDefaultLibrary(), options, m_directory.filePath("out"), work);
    }

    QByteArray exportAndRead(std::span<const NumberedLevel> levels, const ExportOptions& options) const
    {
        return exportToFile(levels, options).status == Status::Written
                   ? QByteArray::fromStdString(m_directory.readEntry("out"))
                   : QByteArray();
    }

    static QStringList extractSvgTexts(const QByteArray& svg)
    {
        QXmlStreamReader xml(svg);
        QStringList texts;
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"text")
                texts << xml.readElementText();
        }
        return xml.hasError() ? QStringList{xml.errorString()} : texts;
    }

private slots:
    void packAndOverridesContainTheirLevels()
    {
        QCOMPARE(exportAndRead(m_project.levels, {ExportFormat::Pack}).toStdString(),
                 writePack(m_project.levels));
        QCOMPARE(exportAndRead(m_project.levels, {ExportFormat::Overrides}).toStdString(),
                 writePack(std::span(m_project.levels).first(1)));
        QVERIFY(readPack(exportAndRead({}, {ExportFormat::Overrides}).toStdString())->empty());
        QCOMPARE(exportToFile({}, {ExportFormat::Pdf}).status, Status::Failed);
    }

    void gameIdsRoundTripTheClues()
    {
        const QByteArrayList lines =
            exportAndRead(m_project.levels, {ExportFormat::Ids}).trimmed().split('\n');
        QCOMPARE(lines.size(), 6);
        for (int index = 0; index < lines.size(); ++index)
            QCOMPARE(*readGameId(lines[index].toStdString()),
                     m_project.levels[index].entry->level.board.puzzle());
    }

    void csvEscapesTitlesAndPreservesSeeds()
    {
        const QStringList rows =
            QString(exportAndRead(m_project.levels, {ExportFormat::Csv})).trimmed().split("\r\n");
        QCOMPARE(rows.size(), 7);
        QVERIFY(rows[0].startsWith("number,id,title,"));
        RUNEGRID_VERIFY_CONTAINS(rows[1], ",\"'=Étoile, \"\"星\"\" <&>\",");
        QVERIFY(rows[1].endsWith(",false,true,approved"));
        RUNEGRID_VERIFY_CONTAINS(rows[6], ",18446744073709551615,assisted,");
    }

    void svgKeepsTitlesAsText()
    {
        const QString title = "=Étoile, \"星\" <&>";
        ExportOptions options{ExportFormat::Svg};
        options.heading = "</text>\x01<script>";
        QVERIFY(
            extractSvgTexts(exportAndRead(std::span(m_project.levels).first(1), options)).contains(title));
        const QStringList sheet = extractSvgTexts(exportAndRead(m_project.levels, options));
        QVERIFY(sheet.contains(title));
        QCOMPARE(sheet.first(), "</text> <script>");
    }

    void svgAndPngRenderTheSameContactSheet()
    {
        ExportOptions options{ExportFormat::Png};
        options.columnCount = 2;
        const QImage png = QImage::fromData(exportAndRead(m_project.levels, options));
        QImage svg(png.size(), QImage::Format_RGB32);
        QPainter painter(&svg);
        options.format = ExportFormat::Svg;
        QSvgRenderer(exportAndRead(m_project.levels, options)).render(&painter);
        painter.end();
        QCOMPARE_LT(computeImageDifference(png, svg), 0.02);
    }

    void svgAndPngRenderTheSameImage()
    {
        const auto level = std::span(m_project.levels).subspan(3, 1);
        const QImage png = QImage::fromData(exportAndRead(level, {ExportFormat::Png}));
        QImage svg(png.size(), QImage::Format_RGB32);
        QPainter painter(&svg);
        QSvgRenderer(exportAndRead(level, {ExportFormat::Svg})).render(&painter);
        painter.end();
        QCOMPARE_LT(computeImageDifference(png, svg), 0.02);

        ExportOptions tinted{ExportFormat::Png};
        tinted.tint = ExportTint::FirstStep;
        QCOMPARE_GT(computeImageDifference(png, QImage::fromData(exportAndRead(level, tinted))), 0.04);
        ExportOptions solved{ExportFormat::Png};
        solved.showSolutions = true;
        QCOMPARE_GT(computeImageDifference(png, QImage::fromData(exportAndRead(level, solved))), 0.005);
    }

    void aPaletteKeepsFlatColorsAndBoundsTheError_data()
    {
        QTest::addColumn<int>("blueStep");
        QTest::addColumn<QImage::Format>("expectedFormat");
        QTest::newRow("one ramp") << 0 << QImage::Format_Indexed8;
        QTest::newRow("too many colors") << 12 << QImage::Format_RGB32;
    }

    void aPaletteKeepsFlatColorsAndBoundsTheError()
    {
        QFETCH(int, blueStep);
        QFETCH(QImage::Format, expectedFormat);
        // Each row is a ramp, followed by a flat area whose color is in the ramp.
        constexpr int rampWidth = 256;
        QImage source(rampWidth + 27, 20, QImage::Format_RGB32);
        for (int y = 0; y < source.height(); ++y) {
            for (int x = 0; x < source.width(); ++x)
                source.setPixel(x, y, qRgb(x < rampWidth ? x : 102, 0, y * blueStep));
        }
        PaletteImage builder(source.size());
        builder.appendRows(source, 2);
        builder.appendRows(source.copy(0, 2, source.width(), 18), 18);
        const QImage image = builder.takeImage();
        QCOMPARE(image.format(), expectedFormat);
        for (int y = 0; y < source.height(); ++y) {
            for (int x = 0; x < source.width(); ++x) {
                QCOMPARE_LE(std::abs(qRed(image.pixel(x, y)) - qRed(source.pixel(x, y))),
                            x < rampWidth ? PaletteImage::maxChannelError : 0);
                QCOMPARE(qBlue(image.pixel(x, y)), y * blueStep);
            }
        }
    }

    void eachRuneIsASeparateSvgElement()
    {
        const QSvgRenderer svg(exportAndRead({}, {ExportFormat::Runes}));
        for (const std::string_view name : runeNames) {
            const QRectF bounds = svg.boundsOnElement(QString::fromUtf8(name));
            QCOMPARE_GT(bounds.width(), 10);
            QCOMPARE_LT(bounds.width(), 60);
        }
    }

    void theBookletHasItsTitlesAsTextAndItsSolutions()
    {
        if (QStandardPaths::findExecutable("pdftotext").isEmpty())
            QSKIP("pdftotext is not installed");
        QVERIFY(exportAndRead(m_project.levels, {ExportFormat::Pdf}).startsWith("%PDF"));
        QProcess reader;
        reader.start("pdftotext", {"-enc", "UTF-8", m_directory.filePath("out"), "-"});
        QVERIFY(reader.waitForFinished());
        const QString text = reader.readAllStandardOutput();
        const QStringList pages = text.split(u'\f', Qt::SkipEmptyParts);
        RUNEGRID_VERIFY_CONTAINS(pages.first().simplified(), QString("start on page %1.").arg(pages.size()));
        QVERIFY(pages.last().startsWith("Solutions"));
        QCOMPARE(text.count("=Étoile,"), 2);
        QVERIFY(!text.contains("Private") && !text.contains("D6"));
    }

    void notesAreNotExported()
    {
        for (const ExportFormat format : enumValues<ExportFormat>()) {
            const QByteArray bytes = exportAndRead(m_project.levels, {format});
            QVERIFY(!bytes.isEmpty() && !bytes.contains("Private"));
        }
    }

    void theWindowsThemeAndFontChangeNothing()
    {
        for (const Lettering lettering : enumValues<Lettering>()) {
            for (const ExportFormat format : {ExportFormat::Svg, ExportFormat::Png}) {
                const QFont originalFont = QApplication::font();
                const QByteArray baseline = exportAndRead(m_project.levels, {format, lettering});
                setDarkTheme(true);
                QApplication::setFont(QFont("DejaVu Serif", 17, QFont::Bold, true));
                // A new thread has an empty image cache.
                QByteArray themed;
                std::jthread([&] { themed = exportAndRead(m_project.levels, {format, lettering}); }).join();
                QApplication::setFont(originalFont);
                setDarkTheme(false);
                QVERIFY2(themed == baseline, std::string(enumToString(lettering)).c_str());
            }
        }
    }

    void anUnfairLevelIsReportedAndPreservesTheExistingFile()
    {
        Project project = makeCampaignProject(4);
        makeAmbiguous(project.levels[2]);
        m_directory.writeEntry("out", "earlier");
        for (const ExportFormat format : enumValues<ExportFormat>()) {
            if (!needsLevels(format))
                continue;
            const ExportOutcome outcome = exportToFile(project.levels, {format});
            QCOMPARE(outcome.status, Status::Unfair);
            QVERIFY2(outcome.message.find("level 3 \"" + project.levels[2].entry->level.title) !=
                         std::string::npos,
                     std::string(outcome.message).c_str());
            QCOMPARE(m_directory.readEntry("out"), "earlier");
        }
    }

    void cancelingPreservesTheExistingFile()
    {
        const Project project = makeCampaignProject(20);
        m_directory.writeEntry("out", "earlier");
        for (const ExportFormat format :
             {ExportFormat::Pack, ExportFormat::Pdf, ExportFormat::Svg, ExportFormat::Png}) {
            std::stop_source stopSource;
            const auto stopWhileWriting = [&](std::int64_t done, std::int64_t total) {
                if (2 * done > total)
                    stopSource.request_stop();
            };
            QCOMPARE(
                exportToFile(project.levels, {format}, {1, stopSource.get_token(), stopWhileWriting}).status,
                Status::Cancelled);
            QCOMPARE(m_directory.readEntry("out"), "earlier");
        }
        QCOMPARE(m_directory.listEntries(), QStringList{"out"});
    }

    void aSheetTooLongForAnImageIsRejected()
    {
        ExportOptions options{ExportFormat::Png};
        options.columnCount = 1;
        RUNEGRID_VERIFY_CONTAINS(
            QString::fromStdString(exportToFile(makeCampaignProject(200).levels, options).message),
            "past the limit");
    }
};

RUNEGRID_TEST(ExportTest)
#include "ExportTest.moc"
