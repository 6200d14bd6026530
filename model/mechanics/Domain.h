#pragma once

#include "model/mechanics/Requirement.h"

#include <map>
#include <set>

namespace runegrid::mechanics::inline model {

/// The size limits of a domain, enforced by both the file reader and the forms.
namespace limits {
constexpr int magnitude = 1000;
constexpr int entities = 24;
constexpr int parameters = 12;
constexpr int agents = 4;
constexpr int levels = 20;
constexpr int mapWidth = 64;
constexpr int mapHeight = 32;
constexpr int horizon = 200;
constexpr int mechanics = 12;
constexpr int atoms = 24;
constexpr int time = 8;
constexpr int buttons = 8;
/// Applies to the requirements and to each list of conditions.
constexpr int rules = 64;
constexpr int priority = 100;
constexpr int weight = 1000;
constexpr int answers = 50;
} // namespace limits

struct Range {
    int low = 0;
    int high = 0;

    bool contains(int value) const { return low <= value && value <= high; }
    int size() const { return high - low + 1; }

    bool operator==(const Range&) const = default;
};

/// Returns the smallest range that contains `a` and `b`.
Range computeHull(Range a, Range b);

/// The handling of a value that would leave its range: it is clamped, the turn is illegal, or it continues
/// from the other end.
enum class Overflow : std::uint8_t { Clamp, Forbid, Wrap };

struct Parameter {
    std::string name;
    Range range{0, 3};
    /// The amount that one generated effect may add, when the entity itself acts and when another entity
    /// acts.
    Range change{-1, 1};
    Range changeByOthers{-1, 1};
    Overflow overflow = Overflow::Forbid;
    /// The initial value, unless the level overrides it.
    int start = 0;
    /// Whether a generated effect may set the value.
    bool isSettable = false;

    bool operator==(const Parameter&) const = default;
};

/// An object with integer parameters. An entity with both x and y is on the map.
struct Entity {
    std::string name;
    /// The capital letter that marks it on a map.
    char symbol = 0;
    std::vector<Parameter> parameters;
    /// A name shared by entities that conditions, rules and mechanics treat alike.
    std::string kind = {};
    /// Overrides the default of Domain::isAffectedByGravity().
    std::optional<bool> falls = {};

    const Parameter* find(std::string_view parameter) const;
    bool isOnMap() const { return find("x") && find("y"); }

    bool operator==(const Entity&) const = default;
};

/// A cell of a map; y = 0 is the bottom row.
struct Position {
    int x = 0;
    int y = 0;

    auto operator<=>(const Position&) const = default;
};

/// A width of 0 means that the level has no map.
struct Map {
    int width = 0;
    int height = 0;
    std::set<Position> blocks;
    std::set<Position> goals;

    bool isEmpty() const { return width == 0; }
    bool contains(Position position) const
    {
        return position.x >= 0 && position.y >= 0 && position.x < width && position.y < height;
    }

    bool operator==(const Map&) const = default;
};

/// One parameter of one entity.
struct Variable {
    std::string entity;
    std::string parameter;

    auto operator<=>(const Variable&) const = default;
};

/// A predicate on one state: compares `parameter` with `value` or, if `location` is set, tests that the
/// entity is at it (Equal) or not (NotEqual). If `entity` is a kind, the fact is about each of its members.
struct Fact {
    std::string entity;
    std::string parameter;
    Comparison comparison = Comparison::Equal;
    int value = 0;
    /// Another entity, any member of a kind, or any goal cell.
    std::string location;

    bool operator==(const Fact&) const = default;
};

/// Met when either fact is true.
struct Condition {
    Fact fact;
    std::optional<Fact> unless;

    bool operator==(const Condition&) const = default;
};

struct Level {
    std::string name;
    /// The maximum number of turns, summed over all agents.
    int horizon = 8;
    Map map;
    std::map<Variable, int> start;
    /// This level uses each of these kinds of atom, and no earlier level does.
    std::vector<AtomKind> introduces;
    /// The entities that take no part in this level.
    std::set<std::string> absent = {};
    /// If not empty, replaces the player's goals.
    std::vector<Condition> goals = {};

