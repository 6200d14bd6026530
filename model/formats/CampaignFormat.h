#pragma once

#include "model/io/Json.h"
#include "model/io/JsonWriter.h"
#include "model/project/Project.h"

namespace runegrid::inline model {

/// A campaign without "chapters" is in the format of version 1, and becomes one chapter that is not fitted.
Campaign readCampaign(const Json& json);
void writeCampaign(JsonWriter& json, const Campaign& campaign);

/// Gives each level of a version 1 project the slot that it was planned for, and extends the chapter over all
/// levels.
void assignVersion1Slots(Project& project);

} // namespace runegrid::inline model
