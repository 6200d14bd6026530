#include "generator/campaign/EffortBand.h"

#include "generator/difficulty/Effort.h"
#include "generator/pipeline/LevelGenerator.h"
#include "model/groups/GroupCatalog.h"
#include "model/project/Chapter.h"

#include <algorithm>
#include <mutex>

namespace runegrid::inline generator {
namespace {

constexpr std::size_t maxCachedBandsPerGroup = 256;
/// Above order 4, swapping clues reliably finds these percentages of the median effort of the fullest and of
/// the sparsest boards.
constexpr int lowerReachPercent = 96;
constexpr int upperReachPercent = 108;

constexpr int runsPerSample = 3;

struct BandKey {
    Rules rules = Rules::Latin;
    TechniqueSet patterns;
    std::optional<Tier> tierCap;
    ClueShares shares;
    PlayerProfile profile;

    bool operator==(const BandKey&) const = default;
};

/// Samples use a template of their own, so that editing a project's templates moves no band.
int measureMedianEffort(const Group& group, const BandKey& key, Phase phase, const std::stop_token& stop)
{
    Template scatter;
    scatter.name = "scatter";
    scatter.steps = {{StepCells::Scatter, TemplateStep::unlimited}};
    scatter.weights = {0, 0, 0, 0, 0, 0};
    Library library{{scatter}, {{"none", {}}}, {{group.name, key.shares}}};
    library.players.bySkill[library.players.selected] = key.profile;

    Recipe recipe;
    recipe.group = group.name;
    recipe.templateName = scatter.name;
    recipe.phase = phase;
    recipe.rules = key.rules;
    recipe.patterns = key.patterns;
    recipe.tierCap = key.tierCap;
    const std::uint64_t sampleCount = group.order() <= 12 ? 7 : 3;
    std::vector<int> efforts;
    for (recipe.seed = 1; recipe.seed <= sampleCount; ++recipe.seed) {
        // The small budget accepts the sparsest fair board if the minimum clue share is out of reach.
        const GenerateOptions options{
            .measureEffort = false, .generateName = false, .stop = stop, .workBudget = 200'000};
        if (const auto level = generateLevel(recipe, library, options).level)
            efforts.push_back(simulatePlayer(level->board, makePlayer(recipe, key.profile),
                                             {.runCount = runsPerSample, .stop = stop})
                                  .effort);
    }
    std::ranges::sort(efforts);
    return efforts.empty() ? 1 : std::clamp(efforts[efforts.size() / 2], 1, maxTargetEffort);
}

} // namespace

int EffortBand::clamp(int seconds) const
{
    return std::clamp(seconds, minimum, maximum);
}

Permille EffortBand::computeProgress(int seconds) const
{
    const std::int64_t clamped = clamp(seconds);
    return minimum == maximum ? 0
                              : static_cast<Permille>(1000 * (clamped - minimum) * maximum /
                                                      ((maximum - minimum) * clamped));
}

EffortBand measureEffortBand(const Recipe& recipe, const Library& library, const std::stop_token& stop)
{
    static std::mutex mutex;
    static std::map<const Group*, std::vector<std::pair<BandKey, EffortBand>>> cache;

    const Result<const Group*> group = findGroup(recipe.group);
    if (!group)
        return {1, maxTargetEffort};
    BandKey key{recipe.rules, recipe.patterns, recipe.tierCap, library.getClueShares(**group),
                library.players.selectedProfile()};
    // Assisted boards take as long as latin boards do with the same patterns, and those are faster to sample.
    if (key.rules == Rules::Assisted) {
        key.patterns =
            key.patterns | (TechniqueSet::makeUpToTier(Tier::Patterns, key.rules) & patternTechniques);
        key.rules = Rules::Latin;
    }
    {
        const std::scoped_lock lock(mutex);
        for (const auto& [cachedKey, band] : cache[*group]) {
            if (cachedKey == key)
                return band;
        }
    }
    const auto measureEnd = [&](Phase phase, int reachPercent) {
        return std::max(1, measureMedianEffort(**group, key, phase, stop) *
                               ((*group)->order() > 4 ? reachPercent : 100) / 100);
    };
    const int minimum = measureEnd(Phase::Introduce, lowerReachPercent);
    const int maximum = measureEnd(Phase::Challenge, upperReachPercent);
    const EffortBand band{minimum, std::clamp(maximum, minimum, maxTargetEffort)};
    if (!stop.stop_requested()) {
        const std::scoped_lock lock(mutex);
        auto& bands = cache[*group];
        if (bands.size() == maxCachedBandsPerGroup)
            bands.clear();
        bands.emplace_back(key, band);
    }
    return band;
}

} // namespace runegrid::inline generator
