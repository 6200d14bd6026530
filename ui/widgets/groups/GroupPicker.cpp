#include "ui/widgets/groups/GroupPicker.h"

#include "model/groups/GroupCatalog.h"
#include "ui/style/Controls.h"
#include "ui/widgets/groups/GroupList.h"

#include <QKeyEvent>
#include <QMenu>
#include <QWidgetAction>

namespace runegrid::inline ui {

GroupPicker::GroupPicker(QWidget* parent) : QComboBox(parent)
{
    setAccessibleInfo(this, "group", tr("Group"),
                      tr("The group whose table is the solution. Type to search by name, family or order."));
    // The longest name would otherwise set the width of the whole panel.
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(10);
    for (const Group* catalogGroup : getAllGroups())
        addItem(QString::fromStdString(catalogGroup->name + " · " + catalogGroup->family));
    connect(this, &QComboBox::activated, this, [this] { emit groupChosen(group().name); });
}

const Group& GroupPicker::group() const
{
    return *getAllGroups()[currentIndex()];
}

void GroupPicker::setGroup(std::string_view name)
{
    if (const Result<const Group*> found = findGroup(name))
        setCurrentIndex(static_cast<int>(std::ranges::find(getAllGroups(), *found) - getAllGroups().begin()));
}

void GroupPicker::showPopup()
{
    openSearch({});
}

void GroupPicker::keyPressEvent(QKeyEvent* event)
{
    const bool isShortcut =
        event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    if (!isShortcut && !event->text().isEmpty() && event->text().front().isLetterOrNumber())
        openSearch(event->text());
    else
        QComboBox::keyPressEvent(event);
}

void GroupPicker::openSearch(const QString& text)
{
    // QMenu keeps the popup within the screen and provides the standard closing behavior.
    auto* popup = new QMenu(this);
    popup->setAttribute(Qt::WA_DeleteOnClose);
    auto* list = new GroupList;
    list->setContentsMargins(6, 4, 6, 4);
    list->setMinimumWidth(width());
    auto* action = new QWidgetAction(popup);
    action->setDefaultWidget(list);
    popup->addAction(action);
    connect(list, &GroupList::groupActivated, this, [this, popup](const Group* selectedGroup) {
        popup->close();
        setGroup(selectedGroup->name);
        emit activated(currentIndex());
    });
    popup->popup(mapToGlobal(rect().bottomLeft()));
    list->setCurrentGroup(group());
    list->startSearch(text);
}

} // namespace runegrid::inline ui
