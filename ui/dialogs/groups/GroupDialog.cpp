#include "ui/dialogs/groups/GroupDialog.h"

#include "ui/style/Controls.h"
#include "ui/widgets/controls/Card.h"
#include "ui/widgets/groups/GroupList.h"
#include "ui/widgets/groups/GroupView.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QPushButton>

namespace runegrid::inline ui {

GroupDialog::GroupDialog(const Group& group, std::optional<Board> board, QWidget* parent)
    : QDialog(parent), m_group(&group)
{
    setWindowTitle(tr("Groups"));
    resize(1160, 640);
    auto* list = new GroupList;
    auto* view = new GroupView;
    auto* listCard = new Card;
    listCard->body()->addWidget(list);
    auto* viewCard = new Card;
    viewCard->body()->addWidget(view);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* useButton = makePrimaryButton(tr("&Use this group"));
    setAccessibleInfo(useButton, "useGroup", tr("Use this group"), tr("Generate the level from this group"));
    buttons->addButton(useButton, QDialogButtonBox::AcceptRole);

    auto* layout = new QGridLayout(this);
    layout->setSpacing(spacing::margin);
    layout->addWidget(listCard, 0, 0);
    layout->addWidget(viewCard, 0, 1);
    layout->addWidget(buttons, 1, 0, 1, 2);
    layout->setColumnStretch(1, 1);

    const auto showGroup = [this, view, initialGroup = &group,
                            board = std::move(board)](const Group* selectedGroup) {
        m_group = selectedGroup;
        if (board && selectedGroup == initialGroup)
            view->setBoard(*board);
        else
            view->setGroup(*selectedGroup);
    };
    list->setCurrentGroup(group);
    list->setFocus();
    showGroup(&group);
    connect(list, &GroupList::currentGroupChanged, this, showGroup);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

} // namespace runegrid::inline ui
