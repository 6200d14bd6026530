#pragma once

#include "model/base/Text.h"
#include "model/puzzle/Mask.h"

#include <array>
#include <optional>

namespace runegrid::inline model {

/// The rune names used in packs, indexed by the values of Board::runes. Games look up their artwork by these
/// names.
inline constexpr std::array<std::string_view, maxOrder> runeNames{
    "Sun",       "Peak", "Moon",  "Spark", "Wave",  "Gate",  "Bolt", "Drop",   "Tree", "Gem",    "Spiral",
    "Hourglass", "Eye",  "Arrow", "Crown", "Key",   "Leaf",  "Knot", "Anchor", "Fish", "Ladder", "Seeds",
    "Cup",       "Flag", "Bird",  "Hive",  "Cross", "Heart", "Rain", "Window", "Snow", "Dawn"};

inline std::optional<int> findRune(std::string_view name)
{
    for (int rune = 0; rune < maxOrder; ++rune) {
        if (equalsIgnoreCase(runeNames[rune], name))
            return rune;
    }
    return std::nullopt;
}

} // namespace runegrid::inline model
