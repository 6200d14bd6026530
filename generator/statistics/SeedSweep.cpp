#include "generator/statistics/SeedSweep.h"

#include "generator/pipeline/MultiGroupGenerator.h"
#include "model/groups/GroupCatalog.h"

#include <chrono>

namespace runegrid::inline generator {
namespace {

/// A worker's result for one seed.
struct SeedResult {
    Sample sample;
    EnumArray<Rejection, int> rejections;
    std::int64_t work = 0;
    Fingerprint exact = 0;
    Fingerprint canonical = 0;
    CellSet placed;
    CellSet clues;
    std::string failure;
};

/// Accumulates the sweep of one recipe.
class Sweeper {
public:
    Sweeper(MultiGroupGenerator generator, const PlayerProfile& profile, const Recipe& recipe,
            const SweepOptions& options)
        : m_generator(std::move(generator)),
          m_profile(profile),
          m_options(options),
          m_exactCounter(options.countDistinct ? options.seedCount : 0),
          m_canonicalCounter(options.countDistinct ? options.seedCount : 0)
    {
        m_sweep.recipe = recipe;
        m_sweep.order = (*findGroup(recipe.group))->order();
        m_sweep.placedCounts.resize(m_sweep.order * m_sweep.order);
        m_sweep.keptCounts = m_sweep.placedCounts;
    }

    const SeedSweep& sweep() const { return m_sweep; }
    bool hasReachedFailureLimit() const
    {
        const bool allInitialSeedsFailed =
            m_sweep.seedCount == initialFailureLimit && m_sweep.failureCount() == initialFailureLimit;
        return m_options.failureLimit &&
               (allInitialSeedsFailed || m_sweep.failureCount() >= *m_options.failureLimit);
    }

    void processSeeds(int seedCount)
    {
        if (hasReachedFailureLimit())
            return;
        const std::uint64_t firstSeed = m_sweep.recipe.seed + m_sweep.seedCount;
        std::vector<Sample> block;
        block.reserve(seedCount);
        parallelFor(
            seedCount, std::clamp(seedCount / 64, 1, 64),
            {m_options.work.threadCount, m_options.work.stop, {}},
            [&](std::int64_t first, std::int64_t end) {
                std::vector<SeedResult> chunk;
                chunk.reserve(end - first);
                for (std::int64_t index = first; index < end; ++index)
                    chunk.push_back(generateSeedResult(firstSeed + index));
                return chunk;
            },
            [&](const std::vector<SeedResult>& chunk) {
                return std::ranges::none_of(chunk, [&](const SeedResult& seed) {
                    block.push_back(seed.sample);
                    accumulateSeed(seed);
                    return hasReachedFailureLimit();
                });
            });
        m_sweep.samples.push_back(std::make_shared<const std::vector<Sample>>(std::move(block)));
    }

private:
    SeedResult generateSeedResult(std::uint64_t seed) const
    {
        const GenerationResult outcome = m_generator.generate(seed, {.measureEffort = false,
                                                                     .generateName = false,
                                                                     .stop = m_options.work.stop,
                                                                     .workBudget = m_options.workBudget});
        SeedResult result;
        result.sample = makeSample(outcome, m_profile, m_options.work.stop, m_options.detail);
        result.rejections = {outcome.rejectionCounts};
        result.work = outcome.work;
        result.failure = outcome.level ? outcome.level->fallbackReason : outcome.failureReason;
        if (!outcome.level)
            return result;
        result.placed = outcome.placedCells;
        result.clues = outcome.level->board.clues;
        if (m_options.countDistinct) {
            result.exact = computeExactFingerprint(outcome.level->board);
            result.canonical = computeCanonicalFingerprint(outcome.level->board);
        }
        return result;
    }

    void accumulateSeed(const SeedResult& seed)
    {
        const Sample::Kind kind = seed.sample.kind;
        if (kind != Sample::Kind::Level && !m_sweep.firstFailure)
            m_sweep.firstFailure = {m_sweep.recipe.seed + m_sweep.seedCount, seed.failure};
        ++m_sweep.seedCount;
        m_sweep.work += seed.work;
        m_sweep.fallbackCount += kind == Sample::Kind::Fallback;
        m_sweep.refusalCount += kind == Sample::Kind::Refused;
        for (const Rejection rejection : enumValues<Rejection>())
            m_sweep.rejections[rejection] += seed.rejections[rejection];
        if (kind != Sample::Kind::Refused)
            accumulateLevel(seed);

        const int interval = std::max(1, m_options.seedCount / 200);
        if (m_options.countDistinct &&
            (m_sweep.seedCount % interval == 0 || m_sweep.seedCount == m_options.seedCount))
            m_sweep.distinctCountCurve.push_back(
                {m_sweep.seedCount, m_sweep.exact.distinctCount, m_sweep.upToRelabeling.distinctCount});
    }

