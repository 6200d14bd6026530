#pragma once

#include "app/cli/options/Options.h"
#include "model/puzzle/Technique.h"

namespace runegrid::cli {

/// Declares --patterns, which takes a comma-separated list of patterns, "all" or "none".
void addPatternsOption(Options& options, TechniqueSet& patterns);

} // namespace runegrid::cli
