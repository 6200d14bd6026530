#pragma once

#include "model/base/EnumNames.h"

#include <cstdint>

namespace runegrid::inline model {

/// The information available to the player. Every verdict is relative to one rule set.
enum class Rules : std::uint8_t { Latin, Assisted, Group };

/// The hardest kind of technique that a solve needs, easiest first.
enum class Tier : std::uint8_t { Singles, Patterns, Sets, Chains, Search };

enum class Phase : std::uint8_t { Introduce, Reinforce, Expand, Challenge };

enum class Symmetry : std::uint8_t { None, Transpose, HalfTurn, Mirror };

constexpr auto getEnumNames(Rules)
{
    return makeEnumNames("rules", "latin", "assisted", "group");
}

constexpr auto getEnumNames(Tier)
{
    return makeEnumNames("tier", "singles", "patterns", "sets", "chains", "search");
}

constexpr auto getEnumNames(Phase)
{
    return makeEnumNames("phase", "introduce", "reinforce", "expand", "challenge");
}

constexpr auto getEnumNames(Symmetry)
{
    return makeEnumNames("symmetry", "none", "transpose", "half-turn", "mirror");
}

/// Fractions and progress are integer thousandths, so that no level depends on floating-point arithmetic.
using Permille = int;

} // namespace runegrid::inline model