    void accumulateLevel(const SeedResult& seed)
    {
        for (const Measure measure : enumValues<Measure>())
            m_sweep.measures[measure].add(seed.sample.measures[measure]);
        for (int row = 0; row < m_sweep.order; ++row) {
            for (const int column : SetBits(seed.placed.row(row)))
                ++m_sweep.placedCounts[row * m_sweep.order + column];
            for (const int column : SetBits(seed.clues.row(row)))
                ++m_sweep.keptCounts[row * m_sweep.order + column];
        }
        if (m_options.countDistinct) {
            m_exactCounter.add(seed.exact);
            m_canonicalCounter.add(seed.canonical);
            m_sweep.exact = m_exactCounter.counts();
            m_sweep.upToRelabeling = m_canonicalCounter.counts();
        }
    }

    MultiGroupGenerator m_generator;
    PlayerProfile m_profile;
    const SweepOptions& m_options;
    DistinctCounter m_exactCounter;
    DistinctCounter m_canonicalCounter;
    SeedSweep m_sweep;
};

} // namespace

Result<std::vector<SeedSweep>> sweepRecipes(std::span<const Recipe> recipes, const Library& library,
                                            const SweepOptions& options)
{
    if (options.seedCount < 1 || options.seedCount > maxSweepSeeds)
        return Error{translate("a sweep takes from 1 to %1 seeds, not %2", maxSweepSeeds, options.seedCount)};
    std::vector<Sweeper> sweepers;
    std::vector<SeedSweep> sweeps;
    for (const Recipe& recipe : recipes) {
        const Result<const Group*> group = findGroup(recipe.group);
        if (!group)
            return group.error();
        Result<MultiGroupGenerator> generator = MultiGroupGenerator::create(
            recipe, options.groups.empty() ? std::span<const Group* const>(&*group, 1) : options.groups,
            library);
        if (!generator)
            return generator.error();
        sweeps.push_back(
            sweepers.emplace_back(*std::move(generator), library.players.selectedProfile(), recipe, options)
                .sweep());
    }

    // Wall time determines only the batch size, which no statistic depends on.
    using Clock = std::chrono::steady_clock;
    constexpr std::chrono::duration<double> reportInterval(0.1);
    Clock::time_point lastReportTime = Clock::now();
    int batchSize = initialFailureLimit;
    for (int completedCount = 0; completedCount < options.seedCount &&
                                 !std::ranges::all_of(sweepers, &Sweeper::hasReachedFailureLimit);) {
        const Clock::time_point start = Clock::now();
        batchSize = std::min(batchSize, options.seedCount - completedCount);
        for (Sweeper& sweeper : sweepers)
            sweeper.processSeeds(batchSize);
        if (options.work.stop.stop_requested())
            break;
        completedCount += batchSize;
        std::ranges::transform(sweepers, sweeps.begin(), &Sweeper::sweep);

        const Clock::time_point now = Clock::now();
        options.work.reportProgress(completedCount, options.seedCount);
        if (options.onPartialResult && completedCount < options.seedCount &&
            now - lastReportTime > reportInterval * 0.8) {
            options.onPartialResult(sweeps);
            lastReportTime = now;
        }
        const int minimumBatchSize = 2 * getCoreCount() + 1;
        batchSize = std::max(minimumBatchSize,
                             static_cast<int>(batchSize * std::min(8.0, reportInterval / (now - start))));
    }
    return sweeps;
}

Result<SeedSweep> sweepRecipe(const Recipe& recipe, const Library& library, const SweepOptions& options)
{
    Result<std::vector<SeedSweep>> sweeps = sweepRecipes({&recipe, 1}, library, options);
    if (!sweeps)
        return sweeps.error();
    return std::move(sweeps->front());
}

} // namespace runegrid::inline generator
