#include "ui/shell/HelpPage.h"

#include "ui/graphics/render/Theme.h"

#include <QDesktopServices>
#include <QEvent>
#include <QFile>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextTable>

namespace runegrid::inline ui {
namespace {

constexpr int maxImageWidth = 700;

/// Converts `heading` as Markdown viewers do: "Pins and bans" becomes #pins-and-bans.
QString makeAnchorName(const QString& heading)
{
    static const QRegularExpression punctuation("[^\\w -]");
    return heading.toLower().remove(punctuation).replace(' ', '-');
}

void formatHelpTable(QTextTable& table)
{
    QTextTableFormat format = table.format();
    format.setBorder(1);
    format.setBorderCollapse(true);
    format.setBorderBrush(getTheme().border);
    format.setCellSpacing(0);
    format.setCellPadding(6);
    format.setTopMargin(6);
    format.setBottomMargin(10);
    table.setFormat(format);
}

void formatHelpBlock(const QTextBlock& block)
{
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    if (format.headingLevel() > 0) {
        format.setTopMargin(format.headingLevel() == 1 ? 0 : 22);
        format.setBottomMargin(8);
        QTextCharFormat heading;
        heading.setFontWeight(QFont::DemiBold);
        heading.setAnchorNames({makeAnchorName(block.text())});
        heading.setAnchor(true);
        cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(heading);
    } else if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
        format.setBackground(getTheme().sunken);
        format.setNonBreakableLines(false);
    } else if (!block.text().contains(QChar::ObjectReplacementCharacter)) {
        format.setLineHeight(118, QTextBlockFormat::ProportionalHeight);
    }
    cursor.setBlockFormat(format);
}

} // namespace

HelpPage::HelpPage(QWidget* parent) : QTextBrowser(parent)
{
    setAccessibleName(tr("Manual page"));
    setFrameShape(QFrame::NoFrame);
    setOpenLinks(false);
    setMinimumWidth(maxImageWidth + 70);
    document()->setDocumentMargin(22);
    connect(this, &QTextBrowser::anchorClicked, this, &HelpPage::openLink);
    connect(this, &QTextBrowser::sourceChanged, this, [this](const QUrl& page) {
        formatDocument();
        if (page.hasFragment())
            scrollToAnchor(page.fragment());
    });
}

QVariant HelpPage::loadResource(int type, const QUrl& name)
{
    if (type != QTextDocument::ImageResource)
        return QTextBrowser::loadResource(type, name);
    QImage image(':' + source().resolved(name).path());
    const int width = qRound(maxImageWidth * devicePixelRatio());
    if (image.width() > maxImageWidth) {
        image = image.scaledToWidth(width, Qt::SmoothTransformation);
        image.setDevicePixelRatio(devicePixelRatio());
    }
    return image;
}

void HelpPage::changeEvent(QEvent* event)
{
    QTextBrowser::changeEvent(event);
    // Link and code colors are stored in the document, so reload it when the palette changes.
    if (event->type() == QEvent::PaletteChange && !source().isEmpty())
        reload();
}

void HelpPage::openLink(const QUrl& link)
{
    const QUrl target = source().resolved(link);
    if (target.scheme() != "qrc")
        QDesktopServices::openUrl(target);
    else if (target.path().endsWith(".md") && QFile::exists(':' + target.path()))
        setSource(target);
}

void HelpPage::formatDocument()
{
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next())
        formatHelpBlock(block);
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame))
            formatHelpTable(*table);
    }
    cursor.endEditBlock();
}

} // namespace runegrid::inline ui
