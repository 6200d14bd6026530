#pragma once

#include "model/mechanics/Answer.h"

namespace runegrid::mechanics::inline model {

/// The difference between an answer and the original mechanics.
struct MechanicsDiff {
    struct Edit {
        /// Performed atoms in this list refer to the answer's mechanics.
        std::vector<Atom> added;
        /// Performed atoms in this list refer to the original mechanics.
        std::vector<Atom> removed;
    };

    /// One for each mechanic of the answer. A new mechanic has only additions.
    std::vector<Edit> edits;
    /// The indices of the original mechanics that the answer removes.
    std::vector<int> removedMechanics;
};

MechanicsDiff diffMechanics(const Answer& answer, const Mechanics& original);

} // namespace runegrid::mechanics::inline model
