#pragma once

#include "model/mechanics/Answer.h"
#include "model/mechanics/Domain.h"

// Display text for mechanics, goals and requirements. `allMechanics` supplies the names that Performed atoms
// refer to.
namespace runegrid::mechanics::inline model {

std::string joinStrings(const std::vector<std::string>& items, const std::string& separator);

/// The display text of one atom, or of a pair of atoms that is described as a unit.
struct Phrase {
    std::string text;
    std::vector<Atom> atoms;
};

/// "standing on a block", "move right 1": preconditions first.
std::vector<Phrase> makePhrases(const std::vector<Atom>& atoms, const Mechanics& allMechanics);

/// "when standing on a block, move right 1 and up 1".
std::string toDisplayString(const std::vector<Atom>& atoms, const Mechanics& allMechanics);

/// "own mana", "enemy's health".
std::string toDisplayString(const Variable& variable);
/// "player is on the goal", "every coin is removed".
std::string toDisplayString(const Condition& condition, const Domain& domain);
/// "Goal: player is on the goal."
std::string formatGoals(const std::vector<Condition>& goals, const Domain& domain);
/// "after each round, for every car: move right 1".
std::string toDisplayString(const AutomaticRule& rule, const Domain& domain);
std::string toDisplayString(const Requirement& requirement);
/// "1 mechanic, 5 atoms, 2 entities referenced".
std::string toDisplayString(const Cost& cost);
/// "at most 3 mechanics with up to 3 preconditions and 4 effects each, and 8 turns".
std::string formatBounds(const Domain& domain);

/// "A + B".
std::string formatButtons(Selection buttons, const Domain& domain);
std::string getActionName(Action action, const Mechanics& allMechanics);
/// Like getActionName(), with the chosen target: "Strike (orc)".
std::string formatAction(Action action, const Domain& domain, const Mechanics& allMechanics);
/// "Walk, Walk, Jump", or the reason why there is no plan.
std::string toDisplayString(const Plan& plan, const Domain& domain, const Mechanics& allMechanics);
std::string toDisplayString(Status status);
std::string toDisplayString(Playability verdict);
/// Returns the level name, followed by the winning agent if there are several agents.
std::string formatPlanTitle(const Plan& plan, const Domain& domain);

} // namespace runegrid::mechanics::inline model
