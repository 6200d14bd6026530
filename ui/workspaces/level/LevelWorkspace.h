#pragma once

#include "ui/workspaces/common/Workspace.h"
#include "ui/workspaces/level/DraftEditor.h"
#include "ui/workspaces/level/DraftEvaluator.h"

class QStackedLayout;

namespace runegrid::inline ui {

class BoardCard;
class ComposePage;
class DraftCommands;
class PackCard;
class PlaytestPage;
class RecipeCard;
class TimelineCard;
class TutorialPage;
class VerdictCard;

/// Edits one level: its recipe, board, generation and solve timelines, and the pack that it is added to.
class LevelWorkspace : public Workspace {
    Q_OBJECT

public:
    LevelWorkspace(Document& document, Navigator& navigator, QWidget* parent = nullptr);
    ~LevelWorkspace() override;

    const DraftEvaluator& evaluator() const { return m_evaluator; }

    QUndoStack* undoStack() override;
    void commitScratchWork(const std::function<void()>& onCommitted) override;
    void revealLevel(const std::string& id) override;
    void openRecipe(const Recipe& recipe) override;
    void openLevel(const Level& level) override;
    bool importFile(const QString& path) override;

protected:
    void changeEvent(QEvent* event) override;

private:
    enum class Page : std::uint8_t { Design, Compose, Tutorial, Playtest };

    void buildSharedActions();
    void buildPageActions();
    QWidget* buildDesignPage();
    void refreshDescriptions();
    void buildMenu();
    void addTimelineMenu();
    void showInCampaign();
    /// A page that needs a level is shown once the level is graded.
    void showPage(Page page);
    /// Shows `page`, or leaves it if it is the current page.
    void togglePage(Page page);
    void switchToPage(Page page);
    QWidget* getPageWidget(Page page);
    /// False while the evaluator's result belongs to an earlier draft.
    bool hasCurrentBoard() const;
    void updatePage();

    DraftEvaluator m_evaluator;
    DraftEditor m_editor;
    DraftCommands* m_commands;
    QStackedLayout* m_pages;
    /// The active undo stack during a playtest, so that Undo cannot modify the design.
    QUndoStack m_emptyUndoStack;

    Page m_page = Page::Design;
    Page m_pageBeforePlaytest = Page::Design;
    QAction* m_enlargeAction = nullptr;

    RecipeCard* m_recipeCard = nullptr;
    TimelineCard* m_timelineCard = nullptr;
    BoardCard* m_boardCard = nullptr;
    VerdictCard* m_verdictCard = nullptr;
    PackCard* m_packCard = nullptr;
    ComposePage* m_composePage = nullptr;
    TutorialPage* m_tutorialPage = nullptr;
    PlaytestPage* m_playPage = nullptr;
};

} // namespace runegrid::inline ui
