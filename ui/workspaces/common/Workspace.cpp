#include "ui/workspaces/common/Workspace.h"

#include <QMenu>

namespace runegrid::inline ui {

Workspace::Workspace(Document& document, Navigator& navigator, QWidget* parent)
    : QWidget(parent), m_document(document), m_navigator(navigator), m_menu(new QMenu(this))
{
    m_menu->setToolTipsVisible(true);
}

} // namespace runegrid::inline ui
