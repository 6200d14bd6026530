#pragma once

#include "model/base/EnumNames.h"

#include <compare>
#include <cstdint>

namespace runegrid::mechanics::inline model {

// Reserved names that can appear instead of an entity name. No entity may use them.
inline constexpr std::string_view selfKeyword = "self";
inline constexpr std::string_view foeKeyword = "foe";
inline constexpr std::string_view blockKeyword = "block";
inline constexpr std::string_view goalKeyword = "goal";

/// The name of the parameter that takes its entity out of play while it is above 0.
inline constexpr std::string_view removedParameter = "removed";

enum class Frame : std::uint8_t { Absolute, Relative };
enum class Comparison : std::uint8_t { Equal, NotEqual, Less, Greater };

bool evaluateComparison(int left, Comparison comparison, int right);

/// One precondition (time 0 or earlier) or one effect (time 1 or later) of a mechanic.
struct Atom {
    /// An entity, a kind of entity, or self, foe or block. Empty in a Performed atom.
    std::string entity;
    std::string parameter;
    int time = 0;
    /// A relative precondition tests the target's value minus the actor's; a relative effect adds.
    Frame frame = Frame::Absolute;
    /// Equal in every effect. In a Performed precondition, Equal is "was" and NotEqual is "was not".
    Comparison comparison = Comparison::Equal;
    int value = 0;
    /// The index of the mechanic that a Performed atom refers to.
    int mechanic = -1;

    bool isEffect() const { return time > 0; }
    bool isPerformed() const { return mechanic >= 0; }
    bool isChange() const { return isEffect() && frame == Frame::Relative; }
    bool isSet() const { return isEffect() && frame == Frame::Absolute && !isPerformed(); }

    auto operator<=>(const Atom&) const = default;
};

Atom makeTestAtom(Frame frame, std::string_view entity, std::string_view parameter, Comparison comparison,
                  int value, int time = 0);
Atom makeChangeAtom(std::string_view entity, std::string_view parameter, int amount, int time = 1);
Atom makeSetAtom(std::string_view entity, std::string_view parameter, int value, int time = 1);
/// A precondition if `time` is negative, an effect if it is positive.
Atom makePerformedAtom(int mechanic, int time, Comparison comparison = Comparison::Equal);

/// The two preconditions that mean "standing on a block".
std::array<Atom, 2> makeGroundedAtoms();

/// The categories of atom that a level in a progression can introduce. An atom may belong to several.
enum class AtomKind : std::uint8_t {
    ValueTest,
    BlockTest,
    PastTest,
    PerformedTest,
    Change,
    Set,
    DelayedEffect,
    PerformEffect,
};

bool isOfKind(const Atom& atom, AtomKind kind);

/// One bit for each mechanic, or each button.
using Selection = std::uint32_t;

constexpr bool isSelected(Selection selection, int index)
{
    return (selection >> index & 1U) != 0;
}

constexpr Selection makeSelection(int index)
{
    return Selection{1} << index;
}

/// A game rule, consisting of preconditions and effects.
struct Mechanic {
    std::string name;
    /// Preconditions and effects, distinguished by Atom::time.
    std::vector<Atom> atoms;
    /// If set, generation and adaptation do not modify this mechanic.
    bool kept = false;
    Selection buttons = 0;
    /// The agent or side that may use it; empty for every agent.
    std::string owner = {};

    bool hasAtom(const Atom& atom) const;
    /// Returns whether the mechanic has both atoms of makeGroundedAtoms().
    bool requiresGround() const;
    std::vector<Atom> preconditions() const;
    std::vector<Atom> effects() const;

    bool operator==(const Mechanic&) const = default;
};

using Mechanics = std::vector<Mechanic>;

/// Returns whether `a` and `b` have the same owner, and the same atoms in any order.
bool isSameMechanic(const Mechanic& a, const Mechanic& b);

/// Returns whether `a` and `b` differ only in order, names and buttons.
bool areMechanicsEquivalent(const Mechanics& a, const Mechanics& b);

constexpr auto getEnumNames(Frame)
{
    return makeEnumNames("frame", "absolute", "relative");
}

constexpr auto getEnumNames(Comparison)
{
    return makeEnumNames("test", "=", "!=", "<", ">");
}

constexpr auto getEnumNames(AtomKind)
{
    return makeEnumNames("kind of atom", "value-test", "block-test", "past-test", "performed-test", "change",
                         "set", "delayed-effect", "perform-effect");
}

} // namespace runegrid::mechanics::inline model
