#include "tests/main/TestMain.h"
#include "ui/graphics/export/ImageCanvas.h"
#include "ui/graphics/export/PdfCanvas.h"

#include <QBuffer>
#include <QImage>
#include <QProcess>
#include <QStandardPaths>

using namespace runegrid;

class PictureEncodingTest : public QObject {
    Q_OBJECT

    static QByteArray runPopplerTool(const QString& program, const QStringList& arguments,
                                     const QByteArray& pdf)
    {
        QProcess process;
        process.start(program, arguments);
        process.write(pdf);
        process.closeWriteChannel();
        process.waitForFinished();
        return process.readAllStandardError().isEmpty() ? process.readAllStandardOutput() : QByteArray();
    }

    /// Returns the number of groups of adjacent columns that have a dark pixel.
    static int countInkSpans(const QImage& image)
    {
        int spanCount = 0;
        bool previousHasInk = false;
        for (int x = 0; x < image.width(); ++x) {
            bool hasInk = false;
            for (int y = 0; y < image.height(); ++y)
                hasInk = hasInk || qGray(image.pixel(x, y)) < 128;
            spanCount += hasInk && !previousHasInk ? 1 : 0;
            previousHasInk = hasInk;
        }
        return spanCount;
    }

    const QString m_joinedWord = "محمد";

private slots:
    void arabicRunsFromRightToLeft()
    {
        TextShaper shaper;
        QString visualOrder;
        for (const PositionedGlyph& positioned : shaper.shapeLine("ورد", QFont::Normal).glyphs)
            visualOrder += shaper.glyph(positioned.index).text;
        QCOMPARE(visualOrder, "درو");
    }

    void arabicIsJoinedInAnImage()
    {
        QImage image(300, 100, QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        ImageCanvas(painter).drawLabel({10, 70}, 280, m_joinedWord, {60});
        QCOMPARE(countInkSpans(image), 1);
    }

    void arabicIsJoinedAndSearchableInAPdf()
    {
        if (QStandardPaths::findExecutable("pdftoppm").isEmpty())
            QSKIP("pdftoppm is not installed");
        QBuffer file;
        file.open(QIODevice::WriteOnly);
        PdfCanvas canvas(file, {300, 100});
        canvas.drawLabel({10, 70}, 280, m_joinedWord, {60});
        canvas.endPage();
        canvas.endDocument("Title");
        QCOMPARE(countInkSpans(QImage::fromData(runPopplerTool("pdftoppm", {"-r", "72", "-"}, file.data()))),
                 1);
        QVERIFY(QString::fromUtf8(runPopplerTool("pdftotext", {"-enc", "UTF-8", "-", "-"}, file.data()))
                    .contains(m_joinedWord));
    }

    void onlyCharactersWithoutAFontAreMissing()
    {
        TextShaper shaper;
        shaper.shapeLine("Étoile · \u200D\U00050000" + m_joinedWord, QFont::Normal);
        QCOMPARE(shaper.findMissingCharacters(), QList<char32_t>{0x50000});
    }
};

RUNEGRID_TEST(PictureEncodingTest)
#include "PictureEncodingTest.moc"
