#pragma once

#include "model/mechanics/Mechanic.h"

namespace runegrid::mechanics::inline model {

/// Gives each unnamed mechanic a name derived from its effects: Walk, Jump, Double Jump, Missile. Without
/// `hasGravity` the map is seen from above, so moves are named Step Up, Step Left and so on.
void nameMechanics(Mechanics& mechanics, bool hasGravity = true);

/// Returns `requested`, with the suffix " 2", " 3" and so on if one of the `elements` already has that name.
template <typename Elements>
std::string makeUniqueName(const std::string& requested, const Elements& elements)
{
    std::string name = requested;
    for (int number = 2;; ++number) {
        bool isUsed = false;
        for (const auto& element : elements)
            isUsed = isUsed || element.name == name;
        if (!isUsed)
            return name;
        name = requested + ' ' + std::to_string(number);
    }
}

} // namespace runegrid::mechanics::inline model
