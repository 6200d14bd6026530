#pragma once

#include "model/project/Campaign.h"

// Evaluation of the progress and target curves, and pure edits that keep a chapter's points sorted by slot.
namespace runegrid::inline model {

/// Returns the progress curve's value at level `number`, from 0 to 1000.
Permille computeProgress(const Campaign& campaign, int number);

/// Returns the value of the chapter's curve at `slot` in seconds, before its rhythm and roles apply.
int computeCurveSeconds(const Chapter& chapter, int slot);

/// Clamps the slot of `destination` to the chapter, and strictly between those of the adjacent points.
void moveCurvePoint(Chapter& chapter, int index, TargetPoint destination);
/// Replaces any existing point with the same slot.
void addCurvePoint(Chapter& chapter, TargetPoint point);
/// Does nothing if the curve has only one point.
void removeCurvePoint(Chapter& chapter, int index);
/// Sets Chapter::levelCount, and scales the slots of the curve to match.
void setChapterLevelCount(Chapter& chapter, int levelCount);

} // namespace runegrid::inline model
