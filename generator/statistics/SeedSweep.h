#pragma once

#include "generator/concurrency/Parallel.h"
#include "generator/statistics/DistinctCounter.h"
#include "generator/statistics/Histogram.h"
#include "generator/statistics/Measure.h"
#include "model/groups/Group.h"

#include <span>

namespace runegrid::inline generator {

constexpr int maxSweepSeeds = 1'000'000;
constexpr int initialFailureLimit = 4;

/// The distinct board counts after `seedCount` seeds.
struct DistinctCountPoint {
    int seedCount = 0;
    int distinctCount = 0;
    int upToRelabeling = 0;

    bool operator==(const DistinctCountPoint&) const = default;
};

/// A seed that fell back or was refused.
struct SeedFailure {
    std::uint64_t seed = 0;
    std::string reason;

    bool operator==(const SeedFailure&) const = default;
};

/// The results of a recipe on consecutive seeds. Independent of the thread count, and cheap to copy.
struct SeedSweep {
    /// `recipe.seed` is the first seed of the sweep.
    Recipe recipe;
    int seedCount = 0;
    int fallbackCount = 0;
    int refusalCount = 0;
    std::optional<SeedFailure> firstFailure;

    /// Covers only the seeds that produced a level.
    EnumArray<Measure, Histogram> measures;
    /// The number of rejected attempts, by reason.
    EnumArray<Rejection, int> rejections;
    /// The solver steps of all seeds: a cost that is the same on every machine.
    std::int64_t work = 0;

    DistinctCounts exact;
    DistinctCounts upToRelabeling;
    std::vector<DistinctCountPoint> distinctCountCurve;

    int order = 0;
    /// For each cell in row-major order, the number of boards on which the template's steps placed it, and on
    /// which it is a final clue.
    std::vector<int> placedCounts;
    std::vector<int> keptCounts;

    /// One sample for each seed, in order, in blocks that copies of the sweep share.
    std::vector<std::shared_ptr<const std::vector<Sample>>> samples;

    int levelCount() const { return seedCount - refusalCount; }
    int failureCount() const { return fallbackCount + refusalCount; }
    /// From 0 to 1.
    double failureRate() const { return static_cast<double>(failureCount()) / std::max(1, seedCount); }
    double workPerSeed() const { return static_cast<double>(work) / std::max(1, seedCount); }
    /// Estimates the probability, from 0 to 1, that the next seed produces a new board.
    double estimateNewBoardProbability(const DistinctCounts& counts) const
    {
        return static_cast<double>(counts.singletonCount) / std::max(1, levelCount());
    }

    /// Calls visit(index, sample) for each seed; the seed is recipe.seed + index.
    template <typename Visit>
    void forEachSample(Visit&& visit) const
    {
        int index = 0;
        for (const auto& block : samples) {
            for (const Sample& sample : *block)
                visit(index++, sample);
        }
    }
};

struct SweepOptions {
    /// From 1 to maxSweepSeeds.
    int seedCount = 1000;
    /// If false, the distinct counts and their curve stay empty, which is faster.
    bool countDistinct = true;
    SampleDetail detail = SampleDetail::Exact;
    /// A failing seed uses the maximum number of attempts. If set, a recipe's sweep ends after this many
    /// failures, or when its first initialFailureLimit seeds have all failed.
    std::optional<int> failureLimit{};
    /// See GenerateOptions.
    std::int64_t workBudget = GenerateOptions().workBudget;
    TaskContext work{};
    /// If not empty, replaces the recipe's group: each seed draws one of these, which all have the recipe's
    /// order.
    std::span<const Group* const> groups{};
    /// Called on the calling thread with the partial results, about ten times per second.
    std::function<void(const std::vector<SeedSweep>&)> onPartialResult{};
};

/// Sweeps `recipes` in lockstep, each starting at its own seed. After a stop request, all have run the same
/// number of seeds. Fails if a recipe is invalid.
Result<std::vector<SeedSweep>> sweepRecipes(std::span<const Recipe> recipes, const Library& library,
                                            const SweepOptions& options);

Result<SeedSweep> sweepRecipe(const Recipe& recipe, const Library& library, const SweepOptions& options);

} // namespace runegrid::inline generator
