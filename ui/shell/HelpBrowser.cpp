#include "ui/shell/HelpBrowser.h"

#include "ui/shell/HelpPage.h"
#include "ui/style/Controls.h"
#include "ui/style/Layouts.h"
#include "ui/widgets/controls/Card.h"

#include <QDir>
#include <QLineEdit>
#include <QListWidget>
#include <QToolButton>

namespace runegrid::inline ui {
namespace {

constexpr int pageNameRole = Qt::UserRole;
constexpr int pageTextRole = Qt::UserRole + 1;

} // namespace

HelpBrowser::HelpBrowser(QWidget* parent) : QDialog(parent), m_pages(new QListWidget), m_page(new HelpPage)
{
    setWindowTitle(tr("Manual"));
    resize(1080, 680);
    auto* searchField = new QLineEdit;
    setAccessibleInfo(searchField, "helpSearch", tr("Search the manual"),
                      tr("Lists the pages that contain this. Enter finds the next match."));
    searchField->setPlaceholderText(tr("Search"));
    QToolButton* backButton = makeToolButton(Icon::Left, tr("Back"));
    backButton->setEnabled(false);
    m_pages->setAccessibleName(tr("Pages"));
    m_pages->setFrameShape(QFrame::NoFrame);
    m_pages->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto* top = makeRow({backButton, searchField});
    auto* contentsCard = new Card;
    contentsCard->setFixedWidth(250);
    contentsCard->body()->addLayout(top);
    contentsCard->body()->addWidget(m_pages);
    auto* pageCard = new Card;
    pageCard->layout()->setContentsMargins(QMargins() + 4);
    pageCard->body()->addWidget(m_page);
    installRow(this, {contentsCard, {pageCard, 1}}, spacing::margin, styleDefault);
    populatePageList();

    connect(backButton, &QToolButton::clicked, m_page, &QTextBrowser::backward);
    connect(m_page, &QTextBrowser::backwardAvailable, backButton, &QWidget::setEnabled);
    connect(searchField, &QLineEdit::textChanged, this, &HelpBrowser::filterPages);
    connect(searchField, &QLineEdit::returnPressed, this, [this, searchField] {
        if (!m_page->find(searchField->text())) {
            m_page->moveCursor(QTextCursor::Start);
            m_page->find(searchField->text());
        }
    });
    connect(m_pages, &QListWidget::currentItemChanged, this,
            [this, searchField](const QListWidgetItem* item) {
                if (item) {
                    showPage(item->data(pageNameRole).toString());
                    m_page->find(searchField->text());
                }
            });
    connect(m_page, &QTextBrowser::sourceChanged, this, [this](const QUrl& page) {
        const QSignalBlocker signalBlocker(m_pages);
        for (int index = 0; index < m_pages->count(); ++index) {
            if (m_pages->item(index)->data(pageNameRole) == page.fileName())
                m_pages->setCurrentRow(index);
        }
    });
}

void HelpBrowser::showPage(const QString& name)
{
    m_page->setSource(QUrl("qrc:/docs/" + name));
}

void HelpBrowser::populatePageList()
{
    // The tasks in working order, then the reference pages alphabetically.
    QStringList names{"tutorial.md",  "window.md",   "level.md",     "authoring.md",
                      "campaign.md",  "chapters.md", "playtests.md", "shipping.md",
                      "templates.md", "explore.md",  "design.md",    "mechanics.md"};
    names << QDir(":/docs").entryList({"*.md"});
    names.removeDuplicates();
    for (const QString& name : names) {
        QFile file(":/docs/" + name);
        if (!file.open(QIODevice::ReadOnly))
            continue;
        const QString text = QString::fromUtf8(file.readAll());
        auto* item = new QListWidgetItem(text.section('\n', 0, 0).remove('#').trimmed(), m_pages);
        item->setData(pageNameRole, name);
        item->setData(pageTextRole, text);
    }
}

void HelpBrowser::filterPages(const QString& text)
{
    for (int index = 0; index < m_pages->count(); ++index) {
        QListWidgetItem* item = m_pages->item(index);
        item->setHidden(!item->data(pageTextRole).toString().contains(text, Qt::CaseInsensitive));
    }
}

} // namespace runegrid::inline ui
