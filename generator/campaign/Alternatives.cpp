#include "generator/campaign/Alternatives.h"

#include "generator/pipeline/LevelGenerator.h"
#include "generator/validation/Fingerprint.h"
#include "model/puzzle/Random.h"

#include <unordered_set>

namespace runegrid::inline generator {
namespace {

/// Generates boards that are distinct from each other and from those in the project.
class UniqueBoardGenerator {
public:
    UniqueBoardGenerator(const Project& project, RerollMode rerollMode, const std::stop_token& stop)
        : m_library(*project.library), m_rerollMode(rerollMode)
    {
        m_options.stop = stop;
        for (const NumberedLevel& level : project.levels)
            m_usedFingerprints.insert(computeExactFingerprint(level.entry->level.board));
    }

    Result<std::vector<Level>> generateForLevel(const Level& level, int count, int page)
    {
        Recipe recipe = level.recipe;
        recipe.tableSeed = m_rerollMode == RerollMode::KeepTable
                               ? std::optional(recipe.tableSeed.value_or(recipe.seed))
                               : std::nullopt;
        const Result<LevelGenerator> generator = LevelGenerator::create(recipe, m_library);
        if (!generator)
            return generator.error();

        std::vector<Level> found;
        std::string reason =
            translate("the campaign already has every board that was drawn from this recipe");
        std::uint64_t seed = splitMix64(recipe.seed) + page;
        // A failed generation uses the full attempt budget, and the next seed rarely succeeds.
        int remainingFailures = 3;
        for (int remainingDraws = 64 + 8 * count;
             remainingDraws > 0 && remainingFailures > 0 && std::ssize(found) < count; --remainingDraws) {
            seed = splitMix64(seed);
            GenerationResult outcome = generator->generate(seed, m_options);
            if (!outcome.level) {
                reason = outcome.failureReason;
                --remainingFailures;
            } else if (m_rerollMode == RerollMode::KeepTable &&
                       outcome.level->board.solution != level.board.solution) {
                return Error{translate("no recipe gives this level's table, so it cannot be kept")};
            } else if (m_usedFingerprints.insert(computeExactFingerprint(outcome.level->board)).second) {
                found.push_back(std::move(*outcome.level));
            }
        }
        if (found.empty())
            return Error{reason};
        return found;
    }

private:
    const Library& m_library;
    RerollMode m_rerollMode;
    GenerateOptions m_options;
    std::unordered_set<Fingerprint> m_usedFingerprints;
};

} // namespace

Result<std::vector<Level>> generateAlternatives(const Level& level, const Project& project,
                                                RerollMode rerollMode, int count, int page,
                                                const std::stop_token& stop)
{
    return UniqueBoardGenerator(project, rerollMode, stop).generateForLevel(level, count, page);
}

Result<Impact> computeRerollImpact(const Project& project, const LevelIds& ids, RerollMode rerollMode,
                                   const TaskContext& work)
{
    UniqueBoardGenerator boards(project, rerollMode, work.stop);
    Impact impact;
    std::int64_t completedCount = 0;
    for (const NumberedLevel& level : project.levels) {
        if (!ids.contains(level.entry->id))
            continue;
        if (level.entry->locked)
            ++impact.lockedCount;
        else if (const auto alternatives = boards.generateForLevel(level.entry->level, 1, 0))
            impact.changes.push_back(
                {level.number, level.entry,
                 replaceEntryLevel(*level.entry, alternatives->front(), Origin::Chosen)});
        else
            impact.failedLevels.push_back({level.number, alternatives.error().message});
        if (work.stop.stop_requested())
            return makeCancelledError();
        work.reportProgress(++completedCount, std::ssize(ids));
    }
    return impact;
}

} // namespace runegrid::inline generator