    bool operator==(const Level&) const = default;
};

enum class Extreme : std::uint8_t { Lowest, Highest };

/// An opponent's soft goal: a variable to minimize or maximize by the time the player wins.
struct SoftGoal {
    Variable variable;
    Extreme extreme = Extreme::Lowest;
    Importance importance;

    bool operator==(const SoftGoal&) const = default;
};

/// An entity that takes turns. Its `foe` is an agent of another side.
struct Agent {
    std::string entity;
    std::vector<Condition> goals;
    std::vector<Condition> maintain;
    std::optional<SoftGoal> softGoal;
    /// See Domain::getSide().
    std::string side = {};

    bool operator==(const Agent&) const = default;
};

/// When an automatic rule fires: after the last turn of a round, after every turn, or after a turn in which
/// its entity shared a cell with `contact`.
enum class Trigger : std::uint8_t { Round, Turn, Contact };

/// A rule that the engine applies without any agent choosing it.
struct AutomaticRule {
    std::string name;
    /// The entity, or each member of the kind, that `self` refers to in `atoms`.
    std::string entity;
    Trigger trigger = Trigger::Round;
    /// An entity or a kind. In `atoms`, this name refers to the entity that was touched.
    std::string contact;
    /// Preconditions at time 0 and effects at time 1.
    std::vector<Atom> atoms;

    bool operator==(const AutomaticRule&) const = default;
};

/// Whether a move needs a free path, or only a free end cell.
enum class Collision : std::uint8_t { Solid, EndCell };
/// Whether the winner's delayed effects that are still due must be legal for a goal to count.
enum class PendingEffects : std::uint8_t { Paid, Ignored };
/// Whether the player must win against all replies, or may rely on the opponents' help.
enum class WinMode : std::uint8_t { Forced, Cooperative };

struct Engine {
    bool gravity = false;
    bool waiting = true;
    /// A turn that would violate one of these conditions is illegal.
    std::vector<Condition> constraints;
    std::vector<AutomaticRule> rules = {};
    Collision collision = Collision::Solid;
    PendingEffects pendingEffects = PendingEffects::Paid;
    WinMode winMode = WinMode::Forced;
    /// If false, an agent with no legal action ends the game, and nobody wins.
    bool passing = true;
    /// Whether an opponent is defeated while the player's goals about its values are met.
    bool goalsDefeat = true;
    /// If true, no two mechanics have equal buttons, even if they are never legal at once.
    bool distinctButtons = false;

    bool operator==(const Engine&) const = default;
};

/// The preconditions that the generator may use: any within the ranges, or only those that requirements
/// mention.
enum class Vocabulary : std::uint8_t { All, Mentioned };

/// Limits on generated mechanics. The statuses "optimal" and "impossible" are relative to these bounds.
struct Bounds {
    int mechanics = 3;
    int preconditions = 3;
    int effects = 4;
    int latestEffect = 2;
    /// The number of past rounds that a precondition may refer to, for values and for performed mechanics.
    int valueHistory = 0;
    int performedHistory = 1;
    bool performEffects = false;
    Vocabulary vocabulary = Vocabulary::All;
    /// Whether a generated mechanic may belong to one side.
    bool owners = false;

    bool operator==(const Bounds&) const = default;
};

enum class Progression : std::uint8_t { None, Use, Need };

/// Invent starts from the `kept` mechanics only; Adapt starts from all mechanics and minimizes the edits.
enum class Task : std::uint8_t { Invent, Adapt };

/// A game's state variables, levels and requirements. It may be incomplete or invalid: see Validation.h.
struct Domain {
    std::string name;
    std::string description;
    std::vector<Entity> entities;
    /// In turn order; the first is the player.
    std::vector<Agent> agents;
    Engine engine;
    std::vector<Level> levels;
    Bounds bounds;
    std::vector<Requirement> requirements;
    /// Indexed by Objective.
    std::array<Importance, 6> objectives{{{60, 1}, {50, 1}, {40, 1}, {30, 1}, {10, 1}, {20, 1}}};
    Progression progression = Progression::None;
    std::vector<std::string> buttons;
    Task task = Task::Invent;
    /// The cost, in edits, of adding and of removing one atom.
    int addCost = 1;
    int removeCost = 1;
    Mechanics mechanics;

