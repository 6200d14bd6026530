#pragma once

#include "model/project/Project.h"

namespace runegrid::bench {

/// Returns the default campaign's levels up to number 200, followed by distinct C8 levels from chosen
/// recipes, which need no fitting.
Project makeLargeProject(int levelCount);

} // namespace runegrid::bench
