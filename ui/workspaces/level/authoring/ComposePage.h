#pragma once

#include "generator/draft/authoring/SketchAnalysis.h"
#include "ui/document/Job.h"
#include "ui/widgets/controls/EnumCombo.h"
#include "ui/widgets/play/RuneKeypad.h"

#include <QTimer>

class QCheckBox;
class QPushButton;
class QSpinBox;

namespace runegrid::inline ui {

class Badge;
class Banner;
class BoardWidget;
class PageHeading;
class TablesCard;

/// Places and relabels the runes of a draft. It emits each edit and waits for setDraft() to display it.
class ComposePage : public QWidget {
    Q_OBJECT

public:
    explicit ComposePage(QWidget* parent = nullptr);

    PageHeading& heading() const { return *m_heading; }
    /// `draft` must have a level or a puzzle.
    void setDraft(const Draft& draft, const PlayerProfile& profile);
    /// Shows whether the player could solve the board as it stands.
    /// `effortSeconds` is 0 while it is unknown.
    void showVerdict(bool isFair, int effortSeconds);
    /// Cancels the background work, and ignores input until the next setDraft().
    void clearDraft();

signals:
    /// Consecutive edits with the same non-empty `mergeKey` are one undo step, until editingFinished().
    void draftEdited(const QString& undoText, const runegrid::Draft& draft, const QString& mergeKey);
    void editingFinished();

protected:
    void changeEvent(QEvent* event) override;

private:
    QWidget* buildRunesCard();
    QWidget* buildBoardCard();
    QWidget* buildCompletionCard();
    void connectBoard();
    void editDraft(const QString& undoText, const std::function<Draft(Draft)>& edit,
                   const QString& mergeKey = {});
    void placeInCurrentCell(int value, const QString& mergeKey = {});
    void handleKey(int key, Qt::KeyboardModifiers modifiers);
    /// Returns whether the move is allowed.
    bool moveLine(int from, int to);
    void openRuneDialog(int paletteIndex);
    void startCompletion();
    void startAnalysis();
    void showAnalysis(const SketchAnalysis& analysis);
    void updateBoard();
    void updatePalette();

    std::optional<Draft> m_draft;
    PlayerProfile m_profile;
    Sketch m_sketch;
    /// See Level::customRuneNames.
    std::vector<std::string> m_customRuneNames;
    /// The values, sorted by rune.
    std::vector<int> m_paletteValues;
    RuneKeySequence m_keySequence;
    CellSet m_conflictCells;
    std::vector<Mask> m_candidates;
    /// The clues that the latest completion added, until the next edit.
    CellSet m_addedCells;
    /// The current index of the line that is being dragged.
    int m_draggedLine = 0;
    /// Delays replacing the previous analysis with a busy indicator, to avoid flicker.
    QTimer m_busyIndicatorTimer;

    PageHeading* m_heading;
    BoardWidget* m_board;
    RuneStrip* m_palette;
    QCheckBox* m_candidatesBox;
    QSpinBox* m_order;
    EnumCombo<Rules>* m_rules;
    TablesCard* m_tablesCard;
    EnumCombo<Tier>* m_tier;
    QPushButton* m_completeButton;
    Badge* m_verdictBadge;
    Banner* m_banner;
    Job m_analysisJob;
    Job m_completionJob;
};

} // namespace runegrid::inline ui
