#include "model/mechanics/AnswerStructure.h"

#include "model/mechanics/Domain.h"

#include <algorithm>

namespace runegrid::mechanics::inline model {

Atom computeFeature(Atom atom)
{
    atom.value = atom.frame == Frame::Relative ? std::clamp(atom.value, -1, 1) : 0;
    atom.time = std::clamp(atom.time, -1, isPosition(atom.parameter) ? 1 : 2);
    atom.mechanic = std::min(atom.mechanic, 0);
    return atom;
}

AnswerStructure computeStructure(const Mechanics& mechanics)
{
    AnswerStructure structure;
    for (const Mechanic& mechanic : mechanics) {
        std::set<Atom>& features = structure.emplace_back();
        for (const Atom& atom : mechanic.atoms)
            features.insert(computeFeature(atom));
    }
    return structure;
}

bool containsStructure(const Mechanics& mechanics, const AnswerStructure& structure)
{
    const AnswerStructure own = computeStructure(mechanics);
    return std::ranges::all_of(structure, [&](const std::set<Atom>& features) {
        return std::ranges::any_of(own, [&](const std::set<Atom>& ownFeatures) {
            return std::ranges::includes(ownFeatures, features);
        });
    });
}

} // namespace runegrid::mechanics::inline model
