#pragma once

#include "model/project/Draft.h"

// Serialization of the draft level, for recovery files.
namespace runegrid::inline model {

Result<Draft> readDraft(std::string_view bytes);
std::string writeDraft(const Draft& draft);

} // namespace runegrid::inline model
