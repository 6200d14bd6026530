#pragma once

#include "model/io/Json.h"
#include "model/io/JsonWriter.h"
#include "model/project/Requirements.h"

// Serialization of requirements, for project files. Unset requirements are omitted.
namespace runegrid::inline model {

Requirements readRequirements(const Json& json);
void writeRequirements(JsonWriter& json, const Requirements& requirements);

} // namespace runegrid::inline model