    const Entity* find(std::string_view entity) const;
    const Parameter* find(const Variable& variable) const;
    bool isAgent(std::string_view entity) const;
    /// Returns whether a requirement refers to mechanics by index.
    bool hasMechanicIndexReferences() const;
    const Importance& importance(Objective objective) const;
    std::vector<std::string> getButtonNames(Selection pressed) const;

    /// Returns the index of `entity`, or -1.
    int getEntityIndex(std::string_view entity) const;
    /// Returns the index of `variable` in variables(), or -1.
    int getVariableIndex(const Variable& variable) const;
    bool isKind(std::string_view kind) const;
    /// The distinct kinds, in the order of `entities`.
    std::vector<std::string> kinds() const;
    /// Returns the members of the kind `entityOrKind`, or the entity of that name; empty if there is neither.
    std::vector<std::string> getMembers(const std::string& entityOrKind) const;
    /// By default, gravity affects the agents and the entities whose position a generated effect may change.
    bool isAffectedByGravity(const Entity& entity) const;

    /// Returns Agent::side. By default the player is a side of its own, and all other agents form a second
    /// one.
    std::string getSide(int agent) const;
    /// The distinct sides, the player's first.
    std::vector<std::string> sides() const;
    /// Returns whether `agent` may use a mechanic whose Mechanic::owner is `owner`.
    bool isOwner(const std::string& owner, int agent) const;
    /// Returns whether the player has opponents and must win against all their replies.
    bool requiresForcedWin() const;
    const std::vector<Condition>& getGoals(const Level& level, int agent) const;
    /// Returns whether there is a hard requirement of `kind`.
    bool hasRequirement(RequirementKind kind) const;
    /// Returns the number of times that the player may wait in a level, if a requirement limits it.
    std::optional<int> getWaitLimit() const;

    /// Returns the entities that `target` (a name, a kind, self or foe) can refer to on the turn of `agent`.
    std::vector<std::string> resolveTarget(const std::string& target, int agent) const;
    /// Returns whether the actor chooses the entity that `target` refers to: a kind, or foe among more than
    /// two agents.
    bool isChosenTarget(const std::string& target) const;
    /// The targets that a generated mechanic can refer to, except block: self, foe if there is one, and the
    /// entities that are not agents, by their kind if they have one.
    std::vector<std::string> targets() const;
    /// Returns the parameters that `target` has for every agent that `owner` includes.
    std::vector<std::string> getTargetParameters(const std::string& target,
                                                 const std::string& owner = {}) const;
    /// Every parameter of every entity, in order.
    std::vector<Variable> variables() const;

    int getStartValue(const Level& level, const Variable& variable) const;
    Position getStartPosition(const Level& level, const std::string& entity) const;
    /// Returns the range of `variable`, clipped to the level's map for x and y.
    Range getRangeInLevel(const Level& level, const Variable& variable) const;
    /// Returns the optimal value for `softGoal`: the lower or upper end of its variable's range.
    int getBestValue(const SoftGoal& softGoal) const;

    bool operator==(const Domain&) const = default;
};

bool isPosition(std::string_view parameter);

/// Returns the selection of the `buttons` that occur in `names`, ignoring case.
Selection makeButtonSelection(const std::vector<std::string>& names, const std::vector<std::string>& buttons);

constexpr auto getEnumNames(Overflow)
{
    return makeEnumNames("overflow", "clamp", "forbid", "wrap");
}

constexpr auto getEnumNames(Trigger)
{
    return makeEnumNames("trigger", "round", "turn", "contact");
}

constexpr auto getEnumNames(Collision)
{
    return makeEnumNames("collision rule", "solid", "end-cell");
}

constexpr auto getEnumNames(PendingEffects)
{
    return makeEnumNames("rule for pending effects", "paid", "ignored");
}

constexpr auto getEnumNames(WinMode)
{
    return makeEnumNames("kind of win", "forced", "cooperative");
}

constexpr auto getEnumNames(Extreme)
{
    return makeEnumNames("aim", "lowest", "highest");
}

constexpr auto getEnumNames(Vocabulary)
{
    return makeEnumNames("vocabulary", "all", "mentioned");
}

constexpr auto getEnumNames(Progression)
{
    return makeEnumNames("progression", "none", "use", "need");
}

constexpr auto getEnumNames(Task)
{
    return makeEnumNames("task", "invent", "adapt");
}

} // namespace runegrid::mechanics::inline model
