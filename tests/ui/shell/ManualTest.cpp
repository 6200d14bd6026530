#include "tests/main/TestMain.h"
#include "ui/shell/HelpBrowser.h"
#include "ui/shell/HelpPage.h"

#include <QDir>
#include <QLineEdit>
#include <QListWidget>
#include <QTextBlock>

using namespace runegrid;

class ManualTest : public QObject {
    Q_OBJECT

    static QList<QTextCharFormat> collectTextFormats(const QUrl& url)
    {
        HelpPage page;
        page.setSource(url);
        QList<QTextCharFormat> formats;
        for (QTextBlock block = page.document()->begin(); block.isValid(); block = block.next()) {
            for (const QTextLayout::FormatRange& range : block.textFormats())
                formats << range.format;
        }
        return formats;
    }

    static bool isValidLinkTarget(const QUrl& target)
    {
        return QFile::exists(':' + target.path()) &&
               (!target.hasFragment() ||
                std::ranges::any_of(collectTextFormats(target), [&](const QTextCharFormat& format) {
                    return format.anchorNames().contains(target.fragment());
                }));
    }

private slots:
    void everyLinkAndImageTargetExists()
    {
        QStringList brokenLinks;
        int checkedCount = 0;
        for (const QString& name : QDir(":/docs").entryList({"*.md"})) {
            const QUrl url("qrc:/docs/" + name);
            for (const QTextCharFormat& format : collectTextFormats(url)) {
                const QString link =
                    format.isImageFormat() ? format.toImageFormat().name() : format.anchorHref();
                const QUrl target = url.resolved(QUrl(link));
                if (link.isEmpty() || !target.toString().startsWith("qrc:/docs/"))
                    continue;
                ++checkedCount;
                if (!isValidLinkTarget(target))
                    brokenLinks << name + ": " + link;
            }
        }
        QVERIFY2(brokenLinks.isEmpty(), qPrintable(brokenLinks.join('\n')));
        QCOMPARE_GT(checkedCount, 10);
    }

    void searchingFiltersThePagesAndSelectsTheMatch()
    {
        HelpBrowser browser;
        browser.findChild<QLineEdit*>()->setText("studio.ini");
        auto* pages = browser.findChild<QListWidget*>();
        QList<QListWidgetItem*> visibleItems = pages->findItems({}, Qt::MatchContains);
        visibleItems.removeIf([](const QListWidgetItem* item) { return item->isHidden(); });
        QCOMPARE(visibleItems.size(), 1);
        pages->setCurrentItem(visibleItems[0]);
        QCOMPARE(browser.findChild<HelpPage*>()->textCursor().selectedText(), "studio.ini");
    }
};

RUNEGRID_TEST(ManualTest)
#include "ManualTest.moc"
