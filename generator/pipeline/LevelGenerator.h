#pragma once

#include "model/project/Library.h"
#include "model/puzzle/Level.h"
#include "model/puzzle/Trace.h"

#include <memory>
#include <stop_token>

namespace runegrid::inline generator {

/// The result of running one recipe.
struct GenerationResult {
    /// Empty if an explicit constraint (pins, bans, tier, clue count) could not be satisfied, or if
    /// cancelled.
    std::optional<Level> level;
    /// Set if `level` is empty.
    std::string failureReason;
    /// The failure applies to every clue set on this table, not only to those that were tried.
    bool provenImpossible = false;
    /// The work budget was exhausted, so a larger one might produce a better level.
    bool budgetExhausted = false;

    /// The seed that relabeled the table of the last attempt.
    std::uint64_t tableSeed = 0;
    int attemptCount = 0;
    /// The solver steps of all attempts, as Pruner::work() counts them.
    std::int64_t work = 0;
    /// How many attempts ended in each Rejection.
    std::array<int, enumCount<Rejection>> rejectionCounts{};
    /// The threshold that the latest Rejection::BelowQuality missed.
    std::optional<QualityCount> missedThreshold;
    /// For the accepted attempt: the cells placed by all template steps, and by the first step.
    CellSet placedCells;
    CellSet firstStepCells;

    /// The fraction of the level's clues that were placed by template steps.
    Permille fidelity() const;
};

struct GenerateOptions {
    /// Tracing does not affect the generated level.
    Trace* trace = nullptr;
    /// False leaves the effort at 0, or the title and subtitle empty, for callers that never read them.
    bool measureEffort = true;
    bool generateName = true;
    std::stop_token stop;
    /// Limit on retries, in the units of Pruner::work(). A different budget can produce a different level.
    std::int64_t workBudget = 400'000'000;
};

/// A recipe that has been checked and resolved, ready to run on any number of seeds and threads.
class LevelGenerator {
public:
    /// Fails on bad input: an unknown name, a cell off the board, a cell both pinned and banned.
    static Result<LevelGenerator> create(const Recipe& recipe, const Library& library);

    /// Runs the recipe with `seed` instead of Recipe::seed.
    GenerationResult generate(std::uint64_t seed, const GenerateOptions& options = {}) const;

    const PlayerProfile& profile() const;
    /// The target clue count; 0 for ClueDemand::Kind::Minimal.
    int clueTarget() const;

private:
    LevelGenerator() = default;

    std::shared_ptr<const struct ResolvedRecipe> m_resolved;
    /// m_resolved without pins and bans; set only if it is needed to determine the table seed.
    std::shared_ptr<const ResolvedRecipe> m_unconstrained;
};

/// Runs one recipe. Invalid input is reported in GenerationResult::failureReason.
GenerationResult generateLevel(const Recipe& recipe, const Library& library,
                               const GenerateOptions& options = {});

} // namespace runegrid::inline generator
