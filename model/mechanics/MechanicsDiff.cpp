#include "model/mechanics/MechanicsDiff.h"

#include <algorithm>

namespace runegrid::mechanics::inline model {

MechanicsDiff diffMechanics(const Answer& answer, const Mechanics& original)
{
    const auto mapToOriginalIndex = [&](Atom atom) {
        if (atom.isPerformed())
            atom.mechanic = answer.origins[atom.mechanic].value_or(static_cast<int>(original.size()));
        return atom;
    };
    MechanicsDiff diff;
    for (std::size_t index = 0; index < answer.mechanics.size(); ++index) {
        const Mechanic origin = answer.origins[index] ? original[*answer.origins[index]] : Mechanic();
        MechanicsDiff::Edit& edit = diff.edits.emplace_back(MechanicsDiff::Edit{{}, origin.atoms});
        for (const Atom& atom : answer.mechanics[index].atoms) {
            if (std::erase(edit.removed, mapToOriginalIndex(atom)) == 0)
                edit.added.push_back(atom);
        }
    }
    for (int index = 0; index < std::ssize(original); ++index) {
        if (std::ranges::count(answer.origins, std::optional(index)) == 0)
            diff.removedMechanics.push_back(index);
    }
    return diff;
}

} // namespace runegrid::mechanics::inline model
