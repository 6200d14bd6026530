#pragma once

#include "generator/campaign/Planner.h"
#include "generator/pipeline/LevelGenerator.h"
#include "generator/validation/Fingerprint.h"

#include <span>
#include <unordered_set>

// Generates levels that have a target. A draw is the planned recipe with another seed and the next
// template. A level takes its first draw that meets the target and repeats no board.
namespace runegrid::inline generator {

/// The boards that a new level must not repeat.
class BoardRegistry {
public:
    /// Larger tables have so many clue sets that independent draws do not repeat.
    static constexpr int maxRepeatingOrder = 6;

    enum class Novelty : std::uint8_t { New, RelabeledDuplicate, Duplicate };

    BoardRegistry() = default;
    explicit BoardRegistry(std::span<const NumberedLevel> levels);

    void addBoard(const Board& board);
    Novelty getNovelty(const Board& board) const;

private:
    std::unordered_set<Fingerprint> m_exactFingerprints;
    std::unordered_set<Fingerprint> m_canonicalFingerprints;
};

/// Returns the first draw of `plan` that is within the tolerance of its target, or else the nearest of a few.
/// If `current` is a draw of `plan`, it is tried first, so that a level is stable while its plan is.
GenerationResult drawFittedLevel(const LevelPlan& plan, const Library& library, const std::stop_token& stop,
                                 const Recipe* current = nullptr);

/// Replaces `level`, a draw of `plan`, by a later draw if `boards` has its board. Keeps it if every draw
/// within the budget is a duplicate too.
void redrawIfRepeated(Level& level, const LevelPlan& plan, const Library& library,
                      const BoardRegistry& boards, const std::stop_token& stop);

} // namespace runegrid::inline generator
