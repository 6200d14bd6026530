#include "ui/workspaces/design/DesignPage.h"

#include <utility>

namespace runegrid::inline ui {

DesignPage::DesignPage(Document& document, Navigator& navigator, QWidget* parent)
    : QWidget(parent), m_document(document), m_navigator(navigator)
{
    connect(&document, &Document::projectChanged, this, [this] {
        m_isStale = !isVisible();
        if (!m_isStale)
            refresh();
    });
}

void DesignPage::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    if (std::exchange(m_isStale, false))
        refresh();
}

} // namespace runegrid::inline ui
