#include "model/mechanics/Answer.h"

#include <algorithm>

namespace runegrid::mechanics::inline model {

Playability Answer::verdict() const
{
    if (!std::ranges::all_of(violations, &Violation::soft))
        return Playability::Unplayable;
    for (const Playability worst : {Playability::Unplayable, Playability::Unknown}) {
        if (std::ranges::count(plans, worst, &Plan::playability) > 0)
            return worst;
    }
    return Playability::Playable;
}

} // namespace runegrid::mechanics::inline model
