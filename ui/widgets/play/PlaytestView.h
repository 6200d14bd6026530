#pragma once

#include "generator/text/HintProvider.h"
#include "model/playtest/PlayState.h"
#include "model/puzzle/Tutorial.h"
#include "ui/document/Job.h"
#include "ui/widgets/play/RuneKeypad.h"

#include <QElapsedTimer>
#include <QWidget>

class QLabel;
class QToolButton;

namespace runegrid::inline ui {

class Banner;
class BoardWidget;
class TutorialGuide;

/// Plays a level, showing only what the player sees. It uses a copy of the board and its own undo history, so
/// it never modifies the design.
class PlaytestView : public QWidget {
    Q_OBJECT

public:
    explicit PlaytestView(QWidget* parent = nullptr);

    /// Call it before setBoard(), which starts a new game if the tutorial has changed.
    void setTutorial(const Tutorial& tutorial);
    /// Starts a new game, unless the same `board` is already being played under the same `rules`.
    void setBoard(const Board& board, Rules rules, TechniqueSet patterns = {},
                  const PlayerProfile& profile = {}, std::vector<std::string> customRuneNames = {});
    const PlayState& state() const { return m_state; }
    /// The board of state(). Its values may be renumbered; each keeps its rune.
    const Board& board() const { return m_board; }

    void undo();
    void redo();

signals:
    /// Escape was pressed.
    void leaveRequested();
    /// The board was set or restarted, so state() contains only the clues.
    void attemptStarted();
    /// Emitted after each operation that may have changed state().
    void stateChanged();
    void hintShown(runegrid::Cell cell);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* buildSidePanel();
    bool handleKey(const QKeyEvent& event);
    void handleRuneKey(int key);
    bool enterValue(int value, bool isPencilMark);
    void eraseCurrentCell();
    void restart();
    void showOrApplyHint();
    void checkEntries();
    void startCheck(bool includeHint);
    void refreshAfterEdit();
    void updateBoard();
    void showMistakes(const std::vector<Mistake>& mistakes);
    void showCompletionMessage();

    Board m_board;
    /// See Level::customRuneNames.
    std::vector<std::string> m_customRuneNames;
    Rules m_rules = Rules::Latin;
    /// The player whose most discoverable move is the hint.
    Player m_player;
    /// The values, sorted by rune.
    std::vector<int> m_keypadValues;
    PlayState m_state;
    CellSet m_mistakeCells;
    Hint m_hint;
    int m_hintCount = 0;
    QElapsedTimer m_playTime;

    RuneKeySequence m_keySequence;
    /// Whether the latest typed key caused an edit, which a second character must undo.
    bool m_prefixMadeEdit = false;

    BoardWidget* m_boardView;
    RuneStrip* m_keypad;
    TutorialGuide* m_guide;
    Banner* m_banner;
    QLabel* m_ruleText;
    QLabel* m_progress;
    QToolButton* m_pencilButton = nullptr;
    QToolButton* m_undoButton = nullptr;
    QToolButton* m_redoButton = nullptr;
    Job m_job;
};

} // namespace runegrid::inline ui
