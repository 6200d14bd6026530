#pragma once

#include "model/mechanics/Mechanic.h"

#include <optional>

namespace runegrid::mechanics::inline model {

/// The priority and weight of a cost. A higher priority always dominates; within a priority, weighted costs
/// are summed.
struct Importance {
    int priority = 45;
    int weight = 1;

    bool operator==(const Importance&) const = default;
};

enum class RequirementKind : std::uint8_t {
    Costs,
    PaysNow,
    NoGain,
    Balanced,
    Attacks,
    RelativeOnly,
    NoFlight,
    MovesSelf,
    Aimed,
    Separate,
    Follows,
    Guarded,
    Contact,
    Pushes,
    Mirrored,
    Some,
    Count,
    CanLose,
    MaxWaits,
};

enum class Direction : std::uint8_t { Changes, Raises, Lowers };

/// A reflection of x, a reflection of y, or a rotation by 90 degrees.
enum class Symmetry : std::uint8_t { LeftRight, UpDown, FourWay };

/// A structural constraint on mechanics. Each kind uses only some of the fields.
struct Requirement {
    RequirementKind kind = RequirementKind::Costs;
    /// The actor's parameters that pay for a mechanic.
    std::vector<std::string> resources;
    /// The parameters whose decrease in another entity counts as damage.
    std::vector<std::string> damage;

    // Follows: the mechanic at index `follower` can only be used immediately after the one at `leader`.
    int follower = 1;
    int leader = 0;

    // Guarded: a mechanic that changes `parameter` of `entity` in `direction` must have all the atoms of
    // `guard`. Some: at least one mechanic does both.
    std::string entity;
    std::string parameter;
    Direction direction = Direction::Changes;
    std::vector<Atom> guard;
    /// Some: that mechanic has no other effect.
    bool isExclusive = false;

    Symmetry symmetry = Symmetry::LeftRight;

    // Count: the number of mechanics with distinct effects. MaxWaits: `maximum` waits by the player per
    // level.
    int minimum = 1;
    int maximum = 3;

    /// If set, the requirement is soft: each mechanic that violates it adds the weight to the cost.
    std::optional<Importance> soft;

    bool operator==(const Requirement&) const = default;
};

constexpr bool usesResources(RequirementKind kind)
{
    return kind <= RequirementKind::Balanced || kind == RequirementKind::Separate;
}

constexpr bool usesDamage(RequirementKind kind)
{
    return kind == RequirementKind::Balanced || kind == RequirementKind::Attacks ||
           kind == RequirementKind::Aimed;
}

constexpr bool usesGuard(RequirementKind kind)
{
    return kind == RequirementKind::Guarded || kind == RequirementKind::Some;
}

/// Requirements on play are checked by simulation and cannot be soft.
constexpr bool constrainsPlay(RequirementKind kind)
{
    return kind == RequirementKind::CanLose || kind == RequirementKind::MaxWaits;
}

/// The optimization criteria for answers. SharedButtons is maximized; the others are minimized. The last two
/// only rank the button assignments of one answer.
enum class Objective : std::uint8_t { Edits, Mechanics, Atoms, References, SharedButtons, Buttons };

constexpr auto getEnumNames(RequirementKind)
{
    return makeEnumNames("requirement", "costs", "pays-now", "no-gain", "balanced", "attacks",
                         "relative-only", "no-flight", "moves-self", "aimed", "separate", "follows",
                         "guarded", "contact", "pushes", "mirrored", "some", "count", "can-lose",
                         "max-waits");
}

constexpr auto getEnumNames(Symmetry)
{
    return makeEnumNames("symmetry", "left-right", "up-down", "four-way");
}

constexpr auto getEnumNames(Direction)
{
    return makeEnumNames("direction", "changes", "raises", "lowers");
}

constexpr auto getEnumNames(Objective)
{
    return makeEnumNames("objective", "edits", "mechanics", "atoms", "references", "sharedButtons",
                         "buttons");
}

} // namespace runegrid::mechanics::inline model
