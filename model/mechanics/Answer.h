#pragma once

#include "model/mechanics/Mechanic.h"

#include <map>
#include <optional>

namespace runegrid::mechanics::inline model {

/// waitAction, or the index of a mechanic, combined by makeAction() with the entity that it targets.
using Action = int;
constexpr Action waitAction = -1;
constexpr int noTarget = -1;
constexpr int actionTargetStride = 16;

constexpr Action makeAction(int mechanic, int target)
{
    return mechanic + actionTargetStride * (target + 1);
}

/// `action` must not be waitAction.
constexpr int getMechanicIndex(Action action)
{
    return action % actionTargetStride;
}

/// Returns the index of the entity that the actor chose, or noTarget.
constexpr int getTargetIndex(Action action)
{
    return action / actionTargetStride - 1;
}

enum class Playability : std::uint8_t { Playable, Unplayable, Unknown };

/// Whether one agent can win one level, and how.
struct Plan {
    int level = 0;
    int agent = 0;
    Playability playability = Playability::Unknown;
    /// Every agent's actions, in turn order.
    std::vector<Action> actions;
    /// True if `actions` win only because the opponents cooperate. In an Unplayable plan: a win exists, but
    /// the player cannot force it.
    bool needsHelp = false;
    /// The values of Domain::variables() at the start and after each action.
    std::vector<std::vector<int>> states = {};

    bool operator==(const Plan&) const = default;
};

/// The weighted total for each priority, highest priority first, so that the lexicographically smaller value
/// is better.
using PriorityTotals = std::map<int, std::int64_t, std::greater<>>;

struct Cost {
    int mechanics = 0;
    int atoms = 0;
    int references = 0;
    int edits = 0;
    int sharedButtons = 0;
    int buttons = 0;
    /// Includes soft requirements and soft goals, but not the buttons.
    PriorityTotals byPriority;

    bool isBetterThan(const Cost& other) const { return byPriority < other.byPriority; }
    bool operator==(const Cost&) const = default;
};

/// A violated requirement and its message.
struct Violation {
    std::string message;
    /// The index of the violating mechanic, if the violation is specific to one.
    std::optional<int> mechanic;
    bool soft = false;

    bool operator==(const Violation&) const = default;
};

/// A set of mechanics and its simulation results.
struct Answer {
    Mechanics mechanics;
    /// For each mechanic, the index of the domain mechanic that it was derived from.
    std::vector<std::optional<int>> origins;
    Cost cost;
    std::vector<Plan> plans;
    std::vector<Violation> violations;

    /// Also returns Unplayable if a hard requirement is violated.
    Playability verdict() const;

    bool operator==(const Answer&) const = default;
};

enum class Status : std::uint8_t { Optimal, BestSoFar, Impossible, Unknown };

/// The result of generating mechanics.
struct SynthesisResult {
    Status status = Status::Unknown;
    /// The best answer, then the next best that each differ in structure from all before them.
    std::vector<Answer> answers;
    /// Explains why the search ended without a proof, or why there is no answer, with advice.
    std::string note;
};

constexpr auto getEnumNames(Playability)
{
    return makeEnumNames("playability", "playable", "unplayable", "unknown");
}

constexpr auto getEnumNames(Status)
{
    return makeEnumNames("status", "optimal", "best-so-far", "impossible", "unknown");
}

} // namespace runegrid::mechanics::inline model
