#pragma once

#include "generator/concurrency/SearchStatus.h"
#include "generator/validation/ConstraintEvaluator.h"

namespace runegrid::inline generator {

/// Whether any fair board respects the pins, bans and symmetry of the constraints. This is a precondition of
/// the searches.
bool hasFairStart(ConstraintEvaluator& evaluator);

/// If `constraints` are provably unsatisfiable on their table, returns a minimal subset of the hard
/// requirements that is provably unsatisfiable too. The list is empty only if there are no hard requirements.
/// Each proof gets `workBudget`; with 0, only direct contradictions are found.
std::optional<std::vector<Requirements>> findProvenConflict(const ClueConstraints& constraints,
                                                            WorkClock& clock, Ticks workBudget);

/// For `constraints` on which a search has failed: returns a minimal subset of the hard requirements that a
/// local search does not satisfy within `workBudget`.
std::vector<Requirements> findSuspectedConflict(const ClueConstraints& constraints, WorkClock& clock,
                                                Ticks workBudget);

/// Explains a `status` of SearchStatus::Impossible or SearchStatus::NotFound. `tier` is the hardest allowed
/// tier.
std::string formatConflict(SearchStatus status, const std::vector<Requirements>& conflict, Tier tier);

} // namespace runegrid::inline generator
