#pragma once

#include "model/mechanics/Domain.h"

namespace runegrid::mechanics::inline model {

/// Returns the sum of the changes that `mechanic` makes to the actor's position.
Position computeDisplacement(const Mechanic& mechanic);

/// Returns the signs of the actor's displacement or, if it does not move, of the offset at which `mechanic`
/// requires another entity.
Position computeDirection(const Mechanic& mechanic);

/// Returns the direction that a button called Up, Down, Left or Right stands for; (0, 0) for any other name.
Position getButtonDirection(std::string_view button);

/// Returns the number of applications after which `symmetry` is the identity.
constexpr int getSymmetryOrder(Symmetry symmetry)
{
    return symmetry == Symmetry::FourWay ? 4 : 2;
}

/// Returns the image of `atom` after `count` applications of `symmetry`. Only relative position atoms change.
Atom transformAtom(Atom atom, Symmetry symmetry, int count = 1);
Mechanic transformMechanic(Mechanic mechanic, Symmetry symmetry, int count = 1);

} // namespace runegrid::mechanics::inline model
