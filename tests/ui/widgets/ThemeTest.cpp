#include "tests/main/TestMain.h"
#include "ui/graphics/render/Icons.h"
#include "ui/style/Appearance.h"

#include <QApplication>
#include <QFile>
#include <cmath>

using namespace runegrid;

class ThemeTest : public QObject {
    Q_OBJECT

    static void verifyContrast(const QColor& foreground, const QColor& background)
    {
        const double ratio = computeContrastRatio(foreground, background);
        QVERIFY2(ratio >= 4.5, qPrintable(QString("%1 on %2 has contrast %3, expected at least 4.5")
                                              .arg(foreground.name(), background.name())
                                              .arg(ratio)));
    }

private slots:
    void cleanup() { applyAppearance(Appearance::Light); }

    void contrastIsTheWcagRatio()
    {
        QCOMPARE(qRound(computeContrastRatio(Qt::black, Qt::white)), 21);
        QCOMPARE(qRound(100 * computeContrastRatio(QColor(0x767676), Qt::white)), 454);
    }

    void everyForegroundIsReadableOnEveryBackground()
    {
        for (const Theme* colors : {&getLightTheme(), &getDarkTheme()}) {
            QList<QColor> foregrounds{colors->mutedText};
            QList<QColor> backgrounds{colors->window, colors->panel, colors->sunken};
            for (const Tone tone : {Tone::Neutral, Tone::Accent, Tone::Good, Tone::Warn, Tone::Bad}) {
                foregrounds << colors->foregroundColor(tone);
                backgrounds << colors->backgroundColor(tone);
            }
            for (int index = 0; index < 10; ++index) {
                foregrounds << colors->categoryColor(index);
                backgrounds << colors->categoryBackgroundColor(index);
            }
            for (const QColor& foreground : foregrounds) {
                verifyContrast(colors->onAccent, foreground);
                for (const QColor& background : backgrounds)
                    verifyContrast(foreground, background);
            }
        }
    }

    void markColorsDifferAtAGlance()
    {
        // The "redmean" approximation of perceived color distance, on a scale of 0 to 765.
        const auto computeDistance = [](const QColor& a, const QColor& b) {
            const double redMean = (a.red() + b.red()) / 512.0;
            return std::sqrt((2 + redMean) * std::pow(a.red() - b.red(), 2) +
                             4 * std::pow(a.green() - b.green(), 2) +
                             (3 - redMean) * std::pow(a.blue() - b.blue(), 2));
        };
        for (const Theme* colors : {&getLightTheme(), &getDarkTheme()}) {
            for (int index = 0; index < 13; ++index) {
                QCOMPARE_GE(computeContrastRatio(colors->markColor(index), colors->panel), 2.2);
                for (int other = 0; other < index; ++other)
                    QCOMPARE_GE(computeDistance(colors->markColor(index), colors->markColor(other)), 130.0);
            }
        }
    }

    void heatColorsAreReadableInGrayscaleAndUnderText()
    {
        for (const Theme* colors : {&getLightTheme(), &getDarkTheme()}) {
            for (int step = 1; step <= 20; ++step) {
                const QColor fill = colors->heatColor(step / 20.0);
                QCOMPARE_GT(computeContrastRatio(fill, colors->panel),
                            computeContrastRatio(colors->heatColor((step - 1) / 20.0), colors->panel));
                verifyContrast(getContrastingColor(fill), fill);
            }
        }
    }

    void thePaletteIsReadableInBothAppearances()
    {
        for (const Appearance appearance : {Appearance::Light, Appearance::Dark}) {
            applyAppearance(appearance);
            const QPalette palette = QApplication::palette();
            QCOMPARE(palette.window().color().lightness() < 128, appearance == Appearance::Dark);
            for (const auto foreground :
                 {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::Link,
                  QPalette::PlaceholderText, QPalette::HighlightedText, QPalette::ToolTipText}) {
                for (const auto background : {QPalette::Window, QPalette::Base, QPalette::AlternateBase,
                                              QPalette::Button, QPalette::Highlight, QPalette::ToolTipBase})
                    verifyContrast(palette.color(foreground), palette.color(background));
            }
        }
    }

    void everyIconIsNonEmptyAndDistinct()
    {
        QFile sheet(":/icons/controls.svg");
        QVERIFY(sheet.open(QIODevice::ReadOnly));
        const int iconCount = static_cast<int>(enumCount<Icon>);
        QCOMPARE(sheet.readAll().count("<g id="), iconCount);
        QImage blank(24, 24, QImage::Format_ARGB32_Premultiplied);
        blank.fill(Qt::transparent);
        QList<QImage> seen{blank};
        for (int iconIndex = 0; iconIndex < iconCount; ++iconIndex) {
            const QImage image = makeIcon(static_cast<Icon>(iconIndex)).pixmap(24).toImage();
            QVERIFY2(!seen.contains(image), QByteArray::number(iconIndex));
            seen << image;
        }
    }

    void anIconFollowsTheTheme()
    {
        const QIcon stopIcon = makeIcon(Icon::Stop);
        for (const Appearance appearance : {Appearance::Light, Appearance::Dark}) {
            applyAppearance(appearance);
            QCOMPARE(stopIcon.pixmap(24).toImage().pixelColor(12, 12), getTheme().text);
        }
    }
};

RUNEGRID_TEST(ThemeTest)
#include "ThemeTest.moc"
