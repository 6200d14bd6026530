#pragma once

#include "model/project/Campaign.h"
#include "model/project/Library.h"

// The defaults in resources/, loaded once. Thread-safe.
namespace runegrid::inline model {

const Library& getDefaultLibrary();
const Campaign& getDefaultCampaign();

} // namespace runegrid::inline model
