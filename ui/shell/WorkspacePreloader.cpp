#include "ui/shell/WorkspacePreloader.h"

#include "ui/shell/MainWindow.h"
#include "ui/shell/WorkspaceList.h"

#include <QApplication>
#include <QLayout>

namespace runegrid::inline ui {
namespace {

/// Leaves time for the first level to be generated and painted.
constexpr int firstPreloadDelayMs = 250;
constexpr int preloadIntervalMs = 10;

void layOutHiddenPage(Workspace& page)
{
    page.ensurePolished();
    page.layout()->activate();
}

/// Fills the caches of fonts, glyphs and icons.
void renderHiddenPage(Workspace& page)
{
    page.resize(page.parentWidget()->size());
    page.grab();
    // MainWindow reads this attribute to tell whether the page was shown.
    page.setAttribute(Qt::WA_Resized, false);
}

} // namespace

WorkspacePreloader::WorkspacePreloader(MainWindow& window)
{
    for (const WorkspaceEntry& entry : getWorkspaceEntries()) {
        m_steps.emplace_back([&window, id = entry.id] { window.workspace(id); });
        for (const auto prepare : {layOutHiddenPage, renderHiddenPage}) {
            m_steps.emplace_back([&window, id = entry.id, prepare] {
                if (Workspace& page = window.workspace(id); !page.testAttribute(Qt::WA_Resized))
                    prepare(page);
            });
        }
    }
    m_timer.callOnTimeout([this] { runNextStep(); });
    m_timer.setSingleShot(true);
    m_timer.start(firstPreloadDelayMs);
}

void WorkspacePreloader::runNextStep()
{
    // A step could delay a drag, or change an open menu.
    if (QApplication::mouseButtons() == Qt::NoButton && !QApplication::activePopupWidget()) {
        m_steps.front()();
        m_steps.pop_front();
    }
    if (!m_steps.empty())
        m_timer.start(preloadIntervalMs);
}

} // namespace runegrid::inline ui
