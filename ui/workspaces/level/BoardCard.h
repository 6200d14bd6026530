#pragma once

#include "model/puzzle/CellSet.h"
#include "ui/widgets/controls/Card.h"

class QGridLayout;

namespace runegrid::inline ui {

class BoardWidget;
class CellTools;
class DraftEditor;
class InlineTextEdit;
class Legend;
class TimelineCard;
class OverlayMenu;
class DraftEvaluator;

/// Shows the level's title, and its board between the tool bar and the legend.
class BoardCard : public Card {
    Q_OBJECT

public:
    /// The card's buttons are registered actions of `actionScope`.
    BoardCard(const DraftEvaluator& evaluator, DraftEditor& editor, const TimelineCard& timelineCard,
              const QObject& actionScope, QWidget* parent = nullptr);

    void startEditingTitle();
    BoardWidget& board() const { return *m_board; }
    QList<QAction*> toolActions() const;
    OverlayMenu& viewMenu() const { return *m_viewMenu; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* buildHeading(DraftEditor& editor, const QObject& actionScope);
    QLayout* buildToolBar(QAction* enlargeAction);
    void updateHeading();
    void updateBoard();
    QString formatOrigin() const;

    const DraftEvaluator& m_evaluator;
    const TimelineCard& m_timelineCard;
    QLabel* m_originLabel;
    InlineTextEdit* m_name;
    InlineTextEdit* m_subtitle;
    QAction* m_tutorialAction;
    QGridLayout* m_boardLayout;
    BoardWidget* m_board;
    Legend* m_legend;
    CellTools* m_tools;
    OverlayMenu* m_viewMenu;
    CellSet m_displayedPins;
    CellSet m_displayedBans;
};

} // namespace runegrid::inline ui
