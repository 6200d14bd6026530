#include "ui/shell/Translation.h"

#include "model/io/Files.h"
#include "tests/main/TestMain.h"
#include "ui/shell/MainWindow.h"

#include <QTemporaryDir>
#include <QTranslator>

using namespace runegrid;

class TranslationTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup()
    {
        setTranslator(nullptr);
        qDeleteAll(qApp->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    }

    void oneCatalogTranslatesTheUiAndTheLowerLayers()
    {
        // The output of lrelease for a .po file with the two entries checked below.
        const QByteArray catalog = QByteArray::fromBase64(
            "PLhkGMrvnJXNIRy/"
            "YKG93UIAAAAQBmzIFgAAADAGhEqyAAAAAGkAAABdAwAAABIAJQAxACAAdQBuAGQAIAAlADIIAAAAAAYAAAAJJT"
            "EgYW5kICUyBwAAAAABAwAAABAA1gAmAGYAZgBuAGUAbiAmCAAAAAAGAAAACCZPcGVu4oCmBwAAAAAB");
        const QTemporaryDir directory;
        QVERIFY(saveFile(directory.filePath("runegrid_de.qm"), catalog.toStdString()));

        installTranslations(QLocale("fr_FR"), directory.path());
        QCOMPARE(MainWindow::tr("&Open…"), "&Open…");
        installTranslations(QLocale("de_AT"), directory.path());
        QCOMPARE(MainWindow::tr("&Open…"), "Ö&ffnen…");
        QCOMPARE(translate("%1 and %2", "r1c1", "r2c2"), "r1c1 und r2c2");
    }
};

RUNEGRID_TEST(TranslationTest)
#include "TranslationTest.moc"
