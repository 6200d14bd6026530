#include "ui/style/Controls.h"

#include "tests/main/TestMain.h"
#include "ui/style/Appearance.h"
#include "ui/widgets/controls/Banner.h"
#include "ui/widgets/controls/EnumCombo.h"
#include "ui/widgets/controls/SeedField.h"
#include "ui/widgets/controls/SegmentedControl.h"

#include <QLineEdit>
#include <QPushButton>
#include <QSignalSpy>
#include <QSlider>
#include <QSpinBox>
#include <QTextDocumentFragment>
#include <QToolButton>
#include <QWheelEvent>

using namespace runegrid;

class ControlsTest : public QObject {
    Q_OBJECT

    static void enterSeedText(SeedField& field, const QString& text)
    {
        auto* lineEdit = field.findChild<QLineEdit*>();
        lineEdit->selectAll();
        lineEdit->insert(text);
    }

private slots:
    void theWheelChangesOnlyTheFocusedField()
    {
        applyAppearance(Appearance::Light);
        QWidget panel;
        auto* otherField = new QLineEdit(&panel);
        auto* spinBox = new QSpinBox(&panel);
        auto* slider = new QSlider(&panel);
        panel.show();
        QVERIFY(QTest::qWaitForWindowActive(&panel));
        const auto sendWheelEvent = [](QWidget* field) {
            QWheelEvent wheel({}, {}, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
            QCoreApplication::sendEvent(field, &wheel);
            return field->property("value").toInt() > 0;
        };
        for (QWidget* field : std::initializer_list<QWidget*>{spinBox, slider}) {
            otherField->setFocus();
            QCOMPARE_NE(field->focusPolicy(), Qt::WheelFocus);
            QVERIFY(!sendWheelEvent(field));
            field->setFocus();
            QVERIFY(sendWheelEvent(field));
        }
    }

    void aSeedKeepsAllItsBits()
    {
        SeedField field;
        const QSignalSpy editedSpy(&field, &SeedField::seedEdited);
        for (const quint64 seed : {0ULL, (1ULL << 53) + 1, ~0ULL}) {
            enterSeedText(field, ' ' + QString::number(seed));
            QCOMPARE(editedSpy.last()[0].toULongLong(), seed);
        }
        field.incrementSeed();
        QCOMPARE(field.seed(), 0U);
    }

    void typingAnOverflowingSeedRestoresThePreviousSeed()
    {
        SeedField field;
        field.setSeed(7);
        const QSignalSpy editedSpy(&field, &SeedField::seedEdited);
        const QSignalSpy rejectedSpy(&field, &SeedField::rejected);
        auto* lineEdit = field.findChild<QLineEdit*>();
        lineEdit->selectAll();
        QTest::keyClicks(lineEdit, "18446744073709551616");
        QCOMPARE(field.seed(), 7U);
        QCOMPARE(editedSpy.last()[0].toULongLong(), 7U);
        QCOMPARE(rejectedSpy.count(), 1);
    }

    void invalidSeedTextIsRejectedWithAReason()
    {
        SeedField field;
        field.setSeed(7);
        const QSignalSpy rejectedSpy(&field, &SeedField::rejected);
        for (const char* text : {"18446744073709551616", "-1", "1.5", "seven"})
            enterSeedText(field, text);
        QCOMPARE(field.seed(), 7U);
        QCOMPARE(rejectedSpy.count(), 4);
        QVERIFY(rejectedSpy[0][0].toString().contains("18446744073709551615"));
    }

    void onlyTheUserActivatesASegment()
    {
        SegmentedControl choice;
        for (const char* text : {"One", "Two", "Three"})
            choice.addSegment(text);
        const QSignalSpy activatedSpy(&choice, &SegmentedControl::activated);
        choice.setCurrentIndex(1);
        choice.segment(1)->click();
        QCOMPARE(activatedSpy.count(), 0);
        choice.segment(2)->click();
        QCOMPARE(activatedSpy.count(), 1);
        QCOMPARE(choice.currentIndex(), 2);
    }

    void aBannerButtonMayShowTheNextMessage()
    {
        Banner banner;
        banner.showMessage("First", Tone::Warn);
        banner.addButton("Next", [&] { banner.showMessage("Second", Tone::Good); })->click();
        QCOMPARE(banner.text(), "Second");
        QVERIFY(!banner.findChild<QPushButton*>());
    }

    void markupInATooltipStaysText()
    {
        const QString text = "<b>Bold</b> & co";
        QCOMPARE(QTextDocumentFragment::fromHtml(makePlainToolTip(text)).toPlainText(), text);
    }

    void enumNamesAreConvertedToLabels()
    {
        QCOMPARE(formatEnumLabel("identityHeavy"), "Identity heavy");
        QCOMPARE(formatEnumLabel("half-turn"), "Half turn");
    }
};

RUNEGRID_TEST(ControlsTest)
#include "ControlsTest.moc"
