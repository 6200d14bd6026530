#include "model/mechanics/Geometry.h"

#include <algorithm>

namespace runegrid::mechanics::inline model {

Position computeDisplacement(const Mechanic& mechanic)
{
    Position displacement;
    for (const Atom& atom : mechanic.atoms) {
        if (atom.isChange() && atom.entity == selfKeyword && isPosition(atom.parameter))
            (atom.parameter == "x" ? displacement.x : displacement.y) += atom.value;
    }
    return displacement;
}

Position computeDirection(const Mechanic& mechanic)
{
    Position offset = computeDisplacement(mechanic);
    const bool moves = offset != Position();
    for (const Atom& atom : mechanic.atoms) {
        if (!moves && atom.time == 0 && atom.frame == Frame::Relative &&
            atom.comparison == Comparison::Equal && atom.entity != blockKeyword && isPosition(atom.parameter))
            (atom.parameter == "x" ? offset.x : offset.y) = atom.value;
    }
    return {std::clamp(offset.x, -1, 1), std::clamp(offset.y, -1, 1)};
}

Position getButtonDirection(std::string_view button)
{
    const auto getSign = [&](const char* negative, const char* positive) {
        return equalsIgnoreCase(button, positive) ? 1 : equalsIgnoreCase(button, negative) ? -1 : 0;
    };
    return {getSign("left", "right"), getSign("down", "up")};
}

Atom transformAtom(Atom atom, Symmetry symmetry, int count)
{
    if (atom.frame != Frame::Relative || !isPosition(atom.parameter))
        return atom;
    for (; count > 0; --count) {
        const bool isX = atom.parameter == "x";
        if (symmetry == Symmetry::FourWay)
            atom.parameter = isX ? "y" : "x";
        if (isX != (symmetry == Symmetry::LeftRight))
            continue;
        atom.value = -atom.value;
        if (atom.comparison == Comparison::Less || atom.comparison == Comparison::Greater)
            atom.comparison = atom.comparison == Comparison::Less ? Comparison::Greater : Comparison::Less;
    }
    return atom;
}

Mechanic transformMechanic(Mechanic mechanic, Symmetry symmetry, int count)
{
    for (Atom& atom : mechanic.atoms)
        atom = transformAtom(atom, symmetry, count);
    return mechanic;
}

} // namespace runegrid::mechanics::inline model
