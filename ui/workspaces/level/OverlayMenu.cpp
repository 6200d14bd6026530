#include "ui/workspaces/level/OverlayMenu.h"

#include "ui/actions/ActionRegistry.h"

namespace runegrid::inline ui {

OverlayMenu::OverlayMenu(QWidget* parent) : QMenu(tr("&Overlays"), parent)
{
    setToolTipsVisible(true);
    addOverlay(Overlay::CellStates, "showStates", tr("Cell states"), Qt::Key_T,
               tr("How each cell came to be a clue or a blank. Turn it off to see what the player sees."));
    addOverlay(Overlay::Solution, "showSolution", tr("Solution"), Qt::Key_A,
               tr("The answer in every blank cell"));
    addSeparator();
    addOverlay(Overlay::IdentityLine, "showIdentityLine", tr("Identity line"), Qt::Key_I,
               tr("The row and the column of the rune that changes nothing"));
    addOverlay(Overlay::Inverses, "showInverses", tr("Inverses"), Qt::Key_V,
               tr("The cells off the diagonal that hold the identity"));
    addOverlay(Overlay::NonCommuting, "showNonCommuting", tr("Non-commuting pairs"), Qt::Key_M,
               tr("The cells that differ from their mirror image across the diagonal"));
    addOverlay(Overlay::FirstStep, "showFirstStep", tr("Template's first step"), Qt::Key_F,
               tr("The cells that carry the template's lesson"));
    addOverlay(Overlay::Scores, "showScores", tr("Prune scores"), Qt::Key_P,
               tr("Clues with the lowest scores are the first to go"));
    addSeparator();
    addOverlay(Overlay::Redundant, "showRedundant", tr("Redundant clues"), Qt::Key_D,
               tr("Any one of these could go, and the level would stay fair within its tier"));
    addOverlay(Overlay::SolveOrder, "showSolveOrder", tr("Stalls and solve order"), Qt::Key_H,
               tr("A heat map of how long simulated players take to fill each cell, numbered in the order of "
                  "the explained solve, with a ring where only one move was open"));
}

void OverlayMenu::addOverlay(Overlay overlay, const char* objectName, const QString& name, Qt::Key key,
                             const QString& explanation)
{
    QAction* action = registerAction(this, {objectName, name, Qt::CTRL | Qt::SHIFT | key, {}, explanation});
    action->setCheckable(true);
    action->setChecked(m_overlays.contains(overlay));
    connect(action, &QAction::toggled, this, [this, overlay](bool checked) {
        if (checked)
            m_overlays.insert(overlay);
        else
            m_overlays.erase(overlay);
        emit changed();
    });
}

} // namespace runegrid::inline ui
