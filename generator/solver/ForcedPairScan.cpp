#include "generator/solver/ForcedPairScan.h"

#include "generator/solver/LaneVector.h"

namespace runegrid::inline generator {

template <int Size>
Lanes<Size> scanForcedPairs(const Plane<Size>& plane, int order, VectorWidth width)
{
    // Lanes run over i and the loop over j, so that nothing crosses lanes.
    return runVectorized<Size>(width, [&]<typename Vector>(const Vector&) {
        Lanes<Size> forced{};
        Vector::forEachOffset(order, [&](int i) {
            const Vector first = Vector::load(plane.first, i);
            const Vector found = Vector::mergeOverRows(order, [&](int j) {
                Vector candidates = first & Vector::spreadLanes(plane.second, j);
                if (Size == 32 && plane.allowed)
                    candidates &= Vector::loadRows(*plane.allowed, j, i);
                return Vector::spreadLanes(indexBits<Size>, j) & candidates.dropLowestBits().findZeroLanes();
            });
            (found & Vector::load(plane.open, i)).store(forced, i);
        });
        return forced;
    });
}

template Lanes<8> scanForcedPairs<8>(const Plane<8>&, int, VectorWidth);
template Lanes<16> scanForcedPairs<16>(const Plane<16>&, int, VectorWidth);
template Lanes<32> scanForcedPairs<32>(const Plane<32>&, int, VectorWidth);

} // namespace runegrid::inline generator
