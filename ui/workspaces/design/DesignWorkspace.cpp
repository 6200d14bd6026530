#include "ui/workspaces/design/DesignWorkspace.h"

#include "model/project/DraftEdits.h"
#include "model/project/ProjectEdits.h"
#include "ui/style/Controls.h"
#include "ui/style/Layouts.h"
#include "ui/widgets/controls/SegmentedControl.h"
#include "ui/workspaces/design/MinimumCluesPage.h"
#include "ui/workspaces/design/RequirementsPage.h"
#include "ui/workspaces/design/TeachingPage.h"

#include <QLabel>
#include <QMenu>
#include <QSpinBox>
#include <QStackedWidget>
#include <QToolButton>

namespace runegrid::inline ui {

DesignWorkspace::DesignWorkspace(Document& document, Navigator& navigator, QWidget* parent)
    : Workspace(document, navigator, parent),
      m_tabs(new SegmentedControl),
      m_description(makeLabel({}, TextRole::Muted)),
      m_pages(new QStackedWidget),
      m_requirements(new RequirementsPage(document, navigator))
{
    m_tabs->setObjectName("designTabs");
    m_description->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* heading = makeRow({m_tabs, {m_description, 1}});
    installColumn(this, {heading, {m_pages, 1}}, spacing::margin, spacing::margin);

    menu()->setTitle(tr("&Design"));
    addPage(m_requirements, tr("Requirements"),
            tr("Say what a level must be, then find answers or repair it"), Icon::Sliders);
    addPage(new MinimumCluesPage(document, navigator), tr("Fewest clues"),
            tr("Find the sparsest fair board that a group's table has"), Icon::Search);
    addPage(new TeachingPage(document, navigator), tr("Teaching"),
            tr("Bring techniques in one at a time, and see what the campaign demands"), Icon::Hint);
    menu()->addSeparator();
    registerAction(menu(), {"designSearch", tr("&Search"), Qt::CTRL | Qt::Key_Return}, [this] {
        commitEdits();
        currentPage().startSearch();
    });
    registerAction(menu(), {"designStop", tr("S&top and keep the best"), Qt::CTRL | Qt::Key_Period},
                   [this] { currentPage().stopSearch(); });
    connect(m_tabs, &SegmentedControl::activated, this, &DesignWorkspace::showPage);
    showPage(0);
}

void DesignWorkspace::commitEdits()
{
    if (auto* box = qobject_cast<QSpinBox*>(focusWidget()))
        box->interpretText();
}

void DesignWorkspace::revealLevel(const std::string& id)
{
    if (const NumberedLevel* level = findLevel(document().project(), id))
        m_requirements->showLevel(level->number);
}

void DesignWorkspace::showEvent(QShowEvent* event)
{
    Workspace::showEvent(event);
    // Select the level that is open as the draft, since it is the most likely target.
    const std::string sourceId = resolveDraft(document().draft(), document().project()).sourceId;
    if (std::exchange(m_lastDraftSourceId, sourceId) != sourceId)
        revealLevel(sourceId);
}

void DesignWorkspace::addPage(DesignPage* page, const QString& name, const QString& description, Icon iconId)
{
    const int index = m_pages->addWidget(page);
    page->setAccessibleName(name);
    page->setAccessibleDescription(description);
    m_tabs->addSegment(name, description, makeIcon(iconId));
    registerAction(
        menu(),
        {"designPage" + QString::number(index), name, Qt::ALT | static_cast<Qt::Key>(Qt::Key_1 + index)},
        [this, index] { showPage(index); });
}

void DesignWorkspace::showPage(int index)
{
    m_tabs->setCurrentIndex(index);
    m_pages->setCurrentIndex(index);
    m_description->setText(currentPage().accessibleDescription());
}

DesignPage& DesignWorkspace::currentPage() const
{
    return *static_cast<DesignPage*>(m_pages->currentWidget());
}

} // namespace runegrid::inline ui
