#pragma once

#include "model/project/PlayerProfile.h"
#include "model/puzzle/Level.h"
#include "ui/document/Job.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QPlainTextEdit;
class QPushButton;
class QToolButton;

namespace runegrid::inline ui {

class Banner;
class BoardWidget;
class Card;
class PageHeading;
class SegmentedControl;

/// Edits a level's tutorial. It emits each edit and waits for setLevel() to display it.
class TutorialPage : public QWidget {
    Q_OBJECT

public:
    explicit TutorialPage(QWidget* parent = nullptr);

    PageHeading& heading() const { return *m_heading; }
    void setLevel(const Level& level, const PlayerProfile& profile);
    /// Does nothing if every step fits the board.
    void selectFirstBrokenStep();

signals:
    /// Consecutive edits with the same non-empty `mergeKey` are one undo step, until editingFinished().
    void tutorialEdited(const QString& undoText, const runegrid::Tutorial& tutorial, const QString& mergeKey);
    void editingFinished();

private:
    QWidget* buildStepsCard();
    QWidget* buildStepCard();
    /// Null if the tutorial is empty.
    const TutorialStep* currentStep() const;
    /// Emits `tutorial`, with `stepIndex` as the current step.
    void commitTutorial(const QString& undoText, const Tutorial& tutorial, int stepIndex);
    void editCurrentStep(const QString& undoText, const std::function<void(TutorialStep&)>& edit,
                         const QString& mergeKey = {});
    void insertStep(const TutorialStep& step);
    void moveStep(int delta);
    void startDraft(bool isWholeTutorial);
    void setCellHighlighted(Cell cell);
    void toggleMove(Cell cell);
    void updateList();
    void updateStep();

    Level m_level;
    PlayerProfile m_profile;
    int m_stepIndex = 0;
    /// Whether the current stroke highlights cells or clears them; unset if it does neither.
    std::optional<bool> m_strokeAddsHighlight;

    PageHeading* m_heading;
    QListWidget* m_list;
    QToolButton* m_addButton = nullptr;
    QToolButton* m_upButton = nullptr;
    QToolButton* m_downButton = nullptr;
    QToolButton* m_deleteButton = nullptr;
    QPushButton* m_nextMoveButton;
    BoardWidget* m_board;
    Card* m_stepCard;
    QWidget* m_stepEditor;
    QLabel* m_emptyLabel;
    QPlainTextEdit* m_text;
    SegmentedControl* m_clickMode;
    QLabel* m_stepSummary;
    Banner* m_banner;
    QPushButton* m_acceptButton;
    Job m_draftJob;
};

} // namespace runegrid::inline ui
