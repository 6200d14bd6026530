#include "ui/workspaces/design/PriorityList.h"

#include "ui/style/Controls.h"
#include "ui/style/Layouts.h"

#include <QListWidget>
#include <QToolButton>

#include <algorithm>

namespace runegrid::inline ui {

PriorityList::PriorityList(const QString& objectName, const QString& name, QWidget* parent)
    : QWidget(parent),
      m_list(new QListWidget),
      m_up(makeToolButton(Icon::Up, objectName + "Up", tr("Move up"), [this] { moveCurrent(-1); })),
      m_down(makeToolButton(Icon::Down, objectName + "Down", tr("Move down"), [this] { moveCurrent(1); }))
{
    setAccessibleInfo(m_list, objectName, name);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    auto* buttons = makeColumn({m_up, m_down, stretchItem}, 0);
    installRow(this, {{m_list, 1}, buttons}, spacing::gap / 2);

    connect(m_list, &QListWidget::itemChanged, this, [this](QListWidgetItem* item) {
        m_list->setCurrentItem(item);
        emit edited();
    });
    connect(m_list, &QListWidget::currentRowChanged, this, &PriorityList::updateButtonStates);
    updateButtonStates();
}

void PriorityList::setChoices(const std::vector<Choice>& choices, const std::vector<int>& checked)
{
    const auto getPriorityIndex = [&](const Choice& choice) {
        return std::ranges::find(checked, choice.value) - checked.begin();
    };
    std::vector<Choice> ordered = choices;
    std::ranges::stable_sort(ordered, {}, getPriorityIndex);

    // Update the items in place, because this call may originate from an item's own itemChanged() signal.
    const QSignalBlocker signalBlocker(m_list);
    const QVariant current = m_list->currentIndex().data(Qt::UserRole);
    while (m_list->count() > std::ssize(ordered))
        delete m_list->takeItem(m_list->count() - 1);
    for (int row = 0; const Choice& choice : ordered) {
        QListWidgetItem* item = row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
        const bool isChecked = getPriorityIndex(choice) < std::ssize(checked);
        item->setText(isChecked ? tr("%1. %2").arg(row + 1).arg(choice.name) : choice.name);
        item->setToolTip(makePlainToolTip(choice.explanation));
        item->setData(Qt::UserRole, choice.value);
        item->setCheckState(isChecked ? Qt::Checked : Qt::Unchecked);
        if (current == choice.value)
            m_list->setCurrentRow(row);
        ++row;
    }
    updateButtonStates();
}

std::vector<int> PriorityList::checkedValues() const
{
    std::vector<int> values;
    for (int row = 0; row < m_list->count(); ++row) {
        if (m_list->item(row)->checkState() == Qt::Checked)
            values.push_back(m_list->item(row)->data(Qt::UserRole).toInt());
    }
    return values;
}

void PriorityList::fitHeightToRows()
{
    m_list->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFixedHeight(m_list->count() * m_list->sizeHintForRow(0) + 2 * m_list->frameWidth() + 2);
}

void PriorityList::moveCurrent(int offset)
{
    {
        const QSignalBlocker signalBlocker(m_list);
        const int row = m_list->currentRow();
        m_list->insertItem(row + offset, m_list->takeItem(row));
        m_list->setCurrentRow(row + offset);
    }
    emit edited();
}

void PriorityList::updateButtonStates()
{
    const int row = m_list->currentRow();
    const auto checkedCount = std::ssize(checkedValues());
    m_up->setEnabled(row > 0 && row < checkedCount);
    m_down->setEnabled(row >= 0 && row < checkedCount - 1);
}

} // namespace runegrid::inline ui
