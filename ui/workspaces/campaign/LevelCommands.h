#pragma once

#include "model/project/ProjectEdits.h"
#include "ui/actions/ActionRegistry.h"
#include "ui/document/Document.h"
#include "ui/document/Job.h"

namespace runegrid::inline ui {

class LevelBrowser;
class Navigator;

/// Actions on the selected levels, for menus and buttons. Each action is one undo step.
class LevelCommands : public QObject {
    Q_OBJECT

public:
    LevelCommands(Document& document, Navigator& navigator, LevelBrowser& browser);

    void addToMenu(QMenu& menu) const;
    /// Updates the enabled and checked states of the actions for `selected`.
    void refresh(const std::vector<NumberedLevel>& selected);

private:
    /// Registers an action whose `handler` runs only if there is a current level.
    QAction* addCommand(ActionInfo info, const std::function<void()>& handler);
    /// Calls Document::tryEditProject() and shows its error, if any.
    template <typename Change>
    auto applyEdit(const QString& text, const Change& change);

    void setLocked(bool locked);
    void setApproved(bool approved);
    void rerollSelection(bool keepTable);
    void insertAfterCurrent();
    void splitAtSelection();
    void duplicateSelection();
    void moveSelection(int beforeNumber);
    void moveSelectionByOne(int direction);
    void promptForMoveTarget();
    void deleteSelection();

    Document& m_document;
    Navigator& m_navigator;
    LevelBrowser& m_browser;
    Job m_job;
};

} // namespace runegrid::inline ui
