#pragma once

#include "model/project/Draft.h"

// Edits of Draft::text, which stays with a draft when its board is replaced.
namespace runegrid::inline model {

/// Returns `level` with each member of `text` that is set.
Level applyDraftText(Level level, const DraftText& text);

/// Copies the tutorial and any authored title or subtitle of Draft::level to Draft::text. Call it before
/// discarding the level.
void preserveLevelText(Draft& draft);

/// Returns the tutorial of Draft::text if it is set, otherwise that of Draft::level.
Tutorial getDraftTutorial(const Draft& draft);

} // namespace runegrid::inline model
