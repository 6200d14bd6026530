#include "ui/workspaces/campaign/ScheduleEditor.h"

#include "model/base/Limits.h"
#include "ui/style/Controls.h"
#include "ui/style/Layouts.h"
#include "ui/workspaces/campaign/NameSources.h"

#include <QLabel>
#include <QSpinBox>
#include <QToolButton>

namespace runegrid::inline ui {
namespace {

/// Splits the range at `index` into two ranges with the same groups, if it spans at least two levels.
void splitRange(std::vector<GroupRange>& schedule, std::size_t index, int levelCount)
{
    const int first = schedule[index].first;
    const int end = index + 1 < schedule.size() ? schedule[index + 1].first : levelCount + 1;
    if (end - first > 1)
        schedule.insert(schedule.begin() + static_cast<int>(index) + 1,
                        {(first + end) / 2, schedule[index].groups});
}

} // namespace

ScheduleEditor::ScheduleEditor(Commit commit, QWidget* parent)
    : QWidget(parent), m_commit(std::move(commit)), m_rowsLayout(new QVBoxLayout(this))
{
    m_rowsLayout->setContentsMargins({});
    m_rowsLayout->setSpacing(spacing::gap / 2);
}

void ScheduleEditor::addRow()
{
    const std::size_t index = m_rows.size();
    const Row row{new QWidget, new QSpinBox, makeLabel({}, TextRole::Muted),
                  new NameListField(makeGroupNameSource()),
                  makeToolButton(Icon::Close, tr("Remove this range"))};
    QToolButton* split = makeToolButton(Icon::Duplicate, tr("Split this range in two"));
    const QString suffix = QString::number(index);
    split->setObjectName("splitRange" + suffix);
    row.remove->setObjectName("removeRange" + suffix);
    setAccessibleInfo(row.first, "rangeFirst" + suffix, tr("First level"),
                      tr("The first level of this range."));
    setAccessibleInfo(
        row.groups, "rangeGroups" + suffix, tr("Groups"),
        tr("The range's levels take these groups in turn. Any group of order 3 to 32 may be typed."));
    row.first->setKeyboardTracking(false);
    row.first->setFixedWidth(fontMetrics().horizontalAdvance("000") + 32);
    row.last->setFixedWidth(fontMetrics().horizontalAdvance(tr("to %1").arg("000")));

    installRow(row.container, {row.first, row.last, row.groups, split, row.remove}, spacing::gap / 2);
    m_rowsLayout->addWidget(row.container);
    m_rows.push_back(row);

    connect(row.first, &QSpinBox::valueChanged, this, [this, index, suffix](int first) {
        editSchedule([&](std::vector<GroupRange>& schedule) { schedule[index].first = first; },
                     "range " + suffix);
    });
    connect(row.first, &QSpinBox::editingFinished, this, &ScheduleEditor::editingFinished);
    connect(row.groups, &NameListField::valueEdited, this, [this, index](const NameListField::Names& groups) {
        editSchedule([&](std::vector<GroupRange>& schedule) {
            if (index < schedule.size())
                schedule[index].groups = groups;
        });
    });
    connect(row.groups, &NameListField::rejected, this, &ScheduleEditor::rejected);
    connect(split, &QToolButton::clicked, this, [this, index] {
        editSchedule([&](std::vector<GroupRange>& schedule) { splitRange(schedule, index, m_levelCount); });
    });
    connect(row.remove, &QToolButton::clicked, this, [this, index] {
        editSchedule([&](std::vector<GroupRange>& schedule) {
            schedule.erase(schedule.begin() + static_cast<int>(index));
            schedule.front().first = 1;
        });
    });
}

void ScheduleEditor::showSchedule(const std::vector<GroupRange>& schedule, int levelCount)
{
    m_levelCount = levelCount;
    while (m_rows.size() < schedule.size())
        addRow();
    for (std::size_t index = 0; index < m_rows.size(); ++index) {
        const Row& row = m_rows[index];
        const QSignalBlocker signalBlocker(row.first);
        row.container->setHidden(index >= schedule.size());
        if (index >= schedule.size())
            continue;
        const bool isLast = index + 1 == schedule.size();
        const int last = isLast ? maxLevelNumber : schedule[index + 1].first - 1;
        row.first->setRange(index == 0 ? 1 : schedule[index - 1].first + 1, last);
        row.first->setValue(schedule[index].first);
        row.first->setEnabled(index > 0 || schedule[index].first != 1);
        row.last->setText(isLast ? tr("on") : tr("to %1").arg(last));
        row.groups->setValue(schedule[index].groups);
        for (QWidget* widget : std::initializer_list<QWidget*>{row.first, row.last, row.remove})
            widget->setVisible(schedule.size() > 1);
    }
}

} // namespace runegrid::inline ui
