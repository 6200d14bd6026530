#pragma once

#include "model/base/Result.h"
#include "model/project/Draft.h"

// Pure edits on the draft. `displayed` is the recipe or the level currently displayed; for a planned draft it
// is available only from the generator.
namespace runegrid::inline model {

/// Returns a draft of the stored project level.
Draft makeDraftFromLevel(const NumberedLevel& level);

/// Updates `draft` from the current `project`. An unmodified draft tracks its project level, and a planned
/// level number resolves to the project level with that number, if there is one.
Draft resolveDraft(Draft draft, const Project& project);

/// A handmade board is preserved if only the rules change; any other change regenerates the level.
Draft applyRecipe(Draft draft, const Recipe& displayed, Recipe recipe);
/// Returns whether applyRecipe() would replace a board that no recipe can reproduce.
bool wouldDiscardHandEdits(const Draft& draft, const Recipe& recipe);

enum class CellConstraint : std::uint8_t { Pin, Ban };

/// Adds or removes `constraint` on `cells`, according to `enabled`. A new pin removes a ban and vice versa.
/// On a handmade board, the corresponding clues are added or removed immediately.
Draft applyCellConstraint(Draft draft, const Recipe& displayed, const CellSet& cells,
                          CellConstraint constraint, bool enabled);

/// Replaces the board's clues with hand-edited `clues`. Pins and bans that they violate are removed.
Draft applyClues(Draft draft, Level displayed, const CellSet& clues);

/// Returns the lowest unused level number that is at least `number`.
int findUnusedLevelNumber(const Project& project, int number);

/// Stores `level` under `number`, replacing any existing board, and locks it. The lock state is preserved
/// only when changes are committed to the draft's own source level.
Result<> commitDraftToProject(Project& project, const Draft& draft, Level level, int number);

} // namespace runegrid::inline model
