#pragma once

#include "generator/mechanics/simulator/Game.h"

namespace runegrid::mechanics::inline generator {

/// A game in progress with its turn history. Used for interactive play and to display a plan.
class Session {
public:
    struct Move {
        Action action = waitAction;
        Turn turn;
    };

    /// A delayed effect that has not landed yet.
    struct PendingEffect {
        int agent = 0;
        /// The number of the agent's own turns until it lands; 1 is its next turn.
        int turnsLeft = 1;
        std::string text;
    };

    explicit Session(Game game);

    const Game& game() const { return m_game; }
    const std::vector<Move>& moves() const { return m_moves; }
    /// Returns the state after `turnCount` turns.
    const State& getStateAfter(int turnCount) const
    {
        return turnCount == 0 ? m_start : m_moves[turnCount - 1].turn.state;
    }
    const State& state() const { return getStateAfter(static_cast<int>(m_moves.size())); }

    /// Also returns Lost if the horizon is reached or no action is legal.
    Outcome outcome() const;
    /// Describes the outcome in one sentence; empty while the game is in progress.
    std::string formatOutcome() const;
    /// The agent that the user controls now: the actor if it is on the hero's side, otherwise the hero.
    int controlledAgent() const;
    /// The mechanics of controlledAgent() for each target, then waiting if it can ever be legal.
    std::vector<Action> actions() const;
    /// Returns the action that `buttons` perform: a legal one if there is one.
    std::optional<Action> findActionByButtons(Selection buttons) const;
    /// Returns the action whose direction is nearest to the unit vector `direction`: a legal one if there is
    /// one.
    std::optional<Action> findActionByDirection(Position direction) const;
    /// Returns why `action` is illegal in the current state, or nullopt if it is legal.
    std::optional<std::string> getIllegalReason(Action action) const;

    /// Plays one turn. `action` must be legal.
    void performAction(Action action);
    /// Plays the other agents' turns until the hero's side has a choice. An opponent denies the hero a forced
    /// win if it can, and otherwise delays it; within that it pursues its own goals.
    void playOpponentTurns();
    /// Reverts the hero's last turn and all later turns.
    void undo();

    /// Returns text such as "Jump: player moves to (3, 2); enemy's health falls to 1". `turn` is 1-based.
    std::string formatTurn(int turn) const;
    /// Returns the effects that are pending after `turnCount` turns.
    std::vector<PendingEffect> listPendingEffects(int turnCount) const;

private:
    std::vector<Action> legalActions() const;
    bool isUserTurn() const;

    Game m_game;
    State m_start;
    std::vector<Move> m_moves;
};

/// "next turn: move right 2".
std::string formatPendingEffect(const Session::PendingEffect& effect);

} // namespace runegrid::mechanics::inline generator
