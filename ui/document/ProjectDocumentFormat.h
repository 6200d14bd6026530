#pragma once

#include "ui/document/DocumentFormat.h"

namespace runegrid::inline ui {

/// Returns the .runegrid format. Its state is a ProjectState, and its scratch data is the draft.
const DocumentFormat& getProjectDocumentFormat();

} // namespace runegrid::inline ui
