#include "ui/widgets/groups/GroupList.h"

#include "model/groups/GroupCatalog.h"
#include "ui/document/SentenceFormat.h"
#include "ui/style/Controls.h"
#include "ui/style/Layouts.h"

#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace runegrid::inline ui {
namespace {

QStringList getAliasList(const Group& group)
{
    QStringList aliases;
    for (const std::string& alias : getGroupAliases(group))
        aliases << QString::fromStdString(alias);
    return aliases;
}

/// A numeric `term` matches the group order; any other matches a substring of the name, family or aliases.
bool matchesSearchTerm(const Group& group, const QString& term)
{
    if (const int order = term.toInt(); order > 0)
        return group.order() == order;
    const QString names =
        QString::fromStdString(group.name + ' ' + group.family + ' ') + getAliasList(group).join(' ');
    return names.contains(term, Qt::CaseInsensitive);
}

} // namespace

GroupList::GroupList(QWidget* parent)
    : QWidget(parent),
      m_search(new QLineEdit),
      m_list(new QTreeWidget),
      m_countLabel(makeLabel({}, TextRole::Caption))
{
    setAccessibleInfo(m_search, "groupSearch", tr("Search groups"),
                      tr("A name such as D4 or C2 x C3, a family such as Knots, or an order such as 8"));
    m_search->setPlaceholderText(tr("Name, family or order"));
    m_search->addAction(makeIcon(Icon::Search), QLineEdit::LeadingPosition);
    m_search->installEventFilter(this);
    setFocusProxy(m_search);

    m_list->setObjectName("groupList");
    m_list->setAccessibleName(tr("Groups"));
    m_list->setHeaderLabels({tr("Group"), tr("Family"), tr("Order")});
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(1, QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(2, QHeaderView::ResizeToContents);
    m_list->setColumnWidth(0, fontMetrics().horizontalAdvance("C2xC2xC2xC2"));
    QFont bold = m_list->font();
    bold.setBold(true);
    for (const Group* group : getAllGroups()) {
        const QString name = QString::fromStdString(group->name);
        auto* item = new QTreeWidgetItem(
            m_list, {name, QString::fromStdString(group->family), QString::number(group->order())});
        item->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
        item->setToolTip(0, (QStringList{name} + getAliasList(*group)).join(" = "));
        if (group->inCampaign)
            item->setFont(0, bold);
    }

    installColumn(this, {m_search, m_list, m_countLabel}, spacing::gap);
    applyFilter({});

    connect(m_search, &QLineEdit::textChanged, this, &GroupList::applyFilter);
    connect(m_list, &QTreeWidget::itemClicked, this, [this] { emit groupActivated(currentGroup()); });
    connect(m_list, &QTreeWidget::currentItemChanged, this, [this] {
        if (const Group* group = currentGroup())
            emit currentGroupChanged(group);
    });
}

const Group* GroupList::currentGroup() const
{
    const QModelIndex index = m_list->currentIndex();
    return index.isValid() ? getAllGroups()[index.row()] : nullptr;
}

void GroupList::setCurrentGroup(const Group& group)
{
    m_list->setCurrentItem(m_list->findItems(QString::fromStdString(group.name), Qt::MatchExactly).value(0));
}

void GroupList::startSearch(const QString& text)
{
    m_search->setText(text);
    m_search->setFocus();
}

bool GroupList::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::KeyPress)
        return QWidget::eventFilter(watched, event);
    switch (static_cast<QKeyEvent*>(event)->key()) {
    case Qt::Key_Up:
    case Qt::Key_Down:
    case Qt::Key_PageUp:
    case Qt::Key_PageDown:
        QCoreApplication::sendEvent(m_list, event);
        return true;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (const Group* group = currentGroup())
            emit groupActivated(group);
        return true;
    default:
        return false;
    }
}

void GroupList::applyFilter(const QString& text)
{
    const QStringList terms = text.split(' ', Qt::SkipEmptyParts);
    const Result<const Group*> exactMatch = terms.isEmpty() ? Error{} : findGroup(text.toStdString());
    const Group* bestMatch = exactMatch ? *exactMatch : nullptr;
    int visibleCount = 0;
    for (int row = 0; row < std::ssize(getAllGroups()); ++row) {
        const Group* group = getAllGroups()[row];
        const bool matches = group == bestMatch || std::ranges::all_of(terms, [&](const QString& term) {
                                 return matchesSearchTerm(*group, term);
                             });
        m_list->setRowHidden(row, {}, !matches);
        visibleCount += matches ? 1 : 0;
        if (matches && !bestMatch)
            bestMatch = group;
    }
    if (!bestMatch)
        m_list->setCurrentItem(nullptr);
    else if (!terms.isEmpty() || !currentGroup())
        setCurrentGroup(*bestMatch);
    m_list->scrollToItem(m_list->currentItem());
    m_countLabel->setText(bestMatch ? trPlural("%1 of %n group. Campaign groups are bold.",
                                               "%1 of %n groups. Campaign groups are bold.",
                                               std::ssize(getAllGroups()))
                                          .arg(visibleCount)
                                    : tr("No group of order %1 to %2 matches.").arg(minOrder).arg(maxOrder));
}

} // namespace runegrid::inline ui
