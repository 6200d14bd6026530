#include "generator/search/RangeDesign.h"

#include "generator/campaign/Regenerate.h"
#include "generator/search/Designer.h"
#include "generator/search/Repair.h"
#include "generator/validation/ConstraintEvaluator.h"
#include "model/project/ProjectEdits.h"
#include "model/project/RequirementParts.h"

namespace runegrid::inline generator {
namespace {

/// Whether the only requirement on level `number` is its effort, which the campaign's fit stage meets.
bool needsOnlyFitting(const Project& project, int number)
{
    const NumberedLevel* level = findLevel(project, number);
    return level != nullptr && level->entry->origin != Origin::Handmade &&
           getEffectiveRequirements(project, number) ==
               Requirements{.preferences = {Preference::EffortNearTarget}};
}

std::vector<LevelRedesign> fitLevels(const Project& project, const std::vector<int>& numbers,
                                     const TaskContext& work)
{
    std::vector<NumberedLevel> levels;
    levels.reserve(numbers.size());
    for (const int number : numbers) {
        NumberedLevel& level = levels.emplace_back(*findLevel(project, number));
        // A level that is not fitted yet gets the curve's present value as its own target.
        if (level.entry->level.recipe.targetEffort == 0)
            level.entry = level.entry.withEdit([&](ProjectLevel& entry) {
                entry.overrides.targetEffort = computeTargetEffort(project.campaign, level);
            });
    }
    const Result<CampaignGenerator> generator = CampaignGenerator::create(project.campaign, project.library);
    const Result<Impact> impact =
        generator ? computeRegenerationImpact(project, levels, *generator, work) : generator.error();
    std::vector<LevelRedesign> redesigns;
    for (const LevelChange& change : impact ? std::span(impact->changes) : std::span<const LevelChange>())
        redesigns.push_back({change.number, findLevel(project, change.number)->entry, change.after->level,
                             translate("Regenerated to its target."), change.after});
    for (const int number :
         impact || work.stop.stop_requested() ? std::span<const int>() : std::span(numbers))
        redesigns.push_back({number, findLevel(project, number)->entry, {}, impact.error().message});
    return redesigns;
}

std::optional<LevelRedesign> redesignLevel(const Project& project, int number, const std::stop_token& stop)
{
    const NumberedLevel* found = findLevel(project, number);
    const Requirements requirements = getEffectiveRequirements(project, number);
    if (found == nullptr || requirements == Requirements())
        return {};
    const Level& level = found->entry->level;
    const PlayerProfile& profile = project.library->players.selectedProfile();
    LevelRedesign redesign{number, found->entry, {}, {}};

    if (found->entry->locked) {
        const std::vector<Requirements> unmet = findUnmetRequirements(level, requirements, profile);
        if (unmet.empty())
            return {};
        redesign.note = translate("It is locked, and meets everything but %1.",
                                  toDisplayString(mergeRequirementParts(unmet)));
    } else if (requirements.preferences.empty()) {
        const Repair repair = repairLevel(
            level, requirements, {.maxTier = getDesignTier(level), .stop = stop, .profile = profile});
        redesign.after = repair.level;
        redesign.note = toDisplayString(repair);
    } else {
        const DesignResult design =
            designLevel(makeDesignRequest(project, number),
                        {.maxAnswerCount = 1, .workBudget = 200 * ticksPerMillisecond, .stop = stop});
        if (!design.answers.empty())
            redesign.after = design.answers.front().level;
        redesign.note =
            redesign.after ? translate("The best found by its preferences.") : toDisplayString(design);
    }
    if (redesign.after && redesign.after->board == level.board &&
        redesign.after->recipe.patterns == level.recipe.patterns)
        return {};
    return redesign;
}

} // namespace

std::vector<LevelRedesign> redesignLevels(const Project& project, const std::vector<int>& levelNumbers,
                                          const TaskContext& work)
{
    std::vector<int> fittedNumbers;
    std::vector<int> searchedNumbers;
    for (const int number : levelNumbers)
        (needsOnlyFitting(project, number) ? fittedNumbers : searchedNumbers).push_back(number);
    std::vector<LevelRedesign> redesigns = fitLevels(project, fittedNumbers, work);
    parallelFor(
        std::ssize(searchedNumbers), 1, work,
        [&](std::int64_t index, std::int64_t) {
            return redesignLevel(project, searchedNumbers[index], work.stop);
        },
        [&](std::optional<LevelRedesign> redesign) {
            if (redesign)
                redesigns.push_back(*std::move(redesign));
            return true;
        });
    std::ranges::sort(redesigns, {}, &LevelRedesign::number);
    return redesigns;
}

int applyRedesigns(Project& project, const std::vector<LevelRedesign>& redesigns)
{
    int changedCount = 0;
    for (const LevelRedesign& redesign : redesigns) {
        const NumberedLevel* current = findLevel(project, redesign.number);
        if (!redesign.after || current == nullptr || current->entry != redesign.before)
            continue;
        if (redesign.regeneratedEntry)
            applyChanges(project, std::array{LevelChange{redesign.number, redesign.before,
                                                         *redesign.regeneratedEntry}});
        if (redesign.regeneratedEntry ||
            putLevel(project, redesign.number, *redesign.after, Origin::Handmade))
            ++changedCount;
    }
    return changedCount;
}

} // namespace runegrid::inline generator
