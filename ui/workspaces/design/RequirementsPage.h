#pragma once

#include "ui/document/Job.h"
#include "ui/workspaces/design/DesignPage.h"

class QLabel;
class QStackedLayout;

namespace runegrid::inline ui {

class DesignResultsCard;
class Banner;
class BoardWidget;
class Card;
class RequirementsForm;
class ScopeBar;
class SegmentedControl;

/// Edits the requirements of a level or a range, shows whether they are met, and searches for levels that
/// meet them.
class RequirementsPage : public DesignPage {
    Q_OBJECT

public:
    RequirementsPage(Document& document, Navigator& navigator, QWidget* parent = nullptr);

    void showLevel(int number);
    void startSearch() override;
    void stopSearch() override;

protected:
    void refresh() override;

private:
    QWidget* createEmptyState();
    Card* createFormCard();
    void fillBoardCard();
    void markCell(Cell cell, bool startsStroke);
    void checkLevels();

    Job m_checkJob;
    /// True if the current stroke sets marks, false if it clears them.
    bool m_strokeAddsMark = true;

    QStackedLayout* m_pages;
    ScopeBar* m_scope;
    RequirementsForm* m_form;
    Card* m_boardCard;
    SegmentedControl* m_tool;
    BoardWidget* m_board;
    QLabel* m_statisticsLabel;
    QLabel* m_inherited;
    Banner* m_status;
    DesignResultsCard* m_results;
};

} // namespace runegrid::inline ui
