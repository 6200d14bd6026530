#pragma once

#include "generator/mechanics/simulator/Session.h"

#include <QWidget>

class QGridLayout;
class QLabel;
class QPushButton;
class QToolButton;

namespace runegrid::inline ui {
class Badge;
}

namespace runegrid::mechanics::inline ui {

/// Controls for playing a level: a button for each mechanic, and keyboard input. Keys pressed together form
/// one set of buttons, whose action is performed as soon as it cannot become a chord, or when a key is
/// released.
class PlayControls : public QWidget {
    Q_OBJECT

public:
    /// Also handles the key events of `stage`.
    explicit PlayControls(QWidget& stage);

    /// Starts a new session, or disables the controls if `game` is nullopt.
    void setGame(std::optional<Game> game);
    const std::optional<Session>& session() const { return m_session; }

signals:
    void stateChanged();
    /// Emitted when Enter is pressed after a victory in a level that is not the last.
    void nextLevelRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

private:
    bool handleKey(const QKeyEvent& event);
    void handleButtonKey(const QKeyEvent& event, int button);
    /// Returns the legal actions of `mechanic`, which may be waitAction; if there are none, one illegal
    /// action.
    std::vector<Action> findActions(Action mechanic) const;
    /// Asks for the target if several are legal.
    void performMechanic(Action mechanic);
    void performAction(Action action);
    void undo();
    void restart();
    bool canAdvanceToNextLevel() const;
    void refresh();

    std::optional<Session> m_session;
    QLabel* m_caption;
    QLabel* m_keysHint;
    /// The text of m_keysHint while the game goes on.
    QString m_playingHint;
    Badge* m_outcome;
    QToolButton* m_undo;
    QGridLayout* m_grid;
    std::vector<QPushButton*> m_buttons;
    /// The mechanic of each of m_buttons, or waitAction.
    std::vector<Action> m_mechanics;
    /// The key of each of the domain's buttons.
    QList<int> m_keys;
    Selection m_pressedButtons = 0;
};

} // namespace runegrid::mechanics::inline ui
