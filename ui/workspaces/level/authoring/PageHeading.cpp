#include "ui/workspaces/level/authoring/PageHeading.h"

#include "ui/style/Controls.h"
#include "ui/style/Layouts.h"

#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace runegrid::inline ui {

PageHeading::PageHeading(const QString& leaveButtonName, const QString& leaveToolTip, QWidget* parent)
    : QWidget(parent), m_title(makeLabel({}, TextRole::Title)), m_subtitle(makeLabel({}, TextRole::Muted))
{
    auto* leaveButton = new QPushButton(makeIcon(Icon::Left), tr("Back"));
    setAccessibleInfo(leaveButton, leaveButtonName, {}, leaveToolTip);
    m_title->setObjectName("pageTitle");
    for (QLabel* label : {m_title, m_subtitle})
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_row = installRow(this, {{makeColumn({m_title, m_subtitle}, 0), 1}, leaveButton});
    m_row->setContentsMargins(spacing::gap / 2, 0, 0, 0);
    connect(leaveButton, &QPushButton::clicked, this, &PageHeading::leaveRequested);
}

void PageHeading::setText(const QString& title, const QString& subtitle)
{
    m_title->setText(title);
    m_subtitle->setText(subtitle);
}

void PageHeading::addWidget(QWidget* widget)
{
    m_row->insertWidget(m_row->count() - 1, widget);
}

void PageHeading::addActionButton(QAction* action, bool withText)
{
    addWidget(makeToolButton(action, withText));
}

} // namespace runegrid::inline ui
